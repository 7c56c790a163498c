//! The first screen's row of quick games.

use super::posters;
use crate::games::mystery::Level;
use crate::series::player::Player;
use crate::ui::screens::prelude::*;
use crate::ui::screens::setup::{self, Plan, Setup};
use crate::ui::screens::today::{self, Today};

/// Each tile fills the place that it is given, and the row is shared evenly among them.
pub fn ui(ui: &mut Ui, row: Rect, app: &mut App) {
    let mut tiles: Vec<fn(&mut Ui, Rect, &mut App)> = vec![mystery, split, todays_faces];
    if app.roster.players.iter().any(|player| player.little) {
        tiles.push(little_ones);
    }
    for (at, tile) in tiles.iter().enumerate() {
        tile(ui, layout::cell(row, tiles.len(), row.height(), space::MARGIN, at), app);
    }
}

fn mystery(ui: &mut Ui, rect: Rect, app: &mut App) {
    if is_pressed(ui, rect, &say!(home_play_game, name = say!(rules_mystery))) {
        Setup::open(app, Plan::QuickMystery);
    }
    posters::fan(ui, caption(ui, rect, say!(rules_mystery), say!(home_mystery_blurb)));
}

fn split(ui: &mut Ui, rect: Rect, app: &mut App) {
    if is_pressed(ui, rect, &say!(home_play_game, name = say!(rules_split))) {
        Setup::open(app, Plan::QuickSplit);
    }
    posters::bars(ui, caption(ui, rect, say!(rules_split), say!(home_split_blurb)));
}

fn todays_faces(ui: &mut Ui, rect: Rect, app: &mut App) {
    if is_pressed(ui, rect, &say!(home_play_game, name = say!(kind_today))) {
        app.open(Today::default());
    }
    let (mut blurb, mut latest) = (say!(today_blurb).to_owned(), None);
    if let Some(player) = today::latest_player(app) {
        let (diary, today) = (app.diary(player.id), app.today());
        if let count @ 1.. = diary.streak(today) {
            blurb = format!("{}: {}", player.name, say!(today_streak, count));
        }
        let days =
            [(Ok(today.date), say!(today_today)), (today.date.yesterday(), say!(today_yesterday))];
        latest =
            days.into_iter().find_map(|(date, when)| Some((diary.on(date.ok()?)?.stars(), when)));
    }
    posters::hidden_cards(ui, caption(ui, rect, say!(kind_today), &blurb), latest);
}

fn little_ones(ui: &mut Ui, rect: Rect, app: &mut App) {
    let players = Vec::from_iter(app.roster.players.iter().filter(|player| player.little).cloned());
    let name = |player: &Player| say!(home_little_plays, name = player.name);
    if let [player] = &players[..] {
        if is_pressed(ui, rect, &name(player)) {
            setup::play_the_computer(app, player.clone());
        }
        let picture = caption(ui, rect, &name(player), say!(home_little_blurb));
        let side = picture.height().min(picture.width() / 1.75);
        let mut pair = Rect::from_center_size(picture.center(), vec2(1.75, 1.0) * side);
        avatar::paint(ui, pair.take_left(side, side * 0.08), player);
        return avatar::paint(ui, pair, &Player::computer(opponent(app, player)));
    }
    layout::panel(ui, rect);
    let picture = caption(ui, rect, say!(home_little_ones_play), say!(home_little_blurb));
    for (player, spot) in
        players.iter().zip(layout::packed(picture, players.len(), 1.0, picture.height()))
    {
        let name = name(player);
        let tile =
            Tile::new(&name, colour::PANEL).hovered(colour::CONTROL).radius(spot.height() / 2.0);
        if tile.put(ui, spot, ui.scope_id().with(("plays", player.id))).clicked() {
            setup::play_the_computer(app, player.clone());
        }
        avatar::paint(ui, spot.shrink(spot.height() * 0.04), player);
    }
}

/// Whom a press on her face would bring.
fn opponent(app: &App, player: &Player) -> Level {
    let left = app.unfinished_game_of(player.id);
    left.and_then(|save| save.standings.active().find_map(|it| it.computer)).unwrap_or(Level::Easy)
}

/// Makes the whole tile a button, for small hands.
fn is_pressed(ui: &Ui, rect: Rect, name: &str) -> bool {
    let tile = Tile::new(name, colour::PANEL).hovered(colour::CONTROL).radius(radius::PANEL);
    tile.put(ui, rect, ui.scope_id().with(name)).clicked()
}

/// Paints a tile's words, under its picture or on a wide tile beside it. Returns the picture's place.
fn caption(ui: &Ui, rect: Rect, title: &str, blurb: &str) -> Rect {
    let mut picture = rect.shrink(space::MARGIN);
    let (title, blurb) = (Text::heading(title).lines(1), Text::soft(blurb));
    let mut size = vec2(picture.width(), height::HEADING + 2.0 * blurb.line_height(ui));
    let mut words = if rect.aspect_ratio() > 1.9 {
        let beside = picture.take_right(picture.width() * 0.44, space::PAD);
        size = vec2(beside.width(), height::HEADING + blurb.height(ui, beside.width()));
        Rect::from_center_size(beside.center(), size)
    } else {
        picture.max.y += space::GAP;
        picture.take_bottom(size.y, space::SNUG)
    };
    title.paint(ui, words.cut_top(height::HEADING), Align2::LEFT_CENTER);
    blurb.paint(ui, words, Align2::LEFT_TOP);
    picture
}
