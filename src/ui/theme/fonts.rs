//! Inter in three weights, with the system's fonts for other scripts.

use std::sync::{Arc, LazyLock};

use egui::epaint::text::VariationCoords;
use egui::{Context, FontData, FontDefinitions, FontFamily, FontId};
use egui_system_font_provider::SystemFontProvider;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
    Black,
}

impl Weight {
    fn family(self) -> FontFamily {
        static HEAVY: LazyLock<[FontFamily; 2]> =
            LazyLock::new(|| ["bold", "black"].map(|name| FontFamily::Name(name.into())));
        match self {
            Self::Regular => FontFamily::Proportional,
            Self::Bold => HEAVY[0].clone(),
            Self::Black => HEAVY[1].clone(),
        }
    }

    pub fn font(self, size: f32) -> FontId {
        FontId::new(size, self.family())
    }
}

pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let mut fallbacks = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    fallbacks.retain(|name| name.to_lowercase().contains("emoji"));
    for (weight, amount) in
        [(Weight::Regular, 430.0), (Weight::Bold, 680.0), (Weight::Black, 850.0)]
    {
        let name = format!("Inter {weight:?}");
        let mut data = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE);
        data.tweak.coords = VariationCoords::new([("wght", amount)]);
        fonts.font_data.insert(name.clone(), Arc::new(data));
        let chain = std::iter::once(name).chain(fallbacks.iter().cloned());
        fonts.families.insert(weight.family(), chain.collect());
    }
    ctx.set_fonts(fonts);
    ctx.add_font_provider(Arc::new(SystemFontProvider::new()));
}
