//! The questions that split the room best.

use super::load::Records;
use super::row;
use crate::games::split::question::Choice;
use crate::series::records::BestSplit;
use crate::ui::screens::packs;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::{answers, list};

pub fn ui(ui: &mut Ui, body: Rect, app: &mut App, records: &Records) {
    let (mut room, splits) = (layout::panel(ui, body), &records.hall.splits);
    if splits.is_empty() {
        return list::empty(ui, room, say!(hall_no_splits), say!(hall_no_splits_about));
    }
    layout::top(ui, "how", &mut room, |ui| ui.add(Text::soft(say!(hall_splits_about))));
    layout::scroll(ui, "splits", room, |ui| {
        list::rows(ui, splits.len(), row::height(ui) + size::BUTTON, |ui, rect, at| {
            let split = &splits[at];
            let mut room = list::ground(ui, rect, colour::WELL);
            let medal = [colour::GOLD, colour::SILVER, colour::BRONZE].get(at).copied();
            let rank = Text::heading((at + 1).to_string()).colour(medal.unwrap_or(colour::SOFT));
            rank.paint(ui, room.cut_left(size::BUTTON), Align2::LEFT_CENTER);
            let mut side = room.cut_right(size::NARROW / 2.0);
            room.cut_right(size::PAD);
            let asker = records.hall.player(split.asker);
            let name = asker.map_or(say!(player_unknown), |it| &it.name);
            let (day, [a, b, c]) = (records.calendar.day(split.at), split.tally.counts.0);
            let question = answers::words(&split.question);
            access::label(ui, room, &say!(hall_split, question, a, b, c, name, day));
            votes(ui, room.cut_bottom(size::CHIP), split);
            room.cut_bottom(size::TIGHT);
            Text::lead(&split.question.text).paint(ui, room, Align2::LEFT_CENTER);
            packs::keep_button(ui, side.cut_bottom(size::CHIP), app, &split.question);
            row::paint(ui, side.cut_top(size::BUTTON), asker, name, &day);
        });
    });
}

/// A bar that is shared out by votes, with room for every answer's words.
fn votes(ui: &Ui, mut bar: Rect, split: &BestSplit) {
    const LEAST: f32 = 0.15;
    let (whole, tally) = (bar.width(), split.tally);
    for choice in Choice::ALL {
        let count = tally.counts[choice];
        let share = LEAST + (1.0 - 3.0 * LEAST) * count as f32 / tally.voters() as f32;
        let part = bar.cut_left(whole * share).shrink2(vec2(2.0, 0.0));
        let (fill, ink) = if count > 0 {
            (colour::answer(choice), colour::INK)
        } else {
            (colour::PANEL, colour::SOFT)
        };
        ui.painter().rect_filled(part, size::ROUND_SMALL, fill);
        let mut words = part.shrink2(vec2(size::GAP, 0.0));
        Text::lead(count.to_string()).black().colour(ink).paint_right(ui, &mut words);
        let answer = Text::strong(&split.question.answers[choice]).size(size::SMALL).colour(ink);
        answer.paint(ui, words, Align2::LEFT_CENTER);
    }
}
