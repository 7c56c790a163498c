//! How each of the household's series stands, the most recently played first.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::app::App;
use super::library::{Library, Listed};
use crate::base::id::{PlayerId, SeriesId};
use crate::games::hunt::Day;
use crate::games::mystery::Level;
use crate::series::player::Player;
use crate::series::standings::Standings;
use crate::series::streak::Diary;
use crate::series::{Command, Series};
use crate::store::library::{self, ItemFile, Stored};
use crate::store::saves::SaveFile;
use crate::table::OpenSeries;
use crate::ui::services::task::HEAD_START;
use crate::words::say;

#[derive(Clone)]
pub struct ListedSeries {
    pub path: PathBuf,
    pub standings: Arc<Standings>,
}

impl From<Stored<Series>> for ListedSeries {
    fn from(Stored { value, file }: Stored<Series>) -> Self {
        Self { path: file.path().to_owned(), standings: value.standings().into() }
    }
}

impl Listed for ListedSeries {
    type Document = Series;

    fn library(app: &mut App) -> &mut Library<Self> {
        &mut app.saves
    }

    fn path(&self) -> Option<&Path> {
        Some(&self.path)
    }

    fn name(&self) -> &str {
        &self.standings.name
    }

    fn sort_key(&self) -> impl Ord + use<> {
        Reverse(self.standings.played)
    }

    /// Never by way of the table, where the computer would move and phones would lose their seats.
    fn rename(self, app: &mut App, name: String) {
        if app.table.view().is_some_and(|view| view.path == self.path) {
            app.command(Command::Rename(name));
        } else if let Some(series) = app.table.take(&self.path) {
            rename_aside(app, series, &name);
        } else {
            app.in_background(
                move |data| {
                    let _turn = data.take_turn();
                    OpenSeries::open(&self.path)
                },
                move |app, opened| match opened {
                    Ok((series, warnings)) => {
                        app.notices.warn_of_all(warnings);
                        rename_aside(app, series, &name);
                    }
                    Err(error) => {
                        app.notices.warn(say!(library_not_opened, cause = error.to_string()))
                    }
                },
            );
        }
    }

    fn let_go(&self, app: &mut App) {
        drop(app.table.take(&self.path));
    }
}

fn rename_aside(app: &mut App, mut series: OpenSeries, name: &str) {
    let renamed = series.rename(name, app.table.writer());
    app.accepted(renamed);
    let standings = series.series().standings().into();
    app.saves.put(ListedSeries { path: series.path().to_owned(), standings });
    app.table.put_aside(series);
}

/// Whether a tile on the first screen goes on with it: Today's faces, or a little one's own game.
fn has_own_tile(standings: &Standings) -> bool {
    standings.is_solo() || standings.lone_player().is_some_and(|player| player.little)
}

impl App {
    /// The one last played of those that are under way, whatever the clock said. One with a tile of
    /// its own is left to that, so that a midweek game does not hide game night.
    pub fn series_to_continue(&self) -> Option<&ListedSeries> {
        let open = self.saves.items().iter().filter(|it| it.standings.is_open());
        let open = open.filter(|it| !has_own_tile(&it.standings));
        open.min_by_key(|it| self.settings.recency(it.standings.id))
    }

    /// A quick game that this player has left half done, with no other person in it.
    pub fn unfinished_game_of(&self, player: PlayerId) -> Option<&ListedSeries> {
        self.saves.items().iter().find(|save| {
            let is_alone = save.standings.lone_player().is_some_and(|lone| lone.id == player);
            is_alone && save.standings.under_way.is_some()
        })
    }

    /// A championship under way that this player has not left.
    pub fn championship_of(&self, player: PlayerId) -> Option<&Standings> {
        let all = self.saves.items().iter().map(|it| &*it.standings);
        let mut open = all.filter(|it| it.target.is_some() && it.is_open());
        open.find(|standings| standings.active().any(|member| member.id == player))
    }

    /// Whoever won the latest championship to have been won, whatever the clock said.
    pub fn reigning_champion(&self) -> Option<&Player> {
        let all = self.saves.items().iter().map(|it| &it.standings);
        let titles = all.filter_map(|it| Some((it.title_rank, it.family_champion()?)));
        Some(titles.max_by_key(|(rank, _)| *rank)?.1)
    }

    /// A player's days of Today's faces, in whichever series they were played.
    pub fn diary(&self, player: PlayerId) -> Diary {
        Diary::of(player, self.saves.items().iter().rev().flat_map(|it| &it.standings.goes))
    }

    pub fn today(&self) -> Day {
        self.table.now().to_zoned(TimeZone::system()).into()
    }

    fn latest_title_rank(&self) -> Option<Timestamp> {
        self.saves.items().iter().filter_map(|it| it.standings.title_rank).max()
    }

    /// Reads as far as the series to carry on with before the first frame, and the rest later.
    pub(super) fn read_first_saves(&mut self) {
        const MOST_AT_ONCE: usize = 6;
        let id_of = |path: &Path| SeriesId::try_from(path.file_stem()?.to_str()?.to_owned()).ok();
        let paths = library::paths::<Series>(&self.folder);
        // Copies and files that were named by hand wait for the full reading.
        let ranked = paths.iter().filter_map(|it| Some((self.settings.recency(id_of(it)?), it)));
        let (mut recent, mut others): (Vec<_>, Vec<_>) = ranked.partition(|it| it.0 < usize::MAX);
        recent.sort();
        // Asking each file's age is slow, and seldom needed.
        let newest = std::iter::once_with(move || {
            others.sort_by_cached_key(|(_, it)| {
                Reverse(it.metadata().and_then(|it| it.modified()).ok())
            });
            others
        });
        for (_, path) in recent.into_iter().chain(newest.flatten()).take(MOST_AT_ONCE) {
            self.saves.read_now(path, &mut self.notices);
            if self.series_to_continue().is_some() {
                break;
            }
        }
        // Only the full reading finds copies, and pictures that nothing uses.
        let is_all = match &paths[..] {
            [] => true,
            [only] => self.saves.at(only).is_some() && SaveFile::copies_of_parts(only).is_empty(),
            _ => false,
        };
        if !is_all || self.folder.photos().exists() {
            self.saves.read_after(HEAD_START);
        }
    }

    /// Set-up offers the level of the computer that was played last, however it was come to.
    fn remember_level(&mut self, standings: &Standings) {
        let computer = standings.active().find(|player| !player.is_human());
        let Some(computer) = computer.filter(|_| standings.target.is_none()) else { return };
        let computers = Level::ALL.map(|level| Player::computer(level).id);
        for id in self.settings.last_pair.iter_mut().filter(|id| computers.contains(id)) {
            *id = computer.id;
        }
    }

    /// Keeps the list, and the series that are open, true to each other.
    pub(super) fn follow_table(&mut self) {
        for (path, theirs) in std::mem::take(&mut self.saves.unmerged) {
            if self.table.amend(&path, |open, writer| open.merge(&theirs, writer)) == Some(true) {
                // Now that it holds nothing new, the copy can go.
                self.saves.read_again();
            }
        }
        let Some(view) = self.table.view() else { return };
        let standings = &view.standings;
        let listed = self.saves.at(&view.path).map(|it| it.standings.clone());
        let listed = listed.as_deref();
        if listed != Some(standings) {
            // Opening a championship that was won long ago is not playing it.
            let is_played = |before: &Standings| {
                before.played != standings.played || (standings.is_open() && !before.is_open())
            };
            if listed.map_or(standings.champion.is_none(), is_played) {
                self.settings.note_played(standings.id);
                self.remember_level(standings);
            }
            // Latecomers are part of the party that set-up offers next time.
            if let Some(before) = listed.filter(|_| standings.target.is_some()) {
                let is_new = |id: &PlayerId| before.player(*id).is_none();
                let newcomers = standings.active().map(|player| player.id).filter(is_new);
                let party = &mut self.settings.last_party;
                party.extend(Vec::from_iter(newcomers.filter(|id| !party.contains(id))));
            }
            let (path, standings) = (view.path.clone(), standings.clone().into());
            self.saves.put(ListedSeries { path, standings });
        }
        if standings.target.is_some()
            && standings.champion.is_none()
            && let Some(rank) = self.latest_title_rank().max(standings.after_title)
            && standings.after_title != Some(rank)
        {
            self.table.amend(&view.path, |open, writer| open.follow_title(rank, writer));
        }
    }
}
