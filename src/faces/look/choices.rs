//! What each part of a drawn face can be. Files store these names: add to them, never rename.

use serde::{Deserialize, Serialize};

/// Defines a part's choices, each with a player's word for it. The first is the default.
macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident {
        $first:ident $first_label:literal $(, $choice:ident $label:literal)*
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
                    Self::$first => $first_label,
                    $(Self::$choice => $label),*
                }
            }
        }
    )*};
}

choices! {
    Person { Man "man", Woman "woman" }
    Age { Grown "grown-up", Young "young", Old "old" }
    Skin { Pale "pale", Fair "fair", Tan "tan", Bronze "bronze", Brown "brown", Dark "dark" }
    Head { Oval "oval", Round "round", Square "square" }
    Hair {
        Short "short", Spiky "spiky", Quiff "quiff", Curly "curly", Afro "afro", Bob "bob",
        Bun "bun", Long "long", Braids "braids", Ringlets "long curls", Bald "bald"
    }
    /// The labels are also the values of the hair trait, so they are stored too.
    HairColour { Black "black", Brown "brown", Red "red", Yellow "yellow", White "white" }
    /// The labels are also the values of the eyes trait, so they are stored too.
    Eyes { Brown "brown", Blue "blue", Green "green" }
    Brows { Arched "arched", Level "level", Quizzical "one raised" }
    Nose { Small "small", Button "button", Big "big" }
    Mouth { Smile "smile", Grin "grin", Laugh "laugh", Smirk "smirk" }
    Hat { No "no hat", Cap "cap", Beanie "bobble hat", Brim "sun hat", Bowler "bowler" }
    Glasses { No "no glasses", Round "round", Square "square" }
    Frames { Black "black", Red "red", Purple "purple", Gold "gold" }
    Beard { No "no beard", Full "full", Pointed "pointed" }
    Moustache { No "no moustache", Bushy "bushy", Curled "curled" }
    Earrings { No "no earrings", Beads "beads", Hoops "hoops" }
    Top { Plain "T-shirt", Collar "shirt", Stripes "stripes", Jacket "jacket", Dungarees "dungarees" }
    /// The colour of a hat or a top.
    Cloth {
        Blue "blue", Navy "navy", Teal "teal", Green "green", Orange "orange", Red "red",
        Pink "pink", Purple "purple"
    }
    Backdrop { Sky "sky", Peach "peach", Mint "mint", Rose "rose", Lilac "lilac", Lemon "lemon" }
}
