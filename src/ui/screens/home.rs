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
        let mut body = layout::centre(whole.shrink2(margin), width::PAGE);
        let mut corner = body.with_max_y(body.top() + height::TOP_BAR);
        layout::top(ui, "title", &mut body, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Text::title("Parlour").size(font_size::HERO));
            ui.add(Text::soft(say!(home_motto)).size(font_size::LEAD));
            ui.add_space(space::GAP);
        });
        let latest = app.series_to_continue().cloned();
        if let Some(latest) = &latest {
            let strip = body.cut_top(height::BANNER);
            layout::column(ui, "latest", strip, |ui| carry_on(ui, app, latest));
            body.cut_top(space::MARGIN);
        }
        let foot = body.cut_bottom(places_height(ui, body.width()));
        body.cut_bottom(space::MARGIN);
        let [faces, poll] = layout::columns(body, space::MARGIN);
        let blurb = say!(home_mystery_blurb);
        if game_tile(ui, faces, say!(rules_mystery), blurb, latest.is_none(), posters::fan) {
            Setup::open(app, Plan::QuickMystery);
        }
        let blurb = say!(home_split_blurb);
        if game_tile(ui, poll, say!(rules_split), blurb, false, posters::bars) {
            Setup::open(app, Plan::QuickSplit);
        }
        layout::column(ui, "places", foot, |ui| {
            layout::wrap(ui, |ui| {
                for (label, open) in places() {
                    if Button::plain(label).pressed(ui) {
                        open(app);
                    }
                }
            });
        });
        layout::right(ui, "corner", &mut corner, |ui| {
            if Button::quiet(say!(settings_title)).pressed(ui) {
                app.open(settings::SettingsScreen);
            }
            phones::button(ui, app);
        });
        if let Some(champion) = app.reigning_champion() {
            corner.cut_left(corner.width() / 2.5);
            corner.cut_right(space::PAD);
            let words = Text::lead(say!(saves_champion, name = champion.name))
                .colour(colour::GOLD)
                .lines(1);
            corner = corner
                .cut_right((words.width(ui) + avatar_size::LARGE + space::PAD).min(corner.width()));
            avatar::paint(ui, corner.cut_left(avatar_size::LARGE), champion);
            words.put(ui, corner.with_min_x(corner.left() + space::GAP), Align2::LEFT_CENTER);
        }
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

/// One row or two. Worked out beforehand, so that the first screen is laid out only once.
fn places_height(ui: &Ui, width: f32) -> f32 {
    let widths = places().map(|(label, _)| Button::plain(label).natural_size(ui).x + space::GAP);
    if widths.iter().sum::<f32>() <= width {
        height::BUTTON
    } else {
        2.0 * height::BUTTON + space::GAP
    }
}

fn carry_on(ui: &mut Ui, app: &mut App, latest: &ListedSeries) {
    let standings = &latest.standings;
    let mut inside =
        layout::edged_panel(ui, ui.max_rect(), colour::GOLD).shrink2(vec2(space::GAP, 0.0));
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
