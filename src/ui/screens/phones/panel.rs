//! The page that the room scans, and where the host looks after the phones.

use std::net::SocketAddr;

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
        let page = top_bar::page(ui, "Phones");
        if page.back {
            app.back();
        }
        let Some(server) = &app.phones.server else { return while_off(ui, page.body, app) };
        let (room, ip) = (server.room().clone(), app.phones.shown_ip(server));
        let (link, address) = (server.link(ip), SocketAddr::new(ip, server.address().port()));
        layout::row_back(ui, "bar", page.bar, |ui| {
            if Button::quiet("Switch phones off").pressed(ui) {
                app.phones.switch_off();
            }
            if Button::quiet("Change the code").pressed(ui) {
                room.change_code();
            }
            if Button::quiet("Can’t connect?").pressed(ui) {
                phones::survey(app, Purpose::ListAddresses);
                self.helping = true;
            }
        });
        let mut right = layout::centre(page.body, 1240.0);
        let left = right.cut_left(right.width() * 0.42);
        right.cut_left(size::PAD);
        self.invitation.ui(ui, layout::panel(ui, left), &link, address, &room.code());

        let mut foot = right.cut_bottom(58.0);
        right.cut_bottom(size::PAD);
        let guests = room.guests();
        layout::scroll(ui, "guests", layout::panel(ui, right), |ui| {
            self.guests.ui(ui, &guests, &room);
            if guests.iter().all(|guest| !guest.connected) {
                ui.add_space(size::MARGIN);
                ui.add(Text::caption("If nobody gets in"));
                help::advice(ui);
            }
        });
        let done = foot.cut_right(170.0);
        foot.cut_right(2.0 * size::PAD);
        foot.cut_left(size::PAD);
        layout::column(ui, "lock", foot, |ui| {
            let mut locked = room.is_locked();
            let note = "No new phone gets in, or takes a seat.";
            if controls::switch(ui, &mut locked, "Lock the room", note) {
                room.set_locked(locked);
            }
        });
        if Button::gold("Done").put(ui, done).clicked() {
            app.back();
        }
    }
}

fn while_off(ui: &mut Ui, body: Rect, app: &mut App) {
    let mut room = layout::centre(body, 940.0);
    room.cut_top(((room.height() - 560.0) / 2.0).max(0.0));
    let title = Text::title("Every phone is a private hand");
    title.put(ui, room.cut_top(64.0), Align2::CENTER_CENTER);
    let steps = [
        (
            "Scan the code",
            "On the same Wi-Fi as this computer. Nothing to install, and no internet.",
        ),
        ("Pick your name", "Or add a new one. Whoever has no phone plays at the keyboard."),
        ("Play in secret", "Your card and your vote stay on your phone. Everybody watches here."),
    ];
    room.cut_top(size::GAP);
    let tiles: [Rect; 3] = layout::columns(room.cut_top(210.0), size::PAD);
    for (at, (tile, (title, words))) in tiles.into_iter().zip(steps).enumerate() {
        let mut inside = layout::panel(ui, tile);
        let badge = inside.cut_top(64.0);
        ui.painter().circle_filled(badge.center(), 26.0, colour::answer(Choice::ALL[at]));
        let number = Text::heading((at + 1).to_string()).colour(colour::INK);
        number.paint(ui, badge, Align2::CENTER_CENTER);
        Text::lead(title).put(ui, inside.cut_top(38.0), Align2::CENTER_CENTER);
        Text::soft(words).put(ui, inside, Align2::CENTER_TOP);
    }
    room.cut_top(size::MARGIN);
    let switch_on = Button::gold("Switch phones on");
    if switch_on.put(ui, layout::centre(room.cut_top(58.0), 300.0)).clicked() {
        phones::survey(app, Purpose::SwitchOn);
    }
    room.cut_top(size::PAD);
    layout::scroll(ui, "small print", layout::centre(room, 620.0), |ui| {
        if let Some(problem) = app.phones.problem.clone() {
            controls::problem(ui, &problem);
            help::addresses(ui, app);
        } else {
            let words = "If the computer asks, allow Parlour on private networks. What phones \
                         send is not encrypted, so use a Wi-Fi that you trust.";
            Text::small(words).put(
                ui,
                ui.max_rect().with_max_y(ui.max_rect().top() + 44.0),
                Align2::CENTER_TOP,
            );
        }
    });
}
