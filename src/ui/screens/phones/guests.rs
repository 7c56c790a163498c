//! Who is connected, and moving seats between phones and the keyboard.

use crate::phones::{Guest, PhoneNumber, Room};
use crate::ui::screens::prelude::*;

const ROW: f32 = 62.0;

#[derive(Default)]
pub struct Guests {
    /// The phone that the host is choosing a seat for.
    seating: Option<PhoneNumber>,
}

impl Guests {
    pub fn ui(&mut self, ui: &mut Ui, guests: &[Guest], room: &Room) {
        let connected = guests.iter().filter(|guest| guest.connected).count();
        let count = match connected {
            0 => "Waiting for phones".into(),
            count => format!("{} connected", crate::base::text::count(count, "phone")),
        };
        ui.add(Text::heading(&count));
        access::announce(ui, "phones", &count);
        for guest in guests {
            self.row(ui, guest, room);
        }
    }

    fn row(&mut self, ui: &mut Ui, guest: &Guest, room: &Room) {
        let (number, row) = (guest.number, layout::strip(ui, ROW));
        ui.painter().rect_filled(row, size::ROUND_BUTTON, colour::WELL);
        let whose = guest.seat.as_ref().map_or(number.to_string(), |player| player.name.clone());
        let mut rest = layout::row_back(ui, number, row.shrink(8.0), |ui| {
            let remove = Button::quiet("Remove").named(format!("Remove the phone: {whose}"));
            if remove.pressed(ui) {
                room.remove(number);
            }
            let keyboard = Button::plain("To keyboard").named(format!("To keyboard: {whose}"));
            if guest.seat.is_some() && keyboard.small().pressed(ui) {
                room.hand_to_keyboard(number);
            }
            let seat = Button::plain("Seat…").named(format!("Choose a seat: {whose}"));
            if guest.connected && seat.small().pressed(ui) {
                self.seating = Some(number);
            }
            ui.available_rect_before_wrap()
        });
        let face = rest.cut_left(ROW - 16.0);
        rest.cut_left(size::GAP);
        let name = match &guest.seat {
            Some(player) => {
                avatar::paint(ui, face, player);
                Text::lead(&player.name).colour(avatar::colour_of(player))
            }
            None => {
                ui.painter().circle_filled(face.center(), face.width() / 2.0, colour::CONTROL);
                Text::lead("?").paint(ui, face, Align2::CENTER_CENTER);
                Text::lead("Choosing a seat")
            }
        };
        name.lines(1).put(ui, rest.cut_top(26.0), Align2::LEFT_CENTER);
        let status = match guest.connected {
            true => Text::small(format!("{number} · {}", guest.device)),
            false => Text::small(format!("Away · {number} is asleep or out of reach"))
                .colour(colour::BAD),
        };
        status.lines(1).put(ui, rest, Align2::LEFT_CENTER);
    }

    pub fn dialog(&mut self, ui: &Ui, room: &Room) {
        let Some(number) = self.seating else { return };
        let open = dialog::show(ui, &format!("Who is holding {number}?"), 620.0, |ui| {
            let offers = room.offers();
            ui.add(Text::soft(match offers.is_empty() {
                true => "There are no players yet. A guest can add a name on the phone.",
                false => "That phone will see their card and their vote, and no other phone will.",
            }));
            let chosen = layout::wrap(ui, |ui| {
                let pressed =
                    offers.iter().filter(|it| Button::player(&it.player, false).pressed(ui));
                pressed.fold(None, |_, offer| Some(offer.player.id))
            });
            if dialog::buttons(ui, |ui| Button::plain("Cancel").pressed(ui)) || chosen.is_some() {
                chosen.into_iter().for_each(|player| room.give_seat(number, player));
                ui.close();
            }
        });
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
            format!("{} has that seat now, and would lose it.", other.number)
        }
        Some(other) => format!("{} has that seat, but is away.", other.number),
        None => "That seat holds a secret, which the phone would see.".into(),
    };
    let mut yes = false;
    let open = dialog::show(ui, &format!("Is {name} holding {number}?"), 500.0, |ui| {
        let mut row = layout::strip(ui, 84.0);
        avatar::paint(ui, row.cut_left(84.0), player);
        row.cut_left(size::PAD);
        let words = format!("{number} ({}) asks to play as {name}. {stake}", guest.device);
        Text::soft(words).put(ui, row, Align2::LEFT_CENTER);
        dialog::buttons(ui, |ui| {
            yes = Button::solid("Yes, give the seat", colour::GOOD).pressed(ui);
            if Button::plain("No").pressed(ui) || yes {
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
