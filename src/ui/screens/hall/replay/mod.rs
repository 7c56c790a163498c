//! Stepping through a past game, forwards and back.

mod board;
mod hunt;
mod poll;

use std::path::PathBuf;
use std::sync::Arc;

use super::load;
use crate::base::id::GameId;
use crate::games::mystery::BySide;
use crate::games::mystery::Move;
use crate::series::Action;
use crate::series::Series;
use crate::series::record::Record;
use crate::series::records::replay::{NoReplay, Replay};
use crate::sheets::scores::ScoreSheet;
use crate::store::disk;
use crate::ui::screens::coach::ReviewScreen;
use crate::ui::screens::prelude::*;
use crate::ui::services::task::Task;
use crate::ui::widgets::files::{Chooser, Request};
use crate::ui::widgets::{list, slider};

pub struct Watching {
    loading: Task<Result<Game, String>>,
    game: Option<Result<Game, String>>,
    step: usize,
    chooser: Chooser,
}

struct Game {
    series: Series,
    record: Arc<Record>,
    day: Option<String>,
    replay: Replay,
}

impl Watching {
    pub fn new(app: &App, path: PathBuf, id: GameId) -> Self {
        let loading = load::series(app, path, move |series, calendar| {
            let record = series.games.iter().find(|game| game.id == id);
            let record = record.ok_or(NoReplay::NoMoves.to_string())?;
            let replay = Replay::of(&series, record).map_err(|why| why.to_string())?;
            let day = record.outcome().map(|outcome| calendar.day_of(record, outcome));
            Ok(Game { record: Arc::clone(record), day, replay, series })
        });
        Self { loading, game: None, step: 0, chooser: Chooser::default() }
    }

    fn export(&mut self, ui: &Ui, app: &mut App) {
        let Some(path) = self.chooser.chosen(ui) else { return };
        let Some(Ok(Game { series, replay: Replay::Poll(poll), .. })) = &self.game else { return };
        let sheet = ScoreSheet::of_game(&poll.end, |id| series.name_of(id));
        let file = path.display().to_string();
        let write = move |_: &_| disk::write_through(&path, &sheet.to_csv());
        app.in_background(write, move |app, written| match written {
            Ok(()) => app.notices.say(say!(replay_sheet_saved, file)),
            Err(error) => app.notices.warn(say!(replay_sheet_not_saved, cause = error.to_string())),
        });
    }
}

impl Screen for Watching {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        self.game = self.loading.take().or(self.game.take());
        self.export(ui, app);
        let game = self.game.as_ref().and_then(|game| game.as_ref().ok());
        let mut page = simple_page(ui, app, game.map_or("", |game| game.record.kind().name()));
        if let Some(Err(cause)) = &self.game {
            list::empty(ui, page.body, say!(replay_not_shown), cause);
        }
        let Some(Game { series, record, day, replay }) = game else { return };
        layout::right(ui, "more", &mut page.bar, |ui| match replay {
            Replay::Poll(poll) => {
                let save = Button::plain(say!(replay_save_sheet)).small();
                if !poll.end.scored.is_empty() && save.pressed(ui) {
                    let name = say!(replay_sheet_name, series = series.name);
                    let request = Request::save(say!(replay_sheet_where), name);
                    self.chooser.open(request.kind(say!(replay_sheet_kind), &["csv"]));
                }
            }
            Replay::Hunt(_) => {}
            Replay::Board(sides, _) => {
                let ends_a_turn =
                    |(_, action): (_, &Move)| matches!(action, Move::Done | Move::Pass);
                if record.outcome().is_some()
                    && record.actions().filter_map(Action::in_mystery).any(ends_a_turn)
                    && Button::plain(say!(review_open)).small().pressed(ui)
                {
                    let players = BySide::from_fn(|side| &sides[side]);
                    app.open(ReviewScreen::new(ui.ctx(), Arc::clone(record), players));
                }
            }
        });
        let when =
            day.as_ref().map_or(series.name.clone(), |day| format!("{} · {day}", series.name));
        Text::soft(when).lines(1).put(ui, page.bar, Align2::LEFT_CENTER);
        let last = replay.words().len() - 1;
        self.step =
            controls(ui, page.body.take_bottom(height::BUTTON, space::GAP), self.step, last);
        let caption = page.body.cut_bottom(height::TITLE);
        layout::edged_panel(ui, caption, colour::LINE);
        let words = replay.words()[self.step];
        let caption = caption.shrink2(vec2(space::PAD, space::TIGHT));
        Text::lead(words).paint(ui, caption, Align2::CENTER_CENTER);
        access::announce(ui, "step", words);
        page.body.cut_bottom(space::GAP);
        match replay {
            Replay::Board(sides, replay) => board::ui(ui, page.body, sides, replay, self.step),
            Replay::Hunt(replay) => hunt::ui(ui, page.body, &replay.steps[self.step]),
            Replay::Poll(replay) => {
                let is_end = self.step + 1 == replay.steps.len();
                poll::ui(ui, page.body, series, &replay.steps[self.step], is_end);
            }
        }
    }
}

/// Buttons, keys and a slider. Returns the step to show.
fn controls(ui: &mut Ui, mut row: Rect, step: usize, last: usize) -> usize {
    let mut wanted = step;
    let mut go = |ui: &mut Ui, button: Button<'_>, to: usize, key| {
        let keyed = access::takes_keys(ui) && ui.input(|input| input.key_pressed(key));
        if button.enabled(to != step).pressed(ui) || keyed {
            wanted = to;
            presses::count_each(ui.ctx());
        }
        if keyed {
            // Here the arrows step, and do not move the focus as well.
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
    };
    let (previous, next) = (say!(replay_previous), say!(replay_next));
    layout::left(ui, "back", &mut row, |ui| {
        go(ui, Button::plain(say!(replay_start)), 0, Key::Home);
        let button = Button::plain(format!("‹  {previous}")).named(previous);
        go(ui, button, step.saturating_sub(1), Key::ArrowLeft);
    });
    layout::right(ui, "on", &mut row, |ui| {
        go(ui, Button::plain(say!(replay_end)), last, Key::End);
        go(ui, Button::gold(format!("{next}  ›")).named(next), last.min(step + 1), Key::ArrowRight);
    });
    let mut slid = step;
    layout::column(ui, "position", row.shrink2(vec2(space::GAP, 0.0)), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let name = say!(replay_step, number = step + 1, count = last + 1);
        slider::ui(ui, &name, egui::Slider::new(&mut slid, 0..=last));
    });
    let wanted = if wanted == step { slid } else { wanted };
    if wanted != step {
        ui.ctx().request_repaint();
    }
    wanted
}
