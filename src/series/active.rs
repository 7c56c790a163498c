//! A series in play: its save, and its latest game replayed.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::Timestamp;

use super::record::{Outcome, Record, SavedMove, Status};
use super::{Action, Actor, Live, Refusal, Sent, Series};
use crate::base::id::PlayerId;
use crate::games::mystery::Assist;

#[derive(Clone, Debug, PartialEq)]
pub struct ActiveSeries {
    pub(super) series: Series,
    /// The last game. It stays once it is over, to be looked at and corrected.
    pub(super) live: Option<Live>,
    pub(super) counts: BTreeMap<Actor, u32>,
}

impl ActiveSeries {
    /// If the game under way cannot be replayed, the reason comes too, and it is left unscored.
    /// But one of newer rules is left as it is, for the Parlour that knows them.
    pub fn resume(series: Series) -> (Self, Option<Refusal>) {
        let mut active = Self { series, live: None, counts: BTreeMap::new() };
        let Some(last) = active.series.games.last() else { return (active, None) };
        let is_under_way = last.status == Status::UnderWay;
        match active.replay(last) {
            Ok(live) if is_under_way || last.outcome().is_some() => {
                let counts = last.moves.iter().map(|SavedMove(by, count, ..)| (*by, *count));
                (active.counts, active.live) = (counts.collect(), Some(live));
                (active, None)
            }
            Err(why) if is_under_way => {
                if last.check_edition().is_ok() {
                    active.abandon();
                }
                (active, Some(why))
            }
            Ok(_) | Err(_) => (active, None),
        }
    }

    fn replay(&self, record: &Record) -> Result<Live, Refusal> {
        let live = Live::replay(record)?;
        if live.seated().iter().any(|&id| self.series.player(id).is_none()) {
            Err(Refusal::Stranger)
        } else if record.status == Status::UnderWay && live.winners().is_some() {
            Err(Refusal::Stale)
        } else {
            Ok(live)
        }
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    pub fn live(&self) -> Option<&Live> {
        self.live.as_ref()
    }

    /// The least counter that this sender's next move can carry.
    pub fn next_count(&self, by: Actor) -> u32 {
        self.counts.get(&by).map_or(0, |count| count.saturating_add(1))
    }

    /// Addresses a move to the game as it is now.
    pub fn stamp(&self, by: Actor, action: Action) -> Result<Sent, Refusal> {
        let (live, record) = self.live().zip(self.series.games.last()).ok_or(Refusal::NoGame)?;
        Ok(Sent { by, count: self.next_count(by), game: record.id, turn: live.turn(), action })
    }

    pub fn play(&mut self, sent: Sent, now: Timestamp) -> Result<(), Refusal> {
        self.check(&sent)?;
        let (Some(live), Some(record)) = (&mut self.live, self.series.games.last_mut()) else {
            return Err(Refusal::NoGame);
        };
        live.apply(&sent.action)?;
        sent.action.remember_in(&mut self.series.house);
        let record = Arc::make_mut(record);
        record.moves.push(SavedMove(sent.by, sent.count, sent.turn, sent.action));
        self.counts.insert(sent.by, sent.count);
        self.series.played = now;
        match live.winners() {
            None => {}
            Some(winners) if winners.is_empty() => self.abandon(),
            Some(winners) => {
                // A correction keeps the time of the result.
                let at = record.outcome().map_or(now, |outcome| outcome.at);
                record.status =
                    Status::Finished(Outcome { at, players: live.took_part(), winners });
            }
        }
        Ok(())
    }

    /// Plays a move, and then any that the app makes for a person in reply.
    pub fn play_with_help(
        &mut self,
        sent: Sent,
        assist: Assist,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let last = sent.action.clone();
        self.play(sent, now)?;
        if let Some(live) = &self.live
            && let Some(help) = live.help_after(&last, assist)
            && live.owners(&help).into_iter().any(|player| self.is_person(player))
        {
            return self.play_with_help(self.stamp(Actor::Host, help)?, assist, now);
        }
        Ok(())
    }

    fn check(&self, sent: &Sent) -> Result<(), Refusal> {
        let (live, record) = self.live().zip(self.series.games.last()).ok_or(Refusal::NoGame)?;
        if sent.game != record.id {
            return Err(Refusal::Stale);
        }
        if let Actor::Player(player) = sent.by
            && !live.owners(&sent.action).contains(&player)
        {
            return Err(Refusal::NotYours);
        }
        if self.counts.get(&sent.by).is_some_and(|&last| sent.count <= last) {
            return Err(Refusal::Repeat);
        }
        if sent.turn != live.turn() && !sent.action.outlasts_turn() {
            return Err(Refusal::Stale);
        }
        match live.person_needed(&sent.action) {
            Some((player, refusal)) if !self.is_person(player) => Err(refusal),
            _ => Ok(()),
        }
    }

    pub(super) fn is_person(&self, id: PlayerId) -> bool {
        self.series.people().any(|person| person == id)
    }

    /// Leaves the last game unscored.
    pub(super) fn abandon(&mut self) {
        if let Some(record) = self.series.games.last_mut() {
            Arc::make_mut(record).status = Status::Abandoned;
        }
        self.live = None;
        self.counts.clear();
    }
}
