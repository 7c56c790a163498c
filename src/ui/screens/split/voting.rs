//! Collecting the votes: by passing the keyboard, or from paper.

use super::Scene;
use crate::base::id::PlayerId;
use crate::base::scramble::Secret;
use crate::games::split::question::ByChoice;
use crate::games::split::{Ballot, Move, Poll, Voting};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::poll_cards;
use crate::ui::widgets::poll_panel::{self, Voter};

pub fn ui(ui: &mut Ui, app: &mut App, scene: &Scene<'_>, poll: &Poll) {
    let (view, mut room) = (scene.view, ui.max_rect());
    let crowded = poll.ballots.len() > 12 || room.height() < 600.0;
    scene.heading(ui, &mut room, &poll.question.text, if crowded { 62.0 } else { 104.0 });
    let mut tally = ByChoice::<usize>::default();
    for ballot in poll.ballots.values() {
        if let Ballot::Paper(choice) = ballot {
            tally[*choice] += 1;
        }
    }
    let cards = room.cut_top(if crowded { 68.0 } else { 104.0 });
    poll_cards::answers(
        ui,
        cards,
        &poll.question,
        (view.rules.voting == Voting::Paper).then_some(tally),
    );
    let reminder = "Pick what you think most of the room will pick. It need not be your favourite.";
    Text::body(reminder).put(ui, room.cut_top(38.0), Align2::CENTER_CENTER);
    let foot = room.cut_bottom(size::BUTTON);
    room.cut_bottom(size::GAP);
    let mut queue = view.awaited();
    queue.retain(|&player| scene.is_here(player));
    let next = queue.first().copied();
    let clicked = ballots(ui, layout::panel(ui, room).expand(4.0), scene, poll, next);
    if let (Some(player), Some(choice)) = (next, poll_cards::key(ui)) {
        let vote = match view.rules.voting {
            Voting::Keyboard => Move::Vote(player, Secret::new(choice, &mut rand::rng())),
            Voting::Paper => {
                // Papers are in plain sight, and are typed in as fast as they are read out.
                presses::count_each(ui.ctx());
                Move::Enter(player, Some(choice))
            }
        };
        scene.play(app, vote);
    }
    let pressed = layout::row_back(ui, "buttons", foot, |ui| buttons(ui, scene, poll, next));
    if let Some(action) = clicked.or(pressed) {
        scene.play(app, action);
    }
}

fn ballots(
    ui: &mut Ui,
    mut room: Rect,
    scene: &Scene<'_>,
    poll: &Poll,
    next: Option<PlayerId>,
) -> Option<Move> {
    let view = scene.view;
    let mut way = view.rules.voting;
    let ways = [(Voting::Keyboard, "Pass the keyboard"), (Voting::Paper, "Paper")];
    let mut head = room.cut_top(28.0);
    let switched = controls::segments(ui, head.cut_right(280.0), &mut way, &ways);
    let voted = poll.ballots.keys().filter(|&&player| poll.has_voted(player)).count();
    let awaited = view.awaited().len();
    Text::caption(format!("{voted} of {} have voted", voted + awaited)).put(
        ui,
        head,
        Align2::LEFT_CENTER,
    );
    room.cut_top(6.0);
    let voters = view.present().filter_map(|id| {
        let ballot = *poll.ballots.get(&id)?;
        Some(Voter { player: scene.table.player(id), ballot, is_next: Some(id) == next })
    });
    let voters: Vec<_> = voters.collect();
    let action = if view.rules.voting == Voting::Paper {
        poll_panel::ui(ui, room, &voters).map(|(player, choice)| Move::Enter(player, choice))
    } else {
        let share = if voters.len() > 12 { 0.22 } else { 0.4 };
        prompt(ui, room.cut_top((room.height() * share).min(120.0)), scene, next, awaited == 0);
        poll_panel::roll_call(ui, room, &voters).map(|player| Move::Enter(player, None))
    };
    action.or(switched.then_some(Move::VoteBy(way)))
}

fn prompt(ui: &mut Ui, rect: Rect, scene: &Scene<'_>, next: Option<PlayerId>, all_in: bool) {
    let (words, ink) = match next.map(|id| scene.table.player(id)) {
        Some(player) => (format!("{}, press A, B or C", player.name), avatar::colour_of(player)),
        None if all_in => ("Everybody has voted".into(), colour::TEXT),
        None => ("Vote on your phones".into(), colour::TEXT),
    };
    access::announce(ui, "turn", &words);
    Text::title(words).colour(ink).lines(1).paint(ui, rect, Align2::CENTER_CENTER);
}

fn buttons(ui: &mut Ui, scene: &Scene<'_>, poll: &Poll, next: Option<PlayerId>) -> Option<Move> {
    let awaited = scene.view.awaited();
    let scorable = poll.check(scene.view.asker);
    let stuck = scorable.err().filter(|_| awaited.is_empty());
    let reveal =
        if awaited.is_empty() { Button::gold("Reveal") } else { Button::plain("Reveal now") };
    let mut buttons = vec![(reveal.enabled(scorable.is_ok()), Move::Reveal)];
    buttons.extend(next.or(awaited.first().copied()).map(|player| {
        let label = format!("Skip {}", crate::base::text::clip(scene.name(player), 12));
        (Button::plain(label), Move::StopWaiting(player))
    }));
    let drop = if stuck.is_some() { Button::gold("Drop it") } else { Button::quiet("Drop it") };
    buttons.push((drop.named("Drop the question"), Move::Next));
    if stuck.is_none() {
        buttons.push((Button::quiet("Edit it").named("Edit the question"), Move::Withdraw));
    }
    let pressed = buttons
        .into_iter()
        .fold(None, |pressed, (button, action)| button.pressed(ui).then_some(action).or(pressed));
    if let Some(why) = stuck {
        let rest = ui.available_rect_before_wrap();
        Text::strong(why.to_string()).colour(colour::BAD).put(ui, rest, Align2::RIGHT_CENTER);
    }
    pressed
}
