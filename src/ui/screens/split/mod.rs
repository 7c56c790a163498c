//! Three-Way Split on the shared screen.

mod correcting;
mod host;
mod paper;
mod podium;
mod revealing;
mod scene;
mod standings;
mod voting;
mod writing;

use super::{packs, tips};
use crate::games::split::{Move, Stage, View};
use crate::store::settings::Tip;
use crate::table::{Playing, Spotlight, TableView};
use crate::ui::screens::prelude::*;
use host::Host;
use paper::Papers;
use revealing::Revealing;
use scene::Scene;
use writing::Writing;

#[derive(Default)]
pub struct SplitScreen {
    host: Host,
    writing: Writing,
    papers: Papers,
    revealing: Revealing,
}

impl SplitScreen {
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        table: &TableView,
        game: &Playing,
        view: &View,
    ) {
        let (scene, mut rect) = (Scene { table, game, view }, ui.max_rect());
        let has_questions = packs::supply(app, &view.rules.packs);
        self.host.dialogs(ui, app, &scene);
        if let Some(tip) = tip(&view.stage) {
            tips::show(ui, app, &mut rect, Tip::Split, tip);
        }
        layout::column(ui, ("stage", view.turn), rect, |ui| {
            match (&view.stage, view.scored.last()) {
                (Stage::Writing, _) => self.writing.ui(ui, app, &scene, has_questions),
                (Stage::Voting(poll), _) => {
                    if voting::ui(ui, app, &scene, poll, &mut self.papers) {
                        self.reveal(app, &scene);
                    }
                }
                (Stage::Revealed, Some(scored)) => self.revealing.ui(ui, app, &scene, scored),
                (Stage::Revealed | Stage::Over, _) => podium::ui(ui, app, &scene),
            }
        });
    }

    fn reveal(&mut self, app: &mut App, scene: &Scene<'_>) {
        // Before the move, or a phone could hear of it first.
        app.table.set_spotlight(Spotlight::Suspense);
        if scene.play(app, Move::Reveal) {
            self.revealing = Revealing::begin(scene.view.rules.voting);
        }
    }

    /// Whether a reveal has yet to reach its last beat.
    pub fn is_in_suspense(&self) -> bool {
        self.revealing.is_under_way()
    }

    /// What the voice says in place of the result, while that is still to come.
    pub fn spoken(&self) -> Option<&str> {
        self.revealing.spoken()
    }

    /// In a row of the top bar.
    pub fn host_button(&mut self, ui: &mut Ui) {
        self.host.button(ui, !self.revealing.is_under_way());
    }
}

fn tip(stage: &Stage) -> Option<&'static str> {
    match stage {
        Stage::Writing => Some(say!(tip_write)),
        Stage::Voting(_) => Some(say!(tip_vote)),
        Stage::Revealed => Some(say!(tip_reveal)),
        Stage::Over => None,
    }
}
