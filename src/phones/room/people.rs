//! Whom a phone can be: the players at the table, and those whom the household remembers.

use std::collections::BTreeSet;

use super::state::State;
use super::{PhoneNumber, Room};
use crate::base::id::PlayerId;
use crate::base::text;
use crate::phones::picture::Picture;
use crate::series::player::Player;
use crate::series::{Command, Refusal};
use crate::store::roster::Roster;
use crate::table::{GameView, TableView};

/// A seat to choose.
pub struct Offer {
    pub player: Player,
    pub at_table: bool,
    pub on_a_phone: bool,
}

impl State {
    /// May name somebody twice. The table's copy comes first.
    pub fn people<'a>(&'a self, table: Option<&'a TableView>) -> impl Iterator<Item = &'a Player> {
        let playing = table.into_iter().flat_map(|view| view.standings.active());
        playing.chain(&self.for_roster).chain(&self.roster).filter(|player| player.is_human())
    }

    pub fn person(&self, id: PlayerId, table: Option<&TableView>) -> Option<Player> {
        self.people(table).find(|player| player.id == id).cloned()
    }

    pub fn offers(&self, table: Option<&TableView>) -> Vec<Offer> {
        let (seated, mut names) = (self.seated(), BTreeSet::new());
        let mut ids = BTreeSet::new();
        let is_new = |it: &&Player| ids.insert(it.id) && names.insert(text::name_key(&it.name));
        let offer = |player: &Player| Offer {
            player: player.clone(),
            at_table: table.is_some_and(|it| it.standings.active().any(|it| it.id == player.id)),
            on_a_phone: seated.contains(&player.id),
        };
        self.people(table).filter(is_new).map(offer).collect()
    }
}

impl Room {
    /// Puts the names that guests have added into the roster, and takes on the host's changes.
    pub fn share_roster(&self, roster: &mut Roster) {
        let state = self.state();
        if state.for_roster.is_empty() && state.roster == roster.players {
            return;
        }
        drop(state);
        self.change(|state| {
            for player in state.for_roster.drain(..) {
                roster.remember(player);
            }
            state.roster.clone_from(&roster.players);
        });
    }

    /// Takes on this player's drawing and photo, in the roster and in the series on the table.
    pub(in crate::phones) fn set_face(&self, player: Player) -> Result<(), Refusal> {
        let Player { face, photo, .. } = player;
        self.change(|state| {
            let remembered = state.person(player.id, None).unwrap_or_else(|| player.clone());
            state.for_roster.retain(|other| other.id != player.id);
            state.for_roster.push(Player { face, photo, ..remembered });
        });
        let view = self.table().view();
        match view.as_ref().and_then(|view| view.standings.player(player.id)) {
            Some(member) => {
                self.table().command(Command::Update(Player { face, photo, ..member.clone() }))
            }
            None => Ok(()),
        }
    }

    /// Every seat that a phone could have.
    pub fn offers(&self) -> Vec<Offer> {
        self.state().offers(self.table().view().as_deref())
    }

    /// A picture that this phone may see: a player's face, or with a seat, one from the board.
    pub(in crate::phones) fn picture(&self, number: PhoneNumber, name: &str) -> Option<Picture> {
        let mut state = self.state();
        let seated = state.phone(number)?.player().is_some();
        let table = self.table().view();
        let board = match table.as_ref().and_then(|it| it.game.as_ref()).map(|it| &it.view) {
            Some(GameView::Mystery { view, .. }) if seated => Some(&*view.cast),
            _ => None,
        };
        let members = table.iter().flat_map(|it| &it.standings.rows).map(|row| &row.player);
        let faces = members.chain(state.people(None)).map(Picture::of_player);
        let board = board.into_iter().flat_map(Picture::of_cast);
        board
            .chain(faces)
            .chain(Picture::to_choose().map(|(_, it)| it))
            .find(|it| it.name() == name)
    }
}
