//! Plays the computer's seats, on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rand::Rng;

use super::{Table, TableView, Watch};
use crate::series::{Actor, Sent};

/// Added to each pause for a little one, who hears every question and answer.
const TIME_TO_LISTEN: Duration = Duration::from_millis(1100);

/// Plays for as long as it lives.
pub struct Robot {
    stopped: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
    _watch: Watch,
}

impl Robot {
    /// `paced` makes it pause as a person would.
    pub fn start(table: Table, paced: bool) -> Self {
        let stopped = Arc::new(AtomicBool::new(false));
        let (for_thread, stop) = (table.clone(), stopped.clone());
        let thread = thread::spawn(move || run(&for_thread, paced, &stop));
        let sleeper = thread.thread().clone();
        let watch = table.watch(move || sleeper.unpark());
        // The table may have changed before the watch began.
        thread.thread().unpark();
        Self { stopped, thread: Some(thread), _watch: watch }
    }
}

impl Drop for Robot {
    fn drop(&mut self) {
        self.stopped.store(true, Ordering::Relaxed);
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            let _ = thread.join();
        }
    }
}

fn run(table: &Table, paced: bool, stopped: &AtomicBool) {
    let is_stopped = || stopped.load(Ordering::Relaxed);
    // One try for each view, so that a refused move is not sent over and over.
    let mut tried: Option<Arc<TableView>> = None;
    while !is_stopped() {
        let view = table.view();
        if view.as_ref().map(Arc::as_ptr) == tried.as_ref().map(Arc::as_ptr) {
            thread::park();
            continue;
        }
        tried = view;
        let began = Instant::now();
        let Some(sent) = next_move(table, &mut rand::rng()) else { continue };
        let is_slow = tried.iter().flat_map(|it| &it.game).any(|game| game.view.is_slow());
        let pause = match (paced, is_slow) {
            (false, _) => Duration::ZERO,
            (true, false) => sent.action.pause(),
            (true, true) => sent.action.pause() + TIME_TO_LISTEN,
        };
        while let Some(left) = pause.checked_sub(began.elapsed()).filter(|_| !is_stopped()) {
            thread::park_timeout(left);
        }
        if !is_stopped() {
            // Refused only if the game moved on during the pause.
            let _ = table.play(sent);
        }
    }
}

/// The move of a computer player whom the game is waiting for, or the app's own for a little one.
pub fn next_move(table: &Table, rng: &mut impl Rng) -> Option<Sent> {
    if let Ok(active) = table.state().active()
        && let Some(action) = active.live()?.unattended_move()
    {
        return active.stamp(Actor::Host, action).ok();
    }
    let public = table.view()?;
    public.standings.active().filter(|player| !player.is_human()).find_map(|bot| {
        let (seen, own) = table.seat_view(bot.id)?;
        let game = seen.game.as_ref()?;
        let action = game.view.computer_move(bot, &own, rng)?;
        let by = Actor::Player(bot.id);
        Some(Sent { by, count: own.count, game: game.id, turn: game.turn(), action })
    })
}
