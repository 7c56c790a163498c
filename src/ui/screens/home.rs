//! The first screen: carry on, or play, in one click.

use super::series::{self, opening};
use super::setup::{Plan, Setup};
use super::{hall, packs, players, sets, settings};
use crate::faces::cast::Portrait;
use crate::series::player;
use crate::split::question::Choice;
use crate::ui::phones;
use crate::ui::prelude::*;
use crate::ui::shelf::Shelved;
use crate::ui::widgets::{card, score_keeper};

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
        if game_tile(ui, faces, "Mystery Faces", blurb, latest.is_none(), paint_fan) {
            Setup::open(app, Plan::QuickMystery);
        }
        let blurb = "Guess what the room will pick. Three players or more.";
        if game_tile(ui, poll, "Three-Way Split", blurb, false, paint_bars) {
            Setup::open(app, Plan::QuickSplit);
        }
        layout::row(ui, "more", foot, |ui| {
            let places: [(&str, fn(&mut App)); 6] = [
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
    score_keeper::ui(ui, inside, standings, Align::Min);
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

fn paint_fan(ui: &Ui, rect: Rect) {
    let width = (rect.width() / 3.7).min(rect.height() / 1.42);
    let shown = player::looks().filter(|(name, _)| ["Ada", "Cleo", "Hugo", "Umar"].contains(name));
    for ((name, look), lean) in shown.zip([-1.5_f32, -0.5, 0.5, 1.5]) {
        let middle = rect.center() + vec2(lean * 0.84, lean * lean * 0.055 - 0.05) * width;
        let spot = Rect::from_center_size(middle, vec2(1.0, card::ASPECT) * width);
        card::paint_turned(ui, spot, name, &Portrait::Drawn(look), lean * 0.12);
    }
}

fn paint_bars(ui: &Ui, rect: Rect) {
    let unit = (rect.width() / 4.6).min(rect.height() / 2.5);
    let chart = Rect::from_center_size(rect.center(), vec2(3.4, 2.4) * unit);
    let mut voters = player::looks().skip(4).step_by(3);
    let bars = layout::columns::<3>(chart, unit * 0.2);
    for ((choice, mut bar), votes) in Choice::ALL.into_iter().zip(bars).zip([2_u8, 3, 1]) {
        let mut bar = bar.cut_bottom((0.62 + 0.59 * f32::from(votes)) * unit);
        ui.painter().rect_filled(bar, unit * 0.14, colour::answer(choice));
        let letter = Text::title(choice.letter()).size(unit * 0.42).colour(colour::INK);
        letter.paint(ui, bar.cut_bottom(unit * 0.56), Align2::CENTER_CENTER);
        for (_, look) in voters.by_ref().take(votes.into()) {
            avatar::paint_look(
                ui,
                bar.cut_bottom(unit * 0.59).shrink(unit * 0.03),
                look,
                colour::INK,
            );
        }
    }
}
