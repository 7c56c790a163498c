//! Properties of whole games, on any cast and under any rules.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use rand::seq::IndexedRandom;

use super::*;
use crate::games::mystery::computer::suspects::Suspects;

fn games() -> impl Strategy<Value = (Script, Level, u64)> {
    let variant = select(vec![Variant::Classic, Variant::Challenge]);
    let traits = select(vec![0, 2, usize::MAX]);
    let level = select(Level::ALL.to_vec());
    (6..=30usize, traits, variant, any::<bool>(), level, any::<u64>()).prop_map(
        |(size, traits, variant, two_decks, level, seed)| {
            let (cast, rules) =
                (cast_of(size, traits), Rules { variant, two_decks, ..Rules::default() });
            let hands = rules.deal(cast.all(), &mut rng(seed));
            (Script::new(cast, rules, hands), level, seed)
        },
    )
}

/// The same moves under another deal that gives the same answers, with only `side`'s hand changed.
fn redealt(script: &Script, moves: &[(Side, Move)], side: Side, seed: u64) -> Script {
    let (view, dealt) = (script.view(), BySide::from_fn(|side| script.game.hand(side)));
    let with = |hand| BySide::from_fn(|it| if it == side { hand } else { dealt[it] });
    let mut deals: Vec<_> = view.knows[side.other()].hands().iter().copied().map(with).collect();
    deals.retain(|&deal| view.rules.allows(view.cast.all(), deal));
    let mut other =
        Script::new(view.cast.clone(), view.rules, *deals.choose(&mut rng(seed)).unwrap());
    moves.iter().for_each(|(side, action)| other.play(*side, action.clone()));
    other
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn it_asks_usefully_keeps_the_true_hand_up_and_finishes((mut script, level, seed) in games()) {
        while let Some((side, action)) = script.choice(level, seed ^ script.views.len() as u64) {
            let view = script.view();
            if let Move::Ask(question) = &action {
                let yeses = view.knows[side].count(question.clue(&view.cast, true).unwrap());
                prop_assert!((1..view.knows[side].hands().len()).contains(&yeses));
            }
            prop_assert!(script.game.hand(side.other()).faces().is_within(view.standing(side)));
            script.play(side, action);
        }
        let how = script.view().ending().unwrap().how;
        prop_assert!(level == Level::Perfect || how == How::RightGuess);
    }

    #[test]
    fn no_card_shows_in_its_moves((mut script, level, seed) in games()) {
        let mut moves = Vec::new();
        while let Some((side, action)) = script.choice(level, seed) {
            if side == script.view().mover {
                let (_, blind) = redealt(&script, &moves, side.other(), seed).choice(level, seed).unwrap();
                prop_assert_eq!(&blind, &action);
                let (_, other) = redealt(&script, &moves, side, seed).choice(level, seed).unwrap();
                let guesses = [&action, &other].iter().any(|it| matches!(it, Move::Guess(_)));
                prop_assert!(guesses || other == action, "{action:?} became {other:?}");
            }
            script.play(side, action.clone());
            moves.push((side, action));
        }
    }

    #[test]
    fn quick_counting_agrees_with_trying_every_hand(
        variant in select(vec![Variant::Classic, Variant::Challenge]),
        asked in prop::collection::vec((any::<u64>(), any::<bool>(), any::<bool>()), 1..8),
    ) {
        let mut hands = Hand::all(variant, Faces::first(48));
        let mut suspects = Suspects::new(&hands);
        for (bits, either, yes) in asked {
            let scope = variant.scopes()[usize::from(either) % variant.scopes().len()];
            let clue = Clue { faces: Faces::from_bits(bits), scope, yes: true };
            let yeses = hands.iter().filter(|&&hand| clue.fits(hand)).count();
            prop_assert_eq!(suspects.yeses(clue.faces, scope), yeses);
            hands.retain(|&hand| clue.fits(hand) == yes);
            suspects = suspects.parts(clue.faces, scope)[usize::from(!yes)].clone();
            prop_assert_eq!(suspects.count(), hands.len());
            prop_assert_eq!(suspects.faces(), Suspects::new(&hands).faces());
        }
    }
}
