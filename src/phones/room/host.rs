//! What the host sees of the room, and can do to it.

use super::state::Phone;
use super::{PhoneNumber, Room};
use crate::base::id::PlayerId;
use crate::phones::keys::Code;
use crate::phones::network::Network;
use crate::phones::saved::Seat;
use crate::series::player::Player;
use crate::words::say;

#[derive(Clone, Debug, PartialEq)]
pub struct Guest {
    pub number: PhoneNumber,
    pub device: &'static str,
    pub connected: bool,
    pub seat: Option<Player>,
    /// The seat that needs the host's yes.
    pub wants: Option<Player>,
}

impl Room {
    pub fn code(&self) -> String {
        self.state().code.clone().into()
    }

    pub fn is_locked(&self) -> bool {
        self.state().locked
    }

    /// The phones that are connected, and those whose seat is waiting for them.
    pub fn guests(&self) -> Vec<Guest> {
        let (state, view) = (self.state(), self.table().view());
        let person = |id| state.person(id, view.as_deref());
        let guest = |phone: &Phone| Guest {
            number: phone.pass.number,
            device: phone.pass.device.word(),
            connected: phone.line.is_some(),
            seat: phone.player().and_then(person),
            wants: phone.wants.and_then(person),
        };
        let expected = state.phones.iter().filter(|phone| phone.expected).map(guest);
        expected.filter(|guest| guest.connected || guest.seat.is_some()).collect()
    }

    /// A locked room lets no new phone in, and no phone take a seat.
    pub fn set_locked(&self, locked: bool) {
        self.change(|state| state.locked = locked);
    }

    /// Whether phones come back on by themselves if the program is restarted this evening.
    pub fn set_left_on(&self, left_on: bool) {
        self.change(|state| state.left_on = left_on);
    }

    /// Keeps the seats on their phones while the port is closed, as when the Wi-Fi drops out.
    pub fn set_paused(&self, paused: bool) {
        self.change(|state| state.paused = paused);
    }

    /// Whether the host has said yes to phones on this network.
    pub fn trusts(&self, network: &Network) -> bool {
        network.id.as_ref().is_some_and(|id| self.state().networks.contains(id))
    }

    /// One that could not be known again is not remembered.
    pub fn trust(&self, network: &Network) {
        if !self.trusts(network) {
            self.change(|state| state.networks.extend(network.id.clone()));
        }
    }

    pub fn trusts_any(&self) -> bool {
        !self.state().networks.is_empty()
    }

    pub fn forget_networks(&self) {
        self.change(|state| state.networks.clear());
    }

    /// For a change that the room cannot see, such as the language.
    pub fn tell_phones(&self) {
        self.change(|_| ());
    }

    pub fn save_if_missing(&self) {
        self.state().saved.save_if_missing(self.table().writer());
    }

    /// The phones that are in stay in.
    pub fn change_code(&self) {
        self.change(|state| state.code = Code::random());
    }

    /// Says yes to a request, or hands over a seat unasked.
    pub fn give_seat(&self, number: PhoneNumber, player: PlayerId) {
        self.change(|state| {
            if state.phone(number).is_some() {
                state.seat(number, Seat { player, taken: None });
            }
        });
    }

    pub fn say_no(&self, number: PhoneNumber) {
        self.unseat(number, say!(seat_refused));
    }

    pub fn hand_to_keyboard(&self, number: PhoneNumber) {
        self.unseat(number, say!(seat_to_keyboard));
    }

    /// Its token is void, and its seat goes to the keyboard.
    pub fn remove(&self, number: PhoneNumber) {
        self.change(|state| state.phones.retain(|phone| phone.pass.number != number));
    }

    fn unseat(&self, number: PhoneNumber, note: &'static str) {
        self.change(|state| {
            if let Some(phone) = state.phone(number) {
                phone.stand(Some(note));
            }
        });
    }
}
