//! A finished game looked at again: the plot, each player's costliest move, and every turn.

mod detail;
mod plot;
mod turns;
mod verdict;

use std::sync::Arc;

use crate::base::id::GameId;
use crate::games::mystery::computer::coach::Review;
use crate::games::mystery::{BySide, Side};
use crate::series::Live;
use crate::series::player::Player;
use crate::series::record::Record;
use crate::ui::screens::prelude::*;
use crate::ui::services::task::Task;

pub struct ReviewScreen {
    game: GameId,
    players: BySide<Player>,
    thinking: Task<Option<Review>>,
    review: Option<Review>,
    /// The turn that is shown in full.
    chosen: usize,
}

/// What the parts of the screen share.
struct Study<'a> {
    game: GameId,
    review: &'a Review,
    players: BySide<&'a Player>,
    /// The side whose chance is plotted: a person's, where there is one.
    hero: Side,
    chosen: usize,
}

impl ReviewScreen {
    /// For a finished game of Mystery Faces.
    pub fn new(ctx: &egui::Context, record: Arc<Record>, players: BySide<&Player>) -> Self {
        Self {
            game: record.id,
            players: BySide::from_fn(|side| players[side].clone()),
            thinking: Task::start(ctx, move || replayed(&record)),
            review: None,
            chosen: 0,
        }
    }

    /// The costliest move that a person made, or else the last move.
    fn most_telling(&self, review: &Review) -> usize {
        let people = Side::BOTH.into_iter().filter(|&side| self.players[side].is_human());
        let mistakes = people.filter_map(|side| review.costliest(side));
        let worst =
            mistakes.max_by(|&a, &b| review.turns[a].cost().total_cmp(&review.turns[b].cost()));
        worst.unwrap_or(review.turns.len().saturating_sub(1))
    }
}

fn replayed(record: &Record) -> Option<Review> {
    let view = |live: &Live| live.board().cloned();
    let mut live = Live::new(record).ok()?;
    let first = view(&live);
    let later = record.actions().map_while(|action| live.apply(action).ok().and(view(&live)));
    Review::of(first.into_iter().chain(later))
}

impl Screen for ReviewScreen {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        if let Some(Some(review)) = self.thinking.take() {
            self.chosen = self.most_telling(&review);
            self.review = Some(review);
        }
        let page = simple_page(ui, app, say!(review_title));
        let Some(review) = &self.review else {
            if !self.thinking.is_running() {
                let sorry = Text::lead(say!(review_not_replayed));
                sorry.put(ui, page.body, Align2::CENTER_CENTER);
            }
            return;
        };
        let players = BySide::from_fn(|side| &self.players[side]);
        let hero = if players.first.is_human() { Side::First } else { Side::Second };
        let study = Study { game: self.game, review, players, hero, chosen: self.chosen };
        let mut body = page.body;
        let list = body.take_right((body.width() * 0.3).min(width::SIDEBAR), space::PAD);
        let verdicts = body.take_top(verdict::HEIGHT, space::GAP);
        let details = body.take_bottom(body.height() * 0.44, space::GAP);

        let picked = [
            layout::column(ui, "verdicts", verdicts, |ui| verdict::ui(ui, &study)),
            layout::column(ui, "plot", body, |ui| plot::ui(ui, &study)),
            layout::column(ui, "turns", list, |ui| turns::ui(ui, &study)),
        ];
        layout::column(ui, "detail", details, |ui| detail::ui(ui, &study));
        if let Some(turn) = picked.into_iter().flatten().next() {
            self.chosen = turn;
            ui.ctx().request_repaint();
        }
    }
}

impl Study<'_> {
    fn name(&self, side: Side) -> &str {
        &self.players[side].name
    }

    fn colour(&self, side: Side) -> Color32 {
        avatar::colour_of(self.players[side])
    }
}

/// The sign on a move that cost something.
fn paint_mistake(ui: &Ui, at: Pos2) {
    ui.painter().circle(at, 10.0, colour::GOLD, (2.0, colour::PANEL));
    let mark = Text::heading("!").size(font_size::SMALL).colour(colour::INK);
    mark.paint(ui, Rect::from_center_size(at, Vec2::splat(20.0)), Align2::CENTER_CENTER);
}
