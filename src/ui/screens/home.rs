//! The first screen: carry on, or play, in one click.

use super::series::{self, opening};
use super::setup::{Plan, Setup, posters};
use super::{deleted, hall, packs, players, sets, settings};
use crate::table::Spotlight;
use crate::ui::screens::phones;
use crate::ui::screens::prelude::*;
use crate::ui::state::saves::ListedSeries;
use crate::ui::widgets::score_keeper;
use crate::words;

type Open = fn(&mut App);

#[derive(Default)]
pub struct Home {}

impl Screen for Home {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        app.table.set_spotlight(Spotlight::Elsewhere);
        let whole = ui.max_rect();
        let margin = vec2(whole.width() * 0.044, whole.height() * 0.05);
        let latest = app.series_to_continue().cloned();
        layout::column(ui, "home", layout::centre(whole.shrink2(margin), width::PAGE), |ui| {
            ui.spacing_mut().item_spacing.y = space::MARGIN;
            heading(ui, app);
            if let Some(latest) = &latest {
                carry_on(ui, app, latest);
            }
            games(ui, app, latest.is_none());
            layout::wrap(ui, |ui| {
                for (label, open) in places() {
                    if Button::plain(label).pressed(ui) {
                        open(app);
                    }
                }
            });
        });
    }
}

fn heading(ui: &mut Ui, app: &mut App) {
    let mut row = ui.max_rect().cut_top(height::TOP_BAR);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(Text::title("Parlour").size(font_size::HERO));
        ui.add(Text::soft(say!(home_motto)).size(font_size::LEAD));
    });
    if Button::quiet(say!(settings_title)).at_right(ui, &mut row) {
        app.open(settings::SettingsScreen);
    }
    layout::right(ui, "phones", &mut row, |ui| phones::button(ui, app));
    if let Some(champion) = app.reigning_champion() {
        let words = say!(saves_champion, name = champion.name);
        let words = Text::lead(words).colour(colour::GOLD).lines(1);
        let most = row.width() * 0.6 - space::PAD;
        row.cut_right(space::PAD);
        row = row.cut_right((avatar_size::LARGE + words.width(ui) + space::PAD).min(most));
        avatar::paint_left(ui, &mut row, avatar_size::LARGE, Some(champion));
        words.put(ui, row, Align2::LEFT_CENTER);
    }
}

/// They fill what the row of places leaves.
fn games(ui: &mut Ui, app: &mut App, are_main: bool) {
    let height = ui.available_height() - space::MARGIN - places_height(ui);
    let [faces, poll] = layout::columns(layout::strip(ui, height), space::MARGIN);
    if game_tile(ui, faces, say!(rules_mystery), say!(home_mystery_blurb), are_main, posters::fan) {
        Setup::open(app, Plan::QuickMystery);
    }
    if game_tile(ui, poll, say!(rules_split), say!(home_split_blurb), false, posters::bars) {
        Setup::open(app, Plan::QuickSplit);
    }
}

fn places() -> [(&'static str, Open); 7] {
    [
        (say!(home_championship), |app| Setup::open(app, Plan::Championship)),
        (say!(home_saved), series::list::open),
        (say!(home_sets), sets::open),
        (say!(home_packs), packs::open),
        (say!(home_hall), hall::open),
        (say!(home_players), |app| app.open(players::Players::default())),
        (say!(deleted_title), deleted::open),
    ]
}

/// One row or two.
fn places_height(ui: &Ui) -> f32 {
    let widths = places().map(|(label, _)| Button::plain(label).natural_size(ui).x + space::SNUG);
    let fits = widths.iter().sum::<f32>() - space::SNUG <= ui.available_width();
    if fits { height::BUTTON } else { 2.0 * height::BUTTON + space::SNUG }
}

fn carry_on(ui: &mut Ui, app: &mut App, latest: &ListedSeries) {
    let (standings, strip) = (&latest.standings, layout::strip(ui, height::BANNER));
    let mut inside = layout::edged_panel(ui, strip, colour::GOLD).shrink2(vec2(space::GAP, 0.0));
    layout::right(ui, "continue", &mut inside, |ui| {
        if Button::gold(say!(home_continue)).pressed(ui) {
            opening::resume(app, latest);
        }
        ui.add_space(space::GAP);
        ui.add(Text::soft(series::last_played(standings.played)));
    });
    let what = match (standings.target, standings.under_way) {
        (None, Some(kind)) => say!(home_quick_in_progress, game = kind.name()),
        _ => say!(home_in_progress, name = standings.name),
    };
    Text::caption(what).lines(1).put(ui, inside.cut_top(height::LABEL), Align2::LEFT_CENTER);
    if standings.target.is_some() || standings.games > 0 {
        score_keeper::ui(ui, inside, standings, Align::Min);
    } else {
        let names = words::all_of(standings.active().map(|player| &player.name));
        Text::lead(names).lines(1).put(ui, inside, Align2::LEFT_CENTER);
    }
}

fn game_tile(
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    blurb: &str,
    is_main: bool,
    picture: fn(&Ui, Rect),
) -> bool {
    // The whole tile is a target for small hands. The keyboard has the button.
    let tile = ui.interact(rect, ui.scope_id().with(name), Sense::CLICK);
    let mut inside = layout::panel(ui, rect).shrink(space::GAP);
    if tile.hovered() {
        layout::edged_panel(ui, rect, colour::LINE);
        ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
    }
    let play = say!(home_play);
    let button = if is_main { Button::gold(play) } else { Button::cream(play) };
    let (button_size, title, blurb) =
        (button.natural_size(ui), Text::heading(name), Text::soft(blurb));
    let width = (inside.width() - button_size.x - space::GAP).min(width::NARROW_SIDEBAR);
    let mut words =
        inside.cut_bottom(title.line_height(ui) + space::TIGHT + blurb.height(ui, width));
    picture(ui, inside.with_max_y(inside.bottom() - space::PAD));
    let spot = words.cut_right(button_size.x).cut_bottom(button_size.y);
    blurb.put(ui, words.with_max_x(words.left() + width), Align2::LEFT_BOTTOM);
    title.lines(1).put(ui, words, Align2::LEFT_TOP);
    let button = button.named(say!(home_play_game, name));
    button.put(ui, spot).clicked() || tile.clicked()
}
