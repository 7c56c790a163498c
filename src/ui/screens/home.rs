//! The first screen: carry on, or play, in one click.

use super::series::{self, opening};
use super::setup::{Plan, Setup, posters};
use super::{hall, packs, players, sets, settings};
use crate::ui::screens::phones;
use crate::ui::screens::prelude::*;
use crate::ui::state::shelf::Shelved;
use crate::ui::widgets::score_keeper;
use crate::words;

type Open = fn(&mut App);

#[derive(Default)]
pub struct Home {}

impl Screen for Home {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        let whole = ui.max_rect();
        let margin = vec2(whole.width() * 0.044, whole.height() * 0.05);
        let mut room = layout::centre(whole.shrink2(margin), 1400.0);
        let mut head = room.cut_top(112.0);
        let corner = head.with_max_y(head.top() + size::TOP_BAR);
        Text::title("Parlour").size(size::HERO).put(ui, head.cut_top(68.0), Align2::LEFT_CENTER);
        let motto = Text::soft("Game night, on the computer you already have").size(size::LEAD);
        motto.put(ui, head, Align2::LEFT_TOP);
        let foot = room.cut_bottom(size::BUTTON);
        room.cut_bottom(24.0);

        let latest = app.shelf.series.iter().find(|it| it.standings.is_open()).cloned();
        if let Some(latest) = &latest {
            layout::column(ui, "latest", room.cut_top(92.0), |ui| carry_on(ui, app, latest));
            room.cut_top(22.0);
        }
        let [faces, poll] = layout::columns(room, 24.0);
        let blurb = "Ask, flip, guess. Two players, or you against the computer.";
        if game_tile(ui, faces, "Mystery Faces", blurb, latest.is_none(), posters::fan) {
            Setup::open(app, Plan::QuickMystery);
        }
        let blurb = "Guess what the room will pick. Three players or more.";
        if game_tile(ui, poll, "Three-Way Split", blurb, false, posters::bars) {
            Setup::open(app, Plan::QuickSplit);
        }
        layout::row(ui, "more", foot, |ui| {
            let places: [(&str, Open); 6] = [
                ("New championship", |app| Setup::open(app, Plan::Championship)),
                ("Saved games", |app| app.open(series::list::SavedGames::default())),
                ("Face sets", sets::open),
                ("Question packs", packs::open),
                ("Hall of fame", hall::open),
                ("Players", |app| app.open(players::Players::default())),
            ];
            for (label, open) in places {
                if Button::plain(label).pressed(ui) {
                    open(app);
                }
            }
        });
        layout::row_back(ui, "corner", corner, |ui| {
            if Button::quiet("Settings").pressed(ui) {
                app.open(settings::SettingsScreen);
            }
            phones::button(ui, app);
        });
    }
}

fn carry_on(ui: &mut Ui, app: &mut App, latest: &Shelved) {
    let standings = &latest.standings;
    let mut inside = layout::edged_panel(ui, ui.max_rect(), colour::GOLD).shrink2(vec2(12.0, 0.0));
    let button = inside.cut_right(124.0).shrink2(vec2(0.0, 7.0));
    let when = Text::soft(format!("Last played {}", series::when(standings.played)));
    let when_spot = inside.cut_right(when.width(ui) + 24.0);
    let what = match (standings.target, standings.under_way) {
        (None, Some(kind)) => format!("{} in progress", kind.name()),
        _ => format!("In progress: {}", standings.name),
    };
    Text::caption(what).lines(1).put(ui, inside.cut_top(24.0), Align2::LEFT_CENTER);
    if standings.target.is_some() || standings.games > 0 {
        score_keeper::ui(ui, inside, standings, Align::Min);
    } else {
        let names = words::all_of(standings.active().map(|player| &player.name));
        Text::lead(names).lines(1).put(ui, inside, Align2::LEFT_CENTER);
    }
    when.put(ui, when_spot, Align2::LEFT_CENTER);
    if Button::gold("Continue").put(ui, button).clicked() {
        opening::resume(app, latest);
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
    let mut inside = layout::panel(ui, rect).shrink(12.0);
    if tile.hovered() {
        layout::edged_panel(ui, rect, colour::LINE);
        ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
    }
    let mut words = inside.cut_bottom(78.0);
    picture(ui, inside.with_max_y(inside.bottom() - size::PAD));
    let spot = words.cut_right(88.0).cut_bottom(size::BUTTON);
    Text::heading(name).put(ui, words.cut_top(36.0), Align2::LEFT_TOP);
    let narrow = words.with_max_x((words.left() + 290.0).min(words.right() - size::GAP));
    Text::soft(blurb).put(ui, narrow, Align2::LEFT_TOP);
    let button = if is_main { Button::gold("Play") } else { Button::cream("Play") };
    button.named(format!("Play {name}")).put(ui, spot).clicked() || tile.clicked()
}
