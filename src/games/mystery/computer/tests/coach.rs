use super::*;
use crate::games::mystery::computer::coach::{Advice, Hint, Outlook, Played, Review, percent};

fn hint(script: &Script) -> Hint {
    Hint::of(script.view(), &Outlook::of(script.view())).unwrap()
}

fn at(n: u8, m: u8) -> Script {
    let mut script = Script::classic(two_decks(Variant::Classic), 0, 0);
    script.point(0..n);
    script.point(0..m);
    script
}

fn ask_aloud(script: &mut Script, down: Faces) {
    let side = script.view().mover;
    script.play(side, Move::Ask(Question { topic: Topic::OwnWords("".into()), scope: Scope::One }));
    script.play(side.other(), Move::Answer(true));
    script.play(side, Move::FlipDown(down));
    script.play(side, Move::Done);
}

#[test]
fn the_first_hint_is_an_even_question_of_one_trait() {
    let script = Script::classic(Rules::default(), 0, 1);
    let hint = hint(&script);
    assert!(
        matches!(&hint.advice, Advice::Ask(Question { topic: Topic::Traits(_, ids), .. }) if ids.len() == 1)
    );
    assert_eq!(hint.reason, "Yes leaves 12 faces, no leaves 12. That is as even as it gets.");
    assert_eq!(percent(Outlook::of(script.view()).chance(Side::Second)), "44%");
}

#[test]
fn a_hint_says_when_to_be_bold_and_when_to_guess() {
    assert!(hint(&at(4, 4)).reason.contains("pays to be bold"));
    let last_chance = hint(&at(2, 1));
    assert_eq!(last_chance.advice.words(&cast()), "Guess Ada or Bruno.");
    assert!(last_chance.reason.contains("your last turn"));
    assert_eq!(hint(&at(1, 9)).reason, "No other face fits the answers.");
}

#[test]
fn a_forgiven_player_is_told_to_guess_sooner() {
    let forgiven = BySide { first: true, second: false };
    let mut script = Script::classic(Rules { forgiven, ..two_decks(Variant::Classic) }, 0, 0);
    script.point(0..2);
    script.point(0..2);
    assert_eq!((hint(&script).chance, hint(&at(2, 2)).chance), (0.75, 0.5));
}

#[test]
fn flips_count_only_after_a_question_in_own_words() {
    let mut script = Script::classic(Rules::default(), 0, 1);
    script.play(Side::First, Move::FlipDown(faces(20..24)));
    assert_eq!(Outlook::of(script.view()).left.first.len(), 24);
    ask_aloud(&mut script, faces(10..20));
    let outlook = Outlook::of(script.view());
    assert_eq!((outlook.left.first.len(), outlook.left.second.len()), (10, 24));
    assert_eq!(outlook.by_flips, BySide { first: true, second: false });
    script.play(Side::First, Move::FlipDown(faces(0..24)));
    assert_eq!(Outlook::of(script.view()).left.first.len(), 24);
}

#[test]
fn the_review_names_the_costliest_move_and_a_better_one() {
    let mut script = Script::classic(two_decks(Variant::Classic), 0, 0);
    script.point(0..12);
    script.point(0..12);
    script.point([11]);
    script.point(0..6);
    script.play(Side::First, Move::Guess(faces([0]).into()));
    let review = Review::of(script.views).unwrap();
    let has_better: Vec<_> = review.turns.iter().map(|turn| turn.better.is_some()).collect();
    assert_eq!(has_better, [false, false, true, false, true]);
    assert_eq!((review.costliest(Side::First), review.costliest(Side::Second)), (Some(4), None));
    // A guess that came off was still a poor one.
    assert_eq!(review.turns[4].chance, Some(1.0 / 11.0));
    assert_eq!(review.turns[4].after.chance(Side::First), 1.0);
}

#[test]
fn the_reviews_line_shows_what_each_mistake_cost_whatever_luck_followed() {
    for seed in 0..20 {
        let rules = Rules::default();
        let mut script = Script::new(cast(), rules, rules.deal(cast().all(), &mut rng(seed)));
        script.play_out(Level::Easy);
        let review = Review::of(script.views).unwrap();
        assert!(Side::BOTH.into_iter().any(|side| review.costliest(side).is_some()));
        for (at, turn) in review.turns.iter().enumerate() {
            let (Some(better), Some(own)) = (&turn.better, turn.chance) else { continue };
            assert_ne!(percent(better.chance), percent(own));
            let fall = [(at as f32, better.chance), (at as f32 + 0.5, own)];
            assert!(review.line(turn.side).windows(2).any(|pair| pair == fall));
            let rise = fall.map(|(turns, chance)| (turns, 1.0 - chance));
            assert!(review.line(turn.side.other()).windows(2).any(|pair| pair == rise));
        }
    }
}

#[test]
fn the_review_knows_what_a_players_own_card_told_them() {
    let down_to_two = || {
        let mut script = Script::classic(Rules::default(), 3, 4);
        script.point([3, 4]);
        script.point(0..12);
        script
    };
    let mut seen = down_to_two();
    seen.play(Side::First, Move::Guess(faces([4]).into()));
    assert_eq!(Review::of(seen.views).unwrap().turns[2].chance, Some(1.0));
    let mut missed = down_to_two();
    missed.point([3]);
    missed.play(Side::Second, Move::Concede);
    let review = Review::of(missed.views).unwrap();
    let better = review.turns[2].better.as_ref().unwrap();
    assert_eq!(better.advice, Advice::Guess(vec![faces([4]).into()]));
    assert_eq!(review.turns[3].played, Played::GaveUp);
}

#[test]
fn the_review_judges_own_words_by_the_flips_and_skips_withdrawn_questions() {
    let mut script = Script::classic(two_decks(Variant::Classic), 0, 0);
    let topic = Topic::Among(faces([1]));
    script.play(Side::First, Move::Ask(Question { topic, scope: Scope::One }));
    script.play(Side::First, Move::Withdraw);
    ask_aloud(&mut script, faces(22..24));
    ask_aloud(&mut script, Faces::NONE);
    assert_eq!(Review::of(script.views.clone()), None);
    script.play(Side::Second, Move::Concede);
    let turns = Review::of(script.views).unwrap().turns;
    assert_eq!(turns.len(), 3);
    assert!(turns[0].cost() > 0.05);
    assert_eq!(turns[1].chance, None);
}

#[test]
fn the_review_finds_no_fault_with_perfect_play() {
    for (seed, variant) in (0..).zip([Variant::Classic, Variant::Challenge].repeat(4)) {
        let rules = two_decks(variant);
        let mut script = Script::new(cast(), rules, rules.deal(cast().all(), &mut rng(seed)));
        script.play_out(Level::Perfect);
        let review = Review::of(script.views).unwrap();
        assert_eq!(review.turns.len(), review.end.log.len() + 1);
        assert_eq!(Side::BOTH.map(|side| review.costliest(side)), [None; 2]);
    }
}

#[test]
fn only_a_certainty_reads_as_one() {
    assert_eq!([0.0, 0.001, 0.999, 1.0].map(percent), ["0%", "1%", "99%", "100%"]);
}
