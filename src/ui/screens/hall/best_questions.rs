//! The questions that split the room best.

use super::load::Records;
use crate::games::split::question::Choice;
use crate::series::records::BestSplit;
use crate::ui::screens::packs;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::{answers, list};

pub fn ui(ui: &mut Ui, body: Rect, app: &mut App, records: &Records) {
    let (mut room, splits) = (layout::panel(ui, body), &records.hall.splits);
    if splits.is_empty() {
        let detail = "In Three-Way Split, a question that earns its asker the bonus goes up here.";
        return list::empty(ui, room, "No great splits yet", detail);
    }
    let how = "The questions that divided the room most evenly.";
    Text::soft(how).put(ui, room.cut_top(34.0), Align2::LEFT_TOP);
    layout::scroll(ui, "splits", room, |ui| {
        list::rows(ui, splits.len(), 118.0, |ui, rect, at| {
            let split = &splits[at];
            let mut room = list::ground(ui, rect, colour::WELL).shrink2(vec2(0.0, 4.0));
            let medal = [colour::GOLD, colour::SILVER, colour::BRONZE].get(at).copied();
            let rank = Text::heading((at + 1).to_string()).colour(medal.unwrap_or(colour::SOFT));
            rank.paint(ui, room.cut_left(46.0), Align2::LEFT_CENTER);

            let mut side = room.cut_right(180.0);
            room.cut_right(size::PAD);
            let asker = records.hall.player(split.asker);
            let (name, day) =
                (asker.map_or("Somebody", |it| &it.name), records.calendar.day(split.at));
            let [a, b, c] = split.tally.counts.0;
            let words = answers::words(&split.question);
            access::label(
                ui,
                room,
                &format!("{words} Votes: {a}, {b} and {c}. Asked by {name}, {day}."),
            );
            votes(ui, room.cut_bottom(38.0), split);
            Text::lead(&split.question.text).paint(
                ui,
                room.with_max_y(room.bottom() - 6.0),
                Align2::LEFT_CENTER,
            );
            packs::keep_button(ui, side.cut_bottom(38.0), app, &split.question);
            super::row::paint(ui, side.cut_top(42.0), asker, name, &day);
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
        ui.painter().rect_filled(part, 8.0, fill);
        let mut words = part.shrink2(vec2(10.0, 2.0));
        Text::lead(count.to_string()).black().colour(ink).paint(
            ui,
            words.cut_right(28.0),
            Align2::RIGHT_CENTER,
        );
        let answer = Text::strong(&split.question.answers[choice]).size(size::SMALL).colour(ink);
        answer.paint(ui, words, Align2::LEFT_CENTER);
    }
}
