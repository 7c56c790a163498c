//! One series: a plot of how it went, and its games.

use std::path::PathBuf;

use super::load::{self, Calendar, Records};
use super::{plot, row};
use crate::base::id::SeriesId;
use crate::series::Series;
use crate::series::record::{GameKind, Status};
use crate::series::records::Lane;
use crate::ui::screens::housekeeping::Housekeeping;
use crate::ui::screens::prelude::*;
use crate::ui::screens::series::opening;
use crate::ui::services::task::Task;
use crate::ui::state::saves::ListedSeries;
use crate::ui::widgets::list;
use crate::ui::widgets::two_lines::TwoLines;
use crate::words;

pub fn open(app: &mut App, records: &Records, id: SeriesId) {
    let Some(path) = records.paths.get(&id).cloned() else { return };
    let loading = load::series(app, path.clone(), |series, calendar| {
        Ok(Story {
            lanes: series.race(),
            headline: series.own_standings().story(),
            series,
            calendar,
        })
    });
    app.open(OneSeries { path, loading, story: None, housekeeping: Housekeeping::default() });
}

struct OneSeries {
    path: PathBuf,
    loading: Task<Result<Story, String>>,
    story: Option<Result<Story, String>>,
    housekeeping: Housekeeping<ListedSeries>,
}

struct Story {
    series: Series,
    lanes: Vec<Lane>,
    headline: String,
    calendar: Calendar,
}

impl Screen for OneSeries {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        self.story = self.loading.take().or(self.story.take());
        let story = self.story.as_ref().and_then(|story| story.as_ref().ok());
        self.housekeeping.dialog(ui, app);
        let save = app.saves.at(&self.path).cloned();
        let mut page = top_bar::page(ui, save.as_ref().map_or("", |save| &save.standings.name));
        if page.back || (save.is_none() && app.saves.is_read()) {
            app.back();
        }
        if let Some(save) = &save {
            let name = say!(saves_open_named, name = save.standings.name);
            if Button::cream(say!(saves_open)).named(name).at_right(ui, &mut page.bar) {
                opening::resume(app, save);
            }
            self.housekeeping.buttons(ui, &mut page.bar, app, save);
        }
        if let Some(Err(cause)) = &self.story {
            list::empty(ui, page.body, say!(hall_series_not_opened), cause);
        }
        let Some(story) = story else { return };
        let mut games = layout::centre(page.body, width::FORM);
        if save.is_none_or(|save| save.standings.has_score()) {
            games = page.body.take_right(width::WIDE_SIDEBAR, space::PAD);
            let mut inside = layout::panel(ui, page.body);
            Text::lead(&story.headline).put_top(ui, &mut inside);
            plot::ui(ui, inside, &story.lanes, story.series.target);
        }

        let mut games = layout::panel(ui, games);
        layout::top(ui, "how", &mut games, |ui| ui.add(Text::caption(say!(hall_choose_game))));
        layout::scroll(ui, "games", games, |ui| self.games(ui, app, story));
    }
}

impl OneSeries {
    fn games(&self, ui: &mut Ui, app: &mut App, Story { series, calendar, .. }: &Story) {
        let mut number = 0_usize;
        let games = series.games.iter().filter_map(|game| match &game.status {
            Status::Finished(outcome) => {
                number += 1;
                Some((game, Some((number, outcome))))
            }
            Status::Abandoned if !game.moves.is_empty() => Some((game, None)),
            Status::Abandoned | Status::UnderWay | Status::TakenBack(_) => None,
        });
        let games: Vec<_> = games.collect();
        list::rows(ui, games.len(), TwoLines::row_height(ui), |ui, rect, at| {
            let (game, result) = games[at];
            let winners = result.iter().flat_map(|(_, outcome)| &outcome.winners);
            let winners: Vec<_> = winners.filter_map(|&id| series.player(id)).collect();
            let kind = game.kind().name();
            let names = words::all_of(winners.iter().map(|player| &player.name));
            let (title, detail) = match result {
                Some((number, outcome)) => (
                    match &outcome.marks {
                        Some(marks) => marks.verdict(),
                        None => say!(hall_game_won, number, names, count = winners.len()),
                    },
                    format!("{kind} · {}", calendar.day_of(game, outcome)),
                ),
                None => (say!(hall_game_unscored).into(), kind.into()),
            };
            let face = winners.first().copied();
            if game.kind() == GameKind::Away {
                row::paint(ui, list::ground(ui, rect, colour::PANEL), face, &title, &detail);
                list::readable(ui, rect, &format!("{title}. {detail}"));
            } else if row::button(ui, rect, face, [&title, &detail, ""]) {
                super::open_game(app, &self.path, game.id);
            }
        });
    }
}
