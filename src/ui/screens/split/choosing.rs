//! The asker presses one of three questions that were dealt, or writes their own.

use super::Scene;
use super::reading::Reading;
use super::writing::Writing;
use crate::games::split::question::{Choice, Question};
use crate::games::split::score::MIN_VOTES;
use crate::games::split::{Move, Refusal, draw};
use crate::series::{Command, Private};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::{answers, icon, poll_cards, signs};

#[derive(Default)]
pub struct Choosing {
    /// The turn that the rest belongs to.
    turn: Option<u32>,
    dealt: Option<Vec<Question>>,
    reading: Reading,
    writing: Writing,
    is_writing: bool,
}

impl Choosing {
    pub fn ui(&mut self, ui: &mut Ui, app: &mut App, scene: &Scene<'_>) {
        let (view, mut rect) = (scene.view, ui.max_rect());
        if self.turn.replace(view.turn) != Some(view.turn) {
            (self.dealt, self.is_writing) = (None, view.withdrawn.is_some());
            self.writing.begin_turn(scene);
        }
        let (name, is_little) = (scene.name(view.asker), scene.is_little_here(view.asker));
        access::announce(ui, "turn", &say!(split_turn_to_ask, name));
        let [pass, _, other_way, main] =
            layout::columns(rect.take_bottom(height::BUTTON, space::PAD), space::GAP);
        let mut button = |name, rect, button: Button<'_>| {
            layout::column(ui, name, rect, |ui| button.put(ui, rect).clicked())
        };
        if let Some((way, label)) = scene.way_on()
            && button(
                "pass",
                pass,
                if way.is_main { Button::gold(label) } else { Button::quiet(label) },
            )
        {
            scene.play(app, way.action.into());
        }
        if let Some(words) = why_nobody_chooses(scene) {
            let size = rect.size().min(vec2(width::PROSE, width::PICTURE));
            let mut middle = Rect::from_center_size(rect.center(), size);
            Text::title(words).size(font_size::SOFA).centred().put_bottom(ui, &mut middle);
            return avatar::paint(ui, middle.shrink(space::PAD), scene.table.player(view.asker));
        }
        let label = if self.is_writing { say!(split_back_to_dealt) } else { say!(split_write_own) };
        let switch = if is_little { Button::quiet(label) } else { Button::plain(label) };
        let switches = button("other way", other_way, switch);
        let more = say!(split_deal_again);
        let more = match is_little {
            true => Button::plain("").named(more),
            false => Button::plain(more),
        };
        if !self.is_writing && button("more", main, more) {
            self.dealt = None;
        }
        if is_little && !self.is_writing {
            Text::title("↻").paint(ui, main, Align2::CENTER_CENTER);
        }

        let prompt =
            if is_little { say!(split_little_prompt, name) } else { say!(split_prompt, name) };
        scene.heading(ui, &mut rect, &prompt);
        match self.is_writing {
            true => layout::column(ui, "own", rect, |ui| self.writing.ui(ui, main, app, scene)),
            false => layout::column(ui, "dealt", rect, |ui| self.choose(ui, app, scene, is_little)),
        }
        if switches {
            self.is_writing = !self.is_writing;
            self.writing.focus();
        }
    }

    /// A card for each, which one press asks.
    fn choose(&mut self, ui: &mut Ui, app: &mut App, scene: &Scene<'_>, is_little: bool) {
        if self.dealt.is_none() {
            self.dealt = deal(app, scene);
            let read_out = self.dealt.iter().flatten().filter(|_| is_little).enumerate();
            self.reading.start(read_out.map(|(at, question)| (Some(at), question.text.clone())));
        }
        let Some(dealt) = &self.dealt else { return };
        let rect = ui.max_rect();
        let height = (rect.height() + space::PAD) / draw::HAND as f32 - space::PAD;
        let cards = (0..dealt.len()).map(|at| layout::cell(rect, 1, height, space::PAD, at));
        for (at, (question, card)) in dealt.iter().zip(cards.clone()).enumerate() {
            let name = say!(split_ask_this, question = answers::words(question));
            let tile = Tile::new(&name, colour::CONTROL).radius(radius::PANEL);
            let response = tile.put(ui, card, ui.scope_id().with(at));
            paint(ui, card, question, is_little);
            if is_little {
                let corner =
                    card.with_min_x(card.right() - height).translate(vec2(-0.3 * height, 0.0));
                signs::point_at(ui, corner, ui.scope_id());
            }
            if at == 0 {
                access::offer_focus(&response);
            }
            if response.clicked() {
                scene.play(app, Move::Ask(scene.view.asker, question.clone()));
            }
        }
        poll_cards::light(ui, cards, self.reading.lit(ui, app));
    }
}

fn paint(ui: &Ui, card: Rect, question: &Question, is_little: bool) {
    let mut inside = card.shrink2(vec2(space::MARGIN, space::GAP));
    let text = Text::heading(&question.text).size(font_size::SOFA);
    if is_little && question.is_pictured() {
        // Close together, so that they are seen as one thing to press.
        let side = inside.height();
        inside.cut_right(side * 0.4);
        let row = inside.take_right(3.0 * side, space::PAD);
        ui.painter().rect_filled(row, radius::PANEL, colour::CREAM);
        for (picture, spot) in question.icons().zip(layout::columns::<3>(row, 0.0)) {
            icon::paint(ui, spot.shrink(space::TIGHT), picture);
        }
    } else {
        let row = inside.take_right(inside.width() * 0.62, space::PAD);
        for (choice, spot) in Choice::ALL.into_iter().zip(layout::columns::<3>(row, space::GAP)) {
            paint_answer(ui, spot, question, choice);
        }
    }
    text.paint(ui, inside, Align2::LEFT_CENTER);
}

fn paint_answer(ui: &Ui, spot: Rect, question: &Question, choice: Choice) {
    ui.painter().rect_filled(spot, radius::BUTTON, colour::CREAM);
    let (mut inside, answer) = (spot.shrink(space::TIGHT), &question.answers[choice]);
    let words = Text::heading(answer).colour(colour::INK);
    let Some(picture) = &question.pictures[choice] else {
        words.paint(ui, inside.shrink(space::TIGHT), Align2::CENTER_CENTER);
        return;
    };
    if !answer.is_empty() {
        words.size(font_size::LEAD).paint(
            ui,
            inside.cut_bottom(height::LABEL),
            Align2::CENTER_CENTER,
        );
    }
    icon::paint(ui, inside, picture);
}

/// `None` while the table has none to deal.
fn deal(app: &mut App, scene: &Scene<'_>) -> Option<Vec<Question>> {
    let own = |app: &App| match app.table.seat_view(scene.view.asker)?.private? {
        Private::Split(own) => Some(own),
        _ => None,
    };
    own(app).filter(|own| own.may_deal)?;
    app.command(Command::DealHand(scene.view.asker));
    Some(own(app)?.hand.questions.clone())
}

fn why_nobody_chooses(scene: &Scene<'_>) -> Option<String> {
    let (view, name) = (scene.view, scene.name(scene.view.asker));
    if view.present().count() < MIN_VOTES {
        Some(say!(split_bring_somebody, cause = Refusal::TooFew.to_string()))
    } else if !view.is_present(view.asker) {
        Some(say!(told_asker_is_out, name))
    } else if scene.table.away.contains(&view.asker) {
        Some(say!(split_away, name))
    } else {
        (!scene.is_here(view.asker)).then(|| say!(told_choosing, name))
    }
}
