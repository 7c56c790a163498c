//! What the table hands out. Only [`Private`] can hold a secret.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::OpenSeries;
use crate::base::id::{GameId, PlayerId};
use crate::faces::mask::Faces;
use crate::games::mystery::{self, BySide, Hand, Side};
use crate::games::split;
use crate::games::split::question::{Choice, Question};
use crate::series::house::HouseRules;
use crate::series::pairing::Meeting;
use crate::series::player::Player;
use crate::series::record::{Kind, Outcome};
use crate::series::standings::Standings;
use crate::series::{Actor, Live, Sitting};

#[derive(Clone, Debug, PartialEq)]
pub struct TableView {
    pub path: PathBuf,
    pub standings: Standings,
    pub house: HouseRules,
    /// The games that count, oldest first.
    pub history: Vec<Past>,
    pub meetings: Vec<Meeting>,
    /// Who plays on a phone.
    pub remote: BTreeSet<PlayerId>,
    /// The game under way, or the one that has just ended.
    pub game: Option<Playing>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Past {
    pub id: GameId,
    pub kind: Kind,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Playing {
    pub id: GameId,
    pub view: GameView,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GameView {
    Mystery { seats: BySide<PlayerId>, view: Box<mystery::View> },
    Split(Box<split::View>),
}

/// What one player alone may see.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Private {
    /// The least counter that their next move can carry.
    pub count: u32,
    pub hand: Option<Hand>,
    /// Their own flips.
    pub down: Faces,
    pub vote: Option<Choice>,
    /// Their question, while it waits for their turn.
    pub prepared: Option<Question>,
}

impl TableView {
    pub(super) fn of(open: &OpenSeries, remote: &BTreeSet<PlayerId>) -> Self {
        let series = open.series();
        let game = open.sitting.live().zip(series.games.last());
        let past = series.finished().map(|(game, outcome)| Past {
            id: game.id,
            kind: game.kind(),
            outcome: outcome.clone(),
        });
        Self {
            path: open.path().to_owned(),
            standings: series.standings(),
            house: series.house.clone(),
            history: past.collect(),
            meetings: series.meetings(),
            remote: remote.clone(),
            game: game
                .map(|(live, game)| Playing { id: game.id, view: GameView::of(live, remote) }),
        }
    }

    /// Any player whom this view names.
    pub fn player(&self, id: PlayerId) -> &Player {
        self.standings.player(id).expect("a sitting refuses players from outside its series")
    }
}

impl Playing {
    pub fn turn(&self) -> u32 {
        match &self.view {
            GameView::Mystery { view, .. } => view.turn,
            GameView::Split(view) => view.turn,
        }
    }
}

impl GameView {
    fn of(live: &Live, remote: &BTreeSet<PlayerId>) -> Self {
        match live {
            Live::Mystery { seats, game } => {
                let mut view = Box::new(game.view().clone());
                for side in Side::BOTH.into_iter().filter(|&side| remote.contains(&seats[side])) {
                    view.hide_flips(side);
                }
                Self::Mystery { seats: *seats, view }
            }
            Live::Split(game) => Self::Split(Box::new(game.view().clone())),
        }
    }
}

impl Private {
    pub(super) fn of(sitting: &Sitting, player: PlayerId) -> Self {
        let mut private =
            Self { count: sitting.next_count(Actor::Player(player)), ..Self::default() };
        match sitting.live() {
            Some(Live::Mystery { seats, game }) => {
                if let Some(side) = seats.side_of(&player) {
                    private.hand = Some(game.hand(side));
                    private.down = game.view().down[side];
                }
            }
            Some(Live::Split(game)) => {
                private.vote = game.vote(player);
                private.prepared = game.prepared(player).cloned();
            }
            None => {}
        }
        private
    }
}
