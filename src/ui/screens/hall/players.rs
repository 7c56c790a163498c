//! Each player's record, and how they fare against each of the others.

use std::cmp::Reverse;

use super::row;
use crate::base::id::PlayerId;
use crate::series::player::Player;
use crate::series::records::{Career, Hall, WonLost};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::list;
use crate::ui::widgets::two_lines::TwoLines;

pub fn ui(ui: &mut Ui, mut body: Rect, hall: &Hall, chosen: &mut Option<PlayerId>) {
    let is_chosen = |career: &&Career| Some(career.player.id) == *chosen;
    let Some(shown) = hall.careers.iter().find(is_chosen).or(hall.careers.first()) else { return };
    let side = layout::panel(ui, body.take_left(width::SIDEBAR, space::PAD));
    layout::scroll(ui, "players", side, |ui| {
        list::rows(ui, hall.careers.len(), TwoLines::row_height(ui), |ui, rect, at| {
            let Career { player, titles, all, .. } = &hall.careers[at];
            let name = say!(hall_career, name = player.name, titles, form = form(*all));
            let (pressed, mut inside) =
                list::button(ui, rect, &name, Some(player.id == shown.player.id));
            if *titles > 0 {
                let count = Text::strong(titles.to_string()).colour(colour::GOLD);
                count.paint_right(ui, &mut inside);
                let under =
                    inside.cut_right(width::MARK).center() + vec2(0.0, avatar_size::SMALL * 0.6);
                avatar::crown(ui, Rect::from_center_size(under, Vec2::splat(avatar_size::SMALL)));
                inside.cut_right(space::GAP);
            }
            row::paint(ui, inside, Some(player), &player.name, &form(*all));
            if pressed {
                *chosen = Some(player.id);
                ui.ctx().request_repaint();
            }
        });
    });
    layout::column(ui, shown.player.id, body, |ui| {
        record(ui, layout::panel(ui, body), shown, hall)
    });
}

fn form(form: WonLost) -> String {
    say!(hall_form, won = form.won, played = form.played())
}

fn record(ui: &mut Ui, mut panel: Rect, career: &Career, hall: &Hall) {
    let player = &career.player;
    let mut top = panel.cut_top(avatar_size::HUGE);
    avatar::paint(ui, top.take_left(top.height(), space::PAD), player);
    let name = Text::title(&player.name).colour(avatar::colour_of(player)).lines(1);
    name.put_top(ui, &mut top);
    let kinds = career.by_kind.iter().map(|(kind, it)| format!("{}: {}", kind.name(), form(*it)));
    let practice = Some(career.against_computer).filter(|games| games.played() > 0);
    let kinds = kinds.chain(practice.map(|games| say!(hall_against_computer, form = form(games))));
    Text::small(kinds.collect::<Vec<_>>().join("  ·  ")).put(ui, top, Align2::LEFT_TOP);
    panel.cut_top(space::PAD);

    let figures = [
        (say!(hall_titles), career.titles),
        (say!(hall_games_won), career.all.won),
        (say!(hall_best_streak), career.best_streak),
        (say!(hall_streak), career.streak),
    ];
    for ((label, figure), tile) in
        figures.into_iter().zip(layout::columns::<4>(panel.cut_top(height::BANNER), space::GAP))
    {
        let mut inside = list::ground(ui, tile, colour::WELL);
        Text::small(label).paint(ui, inside.cut_bottom(height::LABEL), Align2::CENTER_CENTER);
        Text::title(figure.to_string()).paint(ui, inside, Align2::CENTER_CENTER);
        access::label(ui, tile, &format!("{label}: {figure}"));
    }
    panel.cut_top(space::PAD);

    Text::caption(say!(hall_head_to_head)).put_top(ui, &mut panel);
    layout::top(ui, "how", &mut panel, |ui| ui.add(Text::small(say!(hall_head_to_head_about))));
    let rivals = career.against.iter().filter_map(|(&id, &form)| Some((hall.player(id)?, form)));
    let mut rivals: Vec<_> = rivals.collect();
    rivals.sort_by_key(|(rival, form)| (Reverse(form.played()), &rival.name));
    if rivals.is_empty() {
        Text::soft(say!(hall_no_rivals)).put(ui, panel, Align2::LEFT_TOP);
    }
    layout::scroll(ui, "rivals", panel, |ui| {
        list::rows(ui, rivals.len(), avatar_size::SMALL + space::PAD, |ui, rect, at| {
            rivalry(ui, rect, player, rivals[at])
        });
    });
}

/// A tug of war: the bar is shared out by wins, with each side's number at its end.
fn rivalry(ui: &mut Ui, rect: Rect, player: &Player, (rival, form): (&Player, WonLost)) {
    let mut inside = list::ground(ui, rect, colour::WELL);
    avatar::paint(ui, inside.cut_left(avatar_size::SMALL), player);
    let name = inside.cut_right(inside.width() * 0.3).shrink2(vec2(space::GAP, 0.0));
    Text::strong(&rival.name).lines(1).paint(ui, name, Align2::LEFT_CENTER);
    avatar::paint(ui, inside.cut_right(avatar_size::SMALL), rival);
    let won = Text::lead(form.won.to_string());
    won.paint(ui, inside.cut_left(width::NUMBER), Align2::CENTER_CENTER);
    let lost = Text::lead(form.lost.to_string());
    lost.paint(ui, inside.cut_right(width::NUMBER), Align2::CENTER_CENTER);
    let bar = inside.shrink2(vec2(0.0, space::GAP));
    let (ours, theirs) =
        bar.split_left_right_at_fraction(form.won as f32 / form.played().max(1) as f32);
    for (part, wins, who) in [(ours, form.won, player), (theirs, form.lost, rival)] {
        if wins > 0 {
            let part = part.shrink2(vec2(1.5, 0.0));
            ui.painter().rect_filled(part, radius::SMALL, avatar::colour_of(who));
        }
    }
    let spoken = format!("{} {}, {} {}", player.name, form.won, rival.name, form.lost);
    list::readable(ui, rect, &spoken);
}
