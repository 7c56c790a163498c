//! What the system's window holds: the app, or the wait for another window to close.

use egui::{Context, Pos2, RawInput, Rect, Ui, Vec2};

use crate::store::lock::Lock;
use crate::ui::screens::second_window::SecondWindow;
use crate::ui::services::pictures;
use crate::ui::shell::Options;
use crate::ui::shell::Shell;
use crate::ui::theme::{felt, slivers::NoSlivers};

/// Every graphics card takes this, and no picture of Parlour's is larger.
const LEAST_TEXTURE_SIDE: usize = 2048;

pub struct Window {
    inside: Inside,
    is_shown: bool,
    texture_limit: usize,
}

/// One window at a time has a data folder.
enum Inside {
    First { shell: Box<Shell>, _lock: Lock },
    Second(SecondWindow, Option<Options>),
}

impl Inside {
    fn new(ctx: &Context, mut options: Options) -> Self {
        match Lock::take(&options.folder.root().join("window")) {
            Ok(lock) => Self::First { shell: Box::new(Shell::new(ctx, options)), _lock: lock },
            Err(_) => {
                let waiting = SecondWindow::new(ctx, &options.folder, &mut options.file);
                Self::Second(waiting, Some(options))
            }
        }
    }

    fn frame(&mut self, ui: &mut Ui) {
        match self {
            Self::First { shell, .. } => shell.frame(ui),
            Self::Second(waiting, options) => {
                if let Some(options) = options.take_if(|_| waiting.try_again(ui)) {
                    *self = Self::new(ui.ctx(), options);
                    ui.ctx().request_repaint();
                }
            }
        }
    }
}

impl Window {
    /// Runs one unseen frame of `points`, which loads the fonts and sets the faces drawing.
    pub fn rehearsed(ctx: &Context, options: Options, points: Vec2) -> Self {
        ctx.add_plugin(NoSlivers);
        let mut inside = Inside::new(ctx, options);
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, points)),
            max_texture_side: Some(texture_side(points * ctx.zoom_factor())),
            time: Some(0.0),
            ..RawInput::default()
        };
        let mut made = ctx.run_ui(input, |ui| inside.frame(ui)).textures_delta;
        // Handed back, for the first real frame to upload.
        let textures = ctx.tex_manager();
        let mut textures = textures.write();
        for (id, changes) in made.set.drain() {
            if textures.meta(id).is_some() {
                changes.into_iter().for_each(|change| textures.set(id, change));
            }
        }
        made.clear();
        Self { inside, is_shown: false, texture_limit: LEAST_TEXTURE_SIDE }
    }
}

/// egui makes its sheet of glyphs as wide as a texture may be, which takes time and memory.
/// This holds the glyphs of many screens.
fn texture_side(window_pixels: Vec2) -> usize {
    ((window_pixels.y * 2.5) as usize).next_power_of_two().max(LEAST_TEXTURE_SIDE)
}

impl eframe::App for Window {
    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        felt::BENEATH.to_normalized_gamma_f32()
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let scale = input.viewport().native_pixels_per_point.unwrap_or(1.0) * ctx.zoom_factor();
        // The graphics card's limit is told only once.
        self.texture_limit = input.max_texture_side.unwrap_or(self.texture_limit);
        if let Some(screen) = input.screen_rect {
            let side = texture_side(screen.size() * scale);
            input.max_texture_side = Some(side.min(self.texture_limit));
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.inside.frame(ui);
        // The window appears with its faces, which is sooner than painting it twice.
        if !std::mem::replace(&mut self.is_shown, true) && pictures::wait(ui.ctx()) {
            ui.ctx().request_discard("the first screen's pictures have arrived");
        }
    }
}

#[cfg(test)]
mod tests;
