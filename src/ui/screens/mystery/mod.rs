//! Mystery Faces on the shared screen.

mod aloud;
mod answering;
mod asking;
mod board;
mod bubble;
mod deal;
mod draft;
mod ending;
mod guessing;
mod handover;
mod little;
mod log;
mod moment;
mod peek;
mod pictures;
mod scene;

use crate::faces::mask::Faces;
use crate::games::mystery::{BySide, Move, Stage, View};
use crate::series::Seats;
use crate::table::{Playing, TableView};
use crate::ui::screens::prelude::*;
use crate::ui::services::sound::Sound;
use draft::Draft;
use moment::Moment;
use pictures::WithPictures;
use scene::Scene;

#[derive(Default)]
pub struct MysteryScreen {
    /// The turn that `draft` belongs to, and how long the log was when last drawn.
    turn: (u32, usize),
    draft: Draft,
    /// Who has looked at their deal.
    looked: BySide<bool>,
    with_pictures: WithPictures,
    moment: Moment,
    /// The boards, and the way of asking, when last drawn.
    seen: Option<(BySide<Faces>, bool)>,
}

impl MysteryScreen {
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        table: &TableView,
        game: &Playing,
        seats: &Seats,
        view: &View,
    ) {
        let scene = Scene { table, game, seats, view, sides: table.sides(seats) };
        self.follow(app, view);
        if self.moment.holds_back_result(ui, app, &scene) || handover::ui(ui, app, &scene) {
            return;
        }
        if view.stage == Stage::Asking && self.draft.has_selection() && access::take_escape(ui) {
            self.draft.clear_selection();
        }
        match &view.stage {
            Stage::Looking(ready) => deal::ui(ui, app, &scene, *ready, &mut self.looked),
            Stage::Over(ending) => ending::ui(ui, app, &scene, ending),
            Stage::Asking if view.aloud => aloud::ui(ui, app, &scene, &mut self.draft),
            Stage::Asking | Stage::Answering(_) | Stage::Flipping => {
                self.with_pictures.ui(ui, app, &scene, &mut self.draft);
            }
        }
        self.moment.show_miss(ui, app, &scene);
    }

    /// While a guess is being turned over, nothing else may tell how it went.
    pub fn suspense(&self) -> Option<&str> {
        self.moment.suspense()
    }

    fn follow(&mut self, app: &mut App, view: &View) {
        let (turn, asked) = std::mem::replace(&mut self.turn, (view.turn, view.log.len()));
        if turn != view.turn {
            // A question that is taken back keeps the words that were typed for it.
            self.draft =
                if asked == view.log.len() { self.draft.again() } else { Draft::default() };
        }
        let Some((down, aloud)) = self.seen.replace((view.down, view.aloud)) else { return };
        if down != view.down {
            app.sound(Sound::Flip);
        }
        if aloud != view.aloud {
            app.settings.last_house.with_pictures = !view.aloud;
            self.draft = self.draft.again();
        }
    }
}

/// Changes between asking aloud and with pictures, in a row of the top bar.
pub fn way_button(
    ui: &mut Ui,
    app: &mut App,
    table: &TableView,
    game: &Playing,
    seats: &Seats,
    view: &View,
) {
    let scene = Scene { table, game, seats, view, sides: table.sides(seats) };
    let (pictures, aloud) = (say!(ask_with_pictures), say!(ask_aloud));
    let button = Button::quiet(if view.aloud { pictures } else { aloud });
    let button = button.wide_enough_for(if view.aloud { aloud } else { pictures });
    if scene.are_people()
        && !matches!(view.stage, Stage::Looking(_) | Stage::Over(_))
        && button.enabled(view.stage == Stage::Asking).pressed(ui)
    {
        scene.play(app, view.mover, Move::AskAloud(!view.aloud));
    }
}
