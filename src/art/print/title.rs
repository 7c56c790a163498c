//! The first page: the set's name, how to make the game, and how to play it.

use super::canvas::{Area, Canvas, Colour, Style};
use super::cards::Card;
use super::layout::{Layout, Plan};
use crate::base::text;

const RULES: &[(&str, &str)] = &[
    (
        "Set up",
        "Two can play. Each takes a board and lays its faces out, all showing. Shuffle the \
         mystery cards, take one each, and keep yours secret. The younger player starts.",
    ),
    (
        "Your turn",
        "Either ask or guess, never both. To ask, put one question that has a yes or no answer, \
         such as “Does your person wear a hat?”. Then turn down every face on your board that \
         the answer rules out.",
    ),
    (
        "Winning",
        "To guess, name the face on the other player’s card. Right, and you win. Wrong, and you \
         lose! Even with one face left, the guess takes a turn of its own. The first to win five \
         games is the Champion.",
    ),
    (
        "The Challenge",
        "Take two mystery cards each. Ask about “both” or “either” of the other player’s people; \
         “either” means at least one. To win, name both in one guess.",
    ),
];

pub fn draw(canvas: &mut Canvas, name: &str, cards: &[Card], layout: Layout, plan: &Plan) {
    let mut page = Area::of(layout.paper).inset(16.0);
    banner(canvas, page.take(88.0), name, cards);
    page.take(9.0);
    let making = format!(
        "{} Thick paper is best. Cut along the marks. You get two boards of {} ({} mm) and a \
         deck of mystery cards ({} mm).",
        plan.advice(),
        text::count(cards.len(), "face"),
        layout.board.to_string().replace('x', " × "),
        layout.mystery.to_string().replace('x', " × "),
    );
    for (heading, words) in RULES.iter().copied().chain([("Making it", making.as_str())]) {
        canvas.write(heading, page.take(7.5), Style::bold(5.0, Colour::FELT));
        let height = canvas.write(words, page, Style::plain(3.8, Colour::INK));
        page.take(height + 4.5);
    }
    ruler(canvas, Area { y: page.bottom() - 6.0, height: 6.0, ..page });
}

fn banner(canvas: &mut Canvas, area: Area, name: &str, cards: &[Card]) {
    const SHOWN: usize = 6;
    const CARD: (f32, f32) = (28.0, 37.1);
    canvas.fill(area, 6.0, Colour::FELT);
    let mut room = area.inset(6.0);
    canvas.write("Mystery Faces", room.take(21.0), Style::bold(15.0, Colour::GOLD).centred());
    canvas.write(name, room.take(12.0), Style::bold(7.0, Colour::CREAM).centred());
    room.take(3.0);
    let shown = cards.len().min(SHOWN);
    let row = room.centred(shown as f32 * CARD.0, CARD.1);
    for (index, card) in cards.iter().take(shown).enumerate() {
        let place = Area { x: row.x + index as f32 * CARD.0, width: CARD.0, ..row };
        card.draw_face(canvas, place, Colour::CREAM, 0.0);
    }
}

/// Shows whether the printer has shrunk the page.
fn ruler(canvas: &mut Canvas, area: Area) {
    const LENGTH: f32 = 50.0;
    canvas.fill(Area { width: LENGTH, ..area.centred(area.width, 1.2) }, 0.0, Colour::FELT);
    let beside = Area { x: area.x + LENGTH + 3.0, y: area.y + 1.0, width: 100.0, ..area };
    canvas.write("At actual size this bar is 50 mm long.", beside, Style::plain(3.0, Colour::GREY));
}
