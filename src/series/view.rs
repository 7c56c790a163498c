//! What may be seen of either game. Only [`Private`] can hold a secret.

use std::collections::BTreeSet;

use rand::Rng;

use super::player::Player;
use super::record::SavedMove;
use super::{Action, ActiveSeries, Actor, Live, Seats};
use crate::base::id::PlayerId;
use crate::faces::mask::Faces;
use crate::games::mystery::{self, Hand, Side, computer};
use crate::games::split;
use crate::games::split::question::{Choice, Question};

#[derive(Clone, Debug, PartialEq)]
pub enum GameView {
    Mystery { seats: Seats, view: Box<mystery::View> },
    Split(Box<split::View>),
}

/// What one player alone may see.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Private {
    /// The least counter that their next move can carry.
    pub count: u32,
    /// Whether the game says that any of this must be kept from the others.
    pub holds_secret: bool,
    pub hand: Option<Hand>,
    /// Their own flips.
    pub down: Faces,
    pub vote: Option<Choice>,
    /// Their question, while it waits for their turn.
    pub prepared: Option<Question>,
}

impl Live {
    /// What everybody may see, while the `remote` players are on their phones.
    pub fn view(&self, remote: &BTreeSet<PlayerId>) -> GameView {
        match self {
            Self::Mystery { seats, game } => {
                let mut view = Box::new(game.view().clone());
                // A team with somebody at the shared screen plays on the board there.
                let is_away = |&side: &Side| seats.team(side).all(|id| remote.contains(&id));
                for side in Side::BOTH.into_iter().filter(is_away) {
                    view.hide_flips(side);
                }
                GameView::Mystery { seats: seats.clone(), view }
            }
            Self::Split(game) => GameView::Split(Box::new(game.view().clone())),
        }
    }
}

impl GameView {
    pub fn turn(&self) -> u32 {
        match self {
            Self::Mystery { view, .. } => view.turn,
            Self::Split(view) => view.turn,
        }
    }

    /// Whether the app's own moves should leave a child time to watch and listen.
    pub fn is_slow(&self) -> bool {
        match self {
            Self::Mystery { view, .. } => view.rules.has_little_one(),
            Self::Split(_) => false,
        }
    }

    /// `None` unless this player is the computer, and the game is waiting for it.
    pub fn computer_move(&self, bot: &Player, own: &Private, rng: &mut impl Rng) -> Option<Action> {
        match self {
            Self::Mystery { seats, view } => {
                let side = seats.side_of(bot.id)?;
                let action = computer::next_move(bot.computer?, view, side, own.hand?, rng)?;
                Some(Action::Mystery(side, action))
            }
            Self::Split(_) => None,
        }
    }
}

impl ActiveSeries {
    /// Those whose latest flips were made on a phone, and go beyond what the room knows. People flip
    /// their own card down, so these stay hidden until the shared screen makes a flip for them.
    pub fn flipped_in_private(&self) -> BTreeSet<PlayerId> {
        let (Some(Live::Mystery { seats, game }), Some(record)) =
            (self.live(), self.series.under_way())
        else {
            return BTreeSet::new();
        };
        let is_private = |&side: &Side| {
            let is_flip = |SavedMove(.., action): &&SavedMove| {
                action.in_mystery().is_some_and(|(by, it)| by == side && it.is_flip())
            };
            let by = record.moves.iter().rfind(is_flip).map(|SavedMove(by, ..)| *by);
            let is_alone = seats.team(side).count() == 1 && self.is_person(seats.captain(side));
            is_alone
                && matches!(by, Some(Actor::Player(_)))
                && !game.view().down[side].is_within(game.view().public_flips(side))
        };
        Side::BOTH.into_iter().filter(is_private).map(|side| seats.captain(side)).collect()
    }

    pub fn room_to_deal_to(&self) -> split::draw::Room<'_> {
        let actions = self.series.games.iter().flat_map(|game| game.actions());
        let game = self.live().and_then(Live::poll).filter(|it| it.stage != split::Stage::Over);
        let present: Vec<_> =
            game.map_or_else(|| self.series.people().collect(), |it| it.present().collect());
        let names = present.into_iter().map(|id| self.series.name_of(id)).collect();
        split::draw::Room { played: actions.filter_map(Action::in_split).collect(), game, names }
    }

    pub fn private(&self, player: PlayerId) -> Private {
        let mut private =
            Private { count: self.next_count(Actor::Player(player)), ..Private::default() };
        match self.live() {
            Some(Live::Mystery { seats, game }) => {
                if let Some(side) = seats.side_of(player) {
                    private.holds_secret = game.has_secrets();
                    private.hand = Some(game.hand(side));
                    private.down = game.view().down[side];
                }
            }
            Some(Live::Split(game)) => {
                private.holds_secret = game.holds_secret(player);
                private.vote = game.vote(player);
                private.prepared = game.prepared(player).cloned();
            }
            None => {}
        }
        private
    }
}
