//! The first page: whose game it is, how to make the game, and how to play it.

use super::canvas::{Area, Canvas, Colour, Style};
use super::cards::PaperCard;
use super::layout::{CardSize, Layout};
use crate::faces::cover::Cover;
use crate::words::say;

pub fn draw(canvas: &mut Canvas, cover: &Cover, cards: &[PaperCard], layout: Layout) {
    let mut page = Area::of(layout.paper).inset(16.0);
    banner(canvas, &mut page, cover, cards);
    page.take(7.0);

    let size = |card: CardSize| format!("{} × {}", card.width(), card.height());
    let advice = layout.plan(cards.len()).advice();
    let (board, deck) = (size(layout.board), size(layout.mystery));
    let making = match layout.folds {
        true => say!(printout_making_fold_up, advice),
        false => say!(printout_making, advice, faces = cards.len(), board, deck),
    };
    let ruler_place = Area { y: page.bottom() - 6.0, height: 6.0, ..page };
    let share = (page.height - 6.0) / 5.0;
    for (heading, words) in [
        (say!(printout_set_up_heading), say!(printout_set_up)),
        (say!(printout_turn_heading), say!(printout_turn)),
        (say!(printout_winning_heading), say!(printout_winning)),
        (say!(printout_challenge_heading), say!(printout_challenge)),
        (say!(printout_making_heading), making.as_str()),
    ] {
        canvas.write(heading, page.take(7.5), Style::bold(5.0, Colour::FELT));
        let room = Area { height: share - 9.0, ..page };
        let height = canvas.write(words, room, Style::plain(3.8, Colour::INK));
        page.take((height + 4.5).min(share - 7.5));
    }
    ruler(canvas, ruler_place);
}

fn banner(canvas: &mut Canvas, page: &mut Area, cover: &Cover, cards: &[PaperCard]) {
    const SHOWN: usize = 6;
    const CARD: (f32, f32) = (28.0, 37.1);
    let area = page.take(if cover.dedication.is_empty() { 86.0 } else { 102.0 });
    canvas.fill(area, 6.0, Colour::FELT);
    let mut room = area.inset(6.0);
    canvas.write(say!(printout_game), room.take(10.0), Style::bold(6.5, Colour::CREAM).centred());
    canvas.write(&cover.title, room.take(22.0), Style::bold(15.0, Colour::GOLD).centred());
    room.take(2.0);
    let shown = cards.len().min(SHOWN);
    let row = room.take(CARD.1 + 3.0).centred(shown as f32 * CARD.0, CARD.1);
    if !cover.dedication.is_empty() {
        room.take(2.0);
        canvas.write(&cover.dedication, room, Style::plain(5.0, Colour::CREAM).centred());
    }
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
    canvas.write(say!(printout_ruler), beside, Style::plain(3.0, Colour::GREY));
}
