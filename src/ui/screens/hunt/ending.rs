//! The room against par, its three cards, and who asked the best questions.

use super::{Scene, marks};
use crate::games::hunt::{CARDS, Day, Marks, Round};
use crate::ui::screens::prelude::*;
use crate::ui::screens::{game, hall, today};
use crate::ui::widgets::{card, confetti, signs};

const MOST_ASKERS: usize = 8;

pub fn ui(ui: &mut Ui, app: &mut App, scene: &Scene<'_>) {
    let (view, whole, marks) = (scene.view, ui.max_rect(), scene.view.marks());
    let ink = if marks.made_par() { colour::GOLD } else { colour::TEXT };
    let mut inside = layout::edged_panel(ui, whole, ink);
    let verdict = Text::title(marks.verdict()).size(font_size::HERO).colour(ink).lines(1);
    verdict.put(ui, inside.cut_top(height::TALL_BUTTON), Align2::CENTER_CENTER);
    let score = Text::heading(marks.score()).colour(colour::SOFT);
    score.put(ui, inside.take_top(height::HEADING, space::GAP), Align2::CENTER_CENTER);

    let replay = |ui: &mut Ui, app: &mut App| {
        if Button::plain(say!(history_replay)).pressed(ui) {
            hall::open_game(app, &scene.table.path, scene.game.id);
        }
    };
    match view.day {
        Some(day) => end_of_go(ui, &mut inside, app, scene, (day, &marks), replay),
        None => game::ways_on(ui, &mut inside, app, scene.table, replay),
    }
    inside.cut_bottom(space::PAD);
    if let Some(words) = scene.tell().best_askers() {
        askers(ui, inside.take_bottom(inside.height() * 0.36, space::GAP), scene, words);
    }
    let columns = layout::columns::<CARDS>(layout::centre(inside, width::PAGE), space::MARGIN);
    for (round, rect) in view.rounds().zip(columns) {
        one_card(ui, rect, scene, round);
    }
    if marks.made_par() {
        confetti::paint(ui, whole, ui.scope_id().with("cheer"), 70);
    }
}

/// Takes the foot of `rect` for the streak, and for passing the result on.
fn end_of_go(
    ui: &mut Ui,
    rect: &mut Rect,
    app: &mut App,
    scene: &Scene<'_>,
    (day, marks): (Day, &Marks),
    more: impl FnOnce(&mut Ui, &mut App),
) {
    let mut foot = rect.cut_bottom(height::BUTTON);
    layout::right(ui, "ways on", &mut foot, |ui| {
        let done = ui.add(Button::gold(say!(done)));
        if done.clicked() {
            app.back();
        }
        if scene.game.has_little_one {
            signs::point_at(ui, done.rect.translate(vec2(space::SNUG, 0.0)), done.id);
        }
        if Button::plain(say!(today_copy)).pressed(ui) {
            today::copy(app, day.date, marks);
        }
        more(ui, app);
    });
    marks::stars(marks.stars()).paint_left(ui, &mut foot);
    foot.cut_left(space::PAD);
    let count = app.diary(scene.view.asker).streak(day);
    Text::heading(say!(today_streak, count)).lines(1).put(ui, foot, Align2::LEFT_CENTER);
}

fn one_card(ui: &mut Ui, mut rect: Rect, scene: &Scene<'_>, round: &Round) {
    if scene.view.gives_lessons(scene.may) {
        let lesson = rect.take_bottom(rect.height() * 0.28, space::SNUG);
        ui.painter().rect_filled(lesson, radius::BUTTON, colour::WELL);
        let words = Text::body(round.lesson()).size(font_size::FIELD).centred();
        words.put(ui, lesson.shrink(space::GAP), Align2::CENTER_CENTER);
    }
    let holes = rect.take_bottom(height::CHIP, space::SNUG);
    marks::row(ui, holes, &round.marks(), round.par(), colour::SOFT);
    access::label(ui, rect, &format!("{} {}", scene.tell().found(round), round.score()));
    for place in round.found.iter().flat_map(|(card, _)| card.faces().iter()) {
        card::paint(ui, card::fit(rect), &round.cast[place]);
    }
}

/// Those with the most stars, each by face.
fn askers(ui: &mut Ui, mut rect: Rect, scene: &Scene<'_>, words: String) {
    Text::heading(words).lines(1).put(ui, rect.cut_top(height::HEADING), Align2::CENTER_CENTER);
    let mut stars = scene.view.stars();
    stars.truncate(MOST_ASKERS);
    let width = (rect.width() / stars.len() as f32).min(avatar_size::TILE * 0.8);
    let mut row = layout::centre(rect, width * stars.len() as f32);
    for (id, count) in stars {
        let (player, mut cell) = (scene.table.player(id), row.cut_left(width));
        access::label(ui, cell, &say!(hunt_stars_of, name = player.name, count));
        let mut line = cell.cut_bottom(height::LABEL).shrink2(vec2(space::TIGHT, 0.0));
        let (name, stars) = (Text::strong(&player.name).lines(1), marks::stars(count));
        let stars = stars.size(font_size::LEAD);
        line = layout::centre(line, name.width(ui) + stars.width(ui) + space::PAD);
        stars.paint_right(ui, &mut line);
        name.paint(ui, line, Align2::LEFT_CENTER);
        avatar::paint_bare(ui, cell.shrink(space::TIGHT), player);
    }
}
