//! The first screen's main action, beside the faces of those whom it is for.

use super::posters;
use crate::series::player::Player;
use crate::series::standings::{Standing, Standings};
use crate::ui::screens::prelude::*;
use crate::ui::screens::series::{self, opening};
use crate::ui::screens::setup::{self, Plan, Setup};
use crate::ui::state::saves::ListedSeries;
use crate::ui::widgets::{score_keeper, signs};

const MOST_FACES: usize = 7;
/// How much larger the Champion's face is.
const CHAMPION: f32 = 1.42;
const MOST_PEGS: usize = 7;

pub fn ui(ui: &mut Ui, rect: Rect, app: &mut App) {
    let mut faces =
        layout::edged_panel(ui, rect, colour::GOLD).shrink2(vec2(rect.width() * 0.024, space::GAP));
    let words = faces.take_left(faces.width() * 0.39, space::MARGIN);
    match app.series_to_continue().cloned() {
        Some(latest) => carry_on(ui, words, faces, app, &latest),
        None => game_night(ui, words, faces, app),
    }
}

/// Paints the title and the blurb. Returns the title's place, and the row for the buttons.
fn say_what(ui: &mut Ui, rect: Rect, title: &str, blurb: &str) -> (Rect, Rect) {
    let blurb = Text::soft(blurb).size(font_size::LARGE_BUTTON.min(rect.width() / 19.0));
    let fixed = 2.0 * height::TALL_BUTTON + space::MARGIN + space::SNUG;
    let height = (fixed + blurb.height(ui, rect.width())).min(rect.height());
    let mut rect = Rect::from_center_size(rect.center(), vec2(rect.width(), height));
    let place = rect.take_top(height::TALL_BUTTON.min(height * 0.3), space::SNUG);
    let (title, hero) = (Text::title(title), Text::title(title).size(font_size::HERO));
    // A championship's name starts smaller, so that it can shrink far enough to be read whole.
    let title = if hero.width(ui) > place.width() * 1.4 { title } else { hero };
    let place = title.paint(ui, place, Align2::LEFT_BOTTOM);
    let buttons = rect.take_bottom(height::TALL_BUTTON, space::GAP);
    blurb.put(ui, rect, Align2::LEFT_TOP);
    (place, buttons)
}

fn game_night(ui: &mut Ui, words: Rect, faces: Rect, app: &mut App) {
    let champion = app.reigning_champion().map(|then| then.as_remembered(&app.roster.players));
    let blurb = match &champion {
        Some(champion) => say!(home_who_takes_the_crown, name = champion.name),
        None => say!(home_who_wins_the_crown).into(),
    };
    let (title, mut buttons) = say_what(ui, words, say!(home_game_night), &blurb);
    access::label(ui, title, say!(home_game_night));
    let play = Button::gold(say!(home_play)).named(say!(home_play_game_night));
    if play.put(ui, buttons.cut_left(width::MAIN_BUTTON)).clicked() {
        Setup::open(app, Plan::Championship);
    }
    if app.roster.players.is_empty() && champion.is_none() {
        let spots = spots(faces, 5, Some(2), 0.0);
        return posters::contenders(ui, &Vec::from_iter(spots.map(|(face, _)| face)));
    }
    household(ui, faces, app, champion);
}

/// The Champion in the middle, among those who played last.
fn household(ui: &mut Ui, mut rect: Rect, app: &mut App, champion: Option<Player>) {
    let mut players = app.roster.players.clone();
    players.retain(|player| champion.as_ref().is_none_or(|champion| champion.id != player.id));
    let room = MOST_FACES - usize::from(champion.is_some());
    if players.len() > room {
        players.sort_by_key(|player| !app.settings.last_party.contains(&player.id));
        more(ui, &mut rect, players.split_off(room).len());
    }
    let middle = champion.is_some().then_some(players.len() / 2);
    players.splice(players.len() / 2..players.len() / 2, champion);
    for (at, (player, (face, name))) in
        players.iter().zip(spots(rect, players.len(), middle, height::HEADING)).enumerate()
    {
        avatar::paint_bare(ui, face, player);
        if middle == Some(at) {
            avatar::crown(ui, face);
        }
        name_text(player).put(ui, name, Align2::CENTER_CENTER);
        // She will press her face wherever she sees it. The keyboard has her tile.
        if player.little && ui.interact(face, ui.scope_id().with(player.id), Sense::CLICK).clicked()
        {
            setup::play_the_computer(app, player.clone());
        }
    }
}

fn carry_on(ui: &mut Ui, words: Rect, faces: Rect, app: &mut App, latest: &ListedSeries) {
    let standings = &latest.standings.as_remembered(&app.roster.players);
    let (title, name) = match (standings.target, standings.under_way) {
        (None, Some(kind)) => (kind.name(), say!(home_quick_in_progress, game = kind.name())),
        _ => (standings.name.as_str(), say!(home_in_progress, name = standings.name)),
    };
    let played = series::last_played(standings.played);
    let blurb =
        standings.match_point().map_or(played.clone(), |tension| format!("{tension}\n{played}"));
    let (title, mut buttons) = say_what(ui, words, title, &blurb);
    access::label(ui, title, &name);
    let main = buttons.take_left(buttons.width() * 0.5, space::GAP);
    if Button::gold(say!(home_continue)).put(ui, main).clicked() {
        opening::resume(app, latest);
    }
    let another = Button::plain(say!(home_new_game_night)).named(say!(home_play_game_night));
    if another.put(ui, buttons.shrink2(vec2(0.0, space::GAP))).clicked() {
        Setup::open(app, Plan::Championship);
    }
    if standings.has_no_reader() {
        signs::point_at(ui, main.translate(vec2(space::SNUG, space::PAD)), ui.scope_id());
    }
    race(ui, faces, standings);
}

/// Those in the lead, each over their wins.
fn race(ui: &mut Ui, mut rect: Rect, standings: &Standings) {
    let is_in = |row: &&Standing| !row.left || row.wins > 0;
    let mut rows = Vec::from_iter(standings.rows.iter().filter(is_in));
    if rows.len() > MOST_FACES {
        rows = standings.ranked().into_iter().filter(is_in).collect();
        more(ui, &mut rect, rows.split_off(MOST_FACES).len());
    }
    for (row, (face, mut below)) in
        rows.iter().zip(spots(rect, rows.len(), None, height::HEADING + height::LABEL))
    {
        avatar::paint(ui, face, &row.player);
        access::label(ui, face.union(below), &row.words());
        name_text(&row.player).paint(ui, below.cut_top(height::HEADING), Align2::CENTER_CENTER);
        match standings.holes().filter(|&holes| holes <= MOST_PEGS) {
            Some(holes) => {
                let pegs =
                    layout::centre(below, (width::PEG * holes as f32).min(face.width() * 0.9));
                score_keeper::pegs(ui, pegs, Id::unique(("home", standings.id)), row, holes);
            }
            None if standings.games == 0 || !standings.has_score() => {}
            None => _ = Text::lead(row.wins.to_string()).paint(ui, below, Align2::CENTER_CENTER),
        }
    }
}

fn name_text(player: &Player) -> Text {
    Text::lead(&player.name)
        .size(font_size::LARGE_BUTTON)
        .colour(avatar::colour_of(player))
        .lines(1)
}

fn more(ui: &mut Ui, rect: &mut Rect, count: usize) {
    let words = Text::lead(format!("+{count}")).colour(colour::SOFT);
    words.put(ui, rect.cut_right(width::NUMBER), Align2::RIGHT_CENTER);
}

/// A row of faces that stand on one line, each with a place `below` high under it.
/// The one at `crowned` is larger, and has room for its crown.
fn spots(
    rect: Rect,
    count: usize,
    crowned: Option<usize>,
    below: f32,
) -> impl Iterator<Item = (Rect, Rect)> {
    let (extra, tallest) =
        if crowned.is_some() { (CHAMPION - 1.0, CHAMPION * 1.3) } else { (0.0, 1.0) };
    let across = count as f32 + extra;
    let side =
        (rect.width() / across).min((rect.height() - below) / tallest).min(avatar_size::TILE);
    let mut row =
        Rect::from_center_size(rect.center(), vec2(side * across, side * tallest + below));
    (0..count).map(move |at| {
        let side = if crowned == Some(at) { side * CHAMPION } else { side };
        let mut column = row.cut_left(side).shrink2(vec2(space::HAIR, 0.0));
        let under = column.cut_bottom(below);
        (column.cut_bottom(column.width()), under)
    })
}
