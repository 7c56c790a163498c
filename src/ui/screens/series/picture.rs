//! Saving a part of the window as a picture, to send to the family.

use std::io::Cursor;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use egui::ColorImage;
use image::{ImageFormat, RgbaImage};

use crate::store::disk;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::files::{Chooser, Request};

#[derive(Default)]
pub struct Picture {
    /// It arrives a frame or two after it is asked for, and only then may a dialog cover the window.
    coming: Option<Receiver<Arc<ColorImage>>>,
    taken: Option<ColorImage>,
    chooser: Chooser,
}

impl Picture {
    pub fn take(&mut self, ui: &Ui) {
        let ((send, receive), ctx) = (channel(), ui.ctx().clone());
        self.coming = Some(receive);
        ui.ctx().request_screenshot(move |image| {
            let _ = send.send(image);
            ctx.request_repaint();
        });
    }

    /// Called every frame. `name` is offered for the file.
    pub fn save(&mut self, ui: &Ui, app: &mut App, part: Rect, name: &str) {
        if let Some(image) = self.coming.as_ref().and_then(|coming| coming.try_recv().ok()) {
            let whole =
                Rect::from_min_size(Pos2::ZERO, vec2(image.width() as f32, image.height() as f32));
            self.taken = Some(image.region(&(part * ui.pixels_per_point()).intersect(whole), None));
            let request = Request::save(say!(lobby_save_picture), name);
            self.chooser.open(request.kind(say!(lobby_picture_kind), &["png"]));
        }
        let Some(path) = self.chooser.chosen(ui) else { return };
        let Some(taken) = self.taken.take() else { return };
        let file = path.display().to_string();
        app.in_background(
            move |_| disk::write_through(&path, &png(&taken)),
            move |app, written| match written {
                Ok(()) => app.notices.say(say!(lobby_picture_saved, file)),
                Err(error) => app.notices.warn(error.to_string()),
            },
        );
    }
}

fn png(taken: &ColorImage) -> Vec<u8> {
    let [width, height] = taken.resolution().map(|side| side as u32);
    let image = RgbaImage::from_raw(width, height, taken.as_raw().into()).unwrap_or_default();
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png).expect("memory takes any write");
    bytes.into_inner()
}
