//! Both generators against brute force, against each other, and against other programs.

use std::{cmp::Reverse, collections::BTreeSet};

use lexitile::{
    Language, Lexicon, PackedLexicon, TileSet, WordGraph,
    crossword::{Chooser, Equity, Layout, LeaveModel, Leaves, Move, Position, Rules, Search},
};

use crate::{naive, support::*};

/// Short words, thick with the letters that make tiles of several.
fn invent_words(random: &mut Random, tiles: &TileSet) -> BTreeSet<String> {
    let label = |kind: &lexitile::TileKind| String::from_iter(kind.letters());
    let mut pool: Vec<String> = tiles
        .kinds()
        .iter()
        .flat_map(|kind| vec![label(kind); 1 + usize::from(kind.count())])
        .collect();
    for kind in tiles.kinds().iter().filter(|kind| kind.letters().count() > 1) {
        let parts = kind.letters().filter(|letter| letter.is_alphabetic()).map(String::from);
        pool.extend(parts.chain([label(kind)]).cycle().take(12));
    }
    let pool: Vec<&str> = pool.iter().map(String::as_str).collect();
    (0..900)
        .map(|_| {
            (0..random.pick(&[1, 2, 2, 3, 3, 3, 4, 4, 5, 7])).map(|_| random.pick(&pool)).collect()
        })
        .collect()
}

fn assert_best_is_the_top(position: &Pos, plays: &[Move], limit: usize) {
    let (mut engine, leaves) = (fast_engine(position), Leaves::for_tiles(position.rules().tiles()));
    let by_score = engine.best(position, limit, None).unwrap();
    assert!(
        by_score.iter().map(|(play, _)| play).eq(plays.iter().take(limit)),
        "{}",
        position.cgp()
    );

    let tiles: Vec<_> = position.rack().tiles().collect();
    let exchanges = (0..1 << tiles.len()).filter_map(|chosen: u32| {
        let tiles = (0..tiles.len()).filter(|at| chosen >> at & 1 == 1).map(|at| tiles[at]);
        position.read_move(&format!("-{}", position.rules().show(tiles))).ok()
    });
    let ranked = |action: Move| (Reverse(position.equity(&action, &leaves)), action);
    let all: BTreeSet<(Reverse<Equity>, Move)> =
        plays.iter().copied().chain(exchanges).map(ranked).collect();
    let top: Vec<_> =
        all.iter().take(limit).map(|&(Reverse(equity), action)| (action, equity)).collect();
    assert_eq!(engine.best(position, limit, Some(&leaves)).unwrap(), top, "{}", position.cgp());
}

/// Plays random moves, some with invalid words, and compares everything at each turn.
fn agree_with_brute_force(rules: &Rules<21>, seed: u64, turns: usize) {
    let mut random = Random::new(seed);
    let list = invent_words(&mut random, rules.tiles());
    let catalan = Language::named("catalan").filter(|_| *rules.tiles() == TileSet::CATALAN);
    let words = Lexicon::from_words_in(&list, &catalan.unwrap_or_default()).unwrap();
    let list = words.iter().map(|word| word.to_string()).collect();
    let rules = rules.clone().with_challenge(lexitile::crossword::Challenge::Single);
    let (mut game, mut compared) = (Match::new(2, words, rules, &mut rng(seed)).unwrap(), 0);
    for turn in 0..turns {
        let mut position = game.position();
        let rack = position.rules().show(position.rack().tiles().skip(turn % 5)).to_string();
        position = position.clone().with_rack(&("?".repeat(turn % 5) + &rack)).unwrap_or(position);
        let plays = plain_moves(&position);
        let mut described: Vec<_> =
            plays.iter().map(|play| naive::describe(&position, play)).collect();
        described.sort();
        assert_eq!(described, naive::plays(&position, &list), "{}", position.cgp());
        assert_eq!(fast_engine(&position).moves(&position).unwrap(), plays, "{}", position.cgp());
        assert_best_is_the_top(&position, &plays, 1 + turn % 3 * 6);
        for play in plays.iter().step_by(7) {
            assert_eq!(position.judge(&position.notation(play).to_string()), Ok(*play));
        }
        compared += plays.len();

        let others = if turn % 4 == 3 { SMALL.clone() } else { position.words().clone() };
        let own = plain_moves(&game.position().with_words(others));
        let action = own.get(random.below(own.len() / 4 + 1)).unwrap_or(&Move::PASS);
        if game.play(action).is_err() || game.is_over() {
            break;
        }
    }
    assert!(compared > 300, "only {compared} plays were compared");
}

#[test]
fn spanish_tiles() {
    agree_with_brute_force(&rules(TileSet::SPANISH, "standard"), 1, 14);
}

#[test]
fn catalan_tiles() {
    agree_with_brute_force(&rules(TileSet::CATALAN, "standard"), 2, 14);
}

#[test]
fn polish_tiles() {
    agree_with_brute_force(&rules(TileSet::POLISH, "friends"), 3, 14);
}

#[test]
fn the_super_board_with_four_blanks() {
    agree_with_brute_force(&rules(TileSet::ENGLISH_SUPER, "super"), 4, 5);
}

#[test]
fn an_asymmetric_board_with_other_racks() {
    let rows = ["T.d...q..", "..D.t...Q", ".d..d.D..", "t...D..d.", "..Q...t..", "d..T....D"];
    for (seed, tiles, rack_size) in [(5, TileSet::NORWEGIAN, 9), (6, TileSet::PORTUGUESE, 4)] {
        let rules = Rules::new(tiles, Layout::from_rows(rows).unwrap()).unwrap();
        agree_with_brute_force(
            &rules.with_rack_size(rack_size).unwrap().with_bingo(7).unwrap(),
            seed,
            12,
        );
    }
}

#[test]
fn sixty_three_kinds_of_tile() {
    let letters = ('a'..='z').chain('а'..='я').chain("αβγδε".chars());
    let tiles = letters.zip(0..).map(|(letter, at)| (letter.to_string(), 1 + at % 3, at % 11));
    let tiles = TileSet::new(tiles.chain([("?".into(), 3, 0)])).unwrap();
    agree_with_brute_force(&rules(tiles, "standard"), 7, 8);
}

#[test]
fn words_pass_through_long_runs_even_if_those_are_no_words() {
    let words = lexicon("counterrevolutionary quizzes unquizzed wizzy zyzzyvas");
    let cases = [
        ("3QUIZZ13", "DENSUWY", &["QUIZZES", "UNQUIZZED"][..]),
        ("3QUIZZ13", "?DENU", &["QUIZZEs", "UNQUIZZED"]),
        ("9IZZ9", "??", &["wIZZy"]),
        ("ZYZ1YVA14", "?S", &["ZYZzYVAS"]),
        ("3UNT1RREVOL1TIO4", "?ACENORUY", &["COUNTERREVOLUTIONARY"]),
    ];
    for (row, rack, expected) in cases {
        let (empty, rules) = ("21/".repeat(10), rules(TileSet::ENGLISH_SUPER, "super"));
        let cgp = format!("{empty}{row}/{} {rack}/ 0/0 0", empty.trim_end_matches('/'));
        let position =
            Pos::from_cgp(&cgp, words.clone(), rules.with_rack_size(9).unwrap()).unwrap();
        let plays = fast_engine(&position).moves(&position).unwrap();
        assert_eq!(plays, plain_moves(&position), "{row} {rack}");
        assert_best_is_the_top(&position, &plays, 2);
        let text = String::from_iter(plays.iter().map(|play| position.notation(play).to_string()));
        let text = text.replace(['(', ')'], "");
        assert!(expected.iter().all(|word| text.contains(word)), "{row} {rack} gave {text}");
    }
}

#[test]
#[ignore = "needs LEXITILE_REFERENCE"]
fn the_reference_positions_have_their_counts_sums_and_top_scores() {
    let (words, rows) = reference("positions.txt");
    assert_eq!(rows.len(), 2000);
    for (row, number) in rows.iter().zip(0..) {
        let position = read(&row[0], &words).unwrap();
        assert_eq!(position.cgp().to_string(), row[0]);
        let plays = plain_moves(&position);
        let figures = [
            plays.len() as i32,
            plays.iter().map(Move::score).sum(),
            plays.first().map_or(0, Move::score),
        ];
        assert_eq!(figures.map(|figure| figure.to_string()), row[1..], "{}", row[0]);
        assert_eq!(fast_engine(&position).moves(&position).unwrap(), plays, "{}", row[0]);
        assert_best_is_the_top(&position, &plays, if number % 4 == 0 { 10 } else { 1 });
    }
}

#[test]
fn a_search_in_slices_on_packed_words_gives_the_same_moves() {
    let cgp = format!("{CAT} ?AEINRT/ 0/0 0");
    let packed: Position<_> =
        Position::from_cgp(&cgp, PackedLexicon::english_small(), Rules::standard()).unwrap();
    let (mut search, mut plays, mut slices) = (Search::new(), Vec::new(), 0);
    while search.resume(&packed, 7, |play| plays.push(play)).is_pending() {
        slices += 1;
    }
    plays.sort();
    let position = position(CAT, "?AEINRT");
    assert!(slices > 100 && plays == plain_moves(&position));

    let (mut chooser, leaves) = (Chooser::new(), Leaves::for_tiles(&TileSet::ENGLISH));
    assert!(chooser.resume(&packed, None, 50).is_pending());
    chooser.restart();
    let best = fast_engine(&position).best(&position, 1, Some(&leaves)).unwrap()[0].0;
    assert_eq!(chooser.resume(&packed, Some(&LeaveModel::ENGLISH), u32::MAX), best.into());
    assert_eq!(packed.best_move(None), plays[0]);
}

#[test]
fn with_no_play_a_greedy_bot_exchanges_or_passes() {
    let stuck = position(EMPTY, "VVWWQXZ");
    assert_eq!(stuck.notation(&stuck.best_move(None)).to_string(), "-QVVWWXZ");
    let no_exchanges = read(&format!("{EMPTY} VVW/ 0/0 0 etl 200;"), &SMALL).unwrap();
    assert_eq!(no_exchanges.best_move(None), Move::PASS);
    assert_eq!(fast_engine(&stuck).best(&position(CAT, ""), 0, None).unwrap(), []);
}
