//! The app's frames with no window, and loading a save, for benchmarks to time.

use std::path::Path;

use egui::{Context, Pos2, RawInput, Rect};

use crate::table::OpenSeries;
use crate::ui::Options;
use crate::ui::Shell;
use crate::ui::Work;

type Contents = Box<dyn FnMut(&mut egui::Ui)>;

pub struct Frames {
    ctx: Context,
    contents: Contents,
    time: f64,
}

impl Frames {
    /// The real app at 1280 x 800 on this save, once it has come to rest.
    pub fn of_save(data: &Path, save: &Path) -> Self {
        let ctx = Context::default();
        let options = Options::isolated(data, Some(save));
        let mut shell = Shell::new(&ctx, options);
        Self::at_rest(
            ctx,
            Box::new(move |ui| {
                shell.logic();
                shell.frame(ui)
            }),
        )
    }

    /// What `examples/empty_window.rs` draws.
    pub fn empty() -> Self {
        Self::at_rest(Context::default(), Box::new(|ui| _ = ui.label("Empty")))
    }

    fn at_rest(ctx: Context, contents: Contents) -> Self {
        let mut frames = Self { ctx, contents, time: 0.0 };
        for _ in 0..20 {
            frames.draw();
            Work::wait(&frames.ctx, std::time::Duration::MAX);
        }
        frames
    }

    /// All that a frame does before painting: layout, and turning shapes into triangles.
    pub fn draw(&mut self) -> usize {
        self.time += 1.0;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, egui::vec2(1280.0, 800.0)));
        let input = RawInput { screen_rect, time: Some(self.time), ..RawInput::default() };
        let mut output = self.ctx.run_ui(input, &mut self.contents);
        let shapes = std::mem::take(&mut output.shapes);
        let meshes = self.ctx.tessellate(shapes, output.pixels_per_point).len();
        output.drop_without_applying_deltas();
        meshes
    }
}

/// Opens a save as the window does, and returns how many moves it holds.
pub fn load(save: &Path) -> usize {
    let (open, _) = OpenSeries::open(save).unwrap();
    open.series().games.iter().map(|game| game.moves.len()).sum()
}
