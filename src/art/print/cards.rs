//! The three sides that get printed: a board's card, a mystery card and its back.

use krilla::image::Image;

use super::canvas::{Area, Canvas, Colour, Style};
use crate::base::text;
use crate::words::say;

/// Room for a wobbly cut, or for the two sides of a sheet not quite meeting.
const LEEWAY: f32 = 1.2;

pub struct PaperCard {
    pub name: String,
    pub traits: Vec<String>,
    pub picture: Option<Image>,
}

impl PaperCard {
    /// Spare height goes below the face, where a frame or a stand holds the card.
    pub fn draw_for_board(&self, canvas: &mut Canvas, area: Area, colour: Colour) {
        let mut foot = self.draw_face(canvas, area, colour, 0.0);
        if foot.height > 6.0 {
            foot.take(1.0);
            let size = (foot.width * 0.11).min(foot.height * 0.5);
            canvas.write(say!(printout_maker), foot, Style::bold(size, Colour::WHITE).centred());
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
pub fn draw_backs(canvas: &mut Canvas, areas: &[Area]) {
    for area in areas {
        canvas.fill(area.inset(-LEEWAY), 0.0, Colour::FELT);
    }
    for area in areas {
        let side = area.width.min(area.height);
        let border = area.inset(side * 0.1);
        canvas.fill(border, side * 0.09, Colour::GOLD);
        canvas.fill(border.inset(side * 0.015), side * 0.08, Colour::FELT);
        let mut room = border.centred(border.width * 0.85, side * 0.75);
        let mark = room.take(side * 0.62);
        canvas.write("?", mark.inset(-side * 0.1), Style::bold(side * 0.6, Colour::GOLD).centred());
        canvas.write(say!(printout_game), room, Style::bold(side * 0.085, Colour::CREAM).centred());
    }
}
