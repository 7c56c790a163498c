//! The steps of a game of Mystery Faces.

use std::sync::Arc;

use super::{Step, UNFINISHED, name};
use crate::base::id::PlayerId;
use crate::base::text;
use crate::faces::cast::Cast;
use crate::faces::mask::Faces;
use crate::games::mystery::{BySide, Game, Hand, Move, Side};
use crate::series::Series;
use crate::words;

#[derive(Clone, Debug, PartialEq)]
pub struct BoardReplay {
    pub cast: Arc<Cast>,
    pub seats: BySide<PlayerId>,
    pub hands: BySide<Hand>,
    pub steps: Vec<Step<BoardScene>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BoardScene {
    pub down: BySide<Faces>,
    /// Whose board the step is about.
    pub side: Option<Side>,
    /// The faces on that board that were asked about or guessed.
    pub lit: Faces,
}

/// `None` if the rules refuse a move.
pub fn replay<'a>(
    series: &Series,
    seats: BySide<PlayerId>,
    mut game: Game,
    moves: impl Iterator<Item = (Side, &'a Move)>,
) -> Option<BoardReplay> {
    let cast = Arc::clone(&game.view().cast);
    let names = BySide::from_fn(|side| name(series, seats[side]));
    let hands = BySide::from_fn(|side| game.hand(side));
    let held = |side| format!("{} holds {}", names[side], hands[side].names(&cast));
    let deal = format!("{}. {}.", held(Side::First), held(Side::Second));
    let mut steps = vec![Step { words: deal, scene: BoardScene::default() }];
    // Whose flips the last step holds, and their board before them. A run of flips is one step.
    let mut flipping: Option<(Side, Faces)> = None;

    for (side, action) in moves {
        let before = game.view().down;
        game.apply(side, action).ok()?;
        let (view, who) = (game.view(), names[side]);
        let mut add = |words, side, lit| {
            steps
                .push(Step { words, scene: BoardScene { down: view.down, side: Some(side), lit } });
        };
        let asked = faces_meant(action, &cast);
        match action {
            Move::Ask(question) => {
                add(format!("{who} asks: {}", question.sentence(&cast)), side, asked)
            }
            Move::Answer(yes) | Move::Insist(yes) => {
                let asked = view.fresh_answer().map(|(question, _)| question.brief(&cast));
                let answer = if *yes { "yes" } else { "no" };
                add(
                    format!("{} {who} says {answer}.", asked.unwrap_or_default()),
                    side.other(),
                    Faces::NONE,
                );
            }
            Move::Withdraw => add(format!("{who} takes the question back."), side, Faces::NONE),
            Move::TakeBack => {
                add(format!("{who} takes the answer back."), side.other(), Faces::NONE)
            }
            Move::Guess(hand) => {
                let forgiven = if view.ending().is_none() {
                    " Wrong, but it costs only the turn."
                } else {
                    ""
                };
                add(format!("{who} guesses {}.{forgiven}", hand.names(&cast)), side, asked);
            }
            Move::FlipDown(_) | Move::FlipUp(_) | Move::FlipForMe if before != view.down => {
                let run = flipping.filter(|&(flipper, _)| flipper == side);
                let began = run.map_or(before[side], |(_, began)| began);
                add(format!("{who} {}.", flips(&cast, began, view.down[side])), side, Faces::NONE);
                if run.is_some() {
                    steps.swap_remove(steps.len() - 2);
                }
                flipping = Some((side, began));
                continue;
            }
            _ => continue,
        }
        flipping = None;
    }

    let view = game.view();
    let winner = view.ending().map(|ending| ending.winner);
    let words = winner.map_or(UNFINISHED.to_owned(), |winner| {
        format!("{} wins! {}", names[winner], view.ending_words(names).join(" "))
    });
    steps.push(Step {
        words,
        scene: BoardScene { down: view.down, side: winner, lit: Faces::NONE },
    });
    Some(BoardReplay { cast, seats, hands, steps })
}

fn faces_meant(action: &Move, cast: &Cast) -> Faces {
    match action {
        Move::Ask(question) => question.clue(cast, true).map_or(Faces::NONE, |clue| clue.faces),
        Move::Guess(hand) => hand.faces(),
        _ => Faces::NONE,
    }
}

/// "flips down Ada and Leo, leaving 22".
fn flips(cast: &Cast, before: Faces, after: Faces) -> String {
    let those = |faces: Faces| match faces.len() {
        ..=3 => words::all_of(cast.names(faces)),
        count => text::count(count, "face"),
    };
    let (down, up) = (after - before, before - after);
    let did = match (down.is_empty(), up.is_empty()) {
        (true, true) => "thinks again".to_owned(),
        (false, true) => format!("flips down {}", those(down)),
        (true, false) => format!("puts {} back up", those(up)),
        (false, false) => format!("flips down {} and puts {} back up", those(down), those(up)),
    };
    format!("{did}, leaving {}", (cast.all() - after).len())
}
