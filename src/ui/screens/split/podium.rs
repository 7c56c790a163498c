//! The top three places, with everybody who shares one, and what the game is remembered for.

use super::Scene;
use crate::games::split::{Row, tell};
use crate::ui::screens::game;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::avatar::AvatarGroup;
use crate::ui::widgets::scoreboard::{self, Score};
use crate::ui::widgets::{confetti, icon};

const TALLEST: f32 = 200.0;
const WIDEST: f32 = 762.0;
/// How many stand side by side on any step, and how much room each needs where there are more.
const ABREAST: usize = 3;
const ELBOW_ROOM: f32 = 110.0;
/// For the first, second and third place: its share of the height, and its metal.
const STEPS: [(f32, Color32); 3] =
    [(0.42, colour::GOLD), (0.31, colour::SILVER), (0.22, colour::BRONZE)];

pub fn ui(ui: &mut Ui, app: &mut App, scene: &Scene<'_>) {
    let mut rect = ui.max_rect();
    let tell = scene.view.tell(|id| scene.name(id));
    access::announce(ui, "turn", &tell.news());
    let title = Text::title(tell.result(None)).size(font_size::HERO).colour(colour::GOLD);
    title.put(ui, rect.cut_top(height::BANNER), Align2::CENTER_CENTER);
    game::ways_on(ui, &mut rect, app, scene.table, |_, _| ());
    rect.cut_bottom(space::PAD);
    highlights(ui, &mut rect, scene);
    let rows = scene.view.scoreboard();
    if rows.len() > 3 {
        let column = layout::panel(ui, rect.take_right(width::SIDEBAR, space::PAD));
        let score = |row: &Row| Score {
            player: scene.table.player(row.player),
            rank: Some(row.rank),
            points: row.points,
            gained: 0,
        };
        scoreboard::ui(ui, column, ui.scope_id(), &Vec::from_iter(rows.iter().map(score)));
    }
    let mut places = Vec::from_iter(places(&rows));
    // The winners stand in the middle.
    places.sort_by_key(|level| level[0].rank != 2);
    // A lone step is half as wide, unless it is crowded.
    let is_crowded = places.iter().any(|level| level.len() >= ABREAST);
    let shares = places.len().max(if is_crowded { 1 } else { 2 });
    let step_width = (rect.width().min(WIDEST) + space::GAP) / shares as f32;
    let stage = layout::centre(rect, step_width * places.len() as f32 - space::GAP);
    let spot = |at| layout::cell(stage, places.len(), stage.height(), space::GAP, at);
    let mut spots = Vec::from_iter(places.iter().enumerate().map(|(at, &level)| (level, spot(at))));
    spots.sort_by_key(|(level, _)| level[0].rank);
    let risen = motion::settle(motion::elapsed(ui.ctx(), ui.scope_id().with("rise"), 0.7) / 0.7);
    let mut tallest = TALLEST;
    for (level, mut spot) in spots {
        let (height, metal) = STEPS[level[0].rank - 1];
        let mut step = spot.cut_bottom(rect.height() * height * (0.5 + 0.5 * risen));
        let round = egui::CornerRadius { nw: 16, ne: 16, sw: 4, se: 4 };
        ui.painter().rect_filled(step, round, metal);
        step = Rect::from_center_size(
            step.center(),
            vec2(step.width(), step.height().min(height::BANNER)),
        );
        let points = Text::lead(tell::points(level[0].points)).colour(colour::INK);
        points.paint(ui, step.cut_bottom(height::LABEL), Align2::CENTER_TOP);
        let rank = Text::title(level[0].rank.to_string()).size(font_size::HERO).colour(colour::INK);
        rank.paint(ui, step, Align2::CENTER_CENTER);
        tallest = stand(ui, spot, scene, level, tallest);
    }
    confetti::paint(ui, ui.max_rect(), ui.scope_id().with("cheer"), 90);
}

/// Takes the foot of `rect`, if there is anything to say.
fn highlights(ui: &mut Ui, rect: &mut Rect, scene: &Scene<'_>) {
    let (alike, best) = (scene.view.alike(), scene.view.best_split());
    let count = usize::from(alike.is_some()) + usize::from(best.is_some());
    if count == 0 {
        return;
    }
    let row = rect.take_bottom(height::BUBBLE + space::GAP, space::PAD);
    let panel = |ui: &Ui, at| {
        let panel = layout::cell(row, count, row.height(), space::PAD, at);
        ui.painter().rect_filled(panel, radius::PANEL, colour::PANEL);
        panel.shrink(space::GAP)
    };
    let put = |ui: &mut Ui, rect: Rect, words: String| {
        let words = Text::strong(words).size(font_size::SUBHEADING);
        words.put(ui, rect.shrink2(vec2(space::GAP, 0.0)), Align2::LEFT_CENTER);
    };
    if let Some(alike) = &alike {
        let mut inside = panel(ui, 0);
        let faces = AvatarGroup::of(alike.players.iter().map(|&id| scene.table.player(id)));
        faces.cut_from(&mut inside).for_each(|(player, spot)| avatar::paint(ui, spot, player));
        put(ui, inside, scene.view.tell(|id| scene.name(id)).alike(alike));
    }
    if let Some(best) = best {
        let mut inside = panel(ui, count - 1);
        if best.question.is_pictured() {
            for picture in best.question.icons() {
                icon::paint(ui, inside.take_left(avatar_size::MEDIUM, space::TIGHT), picture);
            }
        } else {
            avatar::paint(ui, inside.cut_left(inside.height()), scene.table.player(best.asker));
        }
        put(ui, inside, best.as_best_split());
    }
}

/// Those who share each step. Two who share the win take up second place too.
fn places(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(|a, b| a.rank == b.rank).filter(|level| level[0].rank <= STEPS.len())
}

/// Stands the players who share a place on top of its step. Returns how tall they are, so that
/// nobody on a lower step towers over them.
fn stand(ui: &mut Ui, mut spot: Rect, scene: &Scene<'_>, level: &[Row], tallest: f32) -> f32 {
    let abreast = ABREAST.max((spot.width() / ELBOW_ROOM) as usize);
    let columns = ((level.len() as f32).sqrt().ceil() as usize).max(level.len().min(abreast));
    let (width, lines) = (spot.width() / columns as f32, level.len().div_ceil(columns));
    let height = (width * 1.3).min(spot.height() * 0.82 / lines as f32).min(tallest);
    let cells = level.chunks(columns).flat_map(|abreast| {
        let mut line = layout::centre(spot.cut_bottom(height), width * abreast.len() as f32);
        abreast.iter().map(move |row| (row, line.cut_left(width)))
    });
    for (row, mut cell) in cells {
        let player = scene.table.player(row.player);
        access::label(ui, cell, &say!(split_place, rank = row.rank, name = player.name));
        let name = Text::heading(&player.name)
            .size((height * 0.15).clamp(font_size::LEAST, font_size::HEADING));
        name.lines(1).paint(ui, cell.cut_bottom(height * 0.24), Align2::CENTER_CENTER);
        avatar::paint_bare(ui, cell.shrink(2.0), player);
        if row.rank == 1 && row.points > 0 && lines == 1 {
            avatar::crown(ui, cell.shrink(2.0));
        }
    }
    height
}
