//! Studying words: classes, hooks, samples, and anagrams with their blanks and odds.

use std::collections::{BTreeSet, HashMap};

use lexitile::{
    AnagramOrder, EnglishSize, Error, FnRng, Language, Lexicon, PackedLexicon, TileSet, WordGraph,
    check_pattern,
};

use crate::support::{Random, lexicon, rng};

/// A part of a pattern, and the letters that it takes. `*` has none.
const PARTS: [(&str, &str); 8] = [
    ("a", "a"),
    ("?", "abcé"),
    ("*", ""),
    ("[aÉ]", "aé"),
    ("[^a]", "bcé"),
    ("[a-c]", "abc"),
    ("[^b-cz]", "aé"),
    ("[z]", "z"),
];

fn fits(parts: &[(&str, &str)], word: &[char]) -> bool {
    match parts {
        [] => word.is_empty(),
        [("*", _), rest @ ..] => (0..=word.len()).any(|len| fits(rest, &word[len..])),
        [(_, letters), rest @ ..] => {
            word.first().is_some_and(|&c| letters.contains(c)) && fits(rest, &word[1..])
        }
    }
}

#[test]
fn classes_match_as_a_plain_search_does() {
    let mut random = Random::new(1);
    let mut word =
        || String::from_iter((0..=random.below(5)).map(|_| random.pick(&['a', 'b', 'c', 'é'])));
    let words = Lexicon::from_words((0..300).map(|_| word())).unwrap();
    for _ in 0..500 {
        let parts = Vec::from_iter((0..=random.below(4)).map(|_| random.pick(&PARTS)));
        let pattern = String::from_iter(parts.iter().map(|part| part.0));
        let expected = words.iter().filter(|word| fits(&parts, &Vec::from_iter(word.chars())));
        assert!(words.matches(&pattern).eq(expected), "{pattern}");
        assert_eq!(check_pattern(&pattern), Ok(()));
    }
    for pattern in ["[ab", "a]", "[]", "[^]", "[a[b]"] {
        assert!(check_pattern(pattern).is_err(), "{pattern}");
    }
    assert_eq!(words.matches("[ab").count() + words.matches("[]").count(), 0);
}

#[test]
fn hooks_go_in_front_and_behind() {
    let hooks = |words: &Lexicon, word: &str| {
        let (front, back) = words.hooks(word);
        format!("{} {}", String::from_iter(front), String::from_iter(back))
    };
    let words = lexicon("are bare care area ares scare λογος");
    assert_eq!(hooks(&words, "ARE "), "bc as");
    assert_eq!(hooks(&words, "ar"), " e");
    assert_eq!(hooks(&words, "λογο"), " ς");
    assert_eq!(hooks(&words, &"a".repeat(99)), " ");
    let french = Lexicon::from_words_in(["étés"], &Language::named("french").unwrap()).unwrap();
    assert_eq!(hooks(&french, "été"), " s");
}

#[test]
fn a_sample_is_uniform_and_has_no_repeats() {
    let (words, mut generator) = (lexicon("a an and ant be bee"), rng(1));
    let mut counts = HashMap::new();
    for _ in 0..6000 {
        *counts.entry(words.sample(2, &mut generator).unwrap()).or_insert(0) += 1;
    }
    assert!(counts.len() == 30 && counts.values().all(|count| (150..250).contains(count)));
    assert!(matches!(words.sample(7, &mut generator), Err(Error::OutOfRange { value: 7, .. })));

    let english = Lexicon::english(EnglishSize::Small);
    let all = english.sample(english.len(), &mut generator).unwrap();
    assert!(BTreeSet::from_iter(all).into_iter().eq(&english));
    assert_eq!(english.sample(3, &mut FnRng(|| u32::MAX)).unwrap().len(), 3);
    assert_eq!(english.sample(3, &mut rng(7)).unwrap(), ["acclimatizes", "findings", "births"]);
}

#[test]
fn anagrams_come_with_blanks_points_and_odds() {
    let words = lexicon("at tat tax ax");
    let study =
        |order| words.anagrams("tax?").unwrap().study(&TileSet::ENGLISH, order, || false).unwrap();
    let sorted =
        |order| Vec::from_iter(study(order).iter().map(|a| a.word().to_string())).join(" ");
    assert_eq!(sorted(AnagramOrder::Alphabet), "at ax tat tax");
    assert_eq!(sorted(AnagramOrder::Length), "tat tax at ax");
    assert_eq!(sorted(AnagramOrder::Score), "tax ax at tat");
    assert_eq!(sorted(AnagramOrder::Probability), "at ax tat tax");
    let tat = &study(AnagramOrder::Length)[0];
    assert!(tat.blanks().eq([2]) && tat.score() == 2);
    // Of 9 As, 6 Ts and 2 blanks: 9 × 15 draws with no blank, 2 × (15 + 54) with one, 9 + 6 with two.
    assert!((tat.probability() * 161_700.0 - 288.0).abs() < 1e-9);

    let chal = lexicon("chal kilo");
    let spanish =
        chal.anagrams("chal").unwrap().study(&TileSet::SPANISH, AnagramOrder::Score, || false);
    assert_eq!(spanish.unwrap()[0].score(), 5 + 1 + 1);
    let all = PackedLexicon::english_small();
    let stopped =
        all.anagrams("???????").unwrap().study(&TileSet::ENGLISH, AnagramOrder::Score, || true);
    assert_eq!(stopped, Err(Error::Interrupted));
}
