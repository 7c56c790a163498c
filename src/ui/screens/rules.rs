//! Each game's rules, a click away.

use crate::ui::screens::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Book {
    Mystery,
    Challenge,
    Split,
    Championship,
}

type Rule = (&'static str, &'static str);

const MYSTERY: &[Rule] = &[
    ("Find the face", "Each of you has a secret card. Be the first to name the other’s."),
    ("Ask", "On your turn, ask one question that has a yes or no answer. The younger starts."),
    ("Flip", "Flip down the faces that the answer rules out. You can always flip one back up."),
    ("Or guess", "A guess takes the whole turn, even when only one face is left."),
    ("Be sure", "A right guess wins. A wrong guess loses."),
];

const CHALLENGE: &[Rule] = &[
    ("Two cards each", "Name both of the other player’s in one guess. One right is still wrong."),
    ("Both or either", "Every question is about both of their people, or either: at least one."),
    ("Both: yes", "Every face that the question does not fit goes down."),
    ("Either: no", "Every face that the question fits goes down."),
    (
        "The other two answers",
        "“Either: yes” and “both: no” flip nothing alone, but later answers can add up with them.",
    ),
];

const SPLIT: &[Rule] = &[
    ("Ask", "Take turns to ask a question with three answers that are equally tempting."),
    (
        "Pick",
        "Everybody secretly picks what they think most will pick. It need not be their own favourite.",
    ),
    ("Score", "You score a point for everybody on your answer, you included. Alone, you score 0."),
    (
        "Split the room",
        "If no answer gets more than half, the asker earns a bonus point per voter.",
    ),
    ("Too easy", "If all pick the same, the asker scores 0."),
    ("Win", "Most points after the last round wins. Players who are level share the win."),
];

const CHAMPIONSHIP: &[Rule] = &[
    ("Every win is a peg", "The first to five is the Champion, unless you choose another target."),
    ("Any game counts", "Mix the games as you like, and enter wins from games on a real board."),
    ("Shared wins", "A shared win counts for each. If you reach the target together, play on."),
    ("Come and go", "Players can join or leave between games, and keep their wins."),
    ("Finish tonight", "Out of time? Crown whoever leads alone."),
];

/// Shows the dialog while `book` is open.
pub fn show(ui: &Ui, book: &mut Option<Book>) {
    let Some(open) = book else { return };
    let stays = dialog::show(ui, "How to play", 680.0, |ui| {
        let books = [
            (Book::Mystery, "Mystery Faces"),
            (Book::Challenge, "The Challenge"),
            (Book::Split, "Three-Way Split"),
            (Book::Championship, "Championship"),
        ];
        controls::choice(ui, open, &books);
        let rules = match open {
            Book::Mystery => MYSTERY,
            Book::Challenge => CHALLENGE,
            Book::Split => SPLIT,
            Book::Championship => CHAMPIONSHIP,
        };
        // The same height for every book, so that the tabs stay under the pointer.
        let page = layout::strip(ui, 372.0);
        for (at, (title, words)) in rules.iter().enumerate() {
            let mut row = layout::cell(page, 1, page.height() / rules.len() as f32, 0.0, at);
            let disc = row.cut_left(40.0);
            ui.painter().circle_filled(disc.center(), 17.0, colour::CREAM);
            Text::lead((at + 1).to_string()).colour(colour::INK).paint(
                ui,
                disc,
                Align2::CENTER_CENTER,
            );
            row.cut_left(size::GAP);
            Text::lead(*title).put(ui, row.cut_left(160.0), Align2::LEFT_CENTER);
            Text::body(*words).put(ui, row, Align2::LEFT_CENTER);
        }
        dialog::close_button(ui, "Got it");
    });
    book.take_if(|_| !stays);
}
