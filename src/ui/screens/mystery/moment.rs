//! A guess gets a moment: the card turns over, and only then comes the verdict.

use std::f32::consts::PI;

use super::{Scene, bubble};
use crate::games::mystery::Hand;
use crate::ui::screens::prelude::*;
use crate::ui::services::sound::Sound;
use crate::ui::widgets::{card, signs};

/// In seconds from the guess: the card starts to turn, lies open, and gives way to the result.
const BEATS: [f32; 3] = [1.1, 1.6, 2.5];
const MISS_SECONDS: f32 = 2.6;

#[derive(Default)]
pub struct Moment {
    /// Whether the game has been seen under way, and its end has not been shown.
    is_due: bool,
    /// The guess in words, while it is being turned over.
    suspense: Option<String>,
    /// The turn whose forgiven guess has been heard.
    missed: Option<u32>,
}

impl Moment {
    pub fn suspense(&self) -> Option<&str> {
        self.suspense.as_deref()
    }

    /// Shows the guess that ended the game. Any press cuts it short.
    pub fn holds_back_result(&mut self, ui: &mut Ui, app: &mut App, scene: &Scene<'_>) -> bool {
        let Some(ending) = scene.view.ending() else {
            self.is_due = true;
            return false;
        };
        let Some((guesser, guess)) = ending.guess().filter(|_| self.is_due) else { return false };
        let time = motion::elapsed(ui.ctx(), Id::unique((scene.game.id, "guess")), BEATS[2]);
        let is_cut = time > 0.0 && access::any_press(ui);
        if time >= BEATS[2] || is_cut {
            (self.is_due, self.suspense) = (false, None);
            ui.ctx().request_repaint();
            return is_cut;
        }
        if self.suspense.is_none() {
            self.suspense = scene.tell().last_guess();
            app.sound(Sound::Reveal);
        }
        let mut inside =
            layout::edged_panel(ui, ui.max_rect(), scene.colour(guesser)).shrink(space::MARGIN);
        let words = Text::title(self.suspense.clone().unwrap_or_default()).size(font_size::HERO);
        words.put(ui, inside.cut_top(height::BANNER), Align2::CENTER_CENTER);
        let [left, right] = layout::columns(
            inside.shrink2(vec2(space::MARGIN, inside.height() * 0.12)),
            space::APART,
        );
        paint_hand(ui, left, scene, guess);
        let turned = ((time - BEATS[0]) / (BEATS[1] - BEATS[0])).clamp(0.0, 1.0);
        let held = ending.hands[guesser.other()].faces();
        for (place, spot) in held.iter().zip(card::row(right, held.len())) {
            let edge_on = layout::centre(spot, spot.width() * (turned * PI).cos().abs());
            match turned {
                0.0 => card::paint_back(ui, spot, scene.colour(guesser.other())),
                1.0 => card::paint(ui, spot, &scene.view.cast[place]),
                ..0.5 => {
                    _ = ui.painter().rect_filled(
                        edge_on,
                        card::rounding(edge_on),
                        scene.colour(guesser.other()),
                    )
                }
                _ => _ = ui.painter().rect_filled(edge_on, card::rounding(edge_on), colour::CREAM),
            }
        }
        true
    }

    /// Says over the board, for a while, that a wrong guess was forgiven. It takes no clicks.
    pub fn show_miss(&mut self, ui: &mut Ui, app: &mut App, scene: &Scene<'_>) {
        let Some((guess, words)) = scene.view.fresh_miss().zip(scene.tell().miss()) else { return };
        if self.missed.replace(scene.view.turn) != Some(scene.view.turn) {
            app.sound(Sound::Miss);
        }
        access::announce(ui, "miss", &words);
        if !motion::lingers(
            ui.ctx(),
            Id::unique((scene.game.id, scene.view.turn, "miss")),
            MISS_SECONDS,
        ) {
            return;
        }
        let mut inside = bubble::paint(
            ui,
            Rect::from_center_size(ui.max_rect().center(), Vec2::splat(width::PICTURE)),
        );
        bubble::words(words).paint(ui, inside.cut_bottom(height::BANNER), Align2::CENTER_CENTER);
        inside.cut_top(space::PAD);
        paint_hand(ui, inside, scene, guess);
        for spot in card::row(inside, guess.faces().len()) {
            signs::cross(ui, spot.shrink(spot.width() * 0.15));
        }
    }
}

pub fn paint_hand(ui: &Ui, rect: Rect, scene: &Scene<'_>, hand: Hand) {
    for (place, spot) in hand.faces().iter().zip(card::row(rect, hand.faces().len())) {
        card::paint(ui, spot, &scene.view.cast[place]);
    }
}
