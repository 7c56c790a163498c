//! What to say about a hunt, in the window, on phones and in a replay alike.

use jiff::civil::Date;

use super::view::Step;
use super::{CARDS, Mark, Marks, Round, Stage, View};
use crate::base::id::PlayerId;
use crate::games::mystery::{Said, answer_word, spoken_answer};
use crate::words::{self, say};

/// A view, with the names of its players.
pub struct Tell<'a, N> {
    view: &'a View,
    name: N,
}

impl View {
    pub fn tell<'a, N: Fn(PlayerId) -> &'a str>(&'a self, name: N) -> Tell<'a, N> {
        Tell { view: self, name }
    }

    pub fn progress(&self) -> String {
        say!(hunt_progress, number = self.earlier.len() + 1, count = CARDS)
    }

    /// Over the board.
    pub fn title(&self) -> String {
        match self.day {
            Some(day) => words::day(day.date),
            None if self.hints => say!(hunt_faces_up, count = self.standing().len()),
            None => say!(kind_hunt).into(),
        }
    }
}

impl Round {
    /// "Woman? Yes".
    pub fn said(&self, step: &Step) -> String {
        match &step.said {
            Said::Asked { question, yes } => {
                say!(hunt_answered, said = question.brief(&self.cast), answer = answer_word(*yes))
            }
            Said::Missed(guess) => say!(hunt_missed, guess = guess.names(&self.cast)),
            Said::Aloud { .. } => String::new(),
        }
    }

    pub fn score(&self) -> String {
        say!(hunt_score, cost = self.cost(), par = self.par())
    }

    /// The one question that could have been better, and why.
    pub fn lesson(&self) -> String {
        let Some((asked, best)) = self.weakest() else { return say!(hunt_none_better).into() };
        let said = asked.question.brief(&self.cast);
        match best {
            Some(best) => say!(
                hunt_better,
                said,
                yes = asked.yes,
                no = asked.no,
                better = best.question.brief(&self.cast),
                better_yes = best.yes,
                better_no = best.no,
            ),
            None => say!(hunt_needless, said),
        }
    }
}

impl Marks {
    /// "2 under par!"
    pub fn verdict(&self) -> String {
        match self.cost().checked_sub(self.par) {
            Some(0) => say!(hunt_on_par).into(),
            Some(count) => say!(hunt_over_par, count),
            None => say!(hunt_under_par, count = self.par - self.cost()),
        }
    }

    pub fn score(&self) -> String {
        say!(hunt_score, cost = self.cost(), par = self.par)
    }

    /// A few lines to paste into a message. They give nothing away.
    pub fn shared(&self, date: Date) -> String {
        let sign = |mark: &Mark| match mark {
            Mark::Star => '⭐',
            Mark::Question => '🔵',
            Mark::WrongGuess | Mark::Forgiven => '❌',
        };
        let cards = self.cards.iter().map(|card| card.iter().map(sign).chain(['✅']).collect());
        let (title, score) = (say!(today_shared, day = words::day_and_year(date)), self.score());
        Vec::from_iter([title].into_iter().chain(cards).chain([score])).join("\n")
    }
}

impl<'a, N: Fn(PlayerId) -> &'a str> Tell<'a, N> {
    pub fn headline(&self) -> String {
        let view = self.view;
        match view.stage {
            Stage::Seeking => say!(told_question_of, name = (self.name)(view.actor())),
            Stage::Turning { guess, .. } => say!(guess_is_it, names = guess.names(view.cast())),
            Stage::Found => self.found(&view.round),
            Stage::Over => view.marks().verdict(),
        }
    }

    /// Empty until it is.
    pub fn found(&self, round: &Round) -> String {
        let found = round.found.map(|(card, by)| (card.names(&round.cast), (self.name)(by)));
        found.map(|(card, name)| say!(hunt_found, name, card)).unwrap_or_default()
    }

    /// Why a step got its mark.
    pub fn remark(&self, round: &Round, step: &Step) -> String {
        let name = (self.name)(step.by);
        match (step.split(&round.cast), step.mark) {
            (Some(split), Mark::Star) if split.yes.abs_diff(split.no) <= 1 => {
                say!(hunt_halved, name)
            }
            (_, Mark::Star) => say!(hunt_best_on_offer, name),
            // Counting is the puzzle, where there are no hints.
            (Some(_), _) if !self.view.hints => say!(hunt_asked_by, name),
            (Some(split), _) => say!(hunt_split, name, yes = split.yes, no = split.no),
            (None, mark) => say!(hunt_guess_cost, name, count = mark.cost()),
        }
    }

    /// Who asked the best questions, if any were.
    pub fn best_askers(&self) -> Option<String> {
        let stars = self.view.stars();
        let &(_, most) = stars.first().filter(|_| self.view.seats.len() > 1)?;
        let best = stars.iter().filter(|&&(_, count)| count == most);
        let names = Vec::from_iter(best.map(|&(id, _)| (self.name)(id)));
        Some(match names.len() {
            ..=crate::games::win::MOST_NAMES => say!(hunt_best, names = words::all_of(names)),
            count => say!(hunt_best_many, count),
        })
    }

    /// What the voice says, and screen readers announce, as the hunt moves on.
    pub fn spoken(&self) -> String {
        let (view, round) = (self.view, &self.view.round);
        match (view.stage, round.steps.last().map(|step| (step, &step.said))) {
            (Stage::Seeking, Some((_, Said::Asked { question, yes })))
                if !view.falling.is_empty() || !view.hints =>
            {
                format!("{} {}", question.sentence(&round.cast), spoken_answer(*yes))
            }
            (Stage::Seeking, Some((step, Said::Missed(_)))) => {
                format!("{} {}", round.said(step), self.headline())
            }
            (Stage::Over, _) => format!("{} {}", self.found(round), self.headline()),
            _ => self.headline(),
        }
    }
}
