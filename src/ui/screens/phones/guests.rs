//! Who is connected, and moving seats between phones and the keyboard.

use crate::phones::{Guest, PhoneNumber, Room};
use crate::series::player::Player;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::list;

const ROW_HEIGHT: f32 = 108.0;

#[derive(Default)]
pub struct Guests {
    /// The phone that the host is choosing a seat for.
    seating: Option<PhoneNumber>,
    /// A seat to give to a phone, once the host agrees to take it from the one that has it.
    taking: Option<(PhoneNumber, Player, PhoneNumber)>,
}

impl Guests {
    pub fn ui(&mut self, ui: &mut Ui, guests: &[Guest], room: &Room) {
        let connected = guests.iter().filter(|guest| guest.connected).count();
        let count = say!(phones_connected, count = connected);
        ui.add(Text::heading(&count));
        access::announce(ui, "phones", &count);
        for guest in guests {
            self.row(ui, guest, room);
        }
    }

    fn row(&mut self, ui: &mut Ui, guest: &Guest, room: &Room) {
        let (number, mut row) = (guest.number, layout::strip(ui, ROW_HEIGHT));
        row = list::ground(ui, row, colour::WELL);
        let (phone, buttons) = (number.to_string(), row.cut_bottom(height::CHIP));
        let whose = guest.seat.as_ref().map_or(&phone, |player| &player.name);
        layout::row_back(ui, number, buttons, |ui| {
            if Button::quiet(say!(phones_remove))
                .named(say!(phones_remove_named, whose))
                .pressed(ui)
            {
                room.remove(number);
            }
            let keyboard =
                Button::plain(say!(phones_to_keyboard)).small().enabled(guest.seat.is_some());
            if keyboard.named(say!(phones_to_keyboard_named, whose)).pressed(ui) {
                room.hand_to_keyboard(number);
            }
            let seat = Button::plain(say!(phones_seat)).small().enabled(guest.connected);
            if seat.named(say!(phones_seat_named, whose)).pressed(ui) {
                self.seating = Some(number);
            }
        });
        let face = row.cut_left(avatar_size::MEDIUM);
        row.cut_left(space::GAP);
        let name = match &guest.seat {
            Some(player) => {
                avatar::paint(ui, face, player);
                Text::lead(&player.name).colour(avatar::colour_of(player))
            }
            None => {
                ui.painter().circle_filled(face.center(), face.width() / 2.0, colour::CONTROL);
                Text::lead("?").paint(ui, face, Align2::CENTER_CENTER);
                Text::lead(say!(phones_choosing))
            }
        };
        name.lines(1).put_top(ui, &mut row);
        let status = match guest.connected {
            true => Text::small(format!("{phone} · {}", guest.device)),
            false => Text::small(say!(phones_is_away, phone)).colour(colour::BAD),
        };
        status.lines(1).put(ui, row, Align2::LEFT_TOP);
    }

    fn give(&mut self, room: &Room, to: PhoneNumber, player: &Player) {
        let has_it = |guest: &Guest| guest.seat.as_ref().is_some_and(|it| it.id == player.id);
        match room.guests().into_iter().find(|it| it.connected && it.number != to && has_it(it)) {
            Some(holder) => self.taking = Some((to, player.clone(), holder.number)),
            None => room.give_seat(to, player.id),
        }
    }

    pub fn dialog(&mut self, ui: &Ui, room: &Room) {
        dialog::keep_open(&mut self.taking, |(to, player, from)| {
            let title = say!(phones_take_seat_title, name = player.name);
            let detail = say!(phones_take_seat_means, name = player.name, phone = from.to_string());
            let answer =
                dialog::confirm(ui, &title, &detail, Button::danger(say!(phones_take_seat)));
            if answer == Some(true) {
                room.give_seat(*to, player.id);
            }
            answer.is_none()
        });
        let Some(number) = self.seating else { return };
        let open = dialog::show(
            ui,
            &say!(phones_who_holds, phone = number.to_string()),
            width::FORM,
            |ui| {
                let offers = room.offers();
                ui.add(Text::soft(match offers.is_empty() {
                    true => say!(phones_no_players),
                    false => say!(phones_will_see),
                }));
                layout::wrap(ui, |ui| {
                    for offer in &offers {
                        if Button::player(&offer.player, false).pressed(ui) {
                            self.give(room, number, &offer.player);
                            ui.close();
                        }
                    }
                });
                if dialog::buttons(ui, |ui| Button::plain(say!(cancel)).pressed(ui)) {
                    ui.close();
                }
            },
        );
        self.seating = open.then_some(number);
    }
}

/// Puts the first request for a seat to the host. Neither answer is a default.
pub fn ask_host(ui: &Ui, room: &Room) {
    let guests = room.guests();
    let mut asking = guests.iter().filter(|guest| guest.connected);
    let Some((guest, player)) = asking.find_map(|it| Some((it, it.wants.as_ref()?))) else {
        return;
    };
    let (number, name) = (guest.number, &player.name);
    let held = guests.iter().find(|other| other.seat.as_ref().is_some_and(|it| it.id == player.id));
    let stake = match held {
        Some(other) if other.connected => {
            say!(phones_seat_held, phone = other.number.to_string())
        }
        Some(other) => say!(phones_seat_held_away, phone = other.number.to_string()),
        None => say!(phones_seat_secret).into(),
    };
    let (phone, mut yes) = (number.to_string(), false);
    let open = dialog::show(ui, &say!(phones_is_holding, name, phone), width::DIALOG, |ui| {
        let mut row = layout::strip(ui, avatar_size::HUGE);
        avatar::paint(ui, row.cut_left(row.height()), player);
        row.cut_left(space::PAD);
        let words = say!(phones_asks, phone, device = guest.device, name, stake);
        Text::soft(words).put(ui, row, Align2::LEFT_CENTER);
        dialog::buttons(ui, |ui| {
            yes = Button::solid(say!(phones_give_seat), colour::GOOD).pressed(ui);
            if Button::plain(say!(no)).pressed(ui) || yes {
                ui.close();
            }
        });
    });
    match (open, yes) {
        (true, _) => {}
        (false, true) => room.give_seat(number, player.id),
        (false, false) => room.say_no(number),
    }
}
