//! Mystery Faces, with a player or a team on each side.

use std::collections::BTreeMap;
use std::time::Duration;

use rand::rngs::StdRng;

use crate::base::id::PlayerId;
use crate::games::Cue;
use crate::games::mystery::{self, BySide, Hand, Level, Move, Options, Side, View, computer};
use crate::series::game::{Context, Game, Planned};
use crate::series::house::HouseRules;
use crate::series::ladder::Ladder;
use crate::series::record::SavedMove;
use crate::series::{Action, Actor, GameView, Lineup, Private, Refusal, Seats, Series};

/// Added to each pause for a little one, who hears every question and answer.
const TIME_TO_LISTEN: Duration = Duration::from_millis(1100);
/// Added to the pause after a forgiven guess, which is being shown.
const TIME_TO_SEE_A_MISS: Duration = Duration::from_millis(1500);

#[derive(Clone, Debug, PartialEq)]
pub struct MysteryGame {
    pub seats: Seats,
    pub game: mystery::Game,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MysteryView {
    pub seats: Seats,
    pub board: View,
    /// Whose question the mover's is, and who asks next for the other side.
    pub askers: BySide<PlayerId>,
    /// For each side that plays at the shared screen, what it may do.
    pub here: BySide<Option<Options>>,
    /// Each person's, once a game against the computer is over.
    pub ladders: BTreeMap<PlayerId, Ladder>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MysterySeat {
    pub side: Side,
    pub hand: Hand,
    /// With this side's own flips.
    pub board: View,
    pub may: Options,
}

impl MysterySeat {
    pub fn offers_hint(&self) -> bool {
        let is_choosing = self.may.ask && !self.may.is_little && !self.board.aloud;
        is_choosing && self.board.rules.offers_coach(self.side)
    }
}

impl MysteryGame {
    /// `None` for people.
    fn level(&self, side: Side, ctx: Context<'_>) -> Option<Level> {
        ctx.series.player(self.seats.captain(side))?.computer
    }

    fn ladders(&self, ctx: Context<'_>) -> BTreeMap<PlayerId, Ladder> {
        // The household's copy of this series may be a moment behind.
        let others =
            ctx.env.household.against_computer.iter().filter(|(id, _)| **id != ctx.series.id);
        let own = ctx.series.results_against_computer();
        let results = others.flat_map(|(_, results)| results).chain(&own);
        let sides = Side::BOTH.into_iter().filter(|side| self.level(side.other(), ctx).is_some());
        let people =
            sides.flat_map(|side| self.seats.team(side)).filter_map(|id| ctx.series.player(id));
        people.map(|player| (player.id, Ladder::of(player, results.clone()))).collect()
    }

    /// Teammates who have none look on.
    fn has_phone(&self, side: Side, ctx: Context<'_>) -> bool {
        let is_in = |&id: &PlayerId| ctx.series.is_person(id);
        self.seats.team(side).filter(is_in).any(|id| ctx.env.phones.seated.contains(&id))
    }

    fn is_little(&self, player: PlayerId, side: Side, ctx: Context<'_>) -> bool {
        self.game.view().rules.is_little(side)
            || ctx.series.player(player).is_some_and(|player| player.little)
    }

    /// Each member who is in, in turn. Little ones go first, since a game may end before all have asked.
    fn asker(&self, side: Side, ctx: Context<'_>) -> PlayerId {
        let mut team = Vec::from_iter(self.seats.team(side));
        team.retain(|&id| ctx.series.is_person(id));
        team.sort_by_key(|&id| !self.is_little(id, side, ctx));
        let next = team.into_iter().cycle().nth(self.game.view().turns_taken(side));
        next.unwrap_or(self.seats.captain(side))
    }

    /// Whether a little one is the asker, or has the only phone that could ask.
    fn is_little_turn(&self, side: Side, ctx: Context<'_>) -> bool {
        let mut phones = self.seats.team(side).filter(|&id| is_on_phone(id, ctx)).peekable();
        self.is_little(self.asker(side, ctx), side, ctx)
            || (phones.peek().is_some() && phones.all(|id| self.is_little(id, side, ctx)))
    }

    fn options(&self, view: &View, side: Side, is_little: bool, ctx: Context<'_>) -> Options {
        view.options(side, self.level(side.other(), ctx).is_none(), is_little)
    }

    fn options_on_phone(
        &self,
        view: &View,
        player: PlayerId,
        side: Side,
        ctx: Context<'_>,
    ) -> Options {
        let asker = self.asker(side, ctx);
        // A little one with no phone takes her turn on a teammate's.
        let is_lent =
            side == view.mover && self.is_little(asker, side, ctx) && !is_on_phone(asker, ctx);
        let is_little = self.is_little(player, side, ctx);
        let mut may = self.options(view, side, is_lent || is_little, ctx);
        let is_anothers = player != asker && is_on_phone(asker, ctx);
        if may.is_little && (is_anothers || !self.is_little_turn(side, ctx)) {
            may.look_on();
        }
        // She could not read what she was agreeing to. The host can give up for her.
        may.concede &= !is_little;
        let by_team = || {
            let moves = ctx.series.games.last().into_iter().flat_map(|record| &record.moves);
            moves.filter_map(move |SavedMove(by, _, _, action)| match (by, action) {
                (Actor::Player(id), Action::Mystery(of, action)) if *of == side => {
                    Some((*id, action))
                }
                _ => None,
            })
        };
        // Each phone keeps the card up until its own player is ready.
        let has_looked_on_a_phone = by_team().any(|(_, action)| *action == Move::Ready);
        let is_late = has_looked_on_a_phone && by_team().all(|(id, _)| id != player);
        may.ready |= is_late && view.waiting_for().is_some();
        // The way back appears where a teammate's late tap lands, so it is the speaker's alone.
        let is_speech = |action: &Move| matches!(action, Move::Ask(_) | Move::Answer(_));
        if by_team()
            .rfind(|(_, action)| is_speech(action))
            .is_some_and(|(id, _)| id != player && is_on_phone(id, ctx))
        {
            (may.withdraw, may.take_back) = (false, false);
        }
        may
    }

    fn options_here(&self, view: &View, side: Side, ctx: Context<'_>) -> Option<Options> {
        if self.level(side, ctx).is_some() || self.has_phone(side, ctx) {
            None
        } else if view.private[side] && view.waiting_for().is_some() {
            Some(Options { show_board: true, ..Options::NONE })
        } else {
            Some(self.options(view, side, self.is_little_turn(side, ctx), ctx))
        }
    }
}

/// Whether they could press something on a phone now.
fn is_on_phone(player: PlayerId, ctx: Context<'_>) -> bool {
    let phones = &ctx.env.phones;
    phones.seated.contains(&player) && !phones.is_away(player) && ctx.series.is_person(player)
}

impl Game for MysteryGame {
    fn apply(&mut self, action: &Action) -> Result<(), Refusal> {
        let (side, action) = action.in_mystery().ok_or(Refusal::Stale)?;
        Ok(self.game.apply(side, action)?)
    }

    fn permits(&self, by: Actor, action: &Action, ctx: Context<'_>) -> Result<(), Refusal> {
        let ((side, action), view) = (action.in_mystery().ok_or(Refusal::Stale)?, self.game.view());
        let may = match by {
            // The host can give up for somebody who has walked off with their phone.
            Actor::Host if *action == Move::Concede => return Ok(()),
            Actor::Host => self.options_here(view, side, ctx),
            Actor::Player(id) => (self.seats.side_of(id) == Some(side))
                .then(|| self.options_on_phone(view, id, side, ctx)),
        };
        match view.allows(side, &may.ok_or(Refusal::NotYours)?, action) {
            true => Ok(()),
            false if view.ending().is_some() => Err(mystery::Refusal::Over.into()),
            false => Err(mystery::Refusal::NotNow.into()),
        }
    }

    fn turn(&self) -> u32 {
        self.game.view().turn
    }

    fn outlasts_turn(&self, action: &Action) -> bool {
        action.in_mystery().is_some_and(|(_, action)| action.outlasts_turn())
    }

    fn means_the_same(&self, one: &Action, other: &Action) -> bool {
        let both = one.in_mystery().zip(other.in_mystery());
        both.is_some_and(|((side, one), (of, other))| side == of && one.means_the_same(other))
    }

    fn seated(&self) -> Vec<PlayerId> {
        self.seats.everybody()
    }

    fn winners(&self) -> Option<Vec<PlayerId>> {
        Some(self.seats.team(self.game.view().ending()?.winner).collect())
    }

    fn view(&self, ctx: Context<'_>) -> GameView {
        let board = self.game.view_for(None, ctx.cue);
        let here = BySide::from_fn(|side| self.options_here(&board, side, ctx));
        let askers = BySide::from_fn(|side| self.asker(side, ctx));
        let ladders = board.ending().map(|_| self.ladders(ctx)).unwrap_or_default();
        GameView::Mystery(Box::new(MysteryView {
            seats: self.seats.clone(),
            board,
            askers,
            here,
            ladders,
        }))
    }

    fn private(&self, player: PlayerId, ctx: Context<'_>) -> Option<Private> {
        let side = self.seats.side_of(player)?;
        let (hand, board) = (self.game.hand(side), self.game.view_for(Some(side), ctx.cue));
        let may = self.options_on_phone(&board, player, side, ctx);
        Some(Private::Mystery(Box::new(MysterySeat { side, hand, board, may })))
    }

    fn holds_secret(&self, player: PlayerId, ctx: Context<'_>) -> bool {
        self.seats.side_of(player).is_some() && (self.winners().is_none() || ctx.cue.is_some())
    }

    fn show_after(&self, _: &Action) -> Vec<(Cue, Duration)> {
        mystery::turning_over(self.game.view())
    }

    fn reaction(&self, last: Option<&Action>, ctx: Context<'_>) -> Option<Action> {
        let help = last.and_then(Action::in_mystery);
        let is_little_turn = self.is_little_turn(self.game.view().mover, ctx);
        let help =
            help.and_then(|(_, last)| self.game.help_after(last, ctx.env.assist, is_little_turn));
        let help = help.filter(|&(side, _)| self.level(side, ctx).is_none());
        let is_exposed =
            |&side: &Side| self.has_phone(side, ctx) && !self.game.view().private[side];
        let hide = Side::BOTH.into_iter().find(is_exposed).map(|side| (side, Move::HideBoard));
        help.or(hide).map(|(side, action)| Action::Mystery(side, action))
    }

    fn plan(&self, ctx: Context<'_>, rng: &mut StdRng) -> Option<Planned> {
        let view = self.game.view();
        let computers_move = |side| {
            let (level, seen) = (self.level(side, ctx)?, self.game.view_for(Some(side), None));
            let action = computer::next_move(level, &seen, side, self.game.hand(side), rng)?;
            Some((Actor::Player(self.seats.captain(side)), side, action.pause(), action))
        };
        let for_people = view.move_for_mover(self.is_little_turn(view.mover, ctx));
        let (by, side, mut pause, action) =
            match for_people.filter(|_| self.level(view.mover, ctx).is_none()) {
                Some((action, pause)) => (Actor::Host, view.mover, pause, action),
                None => Side::BOTH.into_iter().find_map(computers_move)?,
            };
        if self.has_little_one() {
            pause += TIME_TO_LISTEN;
        }
        if view.fresh_miss().is_some() {
            pause += TIME_TO_SEE_A_MISS;
        }
        Some(Planned { by, pause, action: Action::Mystery(side, action) })
    }

    /// What the app does for people, it does only once they have stopped pressing.
    fn keeps_plan(&self, planned: &Action, ctx: Context<'_>) -> bool {
        planned.in_mystery().is_some_and(|(side, _)| self.level(side, ctx).is_some())
    }

    fn held_up_by(&self, ctx: Context<'_>) -> Vec<PlayerId> {
        let waited_for = self.game.view().waiting_for();
        let Some(side) = waited_for.filter(|&side| self.level(side, ctx).is_none()) else {
            return Vec::new();
        };
        let (team, phones) = (Vec::from_iter(self.seats.team(side)), &ctx.env.phones);
        let still_in = Vec::from_iter(team.iter().copied().filter(|&id| ctx.series.is_person(id)));
        if still_in.is_empty() {
            return team;
        }
        let on_phones =
            Vec::from_iter(still_in.into_iter().filter(|id| phones.seated.contains(id)));
        if on_phones.iter().all(|&id| phones.is_away(id)) { on_phones } else { Vec::new() }
    }

    fn needs(&self, player: PlayerId, series: &Series) -> bool {
        let is_alone = |side| self.seats.team(side).all(|id| id == player || !series.is_person(id));
        self.seats.side_of(player).is_some_and(is_alone)
    }

    fn rematch(&self, series: &Series) -> Lineup {
        let mut seats = self.seats.clone();
        // In quick games, whoever has joined since is waiting for a place.
        for player in series.people().filter(|_| series.target.is_none()) {
            seats.add(player, |id| series.is_person(id));
        }
        Lineup::Mystery { seats }
    }

    fn remember(&self, action: &Action, house: &mut HouseRules) {
        if let Some((_, Move::AskAloud(aloud))) = action.in_mystery() {
            house.with_pictures = !aloud;
        }
    }

    fn has_little_one(&self) -> bool {
        self.game.view().rules.has_little_one()
    }
}
