//! Three-Way Split on the shared screen: the question, and the scores beside it.

mod correcting;
mod podium;
mod voting;
mod writing;

use super::series::seating::Seating;
use super::{packs, tips};
use crate::base::id::PlayerId;
use crate::games::split::{Move, Row, Scored, Stage, View};
use crate::series::Action;
use crate::store::settings::Tip;
use crate::table::{Playing, TableView};
use crate::ui::screens::prelude::*;
use crate::ui::services::sound::Sound;
use crate::ui::widgets::reveal::Reveal;
use crate::ui::widgets::scoreboard::{self, Score};
use correcting::Correcting;
use writing::Writing;

#[derive(Default)]
pub struct SplitScreen {
    writing: Writing,
    seating: Option<Seating>,
    correcting: Option<Correcting>,
    /// How many questions had been revealed when last drawn.
    revealed: Option<usize>,
}

/// One game as this screen sees it.
struct Scene<'a> {
    table: &'a TableView,
    game: &'a Playing,
    view: &'a View,
}

impl Scene<'_> {
    fn name(&self, player: PlayerId) -> &str {
        &self.table.player(player).name
    }

    fn is_here(&self, player: PlayerId) -> bool {
        !self.table.remote.contains(&player)
    }

    fn play(&self, app: &mut App, action: Move) -> bool {
        app.play(self.game, Action::Split(action))
    }

    /// Takes the top of `room` for who asks, and what.
    fn heading(&self, ui: &mut Ui, room: &mut Rect, question: &str, height: f32) {
        let asker = self.table.player(self.view.asker);
        let mut line = room.cut_top(size::CHIP);
        avatar::paint(ui, line.cut_left(size::CHIP), asker);
        line.cut_left(size::GAP);
        let who = Text::lead(self.view.tell(|id| self.name(id)).asks(None))
            .colour(avatar::colour_of(asker));
        who.put(ui, line, Align2::LEFT_CENTER);
        // The longest question needs four lines in the smallest window.
        let long = crate::base::text::length(question) > 80;
        let (size, height) = if long {
            (size::HEADING, height.max(2.0 * size::BUTTON))
        } else {
            (size::TITLE, height)
        };
        Text::title(question).size(size).put(
            ui,
            room.cut_top(height).shrink2(vec2(0.0, size::TIGHT)),
            Align2::LEFT_CENTER,
        );
    }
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
        let scene = Scene { table, game, view };
        packs::supply(app, &view.rules.packs);
        dialog::keep_open(&mut self.seating, |seating| seating.show(ui, app, table));
        dialog::keep_open(&mut self.correcting, |correcting| correcting.show(ui, app, &scene));
        if self.revealed.replace(view.scored.len()).is_some_and(|was| was < view.scored.len()) {
            app.sound(Sound::Reveal);
        }
        let mut room = ui.max_rect();
        let wide = view.seats.len() > scoreboard::MOST_IN_ONE_COLUMN;
        let column =
            layout::panel(ui, room.cut_right(size::SIDEBAR - if wide { 0.0 } else { size::CHIP }));
        room.cut_right(size::MARGIN);
        if let Some(tip) = tip(&view.stage) {
            tips::show(ui, app, &mut room, Tip::Split, tip);
        }
        let latest = view.scored.last().filter(|_| view.stage == Stage::Revealed);
        layout::column(ui, ("stage", view.turn), room, |ui| match (&view.stage, latest) {
            (Stage::Writing, _) => self.writing.ui(ui, app, &scene),
            (Stage::Voting(poll), _) => voting::ui(ui, app, &scene, poll),
            (_, Some(scored)) => reveal(ui, &scene, scored),
            (_, None) => podium::ui(ui, app, &scene),
        });
        layout::column(ui, "column", column, |ui| self.column(ui, app, &scene, latest));
    }

    fn column(&mut self, ui: &mut Ui, app: &mut App, scene: &Scene<'_>, latest: Option<&Scored>) {
        let (view, mut room) = (scene.view, ui.max_rect());
        if let Some(scored) = latest {
            let next = match view.next_asker() {
                Some((_, asker)) => say!(split_next, name = scene.name(asker)),
                None => say!(split_see_winner).into(),
            };
            if Button::gold(next).put(ui, room.cut_bottom(size::BUTTON)).clicked() {
                scene.play(app, Move::Next);
            }
            room.cut_bottom(size::GAP);
            packs::keep_button(ui, room.cut_bottom(size::CHIP), app, &scored.question);
            room.cut_bottom(size::GAP);
        }
        let [correct, seating] = layout::columns(room.cut_bottom(size::CHIP), size::GAP);
        room.cut_bottom(size::GAP);
        if Button::plain(say!(split_correct))
            .enabled(!view.scored.is_empty())
            .put(ui, correct)
            .clicked()
        {
            self.correcting = Some(Correcting::latest(view));
        }
        if Button::plain(say!(split_who_is_in))
            .enabled(view.stage != Stage::Over)
            .put(ui, seating)
            .clicked()
        {
            self.seating = Some(Seating::default());
        }
        let score = |row: Row| Score {
            player: scene.table.player(row.player),
            rank: (!view.scored.is_empty()).then_some(row.rank),
            points: row.points,
            gained: latest.map_or(0, |scored| scored.points(row.player)),
            is_out: view.seat(row.player).is_some_and(|seat| !seat.present),
        };
        let scores: Vec<_> = view.scoreboard().into_iter().map(score).collect();
        scoreboard::ui(ui, room, Id::unique(scene.game.id), &scores);
    }
}

fn reveal(ui: &mut Ui, scene: &Scene<'_>, scored: &Scored) {
    let mut room = ui.max_rect();
    let height = if scored.votes.len() > 15 { size::TOP_BAR } else { size::TOP_BAR + size::BUTTON };
    scene.heading(ui, &mut room, &scored.question.text, height);
    let players = scene.view.seats.iter().map(|seat| scene.table.player(seat.player)).collect();
    Reveal { id: ui.scope_id(), scored, players }.ui(ui, room);
}

fn tip(stage: &Stage) -> Option<&'static str> {
    match stage {
        Stage::Writing => Some(say!(tip_write)),
        Stage::Voting(_) => Some(say!(tip_vote)),
        Stage::Revealed => Some(say!(tip_reveal)),
        Stage::Over => None,
    }
}
