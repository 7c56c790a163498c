//! One socket's conversation, without the socket: what to do with a message, and what to send.

use std::time::Instant;

use super::message::{Disconnect, FromPhone, PhoneMove, Refusal, Stamp, ToPhone};
use super::room::{Line, Seated, Sight};
use super::scene::{self, Preview, View};
use crate::base::scramble::Secret;
use crate::games::mystery::{self, Stage};
use crate::games::split;
use crate::games::split::question::Question;
use crate::series::player::Player;
use crate::series::record::GameKind;
use crate::series::{self, Action, Actor, Command, Sent, player};
use crate::table::{GameView, Playing, Private};

/// How far a counter may jump. One that leapt to the top would leave its seat without moves.
const LONGEST_LEAP: u32 = 10_000;

pub struct Session {
    line: Line,
    shown: String,
}

impl Session {
    pub fn new(line: Line) -> Self {
        Self { line, shown: String::new() }
    }

    /// The whole view, if it differs from the last one: not even the timing of a message tells
    /// that somebody has changed a secret.
    pub fn news(&mut self) -> Result<Option<String>, Disconnect> {
        let view = View::of(self.line.sight()?, self.line.number(), self.line.room());
        let json = ToPhone::View(view.into()).to_json();
        Ok((json != self.shown).then(|| {
            self.shown.clone_from(&json);
            json
        }))
    }

    pub fn hear(&mut self, message: &[u8], now: Instant) -> Result<Option<ToPhone>, Disconnect> {
        self.line.hear(now)?;
        let said = serde_json::from_slice(message).map_err(|_| Refusal::Unreadable);
        let count = match &said {
            Ok(FromPhone::Beat) => return Ok(None),
            Ok(FromPhone::Play(stamp, _)) => Some(stamp.count),
            _ => None,
        };
        Ok(Some(match said.and_then(|said| self.act(said)) {
            Ok(Some(reply)) => reply,
            // A phone sends again whatever it has had no reply to.
            Ok(None) | Err(Refusal::Table(series::Refusal::Repeat)) => ToPhone::Done { count },
            Err(refusal) => {
                let may_insist = self.may_insist(&refusal);
                ToPhone::Refused { count, why: refusal.to_string(), may_insist }
            }
        }))
    }

    fn act(&mut self, said: FromPhone) -> Result<Option<ToPhone>, Refusal> {
        match said {
            FromPhone::Beat => {}
            FromPhone::Sit(player) => self.line.sit(player).and_then(|()| self.join_poll())?,
            FromPhone::AddName(name) => {
                self.line.add_name(&name).and_then(|()| self.join_poll())?
            }
            FromPhone::Face(choice) => {
                let (_, face) = player::looks().nth(choice).ok_or(Refusal::Unreadable)?;
                self.line.room().set_face(Player { face, photo: None, ..self.seated()?.player })?;
            }
            FromPhone::Stand => self.line.stand(),
            FromPhone::Join => self.join(self.seated()?)?,
            FromPhone::Play(stamp, action) => self.play(stamp, action)?,
            FromPhone::Preview(question) => return self.preview(question).map(Some),
            FromPhone::Draw => {
                let question = self.deal(1)?.pop().ok_or(Refusal::NoQuestions)?;
                return Ok(Some(ToPhone::Drawn { question }));
            }
            FromPhone::Deal => {
                return Ok(Some(ToPhone::Dealt { questions: self.deal(split::draw::HAND)? }));
            }
            FromPhone::Rematch => self.rematch()?,
        }
        Ok(None)
    }

    fn seated(&self) -> Result<Seated, Refusal> {
        match self.line.sight() {
            Ok(Sight::Seated(seated)) => Ok(seated),
            _ => Err(Refusal::NoSeat),
        }
    }

    fn join(&self, seated: Seated) -> Result<(), Refusal> {
        if !scene::may_join(&seated) {
            return Err(Refusal::NothingToJoin);
        }
        Ok(self.line.room().table().command(Command::Join(seated.player))?)
    }

    /// Whoever sits down during a poll game has come to play it.
    fn join_poll(&self) -> Result<(), Refusal> {
        let polling = |seated: &Seated| {
            seated.table.iter().any(|(view, _)| view.standings.under_way == Some(GameKind::Split))
        };
        match self.seated() {
            Ok(seated) if polling(&seated) && scene::may_join(&seated) => self.join(seated),
            _ => Ok(()),
        }
    }

    fn play(
        &self,
        Stamp { seat, game, turn, count }: Stamp,
        action: PhoneMove,
    ) -> Result<(), Refusal> {
        let seated = self.seated()?;
        if seat != seated.player.id {
            return Err(series::Refusal::NotYours.into());
        }
        let (playing, private) = seated.game()?;
        if count > private.count.saturating_add(LONGEST_LEAP) {
            return Err(series::Refusal::Stale.into());
        }
        let action = match action {
            PhoneMove::Mystery(_) if playing.id != game => {
                return Err(series::Refusal::Stale.into());
            }
            PhoneMove::Mystery(action) => Action::Mystery(seated.board()?.0, action),
            PhoneMove::Ask(question) => Action::Split(split::Move::Ask(seat, question)),
            PhoneMove::Vote(choice) => {
                Action::Split(split::Move::Vote(seat, Secret::new(choice, &mut rand::rng())))
            }
            PhoneMove::Rewrite => Action::Split(split::Move::Rewrite(seat)),
            PhoneMove::StepOut => Action::Split(split::Move::StepOut(seat)),
            PhoneMove::StepIn => Action::Split(split::Move::StepIn(seat)),
        };
        let sent = Sent { by: Actor::Player(seat), count, game, turn, action };
        Ok(self.line.room().table().play(sent)?)
    }

    fn preview(&self, question: mystery::Question) -> Result<ToPhone, Refusal> {
        let seated = self.seated()?;
        let (side, view) = seated.board()?;
        question.check(&view.cast, view.rules.variant).map_err(series::Refusal::from)?;
        Ok(ToPhone::Preview(Preview::of(question, view, side, seated.game()?.1.down)))
    }

    fn rematch(&self) -> Result<(), Refusal> {
        let (seated, table) = (self.seated()?, self.line.room().table());
        let (side, _) = seated.board()?;
        if let Some((seen, _)) = &seated.table
            && let GameView::Mystery { seats, view } = &seated.game()?.0.view
            && scene::may_rematch(seen, seats, side)
        {
            return Ok(table.command(table.rematch(seen, seats, view.cast.clone()))?);
        }
        Err(series::Refusal::Stale.into())
    }

    fn deal(&self, count: usize) -> Result<Vec<Question>, Refusal> {
        Ok(self.line.room().table().deal_questions(self.seated()?.player.id, count))
    }

    /// Whether "Look again" rests on a home-made set's tags, which a player may overrule.
    fn may_insist(&self, refusal: &Refusal) -> bool {
        let arguable = |(_, view): (_, &mystery::View)| match &view.stage {
            Stage::Answering(question) => question.topic.is_arguable(&view.cast),
            _ => false,
        };
        *refusal == Refusal::Table(mystery::Refusal::LookAgain.into())
            && self.seated().is_ok_and(|seated| seated.board().is_ok_and(arguable))
    }
}

impl Seated {
    fn game(&self) -> Result<(&Playing, &Private), series::Refusal> {
        let (view, private) = self.table.as_ref().ok_or(series::Refusal::NoGame)?;
        Ok((view.game.as_ref().ok_or(series::Refusal::NoGame)?, private))
    }

    fn board(&self) -> Result<(mystery::Side, &mystery::View), series::Refusal> {
        match &self.game()?.0.view {
            GameView::Mystery { seats, view } => {
                Ok((seats.side_of(self.player.id).ok_or(series::Refusal::NotYours)?, view))
            }
            GameView::Split(_) => Err(series::Refusal::Stale),
        }
    }
}
