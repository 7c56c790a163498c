//! What lies on the table, behind its lock.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use jiff::Timestamp;
use rand::rngs::StdRng;

use super::{OpenSeries, Spotlight, TableView};
use crate::base::id::PlayerId;
use crate::games::mystery::Assist;
use crate::games::split::draw::Dealer;
use crate::games::split::question::Question;
use crate::series::{ActiveSeries, Command, Refusal, Sent};
use crate::store::writer::{Ticket, Writer};

pub struct State {
    current: Option<OpenSeries>,
    /// Kept for the whole run, so that a series survives a disk that cannot save it.
    aside: Vec<OpenSeries>,
    /// Made when first asked for after a change.
    view: Option<Arc<TableView>>,
    /// A new result stays out of the view until this write has succeeded or been warned about.
    unannounced: Option<Ticket>,
    remote: BTreeSet<PlayerId>,
    spotlight: Spotlight,
    pub deals: StdRng,
    pub assist: Assist,
    pub dealer: Dealer,
}

impl State {
    pub fn new(deals: StdRng) -> Self {
        Self {
            current: None,
            aside: Vec::new(),
            view: None,
            unannounced: None,
            remote: BTreeSet::new(),
            deals,
            assist: Assist::default(),
            dealer: Dealer::default(),
            spotlight: Spotlight::Game,
        }
    }

    pub fn active(&self) -> Result<&ActiveSeries, Refusal> {
        Ok(&self.current.as_ref().ok_or(Refusal::NoGame)?.active)
    }

    pub fn view(&mut self, writer: &Writer) -> Option<Arc<TableView>> {
        if self.unannounced.is_some_and(|ticket| writer.is_done(ticket)) {
            (self.view, self.unannounced) = (None, None);
        }
        let open = self.current.as_ref()?;
        Some(
            self.view
                .get_or_insert_with(|| TableView::of(open, &self.remote, self.spotlight).into())
                .clone(),
        )
    }

    pub fn sit(&mut self, mut series: OpenSeries) {
        series.active.take_up_waiting_game();
        self.aside.extend(self.current.replace(series));
        (self.view, self.unannounced) = (None, None);
    }

    pub fn put_aside(&mut self, series: OpenSeries) {
        self.aside.push(series);
    }

    pub fn take(&mut self, path: &Path) -> Option<OpenSeries> {
        let put_aside = self.aside.iter().position(|open| open.path() == path);
        let current = self.current.take_if(|open| open.path() == path);
        current.or_else(|| Some(self.aside.swap_remove(put_aside?)))
    }

    pub fn open_at(&mut self, path: &Path) -> Option<&mut OpenSeries> {
        self.outdate_view();
        self.current.iter_mut().chain(&mut self.aside).find(|open| open.path() == path)
    }

    pub fn save_missing(&mut self, writer: &Writer) {
        for open in self.current.iter_mut().chain(&mut self.aside) {
            if !open.path().exists() {
                open.save(writer);
            }
        }
    }

    pub fn set_remote(&mut self, players: BTreeSet<PlayerId>) {
        self.remote = players;
        self.outdate_view();
    }

    /// Says whether that is a change.
    pub fn set_spotlight(&mut self, spotlight: Spotlight) -> bool {
        let is_new = std::mem::replace(&mut self.spotlight, spotlight) != spotlight;
        if is_new {
            self.outdate_view();
        }
        is_new
    }

    pub fn deal_questions(&mut self, player: PlayerId, count: usize) -> Vec<Question> {
        let Some(open) = &self.current else { return Vec::new() };
        self.dealer.deal(player, count, &open.active.room_to_deal_to(), &mut rand::rng())
    }

    pub fn play(&mut self, sent: Sent, now: Timestamp, writer: &Writer) -> Result<(), Refusal> {
        let assist = self.assist;
        self.change(writer, |active, _| active.play_with_help(sent, assist, now))
    }

    pub fn command(
        &mut self,
        command: Command,
        now: Timestamp,
        writer: &Writer,
    ) -> Result<(), Refusal> {
        self.change(writer, |active, deals| active.command(command, now, deals, &mut rand::rng()))
    }

    fn change(
        &mut self,
        writer: &Writer,
        change: impl FnOnce(&mut ActiveSeries, &mut StdRng) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        // Made now, since it stays on show until a new result has been written.
        let before = self.view(writer).ok_or(Refusal::NoGame)?;
        let open = self.current.as_mut().ok_or(Refusal::NoGame)?;
        change(&mut open.active, &mut self.deals)?;
        let ticket = open.save(writer);
        let results = open.series().finished().map(|(_, outcome)| outcome);
        let same_results = results.eq(before.history.iter().map(|past| &past.outcome));
        if same_results && open.series().standings().champion == before.standings.champion {
            self.outdate_view();
        } else {
            self.unannounced = Some(ticket);
        }
        Ok(())
    }

    fn outdate_view(&mut self) {
        if self.unannounced.is_none() {
            self.view = None;
        }
    }
}
