//! The votes stacked on their answers, with the reason for every point.

use egui::CornerRadius;

use super::poll_cards;
use crate::games::split::Scored;
use crate::games::split::question::Choice;
use crate::games::split::score::Verdict;
use crate::games::split::tell::{self, Pick, VerdictWords};
use crate::series::player::Player;
use crate::ui::widgets::prelude::*;

const ROUND: u8 = 16;
/// The height of the answer under each stack.
const FOOT: f32 = 68.0;

pub struct Reveal<'a> {
    /// The votes stack up one by one from when this is first seen.
    pub id: Id,
    pub scored: &'a Scored,
    /// In seat order.
    pub players: Vec<&'a Player>,
}

/// How the voters are packed, the same on all three answers so that heights compare.
struct Packing {
    columns: usize,
    height: f32,
}

impl Reveal<'_> {
    pub fn ui(&self, ui: &mut Ui, mut rect: Rect) {
        self.verdict(ui, rect.cut_bottom(size::TOP_BAR));
        let absent = self.players.iter().filter(|it| !self.scored.votes.contains_key(&it.id));
        let absent = Vec::from_iter(absent.map(|player| &player.name));
        let note = rect.cut_bottom(if absent.is_empty() { size::PAD } else { size::CHIP });
        if !absent.is_empty() {
            let words = Text::small(tell::no_votes(absent)).lines(1);
            words.put(ui, note, Align2::CENTER_CENTER);
        }
        let tallest = self.scored.tally.counts.0.into_iter().max().unwrap_or(1).max(1) as usize;
        let room = rect.height() - FOOT - size::BUTTON;
        let height = |columns: usize| (room / tallest.div_ceil(columns) as f32).min(92.0).floor();
        let columns = (1..3).find(|&columns| height(columns) >= 22.0).unwrap_or(3);
        let packing = Packing { columns, height: height(columns).max(1.0) };
        let step = (1.4 / tallest as f32).min(0.3);
        let stacked = motion::elapsed(ui.ctx(), self.id, step * tallest as f32 + 0.01) / step;
        for (choice, bar) in Choice::ALL.into_iter().zip(layout::columns::<3>(rect, size::PAD)) {
            self.bar(ui, bar, choice, &packing, stacked);
        }
    }

    fn bar(&self, ui: &mut Ui, mut rect: Rect, choice: Choice, packing: &Packing, stacked: f32) {
        let picked = |player: &&&Player| self.scored.votes.get(&player.id) == Some(&choice);
        let voters: Vec<_> = self.players.iter().filter(picked).collect();
        let foot = rect.cut_bottom(FOOT);
        let top = if voters.is_empty() { ROUND } else { 0 };
        ui.painter().rect_filled(
            foot,
            CornerRadius { nw: top, ne: top, sw: ROUND, se: ROUND },
            colour::CREAM,
        );
        let (letter, answer) = (choice.letter(), &self.scored.question.answers[choice]);
        access::label(ui, foot, &say!(poll_answer_votes, letter, answer, count = voters.len()));
        poll_cards::paint_answer(ui, foot.shrink2(vec2(10.0, 6.0)), choice, answer);

        let shown = (stacked.floor() as usize).min(voters.len());
        let full = voters.len().div_ceil(packing.columns) as f32;
        let lines = (stacked / packing.columns as f32)
            .max(shown.div_ceil(packing.columns) as f32)
            .min(full);
        let stack = rect.cut_bottom(lines * packing.height);
        ui.painter().rect_filled(
            stack,
            CornerRadius { nw: ROUND, ne: ROUND, sw: 0, se: 0 },
            colour::answer(choice),
        );
        let mut count = rect.cut_bottom(size::BUTTON);
        let crowded = packing.columns > 1;
        if crowded && voters.len() > 1 {
            let each =
                Text::lead(say!(split_each, count = voters.len())).colour(colour::answer(choice));
            each.paint(ui, count.cut_right(count.width() * 0.55), Align2::LEFT_CENTER);
        }
        Text::title(shown.to_string()).paint(ui, count, Align2::CENTER_CENTER);
        for (at, player) in voters.into_iter().take(shown).enumerate() {
            let cell =
                layout::cell(stack, packing.columns, packing.height, 0.0, at % packing.columns);
            let bottom = stack.bottom() - (at / packing.columns) as f32 * packing.height;
            self.voter(ui, cell.translate(vec2(0.0, bottom - cell.bottom())), player, crowded);
        }
    }

    fn voter(&self, ui: &mut Ui, cell: Rect, player: &Player, crowded: bool) {
        let reason = format!("{}: {}", player.name, self.scored.reason(player.id));
        access::label(ui, cell, &reason).on_hover_text(reason);
        let mut line = cell.shrink2(vec2(if crowded { 6.0 } else { 12.0 }, cell.height() * 0.08));
        let text_size = (cell.height() * 0.55).clamp(11.0, if crowded { 14.0 } else { 20.0 });
        if !crowded {
            avatar::paint(ui, line.cut_left(line.height().min(cell.width() * 0.2)), player);
            line.cut_left(8.0);
        }
        let pick = self.scored.pick(player.id);
        let (points, is_zero) = (pick.words(), !matches!(pick, Pick::Points(_)));
        if !crowded || is_zero {
            let points = if crowded { "0".into() } else { points };
            let size = if is_zero { text_size.min(16.0) } else { text_size * 1.25 };
            let points = Text::heading(points).size(size).colour(colour::INK);
            let spot =
                line.cut_right((points.width(ui) + 4.0).min(if is_zero { 72.0 } else { 80.0 }));
            line.cut_right(if crowded { 0.0 } else { 4.0 });
            points.paint(ui, spot, Align2::RIGHT_CENTER);
        }
        Text::strong(&player.name).size(text_size).colour(colour::INK).lines(2).paint(
            ui,
            line,
            Align2::LEFT_CENTER,
        );
    }

    fn verdict(&self, ui: &mut Ui, rect: Rect) {
        let asker = self.players.iter().find(|player| player.id == self.scored.asker);
        let VerdictWords { headline, reason } =
            self.scored.verdict(asker.map_or("", |it| &it.name));
        access::announce(ui, "verdict", &format!("{headline} {reason}"));
        let split = self.scored.tally.verdict() == Verdict::Split;
        let (edge, ink) =
            if split { (colour::GOLD, colour::GOLD) } else { (colour::LINE, colour::TEXT) };
        let mut inside = layout::edged_panel(ui, rect, edge).expand2(vec2(-6.0, 10.0));
        let lead = inside.with_max_x(inside.left() + inside.width() * 0.45);
        let used = Text::lead(headline).colour(ink).paint(ui, lead, Align2::LEFT_CENTER);
        inside.cut_left(used.width() + size::GAP);
        Text::body(reason).size(size::LEAD).paint(ui, inside, Align2::LEFT_CENTER);
    }
}
