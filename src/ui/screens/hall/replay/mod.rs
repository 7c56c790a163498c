//! Stepping through a past game, forwards and back.

mod board;
mod poll;

use std::path::PathBuf;
use std::sync::Arc;

use super::load;
use crate::base::id::GameId;
use crate::games::mystery::BySide;
use crate::series::Series;
use crate::series::record::Record;
use crate::series::records::replay::{NoReplay, Replay};
use crate::sheets::scores::ScoreSheet;
use crate::store::disk;
use crate::ui::screens::coach::ReviewScreen;
use crate::ui::screens::prelude::*;
use crate::ui::services::task::Task;
use crate::ui::widgets::files::{Chooser, Request};
use crate::ui::widgets::list;

pub struct Watching {
    loading: Option<Task<Result<Game, String>>>,
    game: Option<Result<Game, String>>,
    step: usize,
    chooser: Chooser,
    exporting: Option<Task<Result<PathBuf, String>>>,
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
            let day = record.outcome().map(|outcome| calendar.day(outcome.at));
            Ok(Game { record: Arc::clone(record), day, replay, series })
        });
        Self {
            loading: Some(loading),
            game: None,
            step: 0,
            chooser: Chooser::default(),
            exporting: None,
        }
    }

    fn export(&mut self, ui: &Ui, app: &mut App) {
        if let Some(path) = self.chooser.show(ui.ctx()).and_then(|mut paths| paths.pop())
            && let Some(Ok(Game { series, replay: Replay::Poll(poll), .. })) = &self.game
        {
            let sheet =
                ScoreSheet::of_game(&poll.end, |id| series.player(id).map_or("", |it| &it.name));
            self.exporting = Some(Task::start(ui.ctx(), move || {
                disk::write(&path, &sheet.to_csv())
                    .map(|()| path)
                    .map_err(|error| error.to_string())
            }));
        }
        match Task::finished(&mut self.exporting) {
            Some(Ok(path)) => {
                app.notices.say(format!("The score sheet is saved as {}", path.display()))
            }
            Some(Err(cause)) => app.notices.warn(format!("The score sheet was not saved. {cause}")),
            None => return,
        }
        ui.ctx().request_repaint();
    }
}

impl Screen for Watching {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        self.game = Task::finished(&mut self.loading).or(self.game.take());
        self.export(ui, app);
        let game = self.game.as_ref().and_then(|game| game.as_ref().ok());
        let mut page = top_bar::page(ui, game.map_or("", |game| game.record.kind().name()));
        if page.back {
            app.back();
        }
        if let Some(Err(cause)) = &self.game {
            list::empty(ui, page.body, "This game can’t be shown", cause);
        }
        let Some(Game { series, record, day, replay }) = game else { return };
        let spot = page.bar.cut_right(200.0).shrink2(vec2(0.0, (size::TOP_BAR - size::CHIP) / 2.0));
        page.bar.cut_right(size::GAP);
        match replay {
            Replay::Poll(poll) if !poll.end.scored.is_empty() => {
                let save = Button::plain("Save as a score sheet…").put(ui, spot);
                if save.clicked() {
                    let name = format!("{} scores", series.name);
                    self.chooser.open(
                        Request::save("Save the score sheet", name).kind("Score sheet", &["csv"]),
                    );
                }
            }
            Replay::Board(seats, _) if record.outcome().is_some() => {
                if let Some((first, second)) =
                    series.player(seats.first).zip(series.player(seats.second))
                    && Button::plain("Review the game").put(ui, spot).clicked()
                {
                    app.open(ReviewScreen::new(
                        ui.ctx(),
                        Arc::clone(record),
                        BySide { first, second },
                    ));
                }
            }
            _ => {}
        }
        let when =
            day.as_ref().map_or(series.name.clone(), |day| format!("{} · {day}", series.name));
        Text::soft(when).lines(1).put(ui, page.bar, Align2::LEFT_CENTER);

        self.step =
            controls(ui, page.body.cut_bottom(size::BUTTON), self.step, replay.words().len() - 1);
        page.body.cut_bottom(size::GAP);
        let caption = layout::edged_panel(ui, page.body.cut_bottom(68.0), colour::LINE);
        let words = replay.words()[self.step];
        Text::lead(words).paint(ui, caption.expand2(vec2(0.0, 10.0)), Align2::CENTER_CENTER);
        access::announce(ui, "step", words);
        page.body.cut_bottom(size::GAP);
        match replay {
            Replay::Board(seats, replay) => {
                board::ui(ui, page.body, series, *seats, replay, self.step)
            }
            Replay::Poll(replay) => {
                let is_end = self.step + 1 == replay.steps.len();
                poll::ui(ui, page.body, series, &replay.steps[self.step], is_end);
            }
        }
    }
}

/// Buttons, keys and a bar to drag. Returns the step to show.
fn controls(ui: &mut Ui, mut row: Rect, step: usize, last: usize) -> usize {
    let (back, on) = (step.saturating_sub(1), (step + 1).min(last));
    let mut wanted = step;
    let (start, previous) =
        (row.cut_left(100.0), row.cut_left(140.0).shrink2(vec2(size::GAP, 0.0)));
    let (end, next) = (row.cut_right(100.0), row.cut_right(170.0).shrink2(vec2(size::GAP, 0.0)));
    for (button, spot, to, key) in [
        (Button::plain("Start"), start, 0, Key::Home),
        (Button::plain("‹  Previous").named("Previous"), previous, back, Key::ArrowLeft),
        (Button::gold("Next  ›").named("Next"), next, on, Key::ArrowRight),
        (Button::plain("End"), end, last, Key::End),
    ] {
        let keyed = access::takes_keys(ui) && ui.input(|input| input.key_pressed(key));
        if button.enabled(to != step).put(ui, spot).clicked() || keyed {
            wanted = to;
        }
        if keyed {
            // Here the arrows step, and do not move the focus as well.
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
    }

    let count = row.cut_right(130.0);
    let track = Rect::from_center_size(row.center(), vec2(row.width() - 2.0 * size::PAD, 8.0));
    let sense = Sense::CLICK | Sense::DRAG;
    let dragged = ui
        .interact(row, ui.scope_id().with("track"), sense)
        .accessible_name("Position in the game");
    if let Some(pointer) = dragged.interact_pointer_pos() {
        let part = ((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0);
        wanted = (part * last as f32).round() as usize;
    }
    let knob = track.lerp_inside(vec2(wanted as f32 / last.max(1) as f32, 0.5));
    ui.painter().rect_filled(track, 4.0, colour::PANEL);
    ui.painter().rect_filled(track.with_max_x(knob.x), 4.0, colour::SOFT);
    ui.painter().circle_filled(knob, 10.0, colour::CREAM);
    Text::soft(format!("Step {} of {}", wanted + 1, last + 1)).put(
        ui,
        count,
        Align2::CENTER_CENTER,
    );
    if wanted != step {
        ui.ctx().request_repaint();
    }
    wanted
}
