//! The page that the room scans, and where the host looks after the phones.

use super::guests::Guests;
use super::help;
use super::invitation::Invitation;
use crate::games::split::question::Choice;
use crate::ui::screens::prelude::*;
use crate::ui::state::phones::{self, Purpose};

#[derive(Default)]
pub struct Panel {
    invitation: Invitation,
    guests: Guests,
    helping: bool,
}

impl Screen for Panel {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        if self.helping {
            self.helping = help::dialog(ui, app);
        }
        if let Some(server) = &app.phones.server {
            self.guests.dialog(ui, server.room());
        }
        let page = top_bar::page(ui, say!(phones_title));
        if page.back {
            app.back();
        }
        let Some(server) = &app.phones.server else { return while_off(ui, page.body, app) };
        let room = server.room().clone();

        layout::row_back(ui, "bar", page.bar, |ui| {
            if Button::quiet(say!(phones_switch_off)).pressed(ui) {
                app.phones.switch_off();
            }
            if Button::quiet(say!(phones_change_code)).pressed(ui) {
                room.change_code();
            }
            if Button::quiet(say!(phones_cannot_connect)).pressed(ui) {
                phones::survey(app, Purpose::ListAddresses);
                self.helping = true;
            }
        });
        let mut right = layout::centre(page.body, size::PAGE);
        let left = right.cut_left(right.width() * 0.42);
        right.cut_left(size::PAD);
        let mut left = layout::panel(ui, left);
        let heading = match room.is_locked() {
            true => Text::heading(say!(phones_locked_heading)).colour(colour::BAD),
            false => Text::heading(say!(phones_scan)),
        };
        heading.lines(1).centred().put_top(ui, &mut left);
        if let Some(server) = &app.phones.server {
            self.invitation.ui(ui, left, &app.phones, server);
        }

        let mut foot = right.cut_bottom(size::TOP_BAR);
        right.cut_bottom(size::PAD);
        let guests = room.guests();
        layout::scroll(ui, "guests", layout::panel(ui, right), |ui| {
            self.guests.ui(ui, &guests, &room);
            if guests.iter().all(|guest| !guest.connected) {
                ui.add_space(size::MARGIN);
                ui.add(Text::caption(say!(phones_if_nobody)));
                help::advice(ui);
            }
        });
        if layout::right(ui, "done", &mut foot, |ui| Button::gold(say!(done)).pressed(ui)) {
            app.back();
        }
        layout::column(ui, "lock", foot, |ui| {
            let mut locked = room.is_locked();
            let note = say!(phones_lock_note);
            if controls::switch(ui, &mut locked, say!(phones_lock), note) {
                room.set_locked(locked);
            }
        });
    }
}

fn while_off(ui: &mut Ui, body: Rect, app: &mut App) {
    let mut room = layout::centre(body, size::LEAST_ROOM.x);
    room.cut_top(((room.height() - size::LEAST_ROOM.y + size::TOP_BAR) / 2.0).max(0.0));
    let title = Text::title(say!(phones_off_title));
    title.centred().put_top(ui, &mut room);
    let steps = [
        (say!(phones_step_scan), say!(phones_step_scan_how)),
        (say!(phones_step_name), say!(phones_step_name_how)),
        (say!(phones_step_play), say!(phones_step_play_how)),
    ];
    room.cut_top(size::GAP);
    let tiles: [Rect; 3] = layout::columns(room.cut_top(size::NARROW / 2.0), size::PAD);
    for (at, (tile, (title, words))) in tiles.into_iter().zip(steps).enumerate() {
        let mut inside = layout::panel(ui, tile);
        let badge = inside.cut_top(size::TOP_BAR);
        ui.painter().circle_filled(badge.center(), size::HEADING, colour::answer(Choice::ALL[at]));
        let number = Text::heading((at + 1).to_string()).colour(colour::INK);
        number.paint(ui, badge, Align2::CENTER_CENTER);
        Text::lead(title).put(ui, inside.cut_top(size::CHIP), Align2::CENTER_CENTER);
        Text::soft(words).put(ui, inside, Align2::CENTER_TOP);
    }
    room.cut_top(size::MARGIN);
    let switch_on = Button::gold(say!(phones_switch_on));
    if switch_on.put(ui, layout::centre(room.cut_top(size::BUTTON), size::SIDEBAR)).clicked() {
        phones::survey(app, Purpose::SwitchOn);
    }
    room.cut_top(size::PAD);
    layout::scroll(ui, "small print", layout::centre(room, size::WIDE), |ui| {
        if let Some(problem) = app.phones.problem.clone() {
            controls::problem(ui, &problem);
            help::addresses(ui, app);
        } else {
            ui.add(Text::small(say!(phones_small_print)).centred());
        }
    });
}
