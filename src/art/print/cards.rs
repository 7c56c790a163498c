//! The sides that get printed: a board's card, a mystery card, their backs and their stands.

use super::canvas::{Area, Canvas, Colour, Style};
use super::layout::FOOT;
use crate::base::text;
use crate::faces::cast::Portrait;

/// Room for a wobbly cut, or for the two sides of a sheet not quite meeting.
const LEEWAY: f32 = 1.2;

pub struct PaperCard {
    pub name: String,
    pub traits: Vec<String>,
    pub picture: Option<Portrait>,
}

impl PaperCard {
    /// Spare height goes below the face, where a frame or a stand holds the card.
    pub fn draw_for_board(&self, canvas: &mut Canvas, area: Area, colour: Colour, family: &str) {
        let mut foot = self.draw_face(canvas, area, colour, 0.0);
        if foot.height > 6.0 {
            foot.take(1.0);
            let size = (foot.width * 0.11).min(foot.height * 0.5);
            canvas.write(family, foot, Style::bold(size, Colour::WHITE).centred());
        }
    }

    /// Lists the traits too, so that its holder answers rightly.
    pub fn draw_for_deck(&self, canvas: &mut Canvas, area: Area) {
        let for_traits = if self.traits.is_empty() { 0.0 } else { 0.22 };
        let foot = self.draw_face(canvas, area, Colour::GOLD, for_traits);
        if foot.height > 6.0 {
            let style = Style::plain(foot.width * 0.095, Colour::INK).centred();
            // One to a line, they would have to be tiny on a low strip.
            let between = if foot.width > 2.0 * foot.height { ", " } else { "\n" };
            canvas.write(&self.traits.join(between), foot.inset(0.8), style);
        }
    }

    /// Returns what is left of the card below the name: at least the share `spare` of its height.
    pub fn draw_face(&self, canvas: &mut Canvas, area: Area, colour: Colour, spare: f32) -> Area {
        const NAME_HEIGHT: f32 = 0.38;
        let edge = area.width.min(area.height) * 0.035;
        canvas.fill(area.inset(LEEWAY), 3.0 * edge, colour);
        let mut room = area.inset(LEEWAY + edge);
        let side = room.width.min(room.height * (1.0 - spare) / (1.0 + NAME_HEIGHT));
        let mut panel = room.take(side * (1.0 + NAME_HEIGHT));
        canvas.fill(panel, 2.0 * edge, Colour::CREAM);
        let square = panel.take(side).centred(side, side).inset(edge / 2.0);
        match &self.picture {
            Some(picture) => canvas.picture(picture, square, 1.6 * edge),
            None => {
                canvas.fill(square, 1.6 * edge, Colour::FELT);
                let style = Style::bold(side * 0.55, Colour::CREAM).centred();
                canvas.write(text::clip(&self.name, 1), square, style);
            }
        }
        let style = Style::bold(side * 0.2, Colour::INK).centred();
        canvas.write(&self.name, panel.centred(panel.width - 2.0 * edge, panel.height), style);
        room
    }
}

/// All backs are alike, and their colour runs past the cut.
pub fn draw_backs(canvas: &mut Canvas, areas: &[Area], family: &str) {
    for area in areas {
        canvas.fill(area.inset(-LEEWAY), 0.0, Colour::FELT);
    }
    for area in areas {
        draw_back(canvas, *area, Colour::FELT, family);
    }
}

fn draw_back(canvas: &mut Canvas, area: Area, colour: Colour, family: &str) {
    let side = area.width.min(area.height);
    let border = area.inset(side * 0.1);
    canvas.fill(border, side * 0.09, Colour::GOLD);
    canvas.fill(border.inset(side * 0.015), side * 0.08, colour);
    let mut room = border.centred(border.width * 0.85, border.height.min(side) * 0.95);
    let mark = room.take(room.height * 0.62);
    canvas.write("?", mark.inset(-side * 0.1), Style::bold(side * 0.6, Colour::GOLD).centred());
    canvas.write(family, room, Style::bold(side * 0.115, Colour::WHITE).centred());
}

/// A strip that folds into a tent: a foot, the back, the front and another foot. Returns the front.
pub fn draw_stand(canvas: &mut Canvas, mut strip: Area, colour: Colour, family: &str) -> Area {
    let height = strip.height / 2.0 - FOOT;
    strip.take(FOOT);
    let (back, front) = (strip.take(height), strip.take(height));
    canvas.upside_down(back, |canvas| {
        canvas.fill(back.inset(LEEWAY), back.width * 0.1, colour);
        draw_back(canvas, back, colour, family);
    });
    for y in [back.y, front.y, front.bottom()] {
        draw_fold(canvas, Area { y: y - 0.1, height: 0.2, ..front });
    }
    front
}

fn draw_fold(canvas: &mut Canvas, line: Area) {
    const DASHES: u8 = 10;
    let step = line.width / f32::from(DASHES);
    for at in 0..DASHES {
        let x = line.x + (f32::from(at) + 0.25) * step;
        canvas.fill(Area { x, width: step / 2.0, ..line }, 0.0, Colour::GREY);
    }
}
