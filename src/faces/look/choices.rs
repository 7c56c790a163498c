//! What each part of a drawn face can be. Files store these names: add to them, never rename.

use serde::{Deserialize, Serialize};

use crate::words::say;

/// Defines a part's choices, each with the message that names it. The first is the default.
macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident {
        $first:ident $first_label:ident $(, $choice:ident $label:ident)*
    })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum $name {
            #[default]
            $first,
            $($choice),*
        }

        impl $name {
            pub const ALL: &[Self] = &[Self::$first, $(Self::$choice),*];

            pub fn label(self) -> &'static str {
                match self {
                    Self::$first => say!($first_label),
                    $(Self::$choice => say!($label)),*
                }
            }
        }
    )*};
}

choices! {
    Person { Man look_person_man, Woman look_person_woman }
    Age { Grown look_age_grown, Child look_age_child, Young look_age_young, Old look_age_old }
    Skin {
        Pale look_skin_pale, Fair look_skin_fair, Tan look_skin_tan, Bronze look_skin_bronze,
        Brown look_skin_brown, Dark look_skin_dark
    }
    Head { Oval look_head_oval, Round look_head_round, Square look_head_square }
    Hair {
        Short look_hair_short, Spiky look_hair_spiky, Quiff look_hair_quiff, Curly look_hair_curly,
        Afro look_hair_afro, Bob look_hair_bob, Bun look_hair_bun, Ponytail look_hair_ponytail,
        Long look_hair_long, Braids look_hair_braids, Locs look_hair_locs,
        Ringlets look_hair_ringlets, Bald look_hair_bald
    }
    /// In lower case, the names are also the choices of the hair trait.
    HairColour {
        Black look_hair_colour_black, Brown look_hair_colour_brown, Red look_hair_colour_red,
        Yellow look_hair_colour_yellow, Grey look_hair_colour_grey, White look_hair_colour_white
    }
    /// In lower case, the names are also the choices of the eyes trait.
    Eyes { Brown look_eyes_brown, Blue look_eyes_blue, Green look_eyes_green }
    Brows { Arched look_brows_arched, Level look_brows_level, Quizzical look_brows_quizzical }
    Nose { Small look_nose_small, Button look_nose_button, Big look_nose_big }
    Mouth {
        Smile look_mouth_smile, Grin look_mouth_grin, Laugh look_mouth_laugh,
        Smirk look_mouth_smirk
    }
    Hat {
        No look_hat_no, Cap look_hat_cap, Beanie look_hat_beanie, Brim look_hat_brim,
        Bowler look_hat_bowler, Hijab look_hat_hijab, Turban look_hat_turban
    }
    Glasses { No look_glasses_no, Round look_glasses_round, Square look_glasses_square }
    Frames {
        Black look_frames_black, Red look_frames_red, Purple look_frames_purple,
        Gold look_frames_gold
    }
    Beard { No look_beard_no, Full look_beard_full, Pointed look_beard_pointed }
    Moustache { No look_moustache_no, Bushy look_moustache_bushy, Curled look_moustache_curled }
    Earrings { No look_earrings_no, Beads look_earrings_beads, Hoops look_earrings_hoops }
    Top {
        Plain look_top_plain, Collar look_top_collar, Stripes look_top_stripes,
        Jacket look_top_jacket, Dungarees look_top_dungarees
    }
    /// The colour of a hat or a top.
    Cloth {
        Blue look_cloth_blue, Navy look_cloth_navy, Teal look_cloth_teal, Green look_cloth_green,
        Orange look_cloth_orange, Red look_cloth_red, Pink look_cloth_pink,
        Purple look_cloth_purple
    }
    Backdrop {
        Sky look_backdrop_sky, Peach look_backdrop_peach, Mint look_backdrop_mint,
        Rose look_backdrop_rose, Lilac look_backdrop_lilac, Lemon look_backdrop_lemon
    }
}

impl Hat {
    /// Covered hair is not drawn, and has no traits.
    pub fn covers_hair(self) -> bool {
        matches!(self, Self::Hijab | Self::Turban)
    }

    /// Nothing worn on a covered ear is drawn or counted.
    pub fn covers_ears(self) -> bool {
        self == Self::Hijab
    }
}
