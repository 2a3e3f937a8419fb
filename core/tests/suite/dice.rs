//! Dice and shakes.

use std::collections::HashMap;

use lexitile::{Bag, Boggle, BoggleDie, DiceSet, Die, Error, Face, FnRng};

use crate::support::rng;

fn die(letters: &str) -> BoggleDie {
    letters.parse().unwrap()
}

#[test]
fn a_die_starts_on_one_and_rolls_one_to_six() {
    let (mut die, rng) = (Die::new(), &mut rng(7));
    assert_eq!(die.value(), 1);
    assert_eq!([(); 12].map(|()| die.roll(rng)), [1, 1, 3, 2, 1, 5, 3, 5, 3, 1, 2, 5]);
    assert!(Die::showing(0).is_err() && Die::showing(7).is_err());
}

#[test]
fn a_boggle_die_has_six_faces() {
    let pairs = BoggleDie::from_faces(&["AN", "er", "HE", "#", "QU", "ing"]).unwrap();
    assert_eq!(pairs.faces().map(|face| face.to_string()), ["AN", "ER", "HE", "#", "QU", "ING"]);
    assert_eq!(die("UHIMNQ").faces().map(|face| face.to_string()), ["U", "H", "I", "M", "N", "QU"]);
    for bad in ["ABCDE", "ABCDEFG", "ABCDE1", ""] {
        assert!(bad.parse::<BoggleDie>().is_err(), "{bad}");
    }
    for bad in ["", "ABCD", "A#", "1"] {
        assert!(BoggleDie::from_faces(&["A", "B", "C", "D", "E", bad]).is_err(), "{bad}");
    }
    let mut rolled = pairs;
    assert_eq!(rolled.roll(&mut FnRng(|| u32::MAX)).to_string(), "ING");
    assert_eq!((rolled.to_string().as_str(), rolled.die().value()), ("ING", 6));
}

#[test]
fn dice_are_equal_by_their_faces_and_the_face_showing() {
    assert_eq!(die("AABCDE"), die("AEDCBA"));
    assert_eq!(die("AABCDE"), die("BAACDE").with_die(Die::showing(3).unwrap()));
    assert_ne!(die("AABCDE"), die("BAACDE"));
    assert_ne!(die("AABCDE"), die("ABBCDE"));
}

#[test]
fn each_set_starts_in_order_with_its_first_faces_up() {
    let sets = [
        (DiceSet::New, "aewa/ecde/yaue/eahx", 3),
        (DiceSet::Classic, "aaaa/aaab/ddee/eeeg", 3),
        (DiceSet::Big, "aaaaa/aaabc/cccdd/ddeee/fgino", 4),
        (DiceSet::SuperBig, "aaaaaa/aaaaaa/[an]bcccc/cdddde/eeeeeg/hhijno", 4),
    ];
    for (set, _, min_length) in sets {
        assert_eq!(Boggle::<36>::from_set(set).unwrap().min_length().get(), min_length);
    }
    assert_eq!(
        sets.map(|(set, ..)| Boggle::<36>::from_set(set).unwrap().to_string()),
        sets.map(|(_, grid, _)| grid)
    );
    assert_eq!(Boggle::from_set(DiceSet::New), Ok(Boggle::new()));
    assert!(matches!(Boggle::<16>::from_set(DiceSet::Big), Err(Error::Capacity { limit: 16, .. })));
    assert!(matches!(
        Boggle::<16>::from_dice(&[die("ABCDEF"); 10]),
        Err(Error::WrongCount { given: 10, .. })
    ));
    assert_eq!(Boggle::<16>::from_dice(&[die("ABCDEF"); 9]).unwrap().to_string(), "aaa/aaa/aaa");
}

#[test]
fn a_seed_keeps_its_shake_whatever_came_before() {
    let mut game = Boggle::new();
    let grids = [0, 7, u64::MAX, 7].map(|seed| {
        game.shuffle_and_roll(&mut rng(seed));
        game.to_string()
    });
    assert_eq!(
        grids,
        [
            "sded/utrs/wnah/ntht",
            "yaha/elns/eshe/otab",
            "meed/dcna/ttgs/jwct",
            "yaha/elns/eshe/otab"
        ]
    );
}

/// Whether counts that should be equal pass a chi-square test, at about four standard deviations.
fn is_uniform<K>(counts: &HashMap<K, f64>, cells: usize, degrees: f64) -> bool {
    let expected = counts.values().sum::<f64>() / cells as f64;
    let chi_square: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
    counts.len() == cells && (chi_square - degrees).abs() < 4.0 * (2.0 * degrees).sqrt()
}

#[test]
fn shakes_are_uniform_in_position_and_face() {
    let (mut game, rng) = (Boggle::new(), &mut rng(2026));
    let (mut positions, mut sides) =
        (HashMap::<(_, usize), f64>::new(), HashMap::<([Face; 6], u8), f64>::new());
    for _ in 0..20_000 {
        game.shuffle_and_roll(rng);
        for (position, die) in game.dice().iter().enumerate() {
            *positions.entry((*die.faces(), position)).or_default() += 1.0;
            *sides.entry((*die.faces(), die.die().value())).or_default() += 1.0;
        }
    }
    // Each die and each position has a fixed total, which raises the statistic's mean to 16 × 15.
    assert!(is_uniform(&positions, 16 * 16, 16.0 * 15.0));
    assert!(is_uniform(&sides, 16 * 6, 16.0 * 5.0));
    *sides.values_mut().next().unwrap() *= 1.25;
    assert!(!is_uniform(&sides, 16 * 6, 16.0 * 5.0));
}

#[test]
fn a_stuck_generator_hangs_nothing() {
    for value in [0, 1, 0x8000_0000, u32::MAX] {
        let (mut game, rng) = (Boggle::new(), &mut FnRng(|| value));
        game.shuffle_and_roll(rng);
        assert!(
            Boggle::new()
                .dice()
                .iter()
                .all(|die| game.dice().iter().any(|d| d.faces() == die.faces()))
        );
        let mut bag = Bag::new();
        assert_eq!(std::iter::from_fn(|| bag.draw(rng)).count(), 100);
    }
}

#[test]
fn faces_sort_by_their_letters() {
    let sorted = ["#", "a", "ant", "b", "ing", "[q]", "qu", "th", "the", "z", "é", "𐐨"];
    assert!(sorted.map(|text| text.parse::<Face>().unwrap()).is_sorted_by(|a, b| a < b));
}
