//! Hunches: what is dealt, what a guess costs, what is read back, and when they are proposed.

use super::*;
use crate::faces::set::{FaceSet, SetId};
use crate::games::mystery::{BySide, Hunch, Level, Stage, Variant, View};
use crate::series::house::{Board, HouseRules};
use crate::series::player::Player;
use crate::series::record::GameKind;
use crate::series::records::replay::Replay;
use crate::series::{FaceSets, Lineup, Seats};

fn board(table: &Table) -> View {
    mystery(table).board
}

fn make(table: &Table, side: Side, action: Move) -> Result<(), Refusal> {
    table.play(stamp(table, Actor::Host, Action::Mystery(side, action)))
}

/// The mover asks the first that is dealt, hears yes, and flips these.
fn take_turn(table: &Table, flips: Faces) -> Hunch {
    let (side, hunch) = (board(table).mover, board(table).hunches()[0]);
    make(table, side, Move::Ask(hunch.question())).unwrap();
    make(table, side.other(), Move::Answer(true)).unwrap();
    make(table, side, Move::FlipDown(flips)).unwrap();
    make(table, side, Move::Done).unwrap();
    hunch
}

#[test]
fn three_are_dealt_on_a_board_of_twelve_and_only_those_or_ones_own_can_be_asked() {
    let (table, _data) = seated(&Evening::new(2, 5, 1).hunches());
    let (side, dealt) = (board(&table).mover, board(&table).hunches());
    assert_eq!((dealt.len(), board(&table).cast.all().len()), (3, 12));
    let other = Hunch::all().find(|hunch| !dealt.contains(hunch)).unwrap();
    let by_name = Topic::NameBefore(5.try_into().unwrap());
    let ask = |topic| Move::Ask(mystery::Question { topic, scope: Scope::One });
    for action in [Move::Ask(other.question()), ask(by_name), Move::AskAloud(true)] {
        assert!(make(&table, side, action).is_err());
    }
    make(&table, side, Move::Ask(dealt[2].question())).unwrap();
    make(&table, side, Move::Withdraw).unwrap();
    let table = restart(table, Chance::fixed(9), Arc::default());
    assert_eq!(board(&table).hunches(), dealt);
    make(&table, side, ask(Topic::OwnWords("Do they snore?".into()))).unwrap();
}

#[test]
fn an_evening_deals_none_twice() {
    let (table, _data) = seated(&Evening::new(2, 9, 1).hunches());
    let mut seen = BTreeSet::new();
    for _ in 0..4 {
        for turn in 0..6 {
            assert!(board(&table).hunches().into_iter().all(|hunch| seen.insert(hunch)));
            if turn < 5 {
                take_turn(&table, Faces::NONE);
            }
        }
        table.command(Command::DealAgain).unwrap();
        Side::BOTH.into_iter().for_each(|side| make(&table, side, Move::Ready).unwrap());
    }
}

#[test]
fn a_wrong_guess_costs_the_turn_and_the_ending_says_which_answer_misled() {
    let evening = Evening::new(2, 5, 1).hunches();
    let (right, cast) =
        (evening.mystery().hand(Side::Second), evening.mystery().view().cast.clone());
    let wrong: Faces = (cast.all() - right.faces()).iter().take(1).collect();
    let (table, _data) = seated(&evening);
    take_turn(&table, Faces::NONE);
    take_turn(&table, Faces::NONE);
    let misleading = take_turn(&table, cast.all() - wrong);
    take_turn(&table, Faces::NONE);
    make(&table, Side::First, Move::Guess(wrong.into())).unwrap();
    let view = board(&table);
    assert_eq!((&view.stage, view.mover), (&Stage::Asking, Side::Second));
    assert_eq!(view.down[Side::First], wrong, "an empty board stands up again");
    assert_eq!(view.read_back(Side::Second), []);

    take_turn(&table, Faces::NONE);
    make(&table, Side::First, Move::Guess(right)).unwrap();
    table.writer().flush();
    assert_eq!(board(&table).read_back(Side::Second), [], "not before the card is turned");
    while table.hurry() {}
    let (view, name) = (board(&table), right.names(&cast));
    let lines = view.read_back(Side::Second);
    assert_eq!(Vec::from_iter(lines.iter().map(|line| line.misled)), [false, true]);
    assert_eq!(
        lines[1].question,
        misleading.question().sentence(&cast).replace("your person", &name)
    );
    assert_eq!(view.read_back(Side::First).len(), 3);
    let spoken = view.tell(BySide { first: "Maya", second: "Tom" }).spoken();
    assert!(spoken.contains(&format!("{} Yes!", lines[1].question)), "{spoken}");

    let series = table.state.lock().active().unwrap().series().clone();
    let Ok(Replay::Board(_, replay)) = Replay::of(&series, &series.games[0]) else { panic!() };
    let asked = misleading.question().sentence(&cast);
    assert!(replay.steps.iter().any(|step| step.words.contains(&asked)));
}

#[test]
fn the_computer_is_never_dealt_hunches() {
    let (mut evening, computer) = (Evening::new(1, 5, 1), Player::computer(Level::Easy));
    let seats = Seats::pair(evening.id(0), computer.id);
    evening.command(Command::Join(computer));
    evening
        .command(Command::SetHouse(HouseRules { variant: Variant::Hunches, ..Default::default() }));
    let (table, _data) = seated(&evening);
    for declined in 0..6 {
        assert_ne!(
            table.view().unwrap().proposal.clone().unwrap().kind,
            GameKind::Mystery(Variant::Hunches)
        );
        table.go(Actor::Host, Next::Decline(declined)).unwrap();
    }
    table.command(Command::Start(Lineup::Mystery { seats })).unwrap();
    assert_eq!(
        (board(&table).rules.variant, board(&table).cast.all().len()),
        (Variant::Classic, 24)
    );
}

struct Untagged(Arc<FaceSet>);

impl FaceSets for Untagged {
    fn get(&self, _: &Board) -> Option<Arc<FaceSet>> {
        Some(self.0.clone())
    }

    fn all(&self) -> Vec<(Option<SetId>, Arc<FaceSet>)> {
        vec![(Some(self.0.id), self.0.clone())]
    }

    fn keep_photos(&self, _: &Board, _: &Arc<crate::faces::cast::Cast>) {}
}

#[test]
fn a_set_with_no_traits_is_proposed_for_hunches_first_and_to_a_little_one_too() {
    for evening in [Evening::new(2, 5, 1), Evening::new(2, 5, 1).little(0)] {
        let (table, _data) = seated(&evening);
        let set = FaceSet { traits: Vec::new(), ..crate::faces::standard::set().clone() };
        table.supply(|env| env.sets = Box::new(Untagged(set.into())));
        table.go(Actor::Host, Next::Play(0)).unwrap();
        assert_eq!(
            (board(&table).rules.variant, board(&table).cast.all().len()),
            (Variant::Hunches, 12)
        );
    }
}
