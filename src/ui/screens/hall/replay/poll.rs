//! One moment of a past game of Three-Way Split: the question, who picked what, and the scores.

use crate::games::split::Row;
use crate::games::split::question::{Choice, Question};
use crate::games::split::replay::PollStep;
use crate::series::Series;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::reveal::Reveal;
use crate::ui::widgets::{answers, list};

pub fn ui(ui: &mut Ui, mut room: Rect, series: &Series, scene: &PollStep, is_end: bool) {
    let side = layout::panel(ui, room.cut_right(280.0));
    room.cut_right(size::PAD);
    match &scene.question {
        Some(question) => {
            Text::title(&question.text).size(30.0).put(ui, room.cut_top(84.0), Align2::LEFT_CENTER);
            match &scene.scored {
                Some(scored) => {
                    let id = ui.scope_id().with(("reveal", &question.text));
                    Reveal { id, scored, players: series.players().collect() }.ui(ui, room);
                }
                None => offered(ui, room, question),
            }
        }
        None => leaders(ui, room, series, &scene.scoreboard, is_end),
    }
    scores(ui, side, series, scene);
}

/// The three answers, before anybody's vote is shown.
fn offered(ui: &mut Ui, room: Rect, question: &Question) {
    let row = Rect::from_center_size(room.center(), vec2(room.width(), room.height().min(220.0)));
    for (choice, card) in Choice::ALL.into_iter().zip(layout::columns::<3>(row, size::PAD)) {
        ui.painter().rect_filled(card, size::ROUND_PANEL, colour::CREAM);
        let (mut inside, answer) = (card.shrink(size::PAD), &question.answers[choice]);
        answers::letter(ui, inside.cut_top(56.0), choice);
        Text::heading(answer).colour(colour::INK).paint(ui, inside, Align2::CENTER_CENTER);
        access::label(ui, card, &format!("{}: {answer}", choice.letter()));
    }
}

/// Between questions and at the end, whoever is on top.
fn leaders(ui: &Ui, room: Rect, series: &Series, scoreboard: &[Row], is_end: bool) {
    let on_top = scoreboard.iter().filter(|row| row.rank == 1 && row.points > 0);
    let leaders: Vec<_> = on_top.filter_map(|row| series.player(row.player)).take(6).collect();
    let width = (room.width() / leaders.len().max(1) as f32).min(220.0);
    let row =
        Rect::from_center_size(room.center(), vec2(width * leaders.len() as f32, width + 60.0));
    for (at, player) in leaders.iter().enumerate() {
        let mut spot = layout::cell(row, leaders.len(), row.height(), 0.0, at).shrink(8.0);
        let name = Text::heading(&player.name).colour(avatar::colour_of(player)).lines(1);
        name.paint(ui, spot.cut_bottom(50.0), Align2::CENTER_CENTER);
        avatar::paint(ui, spot, player);
        if is_end {
            avatar::crown(ui, spot);
        }
    }
}

fn scores(ui: &mut Ui, mut side: Rect, series: &Series, scene: &PollStep) {
    Text::caption("Scores").put(ui, side.cut_top(26.0), Align2::LEFT_TOP);
    layout::scroll(ui, "scores", side, |ui| {
        list::rows(ui, scene.scoreboard.len(), 38.0, |ui, rect, at| {
            let Row { player, rank, points } = scene.scoreboard[at];
            let Some(player) = series.player(player) else { return };
            let mut room = rect;
            Text::small(rank.to_string()).paint(ui, room.cut_left(24.0), Align2::LEFT_CENTER);
            avatar::paint(ui, room.cut_left(38.0), player);
            Text::lead(points.to_string()).paint(ui, room.cut_right(44.0), Align2::RIGHT_CENTER);
            if let Some(gain) =
                scene.scored.as_ref().map(|it| it.points(player.id)).filter(|&it| it > 0)
            {
                let gain = Text::small(format!("+{gain}")).colour(colour::GOLD);
                gain.paint(ui, room.cut_right(32.0), Align2::RIGHT_CENTER);
            }
            Text::strong(&player.name).lines(2).paint(
                ui,
                room.shrink2(vec2(8.0, 0.0)),
                Align2::LEFT_CENTER,
            );
            list::readable(
                ui,
                rect,
                &format!("{}: {}", player.name, crate::base::text::count(points as usize, "point")),
            );
        });
    });
}
