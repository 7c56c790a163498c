//! The reigning Champion, the household's records, and every title by date.

use std::f32::consts::{PI, TAU};

use egui::Shape;

use super::load::Records;
use super::{row, series};
use crate::base::text;
use crate::series::records::{Career, Hall, Title};
use crate::series::standings::Standings;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::list;
use crate::words;

pub fn ui(ui: &mut Ui, mut body: Rect, app: &mut App, records: &Records) {
    let hall = &records.hall;
    bests(ui, body.cut_bottom(104.0), hall);
    body.cut_bottom(size::PAD);
    let Some(latest) = hall.titles.first() else {
        let mut room = layout::panel(ui, body);
        paint_cup(ui, room.cut_top(room.height() * 0.55).shrink(30.0));
        let detail = "Start a championship. Whoever wins it goes up here.";
        return list::empty(ui, room.cut_top(100.0), "No Champion yet", detail);
    };
    let throne = body.cut_left(((body.width() + size::PAD) / 3.0 - size::PAD).round());
    body.cut_left(size::PAD);
    reigning(ui, layout::edged_panel(ui, throne, colour::GOLD), latest, records);

    let mut room = layout::panel(ui, body);
    Text::caption("Every Champion").put(ui, room.cut_top(26.0), Align2::LEFT_TOP);
    layout::scroll(ui, "titles", room, |ui| {
        list::rows(ui, hall.titles.len(), row::HEIGHT, |ui, rect, at| {
            let Title { champion, at, standings } = &hall.titles[at];
            let (day, detail) =
                (records.calendar.day(*at), format!("{} · {}", standings.name, margin(standings)));
            if row::button(ui, rect, Some(champion), [&champion.name, &detail, &day]) {
                series::open(app, records, standings.id);
            }
        });
    });
}

/// "5–3 over Tom", or with more players, "5 wins in 12 games".
fn margin(standings: &Standings) -> String {
    match standings.ranked()[..] {
        [first, second] => {
            format!("{}–{} over {}", first.wins, second.wins, second.player.name)
        }
        [first, ..] => format!(
            "{} in {}",
            text::count(first.wins, "win"),
            text::count(standings.games, "game")
        ),
        [] => String::new(),
    }
}

fn reigning(ui: &mut Ui, mut room: Rect, title: &Title, records: &Records) {
    Text::caption("Reigning Champion").colour(colour::GOLD).put(
        ui,
        room.cut_top(24.0),
        Align2::CENTER_CENTER,
    );
    let (series, day) = (&title.standings.name, records.calendar.day(title.at));
    // A series that nobody named is called after its day, which need not be said twice.
    let is_dated = day.rsplit_once(' ').is_some_and(|(day, _year)| series.ends_with(day));
    let since = if is_dated { day } else { format!("{series}\n{day}") };
    Text::soft(since).put(ui, room.cut_bottom(58.0), Align2::CENTER_TOP);
    let name = Text::title(&title.champion.name).colour(avatar::colour_of(&title.champion));
    name.lines(1).put(ui, room.cut_bottom(56.0), Align2::CENTER_CENTER);

    let reach = room.size().min_elem() / 2.0;
    let (centre, radius) = (room.center() + vec2(0.0, reach * 0.1), reach * 0.64);
    for ray in 0..16 {
        let tip = |turn: f32| centre + Vec2::angled((ray as f32 + turn) * TAU / 16.0) * reach * 0.9;
        let points = vec![centre, tip(-0.24), tip(0.24)];
        ui.painter().add(Shape::convex_polygon(points, colour::WELL, egui::Stroke::NONE));
    }
    let face = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
    avatar::paint(ui, face, &title.champion);
    avatar::crown(ui, face);
}

fn bests(ui: &mut Ui, rect: Rect, hall: &Hall) {
    type Figure = fn(&Career) -> usize;
    let figures: [(&str, Figure); 3] = [
        ("Most titles", |career| career.titles),
        ("Most games won", |career| career.all.won),
        ("Most wins in a row", |career| career.best_streak),
    ];
    for ((label, figure), tile) in figures.into_iter().zip(layout::columns::<3>(rect, size::PAD)) {
        let mut room = layout::panel(ui, tile);
        Text::caption(label).paint(ui, room.cut_top(22.0), Align2::LEFT_TOP);
        let Some((most, holders)) = hall.best(figure) else {
            Text::soft("Nobody yet").paint(ui, room, Align2::LEFT_CENTER);
            access::label(ui, tile, &format!("{label}: nobody yet"));
            continue;
        };
        let names = words::all_of(holders.iter().map(|player| &player.name));
        access::label(ui, tile, &format!("{label}: {names}, {most}"));
        Text::title(most.to_string()).colour(colour::GOLD).paint(
            ui,
            room.cut_right(64.0),
            Align2::RIGHT_CENTER,
        );
        for player in holders.iter().take(2) {
            avatar::paint(
                ui,
                room.cut_left(32.0).expand2(vec2(7.0, 0.0)).translate(vec2(7.0, 0.0)),
                player,
            );
        }
        room.cut_left(24.0);
        let names =
            if holders.len() > 2 { format!("{} players share it", holders.len()) } else { names };
        Text::lead(names).paint(ui, room, Align2::LEFT_CENTER);
    }
}

/// A cup, standing on the foot of `rect`.
pub fn paint_cup(ui: &Ui, rect: Rect) {
    let (painter, unit) = (ui.painter(), rect.size().min_elem().clamp(0.0, 170.0));
    let at = |x: f32, y: f32| rect.center_bottom() + vec2(x, y - 1.0) * unit;
    for side in [-1.0, 1.0] {
        painter.circle_stroke(
            at(side * 0.34, 0.24),
            unit * 0.13,
            (unit * 0.055, colour::shaded(colour::GOLD)),
        );
    }
    painter.rect_filled(
        Rect::from_min_max(at(-0.05, 0.55), at(0.05, 0.86)),
        0.0,
        colour::shaded(colour::GOLD),
    );
    let bowl = (0..=24)
        .map(|step| Vec2::angled(step as f32 * PI / 24.0))
        .map(|it| at(it.x * 0.34, it.y * 0.62));
    painter.add(Shape::convex_polygon(bowl.collect(), colour::GOLD, egui::Stroke::NONE));
    painter.rect_filled(
        Rect::from_min_max(at(-0.24, 0.84), at(0.24, 1.0)),
        unit * 0.04,
        colour::GOLD,
    );
}
