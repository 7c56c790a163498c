//! Collecting the votes: by passing the keyboard, from paper, or by a little one's click.

use super::Scene;
use super::paper::{self, Papers};
use super::reading::Reading;
use crate::base::id::PlayerId;
use crate::base::scramble::Secret;
use crate::games::split::question::{ByChoice, Choice};
use crate::games::split::{Ballot, Move, Poll, Voting, tell};
use crate::series::player::Player;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::poll_panel::{self, Voter};
use crate::ui::widgets::{poll_cards, signs};

/// More than this need two rows of faces.
const MOST_IN_A_ROW: usize = 8;

#[derive(Default)]
pub struct VotingScreen {
    papers: Papers,
    reading: Reading,
    /// The turn that was last read out, and what a little one had to do then.
    read_for: Option<(u32, Option<Due>)>,
    /// The little one who last had the mouse, and in which turn.
    mouse: Option<(u32, PlayerId)>,
    /// Whether the pointer still lies on the answer that a little one has clicked.
    hides_pointer: bool,
}

/// What the shared screen is waiting for.
#[derive(Clone, Copy, PartialEq)]
enum Due {
    Key(PlayerId),
    /// The mouse, on its way from one little one to the next. Till then a click may be the first's.
    Handover(PlayerId),
    /// While the others shut their eyes.
    Click(PlayerId),
    /// The first paper, which has yet to be counted down.
    WritingDown(PlayerId),
    Paper(PlayerId),
    Nothing,
}

impl Due {
    fn voter(self) -> Option<PlayerId> {
        match self {
            Self::Key(voter) | Self::Handover(voter) | Self::Click(voter) => Some(voter),
            Self::WritingDown(voter) | Self::Paper(voter) => Some(voter),
            Self::Nothing => None,
        }
    }

    fn is_paper(self) -> bool {
        matches!(self, Self::WritingDown(_) | Self::Paper(_))
    }
}

impl VotingScreen {
    pub fn ui(&mut self, ui: &mut Ui, app: &mut App, scene: &Scene<'_>, poll: &Poll) {
        let (view, mut cards) = (scene.view, ui.max_rect());
        let mut tally = ByChoice::<usize>::default();
        for ballot in poll.ballots.values() {
            if let Ballot::Paper(choice) = ballot {
                tally[*choice] += 1;
            }
        }
        let due = self.due(scene, poll, tally != ByChoice::default());
        let is_asked_again = scene.heading_with(ui, &mut cards, &poll.question.text, |ui, line| {
            app.speaks() && hear_again(ui, line.take_right(height::LARGE_BUTTON, space::GAP))
        });
        self.read(scene, poll, due, is_asked_again);

        let is_crowd = view.seats.len() > MOST_IN_A_ROW;
        let least = if is_crowd { height::LANE } else { height::BANNER };
        let mut foot = cards.take_bottom((cards.height() * 0.18).max(least), space::PAD);
        let by_paper = view.rules.voting == Voting::Paper;
        poll_cards::answers(ui, cards, &poll.question, by_paper.then_some(tally));
        poll_cards::light(
            ui,
            poll_cards::spots(cards).map(|(_, card)| card),
            self.reading.lit(ui, app),
        );
        self.take_vote(ui, cards, app, scene, due);
        self.papers.countdown(ui, cards, app, scene);

        let faces = (view.present().count() as f32 * foot.height()).min(foot.width() * 0.38);
        roll_call(ui, foot.take_left(faces, space::MARGIN), app, scene, poll, due);
        let side = foot.take_right(width::MAIN_BUTTON * 0.7, space::GAP);
        let side = Rect::from_center_size(side.center(), vec2(side.width(), height::BUTTON));
        layout::column(ui, "side", side, |ui| self.side_button(ui, app, scene, due));
        if let Due::Handover(next) = due {
            // Here no other button takes its place, to be pressed by a second click.
            let spot = foot.take_left(width::MAIN_BUTTON * 0.85, space::PAD);
            let spot = spot.shrink2(vec2(0.0, (spot.height() - height::TALL_BUTTON) / 2.0));
            let (player, id) = (scene.table.player(next), ui.scope_id().with(next));
            if layout::column(ui, "handover", spot, |ui| signs::pass_to(ui, spot, player, true, id))
            {
                self.mouse = Some((view.turn, next));
            }
        }
        prompt(ui, foot, scene, poll, due);
    }

    /// A little one writes no paper, so she votes before the others hold theirs up.
    fn due(&self, scene: &Scene<'_>, poll: &Poll, has_papers: bool) -> Due {
        let mut here = scene.view.awaited();
        here.retain(|&player| scene.is_here(player));
        let little = here.iter().copied().find(|&player| scene.is_little_here(player));
        let has_mouse = self.mouse.filter(|&(turn, _)| turn == scene.view.turn).map(|(_, id)| id);
        match (scene.view.rules.voting, here.first().copied(), little) {
            _ if scene.view.is_lost(poll) => Due::Nothing,
            (_, None, _) => Due::Nothing,
            (Voting::Keyboard, Some(next), _) if little != Some(next) => Due::Key(next),
            (_, _, Some(little)) if has_mouse.is_some_and(|id| id != little) => {
                Due::Handover(little)
            }
            (_, _, Some(little)) => Due::Click(little),
            (_, Some(next), None) if has_papers || self.papers.are_counted(scene) => {
                Due::Paper(next)
            }
            (_, Some(next), None) => Due::WritingDown(next),
        }
    }

    /// The question is read as it comes up, and again once it is a little one who is waited for.
    fn read(&mut self, scene: &Scene<'_>, poll: &Poll, due: Due, is_asked_again: bool) {
        let little = match (due, &scene.view.awaited()[..]) {
            (Due::Click(little) | Due::Handover(little), _) => Some(little),
            (_, &[last]) if scene.table.player(last).little => Some(last),
            _ => None,
        };
        let now = (scene.view.turn, little.map(|_| due));
        let before = self.read_for.replace(now);
        if before == Some(now) && !is_asked_again {
            return;
        }
        if let Due::Handover(next) = due {
            return self.reading.start([(None, say!(told_turn, name = scene.name(next)))]);
        }
        if little.is_none() && !is_asked_again && before.is_some_and(|(turn, _)| turn == now.0) {
            return self.reading.stop();
        }
        let answer = |choice| {
            let words = tell::spoken_answer(&poll.question, choice, scene.game.has_little_one);
            (Some(choice as usize), words)
        };
        let eyes = matches!(due, Due::Click(_)).then(|| (None, say!(split_eyes_shut).to_owned()));
        let question = eyes.into_iter().chain([(None, poll.question.text.clone())]);
        let call = little.map(|little| (None, say!(split_little_pick, name = scene.name(little))));
        self.reading.start(question.chain(Choice::ALL.map(answer)).chain(call));
    }

    fn take_vote(&mut self, ui: &Ui, cards: Rect, app: &mut App, scene: &Scene<'_>, due: Due) {
        let is_on_cards = ui.ctx().pointer_latest_pos().is_some_and(|at| cards.contains(at));
        self.hides_pointer &= is_on_cards && !matches!(due, Due::Click(_));
        if self.hides_pointer {
            ui.ctx().set_cursor_icon(egui::CursorIcon::None);
        }
        let Some(voter) = due.voter() else { return };
        let clicked = match due {
            Due::Handover(_) => return,
            // Until the countdown, a click may be hers once more.
            Due::WritingDown(_) if scene.view.present().any(|id| scene.is_little_here(id)) => None,
            _ if due.is_paper() && !self.hides_pointer => {
                paper::pressed(ui, cards, scene.name(voter))
            }
            Due::Click(_) => little_ones_click(ui, cards, scene.table.player(voter)),
            _ => None,
        };
        let Some(choice) = poll_cards::key(ui).or(clicked) else { return };
        if due.is_paper() {
            // Papers are in plain sight, and are entered as fast as they are read out.
            presses::count_each(ui.ctx());
            scene.play(app, Move::Enter(voter, Some(choice)));
            return;
        }
        let vote = Secret::new(choice, &mut app.table.rng());
        if scene.play(app, Move::Vote(voter, vote)) && due == Due::Click(voter) {
            (self.mouse, self.hides_pointer) = (Some((scene.view.turn, voter)), true);
            // The pointer is taken off her answer, where the system lets a program move it.
            let aside = cards.center_bottom() + vec2(0.0, space::PAD / 2.0);
            ui.ctx().send_viewport_cmd(egui::ViewportCommand::CursorPosition(aside));
            app.speak(say!(split_eyes_open));
        }
    }

    fn side_button(&mut self, ui: &mut Ui, app: &mut App, scene: &Scene<'_>, due: Due) {
        let rect = ui.max_rect();
        if let Some((way, label)) = scene.way_on().filter(|(way, _)| way.is_main) {
            if Button::gold(label).put(ui, rect).clicked() {
                scene.play(app, way.action.into());
            }
        } else if let Due::WritingDown(_) = due {
            if Button::gold(say!(split_count_down)).put(ui, rect).clicked() {
                self.papers.count_down(ui, scene);
            }
        } else if let Some(player) = due.voter().or(scene.view.awaited().first().copied())
            && Button::quiet(say!(told_skip, name = scene.name(player))).put(ui, rect).clicked()
        {
            scene.play(app, Move::StopWaiting(player));
        }
    }
}

fn hear_again(ui: &Ui, rect: Rect) -> bool {
    let spot = Rect::from_center_size(rect.center(), Vec2::splat(height::BUTTON));
    let response =
        Tile::new(say!(split_hear_again), colour::CREAM).put(ui, spot, ui.scope_id().with("again"));
    signs::picture(ui, spot.shrink(space::TIGHT), "🔊");
    response.on_hover_text(say!(split_hear_again)).clicked()
}

/// Nothing on a card answers to the pointer, in case somebody peeps.
fn little_ones_click(ui: &Ui, cards: Rect, little: &Player) -> Option<Choice> {
    let (name, mut clicked) = (little.name.as_str(), None);
    for (choice, card) in poll_cards::spots(cards) {
        let id = ui.scope_id().with(("little", name));
        let response = ui.interact(card, id.with(choice), Sense::click());
        let label = say!(vote_enter, name, letter = choice.letter());
        access::control(ui, &response, &label, None, radius::PANEL);
        // Her face at the hand's wrist says whose turn it is.
        let target = card.translate(vec2(0.0, card.height() * 0.04));
        let wrist = target.lerp_inside(vec2(0.86, 0.42)) + vec2(0.0, avatar_size::LARGE * 1.25);
        signs::point_at(ui, target, id);
        avatar::paint(ui, Rect::from_center_size(wrist, Vec2::splat(avatar_size::LARGE)), little);
        clicked = clicked.or(response.clicked().then_some(choice));
    }
    clicked
}

fn prompt(ui: &mut Ui, mut rect: Rect, scene: &Scene<'_>, poll: &Poll, due: Due) {
    let (view, tell) = (scene.view, scene.view.tell(|id| scene.name(id)));
    let reminder = || say!(split_reminder).to_owned();
    let (words, note) = match (due, poll.check(view.asker)) {
        (_, Err(why)) if view.is_lost(poll) => {
            let is_skipped = |id| poll.ballots.get(&id) == Some(&Ballot::Excused);
            let way_back = if view.present().any(is_skipped) { say!(split_unskip) } else { "" };
            (why.to_string(), way_back.into())
        }
        (Due::Key(voter), _) => (say!(split_press, name = scene.name(voter)), reminder()),
        (Due::Handover(next), _) => (say!(told_turn, name = scene.name(next)), String::new()),
        (Due::Click(voter), _) => {
            (say!(split_eyes_shut).into(), say!(split_little_pick, name = scene.name(voter)))
        }
        (Due::WritingDown(_), _) => (say!(split_write_down).into(), reminder()),
        (Due::Paper(voter), _) => {
            (say!(split_whose_paper, name = scene.name(voter)), String::new())
        }
        _ if view.awaited().is_empty() => (say!(split_all_voted).into(), String::new()),
        _ if poll.ballots.keys().any(|&voter| poll.has_voted(voter)) => {
            (tell.awaited(None), reminder())
        }
        _ => (say!(split_on_phones).into(), reminder()),
    };
    let voted = poll.ballots.keys().filter(|&&voter| poll.has_voted(voter)).count();
    access::announce(ui, "turn", &words);
    access::announce(ui, "voted", &say!(split_voted, voted, all = voted + view.awaited().len()));

    rect = Rect::from_center_size(rect.center(), vec2(rect.width(), height::BANNER));
    if let Due::Click(_) = due {
        signs::picture(ui, rect.take_left(avatar_size::LARGE, space::GAP), "🙈");
    }
    if !note.is_empty() {
        Text::soft(note).size(font_size::LEAD).put(
            ui,
            rect.cut_bottom(height::TALL_HEADING),
            Align2::LEFT_TOP,
        );
    }
    let named = due.voter().filter(|_| !matches!(due, Due::WritingDown(_)));
    let ink = named.map_or(colour::TEXT, |voter| avatar::colour_of(scene.table.player(voter)));
    Text::title(words).colour(ink).paint(ui, rect, Align2::LEFT_CENTER);
}

/// In the order of voting.
fn roll_call(ui: &mut Ui, rect: Rect, app: &mut App, scene: &Scene<'_>, poll: &Poll, due: Due) {
    let mut seats = scene.view.seats.clone();
    seats.rotate_left(scene.view.askers_place());
    let voters = seats.into_iter().filter(|seat| seat.present).filter_map(|seat| {
        let (player, ballot) = (scene.table.player(seat.player), *poll.ballots.get(&seat.player)?);
        let (is_next, is_away) =
            (due.voter() == Some(player.id), scene.table.away.contains(&player.id));
        Some(Voter { player, ballot, is_next, is_away })
    });
    let eyes_shut = matches!(due, Due::Click(_));
    if let Some(player) = poll_panel::roll_call(ui, rect, &Vec::from_iter(voters), eyes_shut) {
        scene.play(app, Move::Enter(player, None));
    }
}
