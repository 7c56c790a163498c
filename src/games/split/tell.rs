//! What to say about a game: who is waited for, who won, and the reason for every point.

use super::highlights::Alike;
use super::question::{Choice, Question};
use super::score::{MIN_VOTES, Verdict};
use super::show::Mood;
use super::{Onward, Scored, Stage, View};
use crate::base::id::PlayerId;
use crate::games::win::{self, MOST_NAMES};
use crate::words::{self, say};

/// A view, with the names that its players go by. Where a method takes `me`, `None` is the room.
pub struct Tell<'a, Name> {
    view: &'a View,
    name: Name,
}

/// What became of the asker's bonus.
pub struct VerdictWords {
    pub headline: String,
    pub reason: String,
}

/// What a voter's own pick earned, apart from any bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Points(u32),
    /// Nothing, since nobody else picked it.
    Alone,
    /// Nothing, for the asker of a question on which all agreed.
    TooEasy,
}

pub fn points(count: u32) -> String {
    say!(told_points, count)
}

pub fn letters_left(left: isize) -> String {
    let count = left.unsigned_abs();
    if left < 0 { say!(split_letters_over, count) } else { say!(split_letters_left, count) }
}

pub fn hangs_on(name: &str) -> String {
    say!(told_hangs_on, name)
}

pub fn no_votes<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> String {
    say!(told_no_votes, names = words::all_of(names))
}

/// How the voice reads an answer. A little one knows it by its picture, or else by its card's colour.
pub fn spoken_answer(question: &Question, choice: Choice, to_little_one: bool) -> String {
    let label = match (to_little_one, choice) {
        (false, _) => choice.letter(),
        _ if question.is_pictured() => return question.spoken_answer(choice),
        (_, Choice::A) => say!(told_card_a),
        (_, Choice::B) => say!(told_card_b),
        (_, Choice::C) => say!(told_card_c),
    };
    say!(poll_answer, letter = label, answer = question.spoken_answer(choice))
}

/// The last line under a score sheet's totals.
pub fn sheet_result<S: AsRef<str>>(winners: &[S]) -> String {
    say!(win_on_a_sheet, count = winners.len(), names = words::all_of(winners))
}

impl View {
    pub fn tell<'n, Name: Fn(PlayerId) -> &'n str>(&self, name: Name) -> Tell<'_, Name> {
        Tell { view: self, name }
    }

    /// How far the game has come, in as few words as will do.
    pub fn progress(&self) -> String {
        let begun = self.questions_begun();
        let later = self.turns_after(begun);
        if self.stage == Stage::Over {
            say!(told_final_scores).into()
        } else if self.rules.rounds == 1 || self.most_questions().is_some() {
            say!(told_question, number = begun, count = begun + later.count())
        } else {
            let (round, number) = (self.round, self.askers_place() + 1);
            let count = number + later.filter(|&(of, _)| of == round).count();
            say!(told_round, round, rounds = self.rules.rounds, number, count)
        }
    }
}

impl<'n, Name: Fn(PlayerId) -> &'n str> Tell<'_, Name> {
    fn names(&self, players: &[PlayerId]) -> Vec<&'n str> {
        players.iter().map(|&player| (self.name)(player)).collect()
    }

    /// The caption over a question.
    pub fn asks(&self, me: Option<PlayerId>) -> String {
        if me == Some(self.view.asker) {
            return say!(told_your_question).into();
        }
        say!(told_asks, name = (self.name)(self.view.asker))
    }

    /// What this player is waiting for.
    pub fn waiting(&self, me: PlayerId) -> String {
        let view = self.view;
        match &view.stage {
            Stage::Writing if view.present().count() < MIN_VOTES => say!(told_too_few).into(),
            Stage::Writing if !view.is_present(view.asker) => {
                say!(told_asker_is_out, name = (self.name)(view.asker))
            }
            Stage::Writing => say!(told_choosing, name = (self.name)(view.asker)),
            Stage::Voting(poll) if poll.ballots.contains_key(&me) => match poll.check(view.asker) {
                Err(why) if view.is_lost(poll) => why.to_string(),
                _ => self.awaited(Some(me)),
            },
            Stage::Voting(_) => say!(told_join_next).into(),
            Stage::Revealing(_) | Stage::Revealed => say!(told_all_voted).into(),
            Stage::Over => String::new(),
        }
    }

    pub fn awaited(&self, me: Option<PlayerId>) -> String {
        let mut others = self.view.awaited();
        let count = others.len();
        others.retain(|&player| Some(player) != me);
        let mut names = self.names(&others);
        if others.len() < count {
            names.insert(0, say!(told_you));
        }
        match count {
            0 => say!(told_all_voted).into(),
            1..=MOST_NAMES => say!(told_awaited, names = words::all_of(names)),
            _ => say!(told_awaited_many, count),
        }
    }

    /// The label of a way on.
    pub fn onward(&self, action: Onward, me: Option<PlayerId>) -> String {
        let view = self.view;
        let next = view.next_asker().map(|(_, asker)| asker);
        match (action, &view.stage, next) {
            (Onward::Finish, ..) => say!(told_finish).into(),
            (Onward::Reveal, ..) => say!(told_reveal_now).into(),
            (_, Stage::Voting(_), _) => say!(told_drop).into(),
            (_, Stage::Writing, _) if view.is_present(view.asker) => match next {
                _ if me.is_some_and(|me| me != view.asker) => {
                    say!(told_skip, name = (self.name)(view.asker))
                }
                Some(_) => say!(told_pass).into(),
                None => say!(told_pass_last).into(),
            },
            (.., Some(next)) if me == Some(next) => say!(told_next_me).into(),
            (.., Some(next)) => say!(told_next, name = (self.name)(next)),
            (.., None) => say!(told_see_winner).into(),
        }
    }

    /// Who wins, or shares the win.
    pub fn result(&self, me: Option<PlayerId>) -> String {
        let winners = self.view.leaders();
        match me {
            Some(me) => win::to_player(&self.names(&winners), winners.contains(&me)),
            None => win::to_room(&self.names(&winners)),
        }
    }

    /// What the latest question did to the top of the scoreboard.
    pub fn lead(&self) -> String {
        let (leaders, before) = (self.view.leaders(), self.view.scoreboard_before());
        let led = before.iter().filter(|row| row.rank == 1 && row.points > 0);
        let (count, names) = (leaders.len(), words::all_of(self.names(&leaders)));
        match count {
            0 => say!(told_no_lead).into(),
            1 if led.map(|row| row.player).eq(leaders) => say!(told_keeps_lead, name = names),
            1 => say!(told_takes_lead, name = names),
            2..=MOST_NAMES => say!(told_share_lead, names),
            _ => say!(told_many_share_lead, count),
        }
    }

    /// Who else picked what this player did, if they are few enough to name.
    pub fn company(&self, scored: &Scored, me: PlayerId) -> Option<String> {
        let mine = scored.votes.get(&me)?;
        let same = |&player: &PlayerId| player != me && scored.votes.get(&player) == Some(mine);
        let others = Vec::from_iter(self.view.seats.iter().map(|seat| seat.player).filter(same));
        let names = words::all_of(self.names(&others));
        (1..=MOST_NAMES).contains(&others.len()).then(|| say!(told_company, names))
    }

    pub fn alike(&self, Alike { players, times, chances }: &Alike) -> String {
        let names = words::all_of(self.names(players));
        say!(told_alike, names, times = *times, count = *chances)
    }

    /// For where no podium shows them.
    pub fn result_with_points(&self) -> String {
        let winners = self.names(&self.view.leaders());
        let points = self.view.scoreboard().first().map_or(0, |row| row.points);
        say!(win_with_points, count = winners.len(), names = words::all_of(&winners), points)
    }

    /// What the voice says as the game moves on.
    pub fn spoken(&self) -> String {
        let (view, name) = (self.view, (self.name)(self.view.asker));
        match (&view.stage, view.scored.last()) {
            (Stage::Writing, _) => say!(told_turn, name),
            // A question is read a line at a time, as its cards light up.
            (Stage::Voting(_), _) => String::new(),
            (Stage::Revealing(reveal), _) => match (&reveal.scored, reveal.hangs_on) {
                (Some(scored), _) => scored.verdict(name).headline,
                (None, decider) => decider.map(|id| hangs_on((self.name)(id))).unwrap_or_default(),
            },
            (Stage::Revealed, latest) => {
                latest.map(|it| it.verdict(name).headline).unwrap_or_default()
            }
            (Stage::Over, _) => self.result(None),
        }
    }

    /// What a screen reader announces at the end.
    pub fn news(&self) -> String {
        say!(told_game_over, result = self.result(None))
    }
}

impl Pick {
    /// "+3", "alone: 0" or "asker: 0".
    pub fn words(self) -> String {
        match self {
            Self::Points(points) => say!(told_pick, points),
            Self::Alone => say!(told_pick_alone).into(),
            Self::TooEasy => say!(told_pick_too_easy).into(),
        }
    }
}

impl Scored {
    pub fn verdict(&self, asker: &str) -> VerdictWords {
        let voters = self.tally.voters();
        let (headline, reason) = match self.tally.verdict() {
            Verdict::Split => {
                (say!(told_split, asker, bonus = self.tally.bonus()), say!(told_split_why, voters))
            }
            Verdict::Majority(choice) => {
                let (letter, count) = (choice.letter(), self.tally.counts[choice]);
                let headline = match self.mood() == Mood::NearMiss {
                    true => say!(told_near_miss, asker),
                    false => say!(told_majority, asker),
                };
                (headline, say!(told_majority_why, letter, count, voters))
            }
            Verdict::Unanimous => (say!(told_unanimous, asker), say!(told_unanimous_why, voters)),
        };
        VerdictWords { headline, reason }
    }

    /// For the question that split the room best.
    pub fn as_best_split(&self) -> String {
        let [a, b, c] = self.tally.counts.0;
        say!(told_best_split, question = self.question.text, a, b, c)
    }

    pub fn pick(&self, voter: PlayerId) -> Pick {
        let bonus = if voter == self.asker { self.tally.bonus() } else { 0 };
        match self.points(voter) - bonus {
            0 if self.tally.verdict() == Verdict::Unanimous => Pick::TooEasy,
            0 => Pick::Alone,
            points => Pick::Points(points),
        }
    }

    /// One player's points, as a sentence.
    pub fn reason(&self, player: PlayerId) -> String {
        let Some(choice) = self.votes.get(&player) else { return say!(told_no_vote).into() };
        let pick = match self.pick(player) {
            Pick::Points(count) => say!(told_reason, count, letter = choice.letter()),
            Pick::Alone => say!(told_reason_alone, letter = choice.letter()),
            Pick::TooEasy => say!(told_reason_too_easy).into(),
        };
        match self.tally.bonus() {
            bonus @ 1.. if player == self.asker => say!(told_reason_bonus, pick, bonus),
            _ => pick,
        }
    }
}
