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
    let crowded = poll.ballots.len() > 12 || room.height() < size::LEAST_ROOM.y;
    let height = size::TOP_BAR + if crowded { 0.0 } else { size::BUTTON };
    scene.heading(ui, &mut room, &poll.question.text, height);
    let mut tally = ByChoice::<usize>::default();
    for ballot in poll.ballots.values() {
        if let Ballot::Paper(choice) = ballot {
            tally[*choice] += 1;
        }
    }
    let cards = room.cut_top(height);
    poll_cards::answers(
        ui,
        cards,
        &poll.question,
        (view.rules.voting == Voting::Paper).then_some(tally),
    );
    Text::body(say!(split_reminder)).put(ui, room.cut_top(size::CHIP), Align2::CENTER_CENTER);
    let foot = room.cut_bottom(size::BUTTON);
    room.cut_bottom(size::GAP);
    let mut queue = view.awaited();
    queue.retain(|&player| scene.is_here(player));
    let next = queue.first().copied();
    let clicked = ballots(ui, layout::panel(ui, room).expand(size::TIGHT), scene, poll, next);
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
    let pressed = buttons(ui, foot, scene, poll, next);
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
    let ways = [(Voting::Keyboard, say!(split_by_keyboard)), (Voting::Paper, say!(split_by_paper))];
    let mut head = room.cut_top(size::CHIP - size::TIGHT);
    let switched = controls::segments(ui, head.cut_right(size::SIDEBAR), &mut way, &ways);
    let voted = poll.ballots.keys().filter(|&&player| poll.has_voted(player)).count();
    let awaited = view.awaited().len();
    Text::caption(say!(split_voted, voted, all = voted + awaited)).put(
        ui,
        head,
        Align2::LEFT_CENTER,
    );
    room.cut_top(size::TIGHT);
    let voters = view.present().filter_map(|id| {
        let ballot = *poll.ballots.get(&id)?;
        Some(Voter { player: scene.table.player(id), ballot, is_next: Some(id) == next })
    });
    let voters: Vec<_> = voters.collect();
    let action = if view.rules.voting == Voting::Paper {
        poll_panel::ui(ui, room, &voters).map(|(player, choice)| Move::Enter(player, choice))
    } else {
        let share = if voters.len() > 12 { 0.22 } else { 0.4 };
        prompt(
            ui,
            room.cut_top((room.height() * share).min(2.0 * size::TOP_BAR)),
            scene,
            next,
            awaited == 0,
        );
        poll_panel::roll_call(ui, room, &voters).map(|player| Move::Enter(player, None))
    };
    action.or(switched.then_some(Move::VoteBy(way)))
}

fn prompt(ui: &mut Ui, rect: Rect, scene: &Scene<'_>, next: Option<PlayerId>, all_in: bool) {
    let (words, ink) = match next.map(|id| scene.table.player(id)) {
        Some(player) => (say!(split_press, name = player.name), avatar::colour_of(player)),
        None if all_in => (say!(split_all_voted).into(), colour::TEXT),
        None => (say!(split_on_phones).into(), colour::TEXT),
    };
    access::announce(ui, "turn", &words);
    Text::title(words).colour(ink).lines(1).paint(ui, rect, Align2::CENTER_CENTER);
}

/// Each keeps its place as the votes come in.
fn buttons(
    ui: &mut Ui,
    row: Rect,
    scene: &Scene<'_>,
    poll: &Poll,
    next: Option<PlayerId>,
) -> Option<Move> {
    let awaited = scene.view.awaited();
    let scorable = poll.check(scene.view.asker);
    let stuck = scorable.err().filter(|_| awaited.is_empty());
    let [edit, drop, skip, reveal] = layout::columns(row, size::GAP);
    let mut pressed = None;
    let mut offer = |button: Button<'_>, spot: Rect, name: &str, action| {
        if layout::column(ui, name, spot, |ui| button.put(ui, spot).clicked()) {
            pressed = Some(action);
        }
    };
    let button = if awaited.is_empty() {
        Button::gold(say!(split_reveal))
    } else {
        Button::plain(say!(split_reveal_now))
    };
    if stuck.is_none() {
        offer(button.enabled(scorable.is_ok()), reveal, "reveal", Move::Reveal);
    }
    if let Some(player) = next.or(awaited.first().copied()) {
        let button = Button::plain(say!(split_skip, name = scene.name(player)));
        offer(button, skip, "skip", Move::StopWaiting(player));
    }
    let button = if stuck.is_some() {
        Button::gold(say!(split_drop))
    } else {
        Button::quiet(say!(split_drop))
    };
    offer(button.named(say!(split_drop_named)), drop, "drop", Move::Next);
    offer(
        Button::quiet(say!(split_edit)).named(say!(split_edit_named)),
        edit,
        "edit",
        Move::Withdraw,
    );
    if let Some(why) = stuck {
        Text::strong(why.to_string()).colour(colour::BAD).put(
            ui,
            skip.union(reveal),
            Align2::LEFT_CENTER,
        );
    }
    pressed
}
