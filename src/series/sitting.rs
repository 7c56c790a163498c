//! A series in play: its save, and its latest game replayed.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::Timestamp;

use super::record::{Outcome, SavedMove, Status};
use super::{Action, Actor, Live, Refusal, Sent, Series};
use crate::games::mystery::{self, Topic};
use crate::games::split;

#[derive(Clone, Debug, PartialEq)]
pub struct Sitting {
    pub(super) series: Series,
    /// The last game. It stays once it is over, to be looked at and corrected.
    pub(super) live: Option<Live>,
    pub(super) counts: BTreeMap<Actor, u32>,
}

impl Sitting {
    /// If the game under way cannot be replayed, it is left unscored and the reason comes too.
    pub fn resume(series: Series) -> (Self, Option<Refusal>) {
        let mut sitting = Self { series, live: None, counts: BTreeMap::new() };
        let Some(last) = sitting.series.games.last() else { return (sitting, None) };
        let replayed = Live::replay(last).and_then(|live| {
            let known = live.players().iter().all(|&id| sitting.series.player(id).is_some());
            if known { Ok(live) } else { Err(Refusal::Stranger) }
        });
        let trouble = match (replayed, &last.status) {
            (Ok(live), Status::UnderWay) if live.winners().is_some() => Some(Refusal::Stale),
            (Ok(live), Status::UnderWay | Status::Finished(_)) => {
                sitting
                    .counts
                    .extend(last.moves.iter().map(|SavedMove(by, count, ..)| (*by, *count)));
                sitting.live = Some(live);
                None
            }
            (Err(why), Status::UnderWay) => Some(why),
            _ => None,
        };
        if trouble.is_some() {
            sitting.abandon();
        }
        (sitting, trouble)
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
                record.status = Status::Finished(Outcome { at, players: live.players(), winners });
            }
        }
        Ok(())
    }

    fn check(&self, sent: &Sent) -> Result<(), Refusal> {
        let (live, record) = self.live().zip(self.series.games.last()).ok_or(Refusal::NoGame)?;
        if sent.game != record.id {
            return Err(Refusal::Stale);
        }
        if sent.by != Actor::Host && Some(sent.by) != live.owner(&sent.action).map(Actor::Player) {
            return Err(Refusal::NotYours);
        }
        if self.counts.get(&sent.by).is_some_and(|&last| sent.count <= last) {
            return Err(Refusal::Repeat);
        }
        if sent.turn != live.turn() && !sent.action.keeps() {
            return Err(Refusal::Stale);
        }
        let is_human = |id| self.series.player(id).is_some_and(|player| player.is_human());
        match (live, &sent.action) {
            (Live::Mystery { seats, .. }, Action::Mystery(side, mystery::Move::Ask(question)))
                if matches!(question.topic, Topic::OwnWords(_))
                    && !is_human(seats[side.other()]) =>
            {
                Err(Refusal::OwnWordsToComputer)
            }
            (_, &Action::Split(split::Move::StepIn(id)))
                if !self.series.active().any(|player| player.id == id && player.is_human()) =>
            {
                Err(Refusal::Stranger)
            }
            _ => Ok(()),
        }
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
