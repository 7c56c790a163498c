//! How the household likes the app.

use super::{hall, keys};
use crate::store::settings::TextSize;
use crate::ui::screens::prelude::*;
use controls::switch;

pub struct SettingsScreen;

impl Screen for SettingsScreen {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        let page = top_bar::page(ui, "Settings");
        if page.back {
            app.back();
        }
        let [left, right] = layout::columns(layout::centre(page.body, 1240.0), size::PAD);
        let settings = &mut *app.settings;
        layout::scroll(ui, "left", left, |ui| {
            layout::section(ui, |ui| {
                ui.add(Text::caption("Mystery Faces"));
                let note = "After each answer, the faces that it rules out go down by themselves.";
                switch(ui, &mut settings.assist.flip, "Always flip them for me", note);
                let note = "Where the app knows the answer, it does not wait for the other player.";
                switch(ui, &mut settings.assist.answer, "Answer at once", note);
            });
            layout::section(ui, |ui| {
                ui.add(Text::caption("Screen and sound"));
                ui.add(Text::strong("Text size"));
                let sizes = [
                    (TextSize::Normal, "Normal"),
                    (TextSize::Large, "Large"),
                    (TextSize::Largest, "Largest"),
                ];
                controls::choice(ui, &mut settings.text_size, &sizes);
                switch(ui, &mut settings.full_screen, "Full screen", "Good for a TV.");
                switch(
                    ui,
                    &mut settings.reduced_motion,
                    "Reduce motion",
                    "No sliding or confetti.",
                );
                switch(ui, &mut settings.muted, "Mute sounds", "");
                let again = Button::plain("Show the tips again").small();
                if again.enabled(!settings.tips_seen.is_empty()).pressed(ui) {
                    settings.tips_seen.clear();
                }
            });
        });
        layout::scroll(ui, "right", right, |ui| {
            layout::section(ui, |ui| {
                ui.add(Text::caption("Keys"));
                ui.spacing_mut().item_spacing.y = 4.0;
                keys::list(ui);
            });
            layout::section(ui, |ui| {
                ui.add(Text::caption("Your data"));
                ui.add(Text::soft("Every move is saved as you play, in this folder:"));
                ui.add(Text::small(app.folder.root().display().to_string()).colour(colour::TEXT));
                if Button::plain("Back up or restore").pressed(ui) {
                    hall::open_backup(app);
                }
            });
            ui.add(Text::small(concat!("Parlour ", env!("CARGO_PKG_VERSION"))));
        });
    }
}
