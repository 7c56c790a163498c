//! One series: a plot of how it went, and its games.

use std::path::PathBuf;

use super::load::{self, Calendar, Records};
use super::{plot, row};
use crate::base::id::SeriesId;
use crate::base::text;
use crate::series::Series;
use crate::series::record::{GameKind, Status};
use crate::series::records::Lane;
use crate::ui::screens::prelude::*;
use crate::ui::services::task::Task;
use crate::ui::widgets::list;
use crate::words;

pub fn open(app: &mut App, records: &Records, id: SeriesId) {
    let Some(path) = records.paths.get(&id).cloned() else { return };
    let loading = load::series(app, path.clone(), |series, calendar| {
        Ok(Story { lanes: series.race(), headline: headline(&series), series, calendar })
    });
    app.open(OneSeries { path, loading: Some(loading), story: None });
}

struct OneSeries {
    path: PathBuf,
    loading: Option<Task<Result<Story, String>>>,
    story: Option<Result<Story, String>>,
}

struct Story {
    series: Series,
    lanes: Vec<Lane>,
    headline: String,
    calendar: Calendar,
}

fn headline(series: &Series) -> String {
    let standings = series.own_standings();
    let games = text::count(standings.games, "game");
    let leaders: Vec<_> = standings.leaders().iter().map(|row| &row.player.name).collect();
    match leaders[..] {
        [champion] if standings.champion.is_some() => {
            format!("{champion} is the Champion, after {games}")
        }
        [leader] => format!("{leader} leads after {games}"),
        [first, second] => format!("{first} and {second} are level after {games}"),
        _ => format!("{} players are level after {games}", leaders.len()),
    }
}

impl Screen for OneSeries {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        self.story = Task::finished(&mut self.loading).or(self.story.take());
        let story = self.story.as_ref().and_then(|story| story.as_ref().ok());
        let mut page = top_bar::page(ui, story.map_or("", |story| &story.series.name));
        if page.back {
            app.back();
        }
        if let Some(Err(cause)) = &self.story {
            list::empty(ui, page.body, "This series can’t be opened", cause);
        }
        let Some(story) = story else { return };
        let mut games =
            layout::panel(ui, page.body.cut_right((page.body.width() * 0.38).min(480.0)));
        page.body.cut_right(size::PAD);
        let mut room = layout::panel(ui, page.body);
        Text::lead(&story.headline).put(ui, room.cut_top(36.0), Align2::LEFT_CENTER);
        plot::ui(ui, room, &story.lanes, story.series.target);

        Text::caption("Choose a game to watch it again").put(
            ui,
            games.cut_top(26.0),
            Align2::LEFT_TOP,
        );
        layout::scroll(ui, "games", games, |ui| self.games(ui, app, story));
    }
}

impl OneSeries {
    fn games(&self, ui: &mut Ui, app: &mut App, Story { series, calendar, .. }: &Story) {
        let mut number = 0;
        let games = series.games.iter().filter_map(|game| match &game.status {
            Status::Finished(outcome) => {
                number += 1;
                Some((game, Some((number, outcome))))
            }
            Status::Abandoned if !game.moves.is_empty() => Some((game, None)),
            _ => None,
        });
        let games: Vec<_> = games.collect();
        list::rows(ui, games.len(), 62.0, |ui, rect, at| {
            let (game, result) = games[at];
            let winners = result.iter().flat_map(|(_, outcome)| &outcome.winners);
            let winners: Vec<_> = winners.filter_map(|&id| series.player(id)).collect();
            let kind = game.kind().name();
            let (title, detail) =
                result.map_or(("Left unscored".into(), kind.into()), |(number, outcome)| {
                    let names = words::all_of(winners.iter().map(|player| &player.name));
                    (
                        format!("Game {number}: {names} won"),
                        format!("{kind} · {}", calendar.day(outcome.at)),
                    )
                });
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
