//! Three-Way Split, and the questions that its players have been dealt.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use crate::base::id::PlayerId;
use crate::games::Cue;
use crate::games::split::draw::{Deal, Hand};
use crate::games::split::question::{Choice, Question};
use crate::games::split::{self, Move, Stage, show};
use crate::series::game::{Context, Game};
use crate::series::{Action, Actor, Environment, GameView, Lineup, Private, Refusal, Series};

#[derive(Clone, Debug, PartialEq)]
pub struct SplitGame {
    pub game: split::Game,
    /// Not saved: after a restart, others are dealt.
    hands: BTreeMap<PlayerId, Arc<Hand>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SplitSeat {
    pub vote: Option<Choice>,
    /// Their question, while it waits for their turn.
    pub prepared: Option<Question>,
    /// To choose from, once they have asked for some.
    pub hand: Arc<Hand>,
    /// Not until the game's own packs have been read.
    pub may_deal: bool,
}

impl SplitGame {
    pub fn new(game: split::Game) -> Self {
        Self { game, hands: BTreeMap::new() }
    }

    fn may_deal(&self, player: PlayerId, env: &Environment) -> bool {
        let view = self.game.view();
        view.stage != Stage::Over
            && view.seat(player).is_some()
            && env.dealer.packs == view.rules.packs
    }
}

impl Game for SplitGame {
    fn apply(&mut self, action: &Action) -> Result<(), Refusal> {
        let action = action.in_split().ok_or(Refusal::Stale)?;
        self.game.apply(action)?;
        if let Move::Ask(player, _) = action {
            self.hands.remove(player);
        }
        Ok(())
    }

    fn permits(&self, by: Actor, action: &Action, ctx: Context<'_>) -> Result<(), Refusal> {
        match (by, action.in_split().ok_or(Refusal::Stale)?) {
            (Actor::Player(id), action) if action.owner() != Some(id) => Err(Refusal::NotYours),
            (_, &Move::StepIn(id)) if !ctx.series.is_person(id) => Err(Refusal::Stranger),
            _ => Ok(()),
        }
    }

    fn turn(&self) -> u32 {
        self.game.view().turn
    }

    fn outlasts_turn(&self, action: &Action) -> bool {
        action.in_split().is_some_and(Move::outlasts_turn)
    }

    fn seated(&self) -> Vec<PlayerId> {
        self.game.view().seats.iter().map(|seat| seat.player).collect()
    }

    fn absent(&self) -> Vec<PlayerId> {
        let seats = self.game.view().seats.iter();
        seats.filter(|seat| !seat.present).map(|seat| seat.player).collect()
    }

    fn took_part(&self) -> Vec<PlayerId> {
        self.game.view().took_part()
    }

    fn winners(&self) -> Option<Vec<PlayerId>> {
        let view = self.game.view();
        (view.stage == Stage::Over).then(|| view.leaders())
    }

    fn view(&self, ctx: Context<'_>) -> GameView {
        let mut view = Box::new(self.game.view().clone());
        if let Some(cue) = ctx.cue {
            view.hold_back(cue);
        }
        GameView::Split(view)
    }

    fn private(&self, player: PlayerId, ctx: Context<'_>) -> Option<Private> {
        self.game.view().seat(player)?;
        Some(Private::Split(SplitSeat {
            vote: self.game.vote(player),
            prepared: self.game.prepared(player).cloned(),
            hand: self.hands.get(&player).cloned().unwrap_or_default(),
            may_deal: self.may_deal(player, ctx.env),
        }))
    }

    fn holds_secret(&self, player: PlayerId, _: Context<'_>) -> bool {
        let has_any = self.game.vote(player).is_some() || self.game.prepared(player).is_some();
        has_any && self.game.view().stage != Stage::Over
    }

    fn show_after(&self, action: &Action) -> Vec<(Cue, Duration)> {
        let view = self.game.view();
        let revealed = view.scored.last().filter(|_| action.in_split() == Some(&Move::Reveal));
        revealed.map(|scored| show::steps(scored, view.rules.voting)).unwrap_or_default()
    }

    fn entrance(&self, player: PlayerId) -> Option<Action> {
        Some(Action::Split(Move::StepIn(player)))
    }

    fn deal_hand(&mut self, to: PlayerId, series: &Series, env: &mut Environment) {
        if !self.may_deal(to, env) {
            return;
        }
        let view = self.game.view();
        let own = self.hands.remove(&to);
        self.hands.retain(|&player, _| view.may_write(player));
        let actions = series.games.iter().flat_map(|game| game.actions());
        let asked = actions.filter_map(|action| match action.in_split()? {
            Move::Ask(_, question) => Some(question),
            _ => None,
        });
        let deal = Deal {
            asked: asked.collect(),
            own: own.as_deref(),
            others: self.hands.values().map(Arc::as_ref).collect(),
            names: view.present().map(|id| series.name_of(id)).collect(),
        };
        let hand = env.dealer.deal(&deal, &mut env.chance.choices);
        self.hands.insert(to, hand.into());
    }

    fn rematch(&self, series: &Series) -> Lineup {
        let absent = self.absent();
        Lineup::Split(series.people().filter(|id| !absent.contains(id)).collect())
    }
}
