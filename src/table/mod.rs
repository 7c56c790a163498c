//! The one door: checks who may move, applies the move, saves it, and tells the views.
//!
//! It runs on whichever thread calls it, so phones and the computer play on behind a hidden window.

mod notifier;
mod open;
pub mod robot;
mod state;
#[cfg(test)]
pub mod tests;
mod view;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::base::id::{GameId, PlayerId};
use crate::faces::cast::{Cast, Unplayable};
use crate::faces::set::FaceSet;
use crate::games::mystery::Assist;
use crate::games::split::question::Question;
use crate::series::house::Board;
use crate::series::record::Record;
use crate::series::records::awards::Award;
use crate::series::{Action, Actor, Command, Refusal, Seats, Sent, pairing};
pub use crate::series::{GameView, Private};
use crate::store::writer::Writer;
use notifier::Notifier;
pub use notifier::Watch;
pub use open::OpenSeries;
use state::State;
pub use view::{Past, Playing, Spotlight, TableView};

/// A handle that any thread can hold.
#[derive(Clone)]
pub struct Table {
    state: Arc<Mutex<State>>,
    writer: Writer,
    notifier: Notifier,
}

impl Table {
    /// `seed` fixes the deals only.
    pub fn new(seed: Option<u64>) -> Self {
        let notifier = Notifier::default();
        let for_writer = notifier.clone();
        let deals = StdRng::seed_from_u64(seed.unwrap_or_else(rand::random));
        Self {
            state: Arc::new(Mutex::new(State::new(deals))),
            writer: Writer::start(move || for_writer.notify()),
            notifier,
        }
    }

    /// The one thread that saves, for other files too.
    pub fn writer(&self) -> &Writer {
        &self.writer
    }

    /// Calls `changed`, on any thread, whenever a view may have changed. It must return at once.
    pub fn watch(&self, changed: impl Fn() + Send + Sync + 'static) -> Watch {
        self.notifier.listen(changed)
    }

    /// What everybody may see of the series on the table. It is the same `Arc` until that changes.
    pub fn view(&self) -> Option<Arc<TableView>> {
        self.state().view(&self.writer)
    }

    /// The view together with what only this player may see.
    pub fn seat_view(&self, player: PlayerId) -> Option<(Arc<TableView>, Private)> {
        let mut state = self.state();
        Some((state.view(&self.writer)?, state.active().ok()?.private(player)))
    }

    /// A finished game of the series on the table. One under way still holds secrets.
    pub fn record(&self, id: GameId) -> Option<Arc<Record>> {
        let state = self.state();
        let mut games = state.active().ok()?.series().games.iter();
        games.find(|game| game.id == id && game.outcome().is_some()).cloned()
    }

    pub fn play(&self, sent: Sent) -> Result<(), Refusal> {
        self.change(|state| state.play(sent, Timestamp::now(), &self.writer))
    }

    /// A move from the shared screen, which was showing `seen`.
    pub fn host(&self, seen: &Playing, action: Action) -> Result<(), Refusal> {
        self.change(|state| {
            let count = state.active()?.next_count(Actor::Host);
            let sent = Sent { by: Actor::Host, count, game: seen.id, turn: seen.turn(), action };
            state.play(sent, Timestamp::now(), &self.writer)
        })
    }

    pub fn command(&self, command: Command) -> Result<(), Refusal> {
        self.change(|state| state.command(command, Timestamp::now(), &self.writer))
    }

    /// The faces for a game: those picked, or as many as asked for, dealt from the set.
    pub fn deal_board(&self, set: &FaceSet, board: &Board) -> Result<Cast, Unplayable> {
        if board.picked.is_empty() {
            Cast::deal(set, board.size, &mut self.state().deals)
        } else {
            Cast::of(set, |face| board.picked.contains(&face.id))
        }
    }

    /// The seats in the order that a coin gives.
    pub fn toss(&self, seats: &Seats) -> Seats {
        if self.state().deals.random() { seats.clone() } else { seats.swapped() }
    }

    /// The order for another game between the same sides, with the same faces.
    pub fn rematch(&self, seen: &TableView, seats: &Seats, cast: Arc<Cast>) -> Command {
        let find = |id| seen.standings.player(id);
        let order = pairing::starting(seats, find, &seen.house, &seen.meetings);
        Command::StartMystery { seats: order.unwrap_or_else(|| self.toss(seats)), cast }
    }

    /// Puts a series on the table. The one that was there is put aside.
    pub fn sit(&self, series: OpenSeries) {
        self.change(|state| state.sit(series));
    }

    /// Keeps a series for [`Self::resume`], and leaves the table as it is.
    pub fn put_aside(&self, series: OpenSeries) {
        self.state().put_aside(series);
    }

    /// Brings back a series that has been on the table before, even if the disk could not save it.
    pub fn resume(&self, path: &Path) -> bool {
        self.change(|state| {
            let Some(series) = state.take(path) else { return false };
            state.sit(series);
            true
        })
    }

    /// Takes away a series that is on the table or put aside.
    pub fn take(&self, path: &Path) -> Option<OpenSeries> {
        self.change(|state| state.take(path))
    }

    /// Changes a series that is on the table or put aside, and leaves it where it is.
    pub fn amend<T>(
        &self,
        path: &Path,
        change: impl FnOnce(&mut OpenSeries, &Writer) -> T,
    ) -> Option<T> {
        self.change(|state| Some(change(state.open_at(path)?, &self.writer)))
    }

    /// Writes again each series in memory whose file something else has deleted.
    pub fn save_missing(&self) {
        self.state().save_missing(&self.writer);
    }

    pub fn set_assist(&self, assist: Assist) {
        self.state().assist = assist;
    }

    /// Says who plays on a phone. Their flips stay private, and the screen does not ask for them.
    pub fn set_remote(&self, players: BTreeSet<PlayerId>) {
        self.change(|state| state.set_remote(players));
    }

    /// Says what the big screen is showing, which the phones follow.
    pub fn set_spotlight(&self, spotlight: Spotlight) {
        if self.state().set_spotlight(spotlight) {
            self.notifier.notify();
        }
    }

    /// Sets the questions that [`Self::deal_questions`] deals from.
    pub fn set_questions(&self, questions: Vec<Question>) {
        self.state().dealer.questions = questions;
    }

    /// Takes back the questions that this player holds, and deals others.
    pub fn deal_questions(&self, player: PlayerId, count: usize) -> Vec<Question> {
        self.state().deal_questions(player, count)
    }

    /// Empty until there is a Champion.
    pub fn awards(&self) -> Vec<Award> {
        let series = self.state().active().map(|active| active.series().clone());
        let crowned = series.ok().filter(|series| series.standings().champion.is_some());
        crowned.map(|series| series.awards()).unwrap_or_default()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.state());
        self.notifier.notify();
        result
    }
}
