//! The steps of a game of Three-Way Split.

use super::{Step, UNFINISHED, name};
use crate::base::text;
use crate::games::split::question::Question;
use crate::games::split::{Game, Move, Row, Scored, Stage, View};
use crate::series::Series;
use crate::words;

#[derive(Clone, Debug, PartialEq)]
pub struct PollReplay {
    pub steps: Vec<Step<PollScene>>,
    /// As the game ended, with every correction.
    pub end: View,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PollScene {
    /// The one on the table, if any.
    pub question: Option<Question>,
    /// Its votes, once they are revealed.
    pub scored: Option<Scored>,
    pub scoreboard: Vec<Row>,
}

impl PollScene {
    fn of(view: &View, revealed: Option<&Scored>) -> Self {
        let question = match &view.stage {
            Stage::Voting(poll) => Some(&poll.question),
            _ => None,
        };
        let question = revealed.map(|scored| &scored.question).or(question).cloned();
        Self { question, scored: revealed.cloned(), scoreboard: view.scoreboard() }
    }
}

/// Votes are secret until all are shown together, so they make one step. `None` if a move is refused.
pub fn replay<'a>(
    series: &Series,
    mut game: Game,
    moves: impl Iterator<Item = &'a Move>,
) -> Option<PollReplay> {
    let name = |id| name(series, id);
    let mut steps = Vec::new();
    for action in moves {
        let (turn, was_voting) = (game.view().turn, matches!(game.view().stage, Stage::Voting(_)));
        game.apply(action).ok()?;
        let view = game.view();
        let mut add =
            |words, revealed| steps.push(Step { words, scene: PollScene::of(view, revealed) });
        match *action {
            Move::Reveal => {
                let scored = view.scored.last()?;
                let [a, b, c] = scored.tally.counts.0;
                add(format!("The votes are in: {a} for A, {b} for B and {c} for C."), Some(scored));
            }
            Move::Correct { question, player, to } => {
                let to = to.map_or("no vote", |choice| choice.letter());
                add(
                    format!("{}’s vote is corrected to {to}.", name(player)),
                    view.scored.get(question),
                );
            }
            Move::Withdraw => add("The question is taken back.".to_owned(), None),
            Move::Next if was_voting => add("The question is dropped, unscored.".to_owned(), None),
            Move::StepOut(player) => add(format!("{} steps out.", name(player)), None),
            Move::StepIn(player) => add(format!("{} steps in.", name(player)), None),
            _ => {}
        }
        // A question that was written ahead is asked by whichever move brings its turn round.
        if view.turn != turn && matches!(view.stage, Stage::Voting(_)) {
            add(format!("{} asks, in round {}.", name(view.asker), view.round), None);
        }
    }

    let end = game.view().clone();
    let winners: Vec<_> = end.leaders().into_iter().map(name).collect();
    let points =
        text::count(end.scoreboard().first().map_or(0, |row| row.points as usize), "point");
    let words = match winners[..] {
        _ if end.stage != Stage::Over || winners.is_empty() => UNFINISHED.to_owned(),
        [winner] => format!("{winner} wins, with {points}!"),
        _ => format!("{} share the win, with {points} each!", words::all_of(&winners)),
    };
    let scene = PollScene { question: None, scored: None, scoreboard: end.scoreboard() };
    steps.push(Step { words, scene });
    Some(PollReplay { steps, end })
}
