//! What to say about a game: whose turn it is, what is waited for, and how it ended.

use super::*;
use crate::faces::cast::Cast;
use crate::faces::icon::Icon;
use crate::faces::mask::Faces;
use crate::games::win;
use crate::words::{self, say};

/// Of the hunches about each card.
const MOST_READ_OUT: usize = 3;

/// A view, with the names that its sides go by.
#[derive(Clone, Copy)]
pub struct Tell<'a> {
    view: &'a View,
    names: BySide<&'a str>,
    /// The mover's name, or in a team, that of the member whose turn it is to ask.
    asker: &'a str,
    /// The side whose win is told with no cheer.
    computer: Option<Side>,
}

impl View {
    pub fn tell<'a>(&'a self, names: BySide<&'a str>) -> Tell<'a> {
        Tell { view: self, names, asker: names[self.mover], computer: None }
    }
}

impl Variant {
    /// What a message selects its sentence by.
    pub fn key(self) -> &'static str {
        match self {
            Self::Classic | Self::Hunches => "classic",
            Self::Challenge => "challenge",
        }
    }

    /// "3 faces", or in the Challenge, "3 pairs".
    pub fn counted(self, count: usize) -> String {
        match self {
            Self::Classic | Self::Hunches => say!(told_faces, count),
            Self::Challenge => say!(told_pairs, count),
        }
    }
}

impl Hand {
    /// "Ada", or "Ada and Leo".
    pub fn names(self, cast: &Cast) -> String {
        words::all_of(cast.names(self.faces()))
    }
}

pub fn answer_word(yes: bool) -> &'static str {
    if yes { say!(yes) } else { say!(no) }
}

pub fn spoken_answer(yes: bool) -> &'static str {
    if yes { say!(answer_was_yes) } else { say!(answer_was_no) }
}

impl LogLine {
    /// The log's two columns: what was said, and the answer.
    pub fn brief(&self, cast: &Cast) -> (String, &'static str) {
        match &self.said {
            Said::Asked { question, yes } => (question.brief(cast), answer_word(*yes)),
            Said::Missed(hand) => (say!(told_guessed, guess = hand.names(cast)), say!(no)),
            &Said::Aloud { flipped } => (say!(told_flipped, count = flipped), ""),
        }
    }

    /// Whether the app heard what was said. A list of the other turns would tell nothing.
    pub fn was_heard(&self) -> bool {
        !matches!(self.said, Said::Aloud { .. })
    }

    pub fn pictures(&self, cast: &Cast) -> Vec<Icon> {
        match &self.said {
            Said::Asked { question, .. } => question.topic.pictures(cast),
            Said::Missed(_) | Said::Aloud { .. } => Vec::new(),
        }
    }

    /// The faces that it pointed at.
    pub fn pointed(&self) -> Faces {
        match &self.said {
            Said::Asked { question, .. } => question.topic.pointed(),
            Said::Missed(_) | Said::Aloud { .. } => Faces::NONE,
        }
    }
}

impl<'a> Tell<'a> {
    #[must_use]
    pub fn asked_by(self, asker: &'a str) -> Self {
        Self { asker, ..self }
    }

    #[must_use]
    pub fn with_computer(self, computer: Option<Side>) -> Self {
        Self { computer, ..self }
    }

    /// For the room: whose move it is, or who won.
    pub fn headline(self) -> String {
        let mover = self.view.mover;
        match &self.view.stage {
            Stage::Looking(_) | Stage::Asking | Stage::Flipping => {
                say!(told_turn, name = self.asker)
            }
            Stage::Answering(_) => say!(told_answers, name = self.names[mover.other()]),
            Stage::Turning { guess, .. } => say!(guess_is_it, names = guess.names(&self.view.cast)),
            Stage::Over(ending) if self.computer == Some(ending.winner) => {
                say!(computer_wins, name = self.names[ending.winner])
            }
            Stage::Over(ending) => win::to_room(&[self.names[ending.winner]]),
        }
    }

    /// For one side's own screen.
    pub fn headline_for(self, side: Side) -> String {
        let (name, is_mover) = (self.names[side.other()], self.view.mover == side);
        match &self.view.stage {
            Stage::Looking(ready) if ready[side] => say!(told_nearly_ready).into(),
            Stage::Looking(_) => say!(told_keep_secret).into(),
            Stage::Asking if is_mover => say!(told_your_turn).into(),
            Stage::Asking | Stage::Turning { .. } => self.headline(),
            Stage::Answering(_) if is_mover => say!(told_is_answering, name),
            Stage::Answering(_) => self.asks(),
            Stage::Flipping if is_mover => say!(told_flip_faces).into(),
            Stage::Flipping => say!(told_is_flipping, name),
            Stage::Over(ending) if self.computer == Some(ending.winner) => self.headline(),
            Stage::Over(ending) => {
                win::to_player(&[self.names[ending.winner]], ending.winner == side)
            }
        }
    }

    /// What this side reads while it waits for the other.
    pub fn detail_for(self, side: Side) -> String {
        let (view, name) = (self.view, self.names[side.other()]);
        match &view.stage {
            Stage::Looking(_) => say!(told_having_a_look, name),
            Stage::Asking if view.aloud => say!(told_answer_aloud, name = self.asker),
            Stage::Asking => say!(told_thinking, name = self.asker),
            Stage::Answering(question) => question.sentence(&view.cast),
            Stage::Turning { .. } => say!(told_look_up).into(),
            Stage::Flipping | Stage::Over(_) => match view.fresh_answer() {
                Some((asked, true)) => say!(told_said_yes, question = asked.sentence(&view.cast)),
                Some((asked, false)) => say!(told_said_no, question = asked.sentence(&view.cast)),
                None => String::new(),
            },
        }
    }

    /// What the room is waiting for, while a phone or the computer has the move.
    pub fn waiting(self, on_phone: bool) -> String {
        let (names, mover) = (self.names, self.view.mover);
        let player = if on_phone { "phone" } else { "computer" };
        match self.view.stage {
            Stage::Looking(ready) => {
                let late = Side::BOTH.into_iter().filter(|&side| !ready[side]);
                say!(told_waiting_look, names = words::all_of(late.map(|side| names[side])))
            }
            Stage::Asking if self.view.aloud => say!(told_waiting_aloud, name = self.asker),
            Stage::Asking => say!(told_waiting_question, name = self.asker, player),
            Stage::Answering(_) => say!(told_waiting_answer, name = names[mover.other()], player),
            Stage::Flipping => say!(told_waiting_flips, name = names[mover], player),
            Stage::Turning { .. } | Stage::Over(_) => String::new(),
        }
    }

    /// What a screen reader announces when the game moves on.
    pub fn news(self) -> String {
        let (view, headline) = (self.view, self.headline());
        match &view.stage {
            Stage::Answering(question) => {
                say!(told_now_asked, headline, question = question.sentence(&view.cast))
            }
            Stage::Looking(_) | Stage::Asking | Stage::Flipping => match view.log.last() {
                Some(line) => say!(told_now_after, headline, latest = self.logged(line)),
                None => say!(told_now, headline),
            },
            Stage::Turning { .. } => headline,
            Stage::Over(_) => say!(told_game_over, result = self.result()),
        }
    }

    /// The caption over a question.
    pub fn asks(self) -> String {
        say!(told_asks, name = self.asker)
    }

    /// A whole line of the log.
    pub fn logged(self, line: &LogLine) -> String {
        let (name, (said, answer)) = (self.names[line.side], line.brief(&self.view.cast));
        match line.said {
            Said::Aloud { flipped } => say!(told_logged_aloud, name, count = flipped),
            Said::Asked { .. } => say!(told_logged, name, said, answer),
            Said::Missed(hand) => say!(told_logged_miss, name, guess = hand.names(&self.view.cast)),
        }
    }

    /// That a wrong guess has just been forgiven.
    pub fn miss(self) -> Option<String> {
        let guess = self.view.fresh_miss()?.names(&self.view.cast);
        let miss = say!(told_miss, guess, name = self.names[self.view.mover.other()]);
        Some(if self.view.raised.is_empty() { miss } else { say!(told_miss_raised, miss) })
    }

    /// What the voice says as the game moves on.
    pub fn spoken(self) -> String {
        let is_for_little = self.view.is_hunches() && self.view.rules.has_little(self.view.mover);
        match (&self.view.stage, self.view.fresh_answer()) {
            (Stage::Looking(_), _) => String::new(),
            (Stage::Asking, _) => {
                let read_out = self.view.hunches().into_iter().filter(|_| is_for_little);
                let read_out = read_out.map(|hunch| hunch.question().sentence(&self.view.cast));
                let news = self.miss().into_iter().chain([self.headline()]);
                // No picture says "talk" as well as the voice does.
                let is_to_talk = self.view.aloud && self.view.rules.has_little(self.view.mover);
                let how = is_to_talk.then(|| say!(aloud_prompt).to_owned());
                Vec::from_iter(news.chain(how).chain(read_out)).join(" ")
            }
            (Stage::Answering(question), _) => question.sentence(&self.view.cast),
            (Stage::Flipping, answer) => {
                let answer = spoken_answer(answer.is_some_and(|(_, yes)| yes));
                match self.view.advice().filter(|_| is_for_little) {
                    Some(advice) => format!("{answer} {advice}"),
                    None => answer.into(),
                }
            }
            (Stage::Turning { .. }, _) => self.headline(),
            (Stage::Over(_), _) => {
                let lines = Side::BOTH.map(|side| self.view.read_back(side));
                let lines = lines.iter().flat_map(|lines| lines.iter().take(MOST_READ_OUT));
                let lines = lines.map(|it| format!("{} {}", it.question, spoken_answer(it.yes)));
                Vec::from_iter([self.headline()].into_iter().chain(lines)).join(" ")
            }
        }
    }

    /// Both boards, as this side counts them.
    pub fn faces_up(self, side: Side) -> String {
        if !self.view.rules.helps(side) {
            return String::new();
        }
        let [count, theirs] = [side, side.other()].map(|side| self.view.up[side]);
        say!(told_faces_up, count, name = self.names[side.other()], theirs)
    }

    /// One board, as an onlooker counts it.
    pub fn faces_up_of(self, side: Side) -> String {
        say!(told_faces_up_of, name = self.names[side], count = self.view.up[side])
    }

    /// Who won and how, in one paragraph.
    pub(super) fn result(self) -> String {
        [vec![self.headline()], self.story()].concat().join(" ")
    }

    /// How the game ended, then each right face that the loser had flipped down, and when. A
    /// little one's slips are not told, and those after a hunch are marked where it is read back.
    pub fn story(self) -> Vec<String> {
        let (cast, log) = (&self.view.cast, &self.view.log);
        let Some(ending) = self.view.ending() else { return Vec::new() };
        let (winner, loser) = (self.names[ending.winner], self.names[ending.winner.other()]);
        let held = |side| ending.hands[side].names(cast);
        let is_spared = self.view.is_hunches() || self.view.rules.has_little(ending.winner.other());
        let mut story = vec![match ending.how {
            How::RightGuess => say!(told_right_guess, winner, guess = held(ending.winner.other())),
            How::WrongGuess(guess) => {
                say!(told_wrong_guess, loser, guess = guess.names(cast), held = held(ending.winner))
            }
            How::Conceded => say!(told_gave_up, loser),
        }];
        for misflip in ending.misflips.iter().filter(|_| !is_spared) {
            let face = &cast[misflip.face].name;
            story.push(match misflip.after {
                Some(at) => {
                    let number = log[..=at].iter().filter(|it| it.side != ending.winner).count();
                    let (said, answer) = log[at].brief(cast);
                    match log[at].said {
                        Said::Aloud { .. } => say!(told_misflip_aloud, loser, face, number),
                        Said::Asked { .. } | Said::Missed(_) => {
                            say!(told_misflip, loser, face, number, said, answer)
                        }
                    }
                }
                None if self.view.aloud => say!(told_misflip_some_time, loser, face),
                None => say!(told_misflip_at_start, loser, face),
            });
        }
        story
    }
}
