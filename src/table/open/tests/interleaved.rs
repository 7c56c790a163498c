//! Two computers play, correct, back up, restore, sync and are killed, in an order from a seed.
//!
//! What each must then show is worked out from the events that it has heard of, not by merging.

use std::collections::{BTreeMap, BTreeSet};

use rand::seq::{IndexedRandom, IteratorRandom};

use super::*;
use crate::series::Live;

#[derive(Clone, Debug)]
enum Event {
    /// A game under way got this far.
    Played(Arc<Record>),
    Finished(Arc<Record>),
    /// These two name a game by the number of its `Finished`.
    TookBack(usize),
    Corrected(usize, PlayerId, Move),
    Renamed(String),
}

/// Events, by their numbers.
type Known = BTreeSet<usize>;

#[derive(Default)]
struct History {
    /// Each with those that were known where it happened.
    events: Vec<(Event, Known)>,
}

fn grew_from(game: &Record, earlier: &Record) -> bool {
    game.original() == earlier.original() && game.moves.starts_with(&earlier.moves)
}

impl History {
    fn add(&mut self, event: Event, known: &Known) -> Known {
        self.events.push((event, known.clone()));
        known | &[self.events.len() - 1].into()
    }

    fn number_of(&self, game: &Record) -> usize {
        let is_it = |(event, _): &_| matches!(event, Event::Finished(it) if grew_from(game, it));
        self.events.iter().position(is_it).unwrap()
    }

    /// Whether one of these changes to one thing is in force, and no other was made knowing of it.
    fn is_latest(&self, changes: &[usize], is_in_force: impl Fn(&Event) -> bool) -> bool {
        let is_replaced =
            |change| changes.iter().any(|&other| self.events[other].1.contains(change));
        changes.iter().any(|change| is_in_force(&self.events[*change].0) && !is_replaced(change))
    }

    fn check(&self, series: &Series, known: &Known) -> Result<(), String> {
        let require = |holds: bool, what: &str| if holds { Ok(()) } else { Err(what.to_owned()) };
        let (mut results, mut taken_back) = (BTreeMap::new(), BTreeSet::new());
        let (mut votes, mut names) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        let mut under_way = Vec::new();
        for &number in known {
            match &self.events[number].0 {
                Event::Played(game) => under_way.push(game),
                Event::Finished(game) => _ = results.insert(number, game),
                Event::TookBack(game) => _ = taken_back.insert(*game),
                Event::Corrected(game, player, _) => {
                    votes.entry((*game, *player)).or_default().push(number);
                }
                Event::Renamed(_) => names.push(number),
            }
        }
        let copies =
            |of: &Record| Vec::from_iter(series.games.iter().filter(|it| grew_from(it, of)));
        require(under_way.iter().all(|game| !copies(game).is_empty()), "moves were lost")?;
        for game in series.games.iter().filter(|game| game.status == Status::UnderWay) {
            require(copies(game).len() == 1, "a game that went further is offered again")?;
        }
        let mut wins = BTreeMap::<_, usize>::new();
        for (number, result) in &results {
            let [game] = copies(result)[..] else {
                return Err(format!("{number} is not there once"));
            };
            require(game.outcome().is_none() == taken_back.contains(number), "a take-back")?;
            let winners = Live::replay(game)
                .map_or(result.outcome().map(|it| it.winners.clone()), |it| it.winners());
            for winner in winners.into_iter().flatten().filter(|_| game.outcome().is_some()) {
                *wins.entry(winner).or_default() += 1;
            }
        }
        for ((game, voter), changes) in &votes {
            let moves = copies(results[game])[0].actions().filter_map(Action::in_split);
            let last = moves
                .filter(|it| matches!(it, Move::Correct { player, .. } if player == voter))
                .last();
            let is_in_force =
                |event: &Event| matches!(event, Event::Corrected(.., it) if Some(it) == last);
            require(self.is_latest(changes, is_in_force), "a corrected vote")?;
        }
        let is_in_force = |event: &Event| matches!(event, Event::Renamed(it) if *it == series.name);
        require(self.is_latest(&names, is_in_force), "the name")?;
        let standings = series.standings();
        require(standings.games == results.len() - taken_back.len(), "the number of games")?;
        let is_right = |row: &crate::series::standings::Standing| {
            row.wins == wins.get(&row.player.id).copied().unwrap_or(0)
        };
        require(standings.rows.iter().all(is_right), "the score")
    }

    /// Does something at the table, and calls `arm` first if a kill may cut it short.
    fn act(
        &self,
        computer: &mut Computer,
        rng: &mut StdRng,
        arm: &mut dyn FnMut(),
    ) -> Option<Event> {
        let (unique, seat) = (format!("Number {}?", self.events.len()), rng.random_range(0..3));
        let is_under_way = computer.series().under_way().is_some();
        let choice = rng.random_range(0..12);
        if is_under_way && choice < 3 {
            return Some(Event::Finished(computer.finish(&unique).last_game()));
        }
        arm();
        match choice {
            0..=3 => {
                let _ = computer.try_poll();
                computer.writer.flush();
                computer.series().under_way()?;
                Some(Event::Played(computer.ask(1, &unique).last_game()))
            }
            4..=7 => {
                computer.try_command(computer.win_for(seat)).ok()?;
                let games = computer.series().games.iter();
                Some(Event::Finished(Arc::clone(games.rev().nth(is_under_way.into())?)))
            }
            8 => {
                let finished = || computer.series().finished().map(|(game, _)| game);
                let game =
                    if rng.random() { finished().next_back() } else { finished().choose(rng) }?;
                let (id, number) = (game.id, self.number_of(game));
                computer.try_command(Command::TakeBack(id)).ok().map(|()| Event::TookBack(number))
            }
            9 | 10 => {
                computer.series().games.last()?.outcome()?;
                let correction = computer.correction(seat, rng.random_range(0..3));
                computer.try_play(correction.clone()).ok()?;
                let number = self.number_of(&computer.last_game());
                Some(Event::Corrected(number, computer.player(seat), correction))
            }
            _ => computer
                .try_command(Command::Rename(unique.clone()))
                .ok()
                .map(|()| Event::Renamed(unique)),
        }
    }
}

fn run(seed: u64, steps: usize) {
    let (rng, mut history) = (&mut StdRng::seed_from_u64(seed), History::default());
    let first = Computer::playing((seed % 4 == 3).then_some(8));
    let known = history.add(Event::Renamed("Advent".into()), &Known::new());
    let mut backups = vec![(first.back_up(), known.clone())];
    let mut both = [(first.twin(), known.clone()), (first, known)];
    for step in 0..steps {
        both.rotate_left(rng.random_range(0..2));
        let [(here, known), (there, known_there)] = &mut both;
        here.now += SignedDuration::from_hours(rng.random_range(-500..500));
        let (root, fatal_step) = (here.data.root().to_owned(), rng.random_range(0..48));
        let kill = || (fatal_step < 16).then(|| faults::kill_after(&root, fatal_step));
        match rng.random_range(0..20) {
            0 => backups.push((here.back_up(), known.clone())),
            1 | 2 => {
                let fresh = (there.back_up(), known_there.clone());
                let (backup, brought) =
                    if rng.random() { &fresh } else { backups.choose(rng).unwrap() };
                let fault = kill();
                let _ = here.try_restore(backup);
                drop(fault);
                here.restore(backup);
                known.extend(brought);
            }
            3 => {
                here.quit();
                here.sync_from(there, rng.random());
                let fault = kill();
                here.repair();
                drop(fault);
                here.restart();
                known.extend(&*known_there);
            }
            4 => {
                here.sync_from(there, true);
                here.merge_copies();
                known.extend(&*known_there);
            }
            5 => {
                fs::remove_dir_all(&root).unwrap();
                here.open.as_mut().unwrap().save(&here.writer);
            }
            _ => {
                let mut fault = None;
                let event = history.act(here, rng, &mut || fault = kill());
                let after = event.map_or(known.clone(), |event| history.add(event, known));
                if fault.is_some() {
                    here.quit();
                }
                // The last thing done before a kill may be lost, but only whole.
                let was_killed = fault.take().is_some_and(|fault| fault.has_killed());
                if here.open.is_none() {
                    here.restart();
                }
                if !was_killed || history.check(here.series(), &after).is_ok() {
                    *known = after;
                }
            }
        }
        here.writer.flush();
        let on_disk = saves::read(here.open.as_ref().unwrap().path()).unwrap().value;
        for series in [here.series(), &on_disk] {
            assert_eq!(history.check(series, known), Ok(()), "seed {seed}, step {step}");
        }
        assert_eq!(here.in_the_hall().0, on_disk.standings().games, "seed {seed}, step {step}");
    }
    let [(here, _), (there, _)] = &mut both;
    here.restore(&there.back_up());
    there.restore(&here.back_up());
    assert_eq!(here.restore(&there.back_up()), NOTHING_NEW, "seed {seed}");
    assert_eq!(here.in_the_hall().0, there.in_the_hall().0, "seed {seed}");
}

/// `PARLOUR_SEEDS=500` tries more.
#[test]
fn every_game_counts_once_as_last_corrected() {
    let seeds = std::env::var("PARLOUR_SEEDS").map_or(8, |count| count.parse().unwrap());
    (0..seeds).for_each(|seed| run(seed, 150));
}
