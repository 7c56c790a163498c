//! The reigning Champion, the household's records, and every championship by date.

use std::f32::consts::{PI, TAU};

use egui::Shape;

use super::load::Records;
use super::{row, series};
use crate::series::records::{Career, Hall, Title};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::list;
use crate::ui::widgets::two_lines::TwoLines;
use crate::words;

const BESTS_HEIGHT: f32 = 102.0;

pub fn ui(ui: &mut Ui, mut body: Rect, app: &mut App, records: &Records) {
    let hall = &records.hall;
    bests(ui, body.take_bottom(BESTS_HEIGHT, space::PAD), hall);
    let [throne, ..] = layout::columns::<3>(body, space::PAD);
    body.cut_left(throne.width() + space::PAD);
    match hall.titles.first() {
        Some(latest) => {
            reigning(ui, layout::edged_panel(ui, throne, colour::GOLD), latest, records)
        }
        None => empty(ui, throne, say!(hall_no_champion), say!(hall_no_champion_about)),
    }
    let mut inside = layout::panel(ui, body);
    layout::top(ui, "caption", &mut inside, |ui| ui.add(Text::caption(say!(hall_past))));
    layout::scroll(ui, "series", inside, |ui| {
        list::rows(ui, hall.series.len(), TwoLines::row_height(ui), |ui, rect, at| {
            let standings = &hall.series[at];
            let champion = standings.champion.and_then(|id| standings.player(id));
            let result = match champion {
                Some(computer) if !computer.is_human() => {
                    vec![say!(computer_wins, name = computer.name), standings.margin()]
                }
                Some(champion) => {
                    vec![say!(saves_champion, name = champion.name), standings.margin()]
                }
                None if standings.has_score() => vec![standings.score()],
                None => vec![standings.names()],
            };
            let leader = standings.leaders().first().map(|row| &row.player);
            let face = champion.or(leader).or(standings.lone_player());
            let day = records.calendar.day(standings.played);
            if row::button(ui, rect, face, [&standings.name, &result.join(" · "), &day]) {
                series::open(app, records, standings.id);
            }
        });
    });
}

/// A cup over the reason why there is nothing to show.
pub fn empty(ui: &mut Ui, rect: Rect, title: &str, detail: &str) {
    let mut inside = layout::panel(ui, rect);
    paint_cup(ui, inside.cut_top(inside.height() / 2.0).shrink(space::MARGIN));
    Text::heading(title).centred().put_top(ui, &mut inside);
    Text::soft(detail).centred().put_top(ui, &mut inside);
}

fn reigning(ui: &mut Ui, mut rect: Rect, title: &Title, records: &Records) {
    Text::caption(say!(hall_reigning)).colour(colour::GOLD).centred().put_top(ui, &mut rect);
    let (series, day) = (&title.standings.name, records.calendar.day(title.at));
    // A series that nobody named is called after its day, which need not be said twice.
    let is_dated = day.rsplit_once(' ').is_some_and(|(day, _year)| series.ends_with(day));
    let since = if is_dated { day } else { format!("{series}\n{day}") };
    Text::soft(since).centred().put_bottom(ui, &mut rect);
    let name = Text::title(&title.champion.name).colour(avatar::colour_of(&title.champion));
    name.lines(1).centred().put_bottom(ui, &mut rect);
    let reach = rect.size().min_elem() / 2.0;
    let (centre, radius) = (rect.center() + vec2(0.0, reach * 0.1), reach * 0.64);
    for ray in 0..16 {
        let tip = |turn: f32| centre + Vec2::angled((ray as f32 + turn) * TAU / 16.0) * reach * 0.9;
        let points = vec![centre, tip(-0.24), tip(0.24)];
        ui.painter().add(Shape::convex_polygon(points, colour::WELL, egui::Stroke::NONE));
    }
    let face = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
    avatar::paint_bare(ui, face, &title.champion);
    avatar::crown(ui, face);
}

fn bests(ui: &mut Ui, rect: Rect, hall: &Hall) {
    type Figure = fn(&Career) -> usize;
    let figures: [(&str, Figure); 3] = [
        (say!(hall_most_titles), |career| career.titles),
        (say!(hall_most_wins), |career| career.all.won),
        (say!(hall_most_in_a_row), |career| career.best_streak),
    ];
    for ((label, figure), tile) in figures.into_iter().zip(layout::columns::<3>(rect, space::PAD)) {
        let mut inside = layout::panel(ui, tile);
        Text::caption(label).paint(ui, inside.cut_top(height::LINE), Align2::LEFT_TOP);
        let Some((most, holders)) = hall.best(figure) else {
            Text::soft(say!(hall_nobody)).paint(ui, inside, Align2::LEFT_CENTER);
            access::label(ui, tile, &say!(hall_best_nobody, label));
            continue;
        };
        let names = words::all_of(holders.iter().map(|player| &player.name));
        access::label(ui, tile, &format!("{label}: {names}, {most}"));
        Text::title(most.to_string()).colour(colour::GOLD).paint_right(ui, &mut inside);
        for player in holders.iter().take(2) {
            avatar::paint(ui, inside.with_max_x(inside.left() + avatar_size::MEDIUM), player);
            inside.cut_left(avatar_size::MEDIUM - space::GAP);
        }
        inside.cut_left(space::MARGIN);
        let count = holders.len();
        let names = if count > 2 { say!(hall_best_shared, count) } else { names };
        Text::lead(names).paint(ui, inside, Align2::LEFT_CENTER);
    }
}

/// A cup, standing on the foot of `rect`.
fn paint_cup(ui: &Ui, rect: Rect) {
    let (painter, unit) = (ui.painter(), rect.size().min_elem().clamp(0.0, 170.0));
    let at = |x: f32, y: f32| rect.center_bottom() + vec2(x, y - 1.0) * unit;
    let shade = colour::shaded(colour::GOLD);
    for side in [-1.0, 1.0] {
        painter.circle_stroke(at(side * 0.34, 0.24), unit * 0.13, (unit * 0.055, shade));
    }
    painter.rect_filled(Rect::from_min_max(at(-0.05, 0.55), at(0.05, 0.86)), 0.0, shade);
    let bowl = (0..=24)
        .map(|step| Vec2::angled(step as f32 * PI / 24.0))
        .map(|it| at(it.x * 0.34, it.y * 0.62));
    painter.add(Shape::convex_polygon(bowl.collect(), colour::GOLD, egui::Stroke::NONE));
    let foot = Rect::from_min_max(at(-0.24, 0.84), at(0.24, 1.0));
    painter.rect_filled(foot, unit * 0.04, colour::GOLD);
}
