//! The QR code, with the address and room code for those who would rather type.

use std::net::SocketAddr;

use egui::{ColorImage, TextureHandle, TextureOptions};
use fast_qr::{ECL, QRBuilder};

use crate::ui::screens::prelude::*;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: f32 = 4.0;

#[derive(Default)]
pub struct Invitation {
    /// A pixel for each module, and the link that they spell.
    drawn: Option<(String, TextureHandle)>,
}

fn modules(link: &str) -> Option<ColorImage> {
    let code = QRBuilder::new(link).ecl(ECL::M).build().ok()?;
    let modules = code.data[..code.size * code.size].iter();
    let pixels = modules.map(|module| if module.value() { colour::INK } else { colour::CREAM });
    Some(ColorImage::new([code.size; 2], pixels.collect()))
}

impl Invitation {
    pub fn ui(&mut self, ui: &mut Ui, mut room: Rect, link: &str, address: SocketAddr, code: &str) {
        let centre = Align2::CENTER_CENTER;
        Text::heading("Scan to join").put(ui, room.cut_top(44.0), centre);
        Text::title(code).size(size::HERO).put(ui, room.cut_bottom(66.0), centre);
        Text::soft("and type the room code").put(ui, room.cut_bottom(26.0), centre);
        Text::title(address.to_string()).lines(1).put(ui, room.cut_bottom(50.0), centre);
        Text::soft("Or open this in a browser").put(ui, room.cut_bottom(26.0), centre);
        if self.drawn.as_ref().is_none_or(|(drawn, _)| drawn != link) {
            let load = |image| ui.ctx().load_texture("QR code", image, TextureOptions::NEAREST);
            self.drawn = modules(link).map(|image| (link.to_owned(), load(image)));
        }
        let Some((_, texture)) = &self.drawn else { return };
        // Whole pixels to a module keep the edges sharp.
        let (count, scale) = (texture.resolution_vec2().x, ui.pixels_per_point());
        let most = room.shrink(size::GAP).size().min_elem() / (count + 2.0 * QUIET_ZONE);
        let module = (most * scale).floor().max(1.0) / scale;
        let corner = ((room.center() - Vec2::splat(module * count / 2.0)) * scale).round() / scale;
        let square = Rect::from_min_size(corner, Vec2::splat(module * count));
        let card = square.expand(module * QUIET_ZONE);
        ui.painter().rect_filled(card, size::ROUND_PANEL, colour::CREAM);
        egui::Image::new(texture).paint_at(ui, square);
        access::label(ui, card, &format!("QR code for {link}"));
    }
}
