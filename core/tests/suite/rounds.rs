//! Rounds, hints and tallies.

use std::task::Poll;

use lexitile::{Error, Lexicon, MinLength, PathBuilder, Reason, Round, Tally, heapless, tally};

use crate::support::{Random, SMALL, grid, lexicon, points};

fn round() -> Round<Lexicon> {
    Round::new(grid("cat/qes"), lexicon("at cat cats case caste quest seat dog"))
}

#[test]
fn the_first_reason_that_applies_is_given() {
    let mut round = round();
    assert_eq!([round.submit("CAT"), round.submit("quest")], [Ok(1), Ok(2)]);
    let before = round.clone();
    let cases = [
        ("at", Reason::TooShort),
        ("", Reason::TooShort),
        ("Cat", Reason::Repeated),
        ("dog", Reason::NotOnGrid),
        ("zzz", Reason::NotOnGrid),
        ("ca t", Reason::NotOnGrid),
        ("tac", Reason::NotAWord),
    ];
    for (word, reason) in cases {
        assert_eq!(round.submit(word), Err(Error::Rejected(reason)), "{word}");
    }
    assert_eq!(round, before);
    assert!(round.found().eq(["cat", "quest"]) && round.score() == 3);
    round.set_elapsed_ms(180_000);
    assert!(
        cases.iter().all(|(word, _)| round.submit(word) == Err(Error::Rejected(Reason::TimeUp)))
    );
}

#[test]
fn a_typed_word_is_tidied() {
    let mut round = Round::new(grid("cat/xés"), lexicon("cat cats tés"));
    for typed in ["cat ", "\u{FEFF}ＣＡＴＳ\r\n", "te\u{301}s"] {
        assert!(round.grid().trace(typed).is_some() && !round.has_found(typed));
        assert_eq!((round.submit(typed), round.has_found(typed)), (Ok(1), true));
    }
    assert_eq!(round.submit(" at "), Err(Error::Rejected(Reason::TooShort)));
}

#[test]
fn a_round_lasts_three_minutes_unless_it_is_untimed() {
    let mut round = round();
    assert_eq!(round.remaining_ms(), Some(180_000));
    round.set_elapsed_ms(179_999);
    round.set_elapsed_ms(5);
    assert_eq!((round.remaining_ms(), round.submit("cat")), (Some(1), Ok(1)));
    round.set_elapsed_ms(u32::MAX);
    assert_eq!(round.remaining_ms(), Some(0));

    let mut untimed: Round<_> =
        Round::with_rules(round.grid().clone(), round.words(), None, MinLength::FOUR);
    untimed.set_elapsed_ms(u32::MAX);
    assert_eq!((untimed.remaining_ms(), untimed.submit("cats")), (None, Ok(1)));
    assert_eq!(untimed.submit("cat"), Err(Error::Rejected(Reason::TooShort)));
    assert!(MinLength::new(2).is_err() && MinLength::new(65).is_err());
}

#[test]
fn hints_and_missed_words_leave_out_what_was_found() {
    let mut round = round();
    let mut search = round.search_missed();
    assert_eq!(round.hint().unwrap().word(), "caste");
    round.submit("caste").unwrap();
    assert_eq!(round.hint().unwrap().word(), "quest");
    let missed: Vec<_> = round.missed().collect();
    assert!(missed.iter().map(|found| found.word()).eq(["case", "cat", "cats", "quest", "seat"]));
    let slices = std::iter::repeat_with(|| search.next_within(&round, 3));
    let ready =
        slices.filter_map(|poll| if let Poll::Ready(next) = poll { Some(next) } else { None });
    assert_eq!(Vec::from_iter(ready.map_while(|next| next)), missed);
    missed.iter().for_each(|found| _ = round.submit_path(found.path()).unwrap());
    assert_eq!(round.hint(), None);
}

#[test]
fn a_hint_in_slices_starts_again_if_the_player_finds_it_first() {
    let mut round = round();
    let mut search = round.search_hint();
    let mut offered = Vec::new();
    let hint = loop {
        let allowed = |word: &str| {
            offered.push(word.to_owned());
            word != "quest"
        };
        if let Poll::Ready(hint) = search.advance_within(&round, 2, allowed) {
            break hint.unwrap().word().to_owned();
        }
        if offered.last().is_some_and(|word| word == "caste") {
            _ = round.submit("caste");
        }
    };
    assert_eq!(hint, "case");
    assert_eq!(round.hint_until(|word| word.len() < 4, || false).unwrap().unwrap().word(), "cat");
}

#[test]
fn an_endless_search_for_hints_can_be_stopped() {
    let grid = grid(&format!("b{}b", "a".repeat(62)));
    let round = Round::new(grid, lexicon(&("a".repeat(40) + "bb")));
    assert_eq!(round.hint_until(|_| true, || true), Err(Error::Interrupted));
    assert_eq!(round.missed_until(|| true).next(), Some(Err(Error::Interrupted)));
}

#[test]
fn a_path_is_judged_on_the_rounds_own_grid() {
    let elsewhere = grid("cat/qes/xyz");
    let mut builder = PathBuilder::new(&elsewhere);
    [(0, 0), (1, 0), (2, 0)].into_iter().for_each(|cell| builder.push(cell).unwrap());
    assert_eq!(round().submit_path(builder.path()), Err(Error::Rejected(Reason::NotOnGrid)));
}

#[test]
fn one_path_builder_serves_a_whole_round() {
    let mut round = round();
    let mut builder = PathBuilder::new(round.grid());
    for cells in [[(0, 0), (0, 1), (0, 2), (1, 2)], [(1, 2), (1, 1), (0, 1), (0, 2)]] {
        cells.into_iter().for_each(|cell| builder.push(cell).unwrap());
        assert_eq!(round.submit_path(builder.path()), Ok(1));
        builder.clear();
    }
    assert!(round.found().eq(["cats", "seat"]));
}

#[test]
fn a_full_sheet_is_an_error() {
    let mut small: Round<_, heapless::Vec<u8, 7>> =
        Round::with_rules(round().grid().clone(), round().words().clone(), None, MinLength::THREE);
    small.submit("cats").unwrap();
    assert!(matches!(small.submit("seat"), Err(Error::Capacity { limit: 7, .. })));
    assert_eq!((small.submit("cat"), small.score()), (Ok(1), 2));
    let opened = Round::<_, heapless::Vec<u8, 6>>::from_bytes(&small.to_bytes(), small.words());
    assert!(matches!(opened, Err(Error::Capacity { limit: 6, .. })));
}

#[test]
fn words_found_by_several_players_are_struck_out() {
    let sheets = ["cat caste", "cat quest seat", "cat seat"].map(|words| {
        let mut round = round();
        words.split(' ').for_each(|word| _ = round.submit(word).unwrap());
        round
    });
    assert!(tally(&sheets).unwrap().eq([2, 2, 0]));
    assert!(tally([&sheets[0], &Round::new(grid("a"), lexicon(""))]).is_err());
    let whole = Tally::new(&sheets, || false).unwrap();
    assert!(whole.scores() == [2, 2, 0] && whole.struck_out() == ["cat", "seat"]);
    assert!(!whole.mixes_dictionaries());
    let other = Round::new(round().grid().clone(), lexicon("cat"));
    assert!(Tally::new([&sheets[0], &other], || false).unwrap().mixes_dictionaries());
    assert_eq!(Tally::new(&sheets, || true), Err(Error::Interrupted));
}

#[test]
fn a_crowd_is_tallied_as_a_few_players_are() {
    let grid = grid("pers/latg/sine/ters");
    let found: Vec<_> = grid.solve(&*SMALL).collect();
    let mut random = Random::new(1);
    let rounds = Vec::from_iter((0..1000).map(|_| {
        let mut round = Round::new(grid.clone(), &*SMALL);
        while round.found().count() < 30 {
            _ = round.submit_path(found[random.below(found.len())].path());
        }
        round
    }));
    let few = Tally::new(&rounds[..20], || false).unwrap();
    assert!(tally(&rounds[..20]).unwrap().eq(few.scores().iter().copied()));
    assert!(few.scores().iter().all(|&score| score > 0));
    let crowd = Tally::new(&rounds, || false).unwrap();
    assert_eq!((crowd.scores(), crowd.struck_out().len()), (&[0; 1000][..], found.len()));
}

#[test]
fn refusals_and_saves_change_nothing() {
    let grid = grid("pers/l[at]qg/si#e");
    let mut words: Vec<String> = grid.solve(&*SMALL).map(|found| found.word().to_owned()).collect();
    words.extend(["zebra", "pe", "sil"].map(String::from));
    for seed in 0..30 {
        let mut random = Random::new(seed);
        let (mut round, mut sheet) = (Round::new(grid.clone(), &*SMALL), Vec::new());
        for step in 0..40 {
            round.set_elapsed_ms(step * random.below(6000) as u32);
            let (before, word) = (round.clone(), words[random.below(words.len())].as_str());
            match round.submit(word) {
                Ok(_) => sheet.push(word),
                Err(_) => assert_eq!(round, before),
            }
            assert_eq!(Round::from_bytes(&round.to_bytes(), &*SMALL).as_ref(), Ok(&round));
        }
        assert!(sheet.len() > 3 && round.found().eq(sheet.clone()));
        assert_eq!(round.score(), sheet.into_iter().map(points).sum::<u32>());
    }
}
