//! Series at telling moments, played through the real rules. The same seed gives the same series.

mod hunt;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::base::id::{PlayerId, SeriesId};
use crate::base::scramble::Secret;
use crate::faces::cast::Cast;
use crate::faces::set::FaceSet;
use crate::faces::traits::Join;
use crate::faces::{random, standard};
use crate::games::mystery::{self, Help, Side, Topic};
use crate::games::split::question::{Choice, Question};
use crate::games::split::{self, pack};
use crate::series::house::HouseRules;
use crate::series::player::{self, Player};
use crate::series::{
    Action, ActiveSeries, Actor, Chance, Command, Environment, Lineup, Live, Refusal, Seats, Series,
};
use crate::store::folder::DataFolder;
use crate::store::roster::Roster;
use crate::store::sets::OpenSet;
use crate::store::settings::{Settings, Tip};
use crate::store::{document, library};

/// Each with the standard face that they wear.
const FAMILY: [(&str, &str); 6] = [
    ("Maya", "Cleo"),
    ("Grandpa", "Hugo"),
    ("Priya", "Ines"),
    ("Tom", "Leo"),
    ("Lou", "Zeke"),
    ("Ana", "Gia"),
];
const GUESTS: [&str; 8] = [
    "Great-Aunt Wilhelmina-Jo",
    "美咲",
    "שרה לוי",
    "نور الدين",
    "प्रिया शर्मा",
    "Zoë 🎉",
    "Bo",
    "WWWWWWWWWWWWWWWWWWWWWWWW",
];

fn variant(challenge: bool) -> mystery::Variant {
    if challenge { mystery::Variant::Challenge } else { mystery::Variant::Classic }
}

pub struct Evening {
    pub(crate) active: ActiveSeries,
    pub(crate) rng: StdRng,
    now: Timestamp,
}

impl Evening {
    /// A championship that has not begun. Past six players, the names are awkward ones.
    pub fn new(players: usize, target: u8, seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut people: Vec<Player> = Vec::new();
        for at in 0..players {
            let mut names = FAMILY.iter().map(|(name, _)| name).chain(&GUESTS);
            let name = names.nth(at).map_or(format!("Cousin {}", at + 1), |name| (*name).into());
            let mut player = Player::new(&name, &people, &mut rng);
            let worn = |(face, _): &(&str, _)| FAMILY.get(at).is_some_and(|(_, it)| it == face);
            player.face = player::looks().find(worn).map_or(player.face, |(_, look)| look);
            people.push(player);
        }
        let now = Timestamp::from_second(Timestamp::now().as_second() - 7200).unwrap();
        let (id, house) = (
            SeriesId::random(&mut rng),
            HouseRules { with_pictures: true, ..HouseRules::default() },
        );
        let series = Series::new(id, "Winter Cup".into(), Some(target), people, house, now);
        Self { active: ActiveSeries::resume(series).0, rng, now }
    }

    pub(crate) fn id(&self, seat: usize) -> PlayerId {
        self.active.series().members[seat].player.id
    }

    #[track_caller]
    pub(crate) fn command(&mut self, command: Command) {
        self.try_command(command).unwrap();
    }

    pub(crate) fn try_command(&mut self, command: Command) -> Result<(), Refusal> {
        let mut env =
            Environment::new(Chance { deals: StdRng::from_rng(&mut self.rng), ..Chance::fixed(0) });
        std::mem::swap(&mut env.chance.ids, &mut self.rng);
        let result = self.active.command(command, self.now, &mut env);
        self.rng = env.chance.ids;
        result
    }

    #[track_caller]
    pub(crate) fn play(&mut self, action: Action) {
        self.now += SignedDuration::from_secs(1);
        self.active.play(self.active.stamp(Actor::Host, action).unwrap(), self.now).unwrap();
    }

    /// Deals Mystery Faces to the first two players, who have their look.
    pub fn deal(self, challenge: bool, faces: usize) -> Self {
        let seats = Seats::pair(self.id(0), self.id(1));
        self.deal_to(seats, challenge, faces)
    }

    /// As [`Self::deal`], to the even seats against the odd.
    pub fn deal_to_teams(self, challenge: bool) -> Self {
        let count = self.active.series().members.len();
        let team = |first| Vec::from_iter((first..count).step_by(2).map(|seat| self.id(seat)));
        let seats = Seats::teams(&team(0), &team(1)).unwrap();
        self.deal_to(seats, challenge, 24)
    }

    /// Deals hunches to the even seats against the odd, who have their look.
    pub fn hunches(mut self) -> Self {
        self = self.house(|house| house.variant = mystery::Variant::Hunches);
        let people = Vec::from_iter(self.active.series().people());
        let team = |first| Vec::from_iter(people.iter().copied().skip(first).step_by(2));
        self.command(Command::Start(Lineup::Mystery {
            seats: Seats::teams(&team(0), &team(1)).unwrap(),
        }));
        self.ready()
    }

    /// Plays whole turns of hunches, with two faces flipped down in each while there are some to spare.
    pub fn hunch_turns(mut self, count: usize) -> Self {
        for _ in 0..count {
            let view = self.mystery().view().clone();
            let (side, yes) = (view.mover, self.rng.random());
            let flips = view.standing(side).iter().skip(2).sample(&mut self.rng, 2);
            self.play(Action::Mystery(side, mystery::Move::Ask(view.hunches()[0].question())));
            self.play(Action::Mystery(side.other(), mystery::Move::Answer(yes)));
            self.play(Action::Mystery(side, mystery::Move::FlipDown(flips.into_iter().collect())));
            self.play(Action::Mystery(side, mystery::Move::Done));
        }
        self
    }

    /// Later games are asked aloud.
    pub fn aloud(self) -> Self {
        self.house(|house| house.with_pictures = false)
    }

    /// In later games, the first player has no help.
    pub fn unaided(self) -> Self {
        let id = self.id(0);
        self.house(|house| _ = house.help.insert(id, Help::None))
    }

    /// In later games, the player in this seat is a little one.
    pub fn little(mut self, seat: usize) -> Self {
        let player = self.active.series().members[seat].player.clone();
        self.command(Command::Update(Player { little: true, ..player }));
        self
    }

    /// A little one plays the computer, and has yet to see the card.
    pub fn little_one(self, challenge: bool) -> Self {
        let (id, bot) = (self.id(0), Player::computer(mystery::Level::Easy));
        let mut evening = self.little(0).house(|house| house.variant = variant(challenge));
        let (seats, cast) = (Seats::pair(id, bot.id), Cast::of(standard::set(), |_| true).unwrap());
        evening.command(Command::Join(bot));
        evening.command(Command::StartMystery { seats, cast: cast.into() });
        evening
    }

    fn house(mut self, change: impl FnOnce(&mut HouseRules)) -> Self {
        let mut house = self.active.series().house.clone();
        change(&mut house);
        self.command(Command::SetHouse(house));
        self
    }

    fn deal_to(mut self, seats: Seats, challenge: bool, faces: usize) -> Self {
        let mut set: FaceSet = standard::set().clone();
        let more = faces.saturating_sub(set.faces.len());
        set.faces.extend(random::more(&set, more, &mut self.rng));
        let cast = Arc::new(Cast::deal(&set, faces, &mut self.rng).unwrap());
        self = self.house(|house| house.variant = variant(challenge));
        self.command(Command::StartMystery { seats, cast });
        self.ready()
    }

    /// Both sides have had their look.
    pub fn ready(mut self) -> Self {
        for side in Side::BOTH {
            self.play(Action::Mystery(side, mystery::Move::Ready));
        }
        self
    }

    pub(crate) fn mystery(&self) -> &mystery::Game {
        match self.active.live() {
            Some(Live::Mystery(live)) => &live.game,
            _ => panic!("no game of Mystery Faces"),
        }
    }

    /// Plays whole turns, each about a random trait.
    pub fn turns(mut self, count: usize) -> Self {
        for _ in 0..count {
            let view = self.mystery().view().clone();
            let (feature, _) = view.cast.features().choose(&mut self.rng).unwrap();
            let scope = *view.rules.variant.scopes().choose(&mut self.rng).unwrap();
            let question =
                mystery::Question { topic: Topic::Traits(Join::Any, vec![feature]), scope };
            self.play(Action::Mystery(view.mover, mystery::Move::Ask(question)));
            let truth = self.mystery().truth().unwrap();
            self.play(Action::Mystery(view.mover.other(), mystery::Move::Answer(truth)));
            self.play(Action::Mystery(view.mover, mystery::Move::FlipForMe));
            self.play(Action::Mystery(view.mover, mystery::Move::Done));
        }
        self
    }

    /// The game under way changes over to asking aloud.
    pub fn asked_aloud(mut self) -> Self {
        self.play(Action::Mystery(self.mystery().view().mover, mystery::Move::AskAloud(true)));
        self
    }

    /// The mover guesses right.
    pub fn guess(mut self) -> Self {
        let side = self.mystery().view().mover;
        self.play(Action::Mystery(side, mystery::Move::Guess(self.mystery().hand(side.other()))));
        self
    }

    /// Whole games of Mystery Faces, which the first two players win in turn.
    pub fn games(self, count: usize) -> Self {
        (0..count).fold(self, |evening, game| evening.deal(false, 24).turns(8 + game % 2).guess())
    }

    /// The first player wins until they are the Champion.
    pub fn crowned(mut self) -> Self {
        while self.active.series().standings().champion.is_none() {
            self = self.games(1);
        }
        self
    }

    pub(crate) fn split(&self) -> &split::View {
        match self.active.live() {
            Some(Live::Split(live)) => live.game.view(),
            _ => panic!("no game of Three-Way Split"),
        }
    }

    pub fn poll(mut self) -> Self {
        self.command(Command::Start(Lineup::Split(self.active.series().people().collect())));
        self
    }

    /// Asks a question from the pack, or else the longest that there can be.
    pub fn ask(mut self, longest: bool) -> Self {
        let long = |start: &str, length: usize| {
            let words = start.chars().chain(" and then some more words".chars().cycle());
            words.take(length - 1).chain(['?']).collect::<String>()
        };
        let question = match longest {
            true => {
                Question::new(long("Which", 200), ["Red", "Green", "Blue"].map(|it| long(it, 80)))
            }
            false => pack::built_in()[0].questions.choose(&mut self.rng).unwrap().clone(),
        };
        self.play(Action::Split(split::Move::Ask(self.split().asker, question)));
        self
    }

    /// Asks a question with pictures.
    pub fn pictured(mut self) -> Self {
        let question = pack::little_ones().questions.choose(&mut self.rng).unwrap().clone();
        self.play(Action::Split(split::Move::Ask(self.split().asker, question)));
        self
    }

    /// Up to `most` players vote at random, in secret.
    pub fn vote(mut self, most: usize) -> Self {
        for player in self.split().awaited().into_iter().take(most) {
            let vote = Secret::new(Choice::ALL[self.rng.random_range(0..3)], &mut self.rng);
            self.play(Action::Split(split::Move::Vote(player, vote)));
        }
        self
    }

    pub fn reveal(self) -> Self {
        let mut evening = self.vote(usize::MAX);
        evening.play(Action::Split(split::Move::Reveal));
        evening
    }

    /// Plays whole questions.
    pub fn questions(self, count: usize) -> Self {
        (0..count).fold(self, |evening, _| {
            let mut evening = evening.ask(false).reveal();
            evening.play(Action::Split(split::Move::Next));
            evening
        })
    }

    /// Writes the series into a data folder, and returns its file.
    pub fn save_in(&self, data: &Path) -> PathBuf {
        let series = self.active.series();
        let path = library::home::<Series>(&DataFolder::new(Some(data.into())), series.id);
        crate::store::disk::write(&path, document::to_text(series).as_bytes()).unwrap();
        path
    }

    /// As [`Self::save_in`], for a household that knows these players and needs no tips.
    pub fn furnish(&self, data: &Path) -> PathBuf {
        let folder = DataFolder::new(Some(data.into()));
        let players = self.active.series().players().cloned().collect();
        document::save(&folder.players(), &Roster { players, ..Roster::default() }).unwrap();
        let mut settings =
            Settings { tips_seen: [Tip::Mystery, Tip::Split].into(), ..Settings::default() };
        settings.note_played(self.active.series().id);
        document::save(&folder.settings(), &settings).unwrap();
        self.save_in(data)
    }
}

/// Fills a data folder's library with random casts.
pub fn add_sets(data: &Path, count: usize) {
    let (data, rng) = (DataFolder::new(Some(data.into())), &mut StdRng::seed_from_u64(1));
    for _ in 0..count {
        crate::store::sets::install(&data, &OpenSet::drawn(random::cast(rng))).unwrap();
    }
}
