//! One turn in full: the board as it stood, the move, and the better one.

use super::Study;
use crate::base::text;
use crate::faces::mask::Faces;
use crate::games::mystery::Variant;
use crate::games::mystery::computer::coach::{Played, Turn, percent};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::face_grid::{self, FaceGrid};

/// One side of the comparison.
struct Note {
    caption: String,
    chance: Option<f64>,
    ink: Color32,
    headline: String,
    words: String,
}

pub fn ui(ui: &mut Ui, study: &Study<'_>) {
    let mut room = layout::panel(ui, ui.max_rect());
    let Some(turn) = study.review.turns.get(study.chosen) else { return };
    let board = room.cut_left((room.height() * 1.25).min(room.width() * 0.3));
    room.cut_left(size::PAD);
    paint_board(ui, board, study, turn);
    let notes = [played(study, turn), judged(study, turn)];
    let spoken = notes.each_ref().map(Note::spoken).join(" ");
    access::announce(ui, "review", &spoken);

    for (it, rect) in notes.into_iter().zip(layout::columns::<2>(room, size::GAP)) {
        it.paint(ui, rect);
    }
}

fn paint_board(ui: &Ui, rect: Rect, study: &Study<'_>, turn: &Turn) {
    let cast = &study.review.end.cast;
    let left = study.review.before(study.chosen).left[turn.side].iter();
    let standing = left.fold(Faces::NONE, |all, hand| all | hand.faces());
    let about = match &turn.played {
        Played::Asked { question, .. } => question.topic.faces(cast).unwrap_or_default(),
        Played::Guessed { hand, .. } => hand.faces(),
        Played::GaveUp => Faces::NONE,
    };
    let (id, colour) = (Id::unique("review board"), study.colour(turn.side));
    FaceGrid { id, cast, down: cast.all() - standing, lit: Faces::NONE, colour }
        .paint_small(ui, rect);
    let spots = cast.all().iter().zip(face_grid::spots(rect, cast.all().len()));
    for (_, spot) in spots.filter(|(place, _)| (about & standing).contains(*place)) {
        ui.painter().rect_stroke(spot, 3.0, (2.5, colour::GOLD), egui::StrokeKind::Middle);
    }
}

fn played(study: &Study<'_>, turn: &Turn) -> Note {
    let (end, (said, answer)) = (&study.review.end, study.brief(turn));
    let noun = if end.rules.variant == Variant::Classic { "face" } else { "pair" };
    let before = text::count(study.review.before(study.chosen).left[turn.side].len(), noun);
    let (headline, words) = match &turn.played {
        Played::Asked { question, .. } => {
            let (left, then) = (turn.after.left[turn.side].len(), turn.after.chance(turn.side));
            let words =
                format!("“{answer}” left {left} of {before}, and a chance of {}.", percent(then));
            (question.sentence(&end.cast), words)
        }
        Played::Guessed { .. } => (said, format!("{answer}, with {before} left.")),
        Played::GaveUp => (said, format!("With {before} left.")),
    };
    let caption = format!("Turn {} · {}", study.chosen + 1, study.name(turn.side));
    Note { caption, chance: turn.chance, ink: study.colour(turn.side), headline, words }
}

fn judged(study: &Study<'_>, turn: &Turn) -> Note {
    let remark = |ink, headline: &str, words: &str| Note {
        caption: "The coach".into(),
        chance: None,
        ink,
        headline: headline.into(),
        words: words.into(),
    };
    match (&turn.better, turn.chance, &turn.played) {
        (Some(better), ..) => Note {
            caption: "Better".into(),
            chance: Some(better.chance),
            ink: colour::GOLD,
            headline: better.advice.words(&study.review.end.cast),
            words: better.reason.clone(),
        },
        (_, Some(_), _) => {
            remark(colour::GOOD, "A good move.", "The coach knows of none that wins more often.")
        }
        (.., Played::GaveUp) => {
            remark(colour::SOFT, "Never say die.", "Even a wild guess can win.")
        }
        _ => remark(
            colour::SOFT,
            "Hard to say.",
            "The faces left standing do not show what this move was worth.",
        ),
    }
}

impl Note {
    fn spoken(&self) -> String {
        let chance = self.chance.map(|it| format!(", wins {}", percent(it))).unwrap_or_default();
        format!("{}{chance}: {} {}", self.caption, self.headline, self.words)
    }

    fn paint(self, ui: &Ui, rect: Rect) {
        ui.painter().rect_filled(rect, size::ROUND_BUTTON, colour::WELL);
        let mut inside = rect.shrink2(vec2(12.0, 10.0));
        let mut head = inside.cut_top(24.0);
        if let Some(chance) = self.chance {
            let figure = Text::heading(percent(chance)).size(size::LEAD).colour(self.ink);
            head.cut_right(figure.paint(ui, head, Align2::RIGHT_CENTER).width() + 6.0);
        }
        Text::caption(self.caption).colour(self.ink).lines(1).paint(ui, head, Align2::LEFT_CENTER);
        inside.cut_top(4.0);
        let room = inside.with_max_y(inside.center().y + 4.0);
        let used = Text::lead(self.headline).paint(ui, room, Align2::LEFT_TOP);
        inside.cut_top(used.height() + 6.0);
        Text::soft(self.words).paint(ui, inside, Align2::LEFT_TOP);
    }
}
