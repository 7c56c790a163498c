//! One shower of confetti, which then stops for good.

use egui::epaint::RectShape;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::series::player::Colour;
use crate::ui::widgets::prelude::*;

const SECONDS: f32 = 5.0;

pub fn paint(ui: &Ui, rect: Rect, id: Id, pieces: usize) {
    let time = motion::elapsed(ui.ctx(), id, SECONDS);
    if time >= SECONDS {
        return;
    }
    // The same seed on every frame gives every piece the same flight.
    let mut rng = StdRng::seed_from_u64(id.value());
    let painter = ui.painter_at(rect);
    for colour in Colour::ALL.into_iter().cycle().take(pieces) {
        let [across, delay, speed, sway]: [f32; 4] = std::array::from_fn(|_| rng.random());
        let fallen = (time - delay * 1.8) * (0.34 + speed * 0.3);
        let swing = time * (2.0 + sway * 4.0) + across * 40.0;
        let at = rect.lerp_inside(vec2(across, fallen)) + vec2(swing.sin() * 22.0, -20.0);
        let piece = Rect::from_center_size(at, vec2(13.0, 2.0 + 7.0 * (swing * 1.7).cos().abs()));
        painter.add(RectShape::filled(piece, 1.0, colour::player(colour)).with_angle(swing));
    }
}
