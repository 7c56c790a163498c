//! One turn in full: the board as it stood, the move, and the better one.

use super::Study;
use crate::faces::mask::Faces;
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
    let mut inside = layout::panel(ui, ui.max_rect());
    let Some(turn) = study.review.turns.get(study.chosen) else { return };
    let board = inside.take_left((inside.height() * 1.25).min(inside.width() * 0.3), space::PAD);
    paint_board(ui, board, study, turn);
    let notes = [played(study, turn), judged(study, turn)];
    let spoken = notes.each_ref().map(Note::spoken).join(" ");
    access::announce(ui, "review", &spoken);

    for (it, rect) in notes.into_iter().zip(layout::columns::<2>(inside, space::GAP)) {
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
        Played::Aloud { .. } | Played::GaveUp => Faces::NONE,
    };
    let (id, colour) = (Id::unique("review board"), study.colour(turn.side));
    FaceGrid::new(id, cast, cast.all() - standing, colour).paint_small(ui, rect);
    let spots = cast.all().iter().zip(face_grid::spots(rect, cast.all().len()));
    for (_, spot) in spots.filter(|(place, _)| (about & standing).contains(*place)) {
        ui.painter().rect_stroke(spot, 3.0, (stroke::EDGE, colour::GOLD), egui::StrokeKind::Middle);
    }
}

fn played(study: &Study<'_>, turn: &Turn) -> Note {
    let end = &study.review.end;
    let (said, answer) = turn.played.brief(&end.cast);
    let before = end.rules.variant.counted(study.review.before(study.chosen).left[turn.side].len());
    let after = study.review.chance_before(study.chosen + 1, turn.side);
    let left = turn.after.left[turn.side].len();
    let (headline, words) = match &turn.played {
        Played::Asked { question, .. } => {
            let words = say!(review_asked, answer, left, before, chance = percent(after));
            (question.sentence(&end.cast), words)
        }
        Played::Aloud { .. } => (said, say!(review_aloud, left, before, chance = percent(after))),
        Played::Guessed { .. } => (said, say!(review_guessed, answer, before)),
        Played::GaveUp => (said, say!(review_gave_up_with, before)),
    };
    let caption =
        say!(review_turn_caption, number = study.chosen + 1, name = study.name(turn.side));
    Note { caption, chance: turn.chance, ink: study.colour(turn.side), headline, words }
}

fn judged(study: &Study<'_>, turn: &Turn) -> Note {
    let (ink, headline, words) = match (&turn.better, turn.chance, &turn.played) {
        (Some(better), ..) => {
            return Note {
                caption: say!(review_better).into(),
                chance: Some(better.chance),
                ink: colour::GOLD,
                headline: better.advice.words(&study.review.end.cast),
                words: better.reason.clone(),
            };
        }
        (_, Some(_), _) => (colour::GOOD, say!(review_good), say!(review_good_why)),
        (.., Played::GaveUp) => (colour::SOFT, say!(review_keep_on), say!(review_keep_on_why)),
        _ => (colour::SOFT, say!(review_unclear), say!(review_unclear_why)),
    };
    let caption = say!(coach_title).into();
    Note { caption, chance: None, ink, headline: headline.into(), words: words.into() }
}

impl Note {
    fn spoken(&self) -> String {
        let Self { caption, headline, words, .. } = self;
        match self.chance {
            Some(chance) => say!(review_note, caption, chance = percent(chance), headline, words),
            None => format!("{caption}: {headline} {words}"),
        }
    }

    fn paint(self, ui: &Ui, rect: Rect) {
        ui.painter().rect_filled(rect, radius::BUTTON, colour::WELL);
        let mut inside = rect.shrink(space::GAP);
        let mut head = inside.cut_top(height::LABEL);
        if let Some(chance) = self.chance {
            Text::heading(percent(chance))
                .size(font_size::LEAD)
                .colour(self.ink)
                .paint_right(ui, &mut head);
        }
        Text::caption(self.caption).colour(self.ink).paint(ui, head, Align2::LEFT_CENTER);
        let upper = inside.with_max_y(inside.center().y);
        let used = Text::lead(self.headline).paint(ui, upper, Align2::LEFT_TOP);
        inside.cut_top(used.height() + space::TIGHT);
        Text::soft(self.words).paint(ui, inside, Align2::LEFT_TOP);
    }
}
