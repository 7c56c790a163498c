//! One true thing to say of each player, once a championship is over.

use std::collections::BTreeMap;

use crate::base::id::PlayerId;
use crate::games::mystery::{self, How};
use crate::games::split::score::Verdict;
use crate::games::split::{self, Scored};
use crate::series::record::Outcome;
use crate::series::{Live, Series};
use crate::words::say;

/// Those before `Winner` go only to whoever did best at them. The rest are for anybody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feat {
    /// Faces still up at a right guess.
    BoldestGuess,
    /// Bonuses earned.
    BestSplitter,
    /// Votes for the one most popular answer.
    MindReader,
    /// Wins over the Champion.
    GiantKiller,
    /// Turns taken before a right guess. Fewer is better.
    QuickestWin,
    /// Wins in a row.
    HotStreak,
    /// Votes alone on an answer.
    FreeSpirit,
    Winner,
    /// Games played.
    GoodSport,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub player: PlayerId,
    pub feat: Feat,
    pub count: usize,
}

impl Award {
    /// Its name, and what it is for.
    pub fn words(self) -> (&'static str, String) {
        let count = self.count;
        match self.feat {
            Feat::BoldestGuess => (say!(award_guess), say!(award_guess_for, count)),
            Feat::BestSplitter => (say!(award_splitter), say!(award_splitter_for, count)),
            Feat::MindReader => (say!(award_reader), say!(award_reader_for, count)),
            Feat::GiantKiller => (say!(award_giant), say!(award_giant_for, count)),
            Feat::QuickestWin => (say!(award_quickest), say!(award_quickest_for, count)),
            Feat::HotStreak => (say!(award_streak), say!(award_streak_for, count)),
            Feat::FreeSpirit => (say!(award_spirit), say!(award_spirit_for, count)),
            Feat::Winner => (say!(award_winner), say!(award_winner_for, count)),
            Feat::GoodSport => (say!(award_sport), say!(award_sport_for, count)),
        }
    }
}

/// Each player's best at each feat that they have done at all.
#[derive(Default)]
pub(super) struct Feats {
    pub counts: BTreeMap<Feat, BTreeMap<PlayerId, usize>>,
    streaks: BTreeMap<PlayerId, usize>,
}

impl Feats {
    pub fn of(series: &Series) -> Self {
        let (mut feats, champion) = (Self::default(), series.standings().champion);
        for (game, outcome) in series.finished() {
            feats.add_result(outcome, champion);
            match Live::replay(game) {
                Ok(Live::Mystery { game, .. }) => feats.add_guess(game.view(), &outcome.winners),
                Ok(Live::Split(game)) => feats.add_poll(game.view()),
                // A game on a real board has only its result to offer.
                Err(_) => {}
            }
        }
        feats
    }

    fn add(&mut self, feat: Feat, player: PlayerId) {
        *self.counts.entry(feat).or_default().entry(player).or_default() += 1;
    }

    fn keep_best(&mut self, feat: Feat, player: PlayerId, count: usize) {
        let best = self.counts.entry(feat).or_default().entry(player).or_insert(count);
        *best = better(feat, *best, count);
    }

    fn add_result(&mut self, outcome: &Outcome, champion: Option<PlayerId>) {
        let losers =
            Vec::from_iter(outcome.players.iter().filter(|id| !outcome.winners.contains(id)));
        for &&loser in &losers {
            self.add(Feat::GoodSport, loser);
            self.streaks.remove(&loser);
        }
        for &winner in &outcome.winners {
            self.add(Feat::Winner, winner);
            if losers.iter().any(|&&loser| Some(loser) == champion) {
                self.add(Feat::GiantKiller, winner);
            }
            let streak = *self.streaks.entry(winner).and_modify(|it| *it += 1).or_insert(1);
            if streak > 1 {
                self.keep_best(Feat::HotStreak, winner, streak);
            }
        }
    }

    fn add_guess(&mut self, view: &mystery::View, winners: &[PlayerId]) {
        let Some(ending) = view.ending().filter(|it| it.how == How::RightGuess) else { return };
        let up = view.standing(ending.winner).len();
        let turns = view.log.iter().filter(|line| line.side == ending.winner).count() + 1;
        for &winner in winners {
            self.keep_best(Feat::QuickestWin, winner, turns);
            if up > view.rules.variant.hand_size() {
                self.keep_best(Feat::BoldestGuess, winner, up);
            }
        }
    }

    fn add_poll(&mut self, view: &split::View) {
        for Scored { asker, votes, tally, .. } in view.scored.iter() {
            if tally.verdict() == Verdict::Split {
                self.add(Feat::BestSplitter, *asker);
            }
            for (&voter, &choice) in votes {
                let count = tally.counts[choice];
                if count == 1 {
                    self.add(Feat::FreeSpirit, voter);
                } else if tally.counts.0.iter().filter(|&&other| other >= count).count() == 1 {
                    self.add(Feat::MindReader, voter);
                }
            }
        }
    }
}

fn better(feat: Feat, one: usize, other: usize) -> usize {
    if feat == Feat::QuickestWin { one.min(other) } else { one.max(other) }
}

impl Series {
    /// In seat order.
    pub fn awards(&self) -> Vec<Award> {
        let Feats { counts, .. } = Feats::of(self);
        let mut given = BTreeMap::new();
        // Each goes to one player first, so that as many differ as can. Then ties share.
        for most in [1, usize::MAX] {
            for (&feat, by_player) in
                counts.iter().filter(|(feat, _)| most > 1 || **feat < Feat::Winner)
            {
                let best = by_player.values().copied().reduce(|a, b| better(feat, a, b));
                let earned = self.players().filter_map(|player| {
                    let count = *by_player.get(&player.id)?;
                    let is_due = feat >= Feat::Winner || Some(count) == best;
                    (is_due && !given.contains_key(&player.id)).then_some(Award {
                        player: player.id,
                        feat,
                        count,
                    })
                });
                let earned = Vec::from_iter(earned.take(most));
                given.extend(earned.into_iter().map(|award| (award.player, award)));
            }
        }
        let watched = |player| Award { player, feat: Feat::GoodSport, count: 0 };
        self.players().map(|it| given.remove(&it.id).unwrap_or(watched(it.id))).collect()
    }
}
