//! Other scorings, against brute force over every path.

use std::collections::{BTreeMap, BTreeSet};

use lexitile::{
    Cell, Error, Found, Grid, Lexicon, MinLength, PackedLexicon, PathBuilder, Round, ScoredSheet,
    Scorer, Scoring, Solution, Tally, WordGraph, heapless,
};

use crate::support::{Random, SMALL, VECTOR_BITS, grid, lexicon, naive_paths, warm_scorer};

type ScoredRound<'a> = Round<&'a Lexicon, ScoredSheet<Vec<u8>>>;

fn round<'a>(grid: &Grid, words: &'a Lexicon, scoring: &Scoring) -> ScoredRound<'a> {
    let round = ScoredRound::with_rules(grid.clone(), words, None, MinLength::THREE);
    round.with_scoring(scoring.clone()).unwrap()
}

/// A scoring as plain maps.
#[derive(Default)]
struct Rules {
    by_length: BTreeMap<usize, u32>,
    letters: BTreeMap<char, u16>,
    bonuses: [BTreeMap<Cell, u16>; 2],
}

impl Rules {
    fn random(random: &mut Random, grid: &Grid, letters: &[char]) -> Self {
        let mut rules = Self::default();
        for _ in 0..random.below(4) {
            rules.by_length.insert(1 + random.below(6), random.below(20) as u32);
        }
        for _ in 0..random.below(8) {
            rules.letters.insert(random.pick(letters), random.below(10) as u16);
        }
        for _ in 0..random.below(8) {
            let cell = (random.below(grid.rows()), random.below(grid.cols()));
            rules.bonuses[random.below(2)].insert(cell, random.below(4) as u16);
        }
        rules
    }

    fn scoring(&self) -> Scoring {
        let mut scoring = Scoring::NONE;
        self.by_length.iter().for_each(|(&len, &points)| scoring.set_length(len, points).unwrap());
        self.letters
            .iter()
            .for_each(|(&letter, &value)| scoring.set_letter(letter, value).unwrap());
        self.bonuses[0].iter().for_each(|(&at, &by)| scoring.set_letter_bonus(at, by).unwrap());
        self.bonuses[1].iter().for_each(|(&at, &by)| scoring.set_word_bonus(at, by).unwrap());
        scoring
    }

    fn points(&self, grid: &Grid, word: &str, path: &[Cell]) -> u32 {
        let bonus = |kind: usize, cell| u32::from(*self.bonuses[kind].get(cell).unwrap_or(&1));
        let value = |letter| u32::from(*self.letters.get(&letter).unwrap_or(&0));
        let face = |cell: &Cell| grid.face(*cell).unwrap().letters().map(value).sum::<u32>();
        let sum: u32 = path.iter().map(|cell| face(cell) * bonus(0, cell)).sum();
        let for_length = self.by_length.range(..=word.chars().count()).next_back();
        sum * path.iter().map(|cell| bonus(1, cell)).product::<u32>()
            + for_length.map_or(0, |e| *e.1)
    }
}

fn listed(found: impl Iterator<Item = Found>) -> Vec<(String, u32, Vec<Cell>)> {
    found
        .map(|found| (found.word().into(), found.points(), found.path().cells().collect()))
        .collect()
}

#[test]
fn every_solver_equals_brute_force_over_all_paths() {
    let mut moved_by_a_bonus = 0;
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let letters = ['a', 'b', 'é', 'q', 'u'];
        let faces = ["a", "b", "é", "a", "b", "u", "q", "[ab]", "#"];
        let (rows, cols) = random.pick(&[(2, 3), (3, 3), (4, 4), (5, 7)]);
        let faces = Vec::from_iter((0..rows * cols).map(|_| random.pick(&faces).parse().unwrap()));
        let grid = Grid::new(cols, &faces).unwrap();
        let words: BTreeSet<String> = (0..150).map(|_| random.word(&letters, 6)).collect();
        let rules = Rules::random(&mut random, &grid, &letters);

        let mut expected = Vec::new();
        for word in words.iter().filter(|word| word.chars().count() >= 3) {
            let paths = naive_paths(&grid, word, &[]);
            assert!(grid.paths(word).map(|path| Vec::from_iter(path.cells())).eq(paths.clone()));
            if let Some(best) =
                paths.iter().rev().max_by_key(|path| rules.points(&grid, word, path))
            {
                moved_by_a_bonus += usize::from(*best != paths[0]);
                expected.push((word.clone(), rules.points(&grid, word, best), best.clone()));
            }
        }
        let total: u32 = expected.iter().map(|entry| entry.1).sum();

        let (lexicon, scoring) = (Lexicon::from_words(&words).unwrap(), rules.scoring());
        let packed = PackedLexicon::from_bytes(lexicon.as_bytes()).unwrap();
        assert_eq!(
            listed(grid.solve_scored(packed, MinLength::THREE, &scoring).unwrap()),
            expected
        );
        let cold = Scorer::new(&Lexicon::from_words(&words).unwrap());
        for scorer in VECTOR_BITS.map(|bits| warm_scorer(&lexicon, bits)).into_iter().chain([cold])
        {
            let mut scorer = scorer.scoring(scoring.clone());
            let solution = scorer.solve(&grid).unwrap();
            assert_eq!(listed(solution.iter()), expected, "seed {seed}");
            assert_eq!((solution.score(), scorer.score(&grid)), (total, Ok(total)), "seed {seed}");
            let words = Vec::from_iter(solution.words());
            let rebuilt = Solution::from_parts(&grid, &words, scoring.clone(), None, || false);
            assert_eq!(rebuilt.as_ref(), Ok(&solution));
        }

        let mut round = round(&grid, &lexicon, &scoring);
        assert_eq!(listed(round.missed()), expected, "seed {seed}");
        assert_eq!(round.hint().map(|hint| hint.points()), expected.iter().map(|e| e.1).max());
        assert!(expected.iter().all(|(word, points, _)| round.submit(word) == Ok(*points)));
        assert_eq!((listed(round.entries()), round.score()), (expected, total));
        assert_eq!(Round::from_bytes(&round.to_bytes(), &lexicon).as_ref(), Ok(&round));
    }
    assert!(moved_by_a_bonus > 200, "{moved_by_a_bonus}");
}

#[test]
fn the_named_scorings_have_their_tables() {
    let grid = grid("abcdefghij/");
    let words = lexicon("abc abcde abcdef abcdefgh abcdefghi abcdefghij");
    let expected: [[u32; 6]; 6] = [
        [1, 2, 3, 11, 11, 11],
        [1, 2, 3, 11, 18, 20],
        [100, 800, 1400, 2200, 2600, 3000],
        [1; 6],
        [3, 5, 6, 8, 9, 10],
        [7, 10, 14, 20, 21, 29],
    ];
    assert_eq!(Scoring::NAMES.len(), expected.len());
    for (name, points) in Scoring::NAMES.iter().zip(expected) {
        let scoring = Scoring::named(name).unwrap();
        let found = grid.solve_scored(&words, MinLength::THREE, &scoring).unwrap();
        assert_eq!(Vec::from_iter(found.map(|found| found.points())), points, "{name}");
    }
    assert!(Scoring::default().lengths().eq([(3, 1), (5, 2), (6, 3), (7, 5), (8, 11)]));
}

#[test]
fn batches_follow_the_scoring_on_every_thread() {
    let grids = vec![grid("cat/xxs"); 300];
    let scorer = Scorer::new(&SMALL).scoring(Scoring::WORDS).threads(2.try_into().ok());
    assert_eq!(scorer.max_vector_bits(128).score_many(&grids), Ok(vec![6; 300]));
    let mut scorer = Scorer::new(&SMALL).scoring(Scoring::LETTERS).threads(2.try_into().ok());
    let letters = grids[0].solve(&*SMALL).map(|found| found.word().len() as u32).sum();
    assert_eq!(scorer.score_many(&grids), Ok(vec![letters; 300]));
}

#[test]
fn a_bad_scoring_is_refused() {
    let mut scoring = Scoring::named("tiles").unwrap();
    let before = scoring.clone();
    assert!(scoring.set_length(0, 1).is_err() && scoring.set_length(65, 1).is_err());
    assert!(scoring.set_letter('7', 1).is_err() && scoring.set_word_bonus((64, 0), 2).is_err());
    assert_eq!(scoring, before);

    let (grid, words) = (grid("cat/"), lexicon("cat"));
    (0..3).for_each(|col| scoring.set_word_bonus((0, col), u16::MAX).unwrap());
    let too_many = Scorer::new(&words).scoring(scoring.clone()).score(&grid).unwrap_err();
    assert!(matches!(too_many, Error::Capacity { .. }));
    assert_eq!(round(&grid, &words, &scoring).submit("cat"), Err(too_many));

    scoring.set_letter_bonus((1, 0), 2).unwrap();
    let off_the_grid = Error::OutOfRange { what: "bonus row", value: 1, start: 0, end: 1 };
    assert_eq!(Scorer::new(&words).scoring(scoring.clone()).score(&grid), Err(off_the_grid));
    assert_eq!(round(&grid, &words, &before).with_scoring(scoring), Err(off_the_grid));
}

#[test]
fn an_endless_search_for_a_best_path_can_be_stopped() {
    let mut scoring = Scoring::named("tiles").unwrap();
    scoring.set_word_bonus((7, 7), 2).unwrap();
    let (grid, word) = (grid(&"a".repeat(64)), "a".repeat(30));
    let (words, mut calls) = (lexicon(&word), 0);
    assert_eq!(round(&grid, &words, &scoring).check(&word, || true), Err(Error::Interrupted));
    let mut scorer = Scorer::new(&words).scoring(scoring).stop_when(move || {
        calls += 1;
        calls > 3
    });
    assert_eq!(scorer.score(&grid), Err(Error::Interrupted));
}

#[test]
fn a_word_entered_by_its_cells_counts_on_them() {
    let mut scoring = Scoring::named("tiles").unwrap();
    scoring.set_word_bonus((1, 1), 3).unwrap();
    let (grid, words) = (grid("cat/#t#"), lexicon("cat"));
    let mut builder = PathBuilder::new(&grid);
    (0..3).for_each(|col| builder.push((0, col)).unwrap());
    let [mut typed, mut entered] = [(); 2].map(|()| round(&grid, &words, &scoring));
    assert_eq!((typed.submit("cat"), entered.submit_path(builder.path())), (Ok(15), Ok(5)));
    let idle = round(&grid, &words, &scoring);
    assert_eq!(Tally::new([&typed, &idle], || false).unwrap().scores(), [15, 0]);
    assert!(Tally::new([&typed, &round(&grid, &words, &Scoring::BOGGLE)], || false).is_err());
    assert!(matches!(typed.with_scoring(Scoring::WORDS), Err(Error::IllegalMove(_))));
}

#[test]
fn only_a_round_with_its_own_scoring_is_saved_as_version_2() {
    let (grid, words) = (grid("cat/"), lexicon("cat"));
    let plain: Round<_> = Round::with_rules(grid.clone(), &words, None, MinLength::THREE);
    let standard = round(&grid, &words, &Scoring::BOGGLE);
    assert_eq!((standard.to_bytes(), plain.to_bytes()[4]), (plain.to_bytes(), 1));
    assert_eq!(Round::from_bytes(&plain.to_bytes(), &words), Ok(standard));

    let mut scoring = Scoring::WORDS;
    scoring.set_letter('A', 5).unwrap();
    scoring.set_word_bonus((0, 2), 3).unwrap();
    let mut own = round(&grid, &words, &scoring);
    own.submit("cat").unwrap();
    let bytes = own.to_bytes();
    let body = [3, 0, 1, 3, b'c', b'a', b't', 1, 1, 1, 1, b'a', 5, 0, 1, 0, 2, 3, 0, 1, 0x82];
    assert_eq!((bytes[4], &bytes[13..bytes.len() - 4]), (2, &body[..]));
    let no_room = Round::<_, heapless::Vec<u8, 9>>::from_bytes(&bytes, &words);
    assert!(matches!(no_room, Err(Error::Capacity { .. })));
}
