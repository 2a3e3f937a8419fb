//! Dictionaries and their searches, against a plain set.

use std::collections::{BTreeSet, HashSet};

use lexitile::{EnglishSize, Error, Lexicon, PackedLexicon, Word, WordGraph, compile};

use crate::support::{Random, lexicon};

fn strings(words: impl Iterator<Item = Word>) -> Vec<String> {
    words.map(|word| word.to_string()).collect()
}

fn can_make(word: &str, rack: &str) -> bool {
    let mut rack: Vec<char> = rack.chars().collect();
    word.chars().all(|letter| {
        let at =
            [letter, '?'].into_iter().find_map(|tile| rack.iter().position(|&held| held == tile));
        at.map(|at| rack.remove(at)).is_some()
    })
}

fn is_match(word: &[char], pattern: &[char]) -> bool {
    match (word, pattern) {
        (_, []) => word.is_empty(),
        (_, ['*', rest @ ..]) => (0..=word.len()).any(|skipped| is_match(&word[skipped..], rest)),
        ([letter, word @ ..], [wanted, rest @ ..]) => {
            (wanted == letter || *wanted == '?') && is_match(word, rest)
        }
        ([], _) => false,
    }
}

fn check_against_set(
    words: &impl WordGraph,
    set: &BTreeSet<String>,
    letters: &[char],
    random: &mut Random,
) {
    let those =
        |keep: &dyn Fn(&str) -> bool| Vec::from_iter(set.iter().filter(|word| keep(word)).cloned());
    assert_eq!((words.len(), strings(words.iter())), (set.len(), those(&|_| true)));
    assert!(set.iter().all(|word| words.contains(word)));
    let wild = [letters, &['?', '*', '*']].concat();
    for _ in 0..20 {
        let text = random.word(letters, 4);
        assert_eq!(words.contains(&text), set.contains(&text));
        assert_eq!(words.has_prefix(&text), set.iter().any(|word| word.starts_with(&text)));

        let (rack, shortest) = (random.word(&wild, 7), random.below(4));
        let found = strings(words.anagrams(&rack).unwrap().min_length(shortest));
        assert_eq!(
            found,
            those(&|word| can_make(word, &rack) && word.chars().count() >= shortest),
            "{rack}"
        );
        let found = strings(words.anagrams(&rack).unwrap().min_length(0).use_all());
        assert_eq!(
            found,
            those(&|word| can_make(word, &rack) && word.chars().count() == rack.chars().count())
        );

        let pattern: Vec<char> = rack.chars().collect();
        let matching = those(&|word| is_match(&Vec::from_iter(word.chars()), &pattern));
        assert_eq!(strings(words.matches(&rack)), matching, "{rack}");
    }
}

#[test]
fn both_forms_equal_a_plain_set() {
    for seed in 0..120 {
        let mut random = Random::new(seed);
        let alphabet = random.alphabet();
        let letters = &alphabet[alphabet.len().saturating_sub(4)..];
        let count = random.pick(&[0, 1, 5, 300]);
        let mut list: Vec<String> = (0..count).map(|_| random.word(letters, 6)).collect();
        list.extend((0..count).map(|_| random.word(&alphabet, 12)));
        let set = BTreeSet::from_iter(list.clone());

        let bytes = compile(&list).unwrap();
        assert_eq!(bytes, compile(set.iter().rev()).unwrap());
        // One byte in, so that nothing is aligned.
        let shifted = [&[0], bytes.as_slice()].concat();
        check_against_set(
            &PackedLexicon::from_bytes(&shifted[1..]).unwrap(),
            &set,
            letters,
            &mut random,
        );
        check_against_set(&Lexicon::from_bytes(bytes).unwrap(), &set, letters, &mut random);
    }
}

#[test]
fn the_host_finds_no_word_that_is_one_letter_off() {
    let words = Lexicon::english(EnglishSize::Small);
    let set = HashSet::<String>::from_iter(strings(words.iter()));
    let mut random = Random::new(1);
    for word in words.iter() {
        let mut near = word.as_bytes().to_vec();
        near.push(b'a' + random.below(26) as u8);
        near.swap_remove(random.below(near.len()));
        let near = String::from_utf8(near).unwrap();
        assert_eq!(words.contains(&near.to_uppercase()), set.contains(&near), "{near}");
    }
    // These share their low five bits with a, and with no letter.
    assert!(!["c!t", "c\u{1}t", "cat`", "cat{", "cat\0"].iter().any(|word| words.contains(word)));
}

#[test]
fn case_is_ignored_in_every_script() {
    let words = lexicon("CAFE\u{301} Straße ΛΌΓΟΣ λόγος кОт");
    assert_eq!(strings(words.iter()), ["café", "straße", "λόγος", "кот"]);
    assert!(["CAFÉ", "STRAẞE", "λόγοσ", "ΛΌΓΟΣ", "КОТ"].iter().all(|word| words.contains(word)));
    assert!(!words.contains("cafe") && !words.contains("strasse"));
    // Only the small letter has a composed form.
    assert_eq!(strings(lexicon("ΜΑΪ\u{301}ΟΥ μαΐου").iter()), ["μαΐου"]);
}

#[test]
fn anagrams_ignore_spaces() {
    let words = lexicon("dormitory moody");
    assert!(words.anagrams("dirty room").unwrap().use_all().eq(["dormitory"]));
}

#[test]
fn the_limits_are_64_letters_and_255_distinct() {
    let longest = "a".repeat(64);
    let words = lexicon(&longest);
    assert!(words.contains(&longest) && !words.has_prefix(&"a".repeat(65)));
    assert_eq!(strings(words.matches(&"*?".repeat(64))), [longest.as_str()]);
    assert_eq!(strings(words.matches(&("?".repeat(64) + "*"))), [longest.as_str()]);
    assert_eq!(words.matches(&"?".repeat(65)).count(), 0);
    assert_eq!(strings(words.anagrams(&"?".repeat(64)).unwrap()), [longest.as_str()]);
    assert!(matches!(words.anagrams(&"a".repeat(65)), Err(Error::Capacity { limit: 64, .. })));
    assert!(matches!(compile([longest + "a"]), Err(Error::Capacity { limit: 64, .. })));
    assert!(matches!(
        compile(('一'..).take(256).map(String::from)),
        Err(Error::Capacity { limit: 255, .. })
    ));
    assert!(matches!(compile(["don't"]), Err(Error::BadCharacter { found: '\'', .. })));
    assert!(compile([""]).is_err());
}

#[test]
fn house_rules_add_and_remove_words() {
    let (a, b) = (lexicon("cat dog λόγος"), lexicon("dog éa"));
    assert_eq!(a.union(&b).unwrap().as_bytes(), lexicon("cat dog éa λόγος").as_bytes());
    assert_eq!(a.difference(&b), Ok(lexicon("cat λόγος")));
    assert!(a.difference(&a).unwrap().is_empty());
    assert_ne!(a.fingerprint(), b.fingerprint());
}

#[test]
fn the_built_in_lists_are_whole_nested_and_pinned() {
    let lists = [EnglishSize::Small, EnglishSize::Medium, EnglishSize::Large].map(Lexicon::english);
    // Pickles name these lists and saves record their fingerprints, so a change needs a migration.
    assert_eq!(
        lists.each_ref().map(|list| (list.len(), list.fingerprint())),
        [
            (40_918, 10579128669761799154),
            (117_679, 11118298529822224313),
            (254_277, 12034215572109249391)
        ]
    );
    for list in &lists {
        assert_eq!(Lexicon::from_bytes(list.as_bytes()).as_ref(), Ok(list));
        assert_eq!(compile(list).unwrap(), list.as_bytes());
    }
    assert!(lists.windows(2).all(|pair| pair[0].iter().all(|word| pair[1].contains(&word))));
    assert!(
        ["cafe", "nth", "cwm", "colour", "color", "qi"].iter().all(|word| lists[1].contains(word))
    );
    assert!(!["cs", "kb", "hhd", "a", "london"].iter().any(|word| lists[2].contains(word)));
}

#[test]
fn long_searches_and_house_rules_can_be_stopped() {
    let (words, other) = (Lexicon::english(EnglishSize::Small), lexicon("owl zzz"));
    let stopped = [Err(Error::Interrupted)];
    assert!(words.matches("*zzzz").until(|| true).eq(stopped.clone()));
    assert!(words.anagrams(&"?".repeat(60)).unwrap().use_all().until(|| true).eq(stopped));
    assert!(words.matches("*zz").until(|| false).eq(words.matches("*zz").map(Ok)));
    assert_eq!(words.union_until(&other, || true), Err(Error::Interrupted));
    assert_eq!(words.difference_until(&other, || true), Err(Error::Interrupted));
    assert_eq!(words.intersection_until(&other, || true), Err(Error::Interrupted));
    assert_eq!(words.intersection(&other), Ok(lexicon("owl")));
}

#[test]
fn racks_and_patterns_are_tidied() {
    let words = lexicon("café cafe");
    assert!(words.matches(" ｃaf？\u{200B}\n").eq(["cafe", "café"]));
    assert!(words.anagrams("e\u{301}\u{AD}fac").unwrap().eq(["café"]));
    assert_eq!(lexitile::stray_character(" c?f\u{AD}.", "?*"), Some('.'));
    assert_eq!(lexitile::stray_character("c?f e\u{301}", "?*"), None);
}

#[test]
fn house_rules_keep_a_list_fit_for_a_family() {
    let plain = lexicon("owl wren");
    let family = plain.clone().for_family();
    let is_family = |words: &Lexicon| words.holds_back("damn");
    assert!(is_family(&family) && !is_family(&plain));
    for (a, b) in [(&family, &plain), (&plain, &family)] {
        assert!(is_family(&a.union(b).unwrap()) && is_family(&a.intersection(b).unwrap()));
        assert_eq!(is_family(&a.difference(b).unwrap()), is_family(a));
    }
}
