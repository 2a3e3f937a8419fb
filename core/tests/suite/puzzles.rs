//! `simulate`, `generate`, `make_grid` and `best_grid`.

use std::{collections::BTreeSet, num::NonZeroUsize, time::Duration};

use lexitile::{
    Boggle, BoggleDie, Conditions, DiceSet, EnglishSize, Error, Face, FnRng, Grid, GridSearch,
    Lexicon, MinLength, Scorer,
};

use crate::support::{SMALL, lexicon, rng};

fn scorer(threads: usize) -> Scorer {
    Scorer::new(&SMALL).threads(NonZeroUsize::new(threads))
}

fn conditions(change: impl FnOnce(&mut Conditions)) -> Conditions {
    let mut conditions = Conditions::default();
    change(&mut conditions);
    conditions
}

/// Whether each face can have a die of its own.
fn can_show(dice: &[BoggleDie], faces: &[Face]) -> bool {
    let mut used = BTreeSet::from([0_u64]);
    let mut faces = faces.to_vec();
    faces.sort_by_key(|face| dice.iter().filter(|die| die.faces().contains(face)).count());
    for face in faces {
        let fitting = || (0..dice.len()).filter(|&die| dice[die].faces().contains(&face));
        let more =
            |&set: &u64| fitting().map(move |die| set | 1 << die).filter(move |&next| next != set);
        used = used.iter().flat_map(more).collect();
    }
    !used.is_empty()
}

#[test]
fn a_simulation_is_successive_shakes_on_any_number_of_threads() {
    for set in [DiceSet::New, DiceSet::SuperBig] {
        let (mut dice, mut after) = (Boggle::<36>::from_set(set).unwrap(), rng(3));
        let shakes = (0..300).map(|_| {
            dice.shuffle_and_roll(&mut after);
            let (grid, scoring) = (dice.grid(), dice.edition().scoring());
            let found = grid.solve_scored(&*SMALL, dice.min_length(), &scoring).unwrap();
            found.map(|found| found.points()).sum()
        });
        let expected: Vec<u32> = shakes.collect();
        assert_eq!(dice.shakes(&mut rng(3)).nth(299), Some(dice.grid()));
        for threads in [1, 3] {
            let mut rng = rng(3);
            assert_eq!(scorer(threads).simulate(&dice, 300, &mut rng).unwrap(), expected);
            assert_eq!(rng, after);
        }
    }
}

#[test]
fn a_generated_grid_is_a_legal_shake_that_meets_the_conditions() {
    let dice = Boggle::new();
    for (seed, (fewest, most)) in (0..).zip([(0, 0), (60, 60), (300, 999), (40, 80), (40, 80)]) {
        let wanted = conditions(|c| {
            (c.min_words, c.max_words, c.no_dead_cells) = (Some(fewest), Some(most), fewest > 0);
            c.also_containing.extend((fewest == 40).then(|| "Question".into()));
        });
        let grid = scorer(1).generate(&dice, &wanted, &mut rng(seed)).unwrap();
        let found: Vec<_> = grid.solve(&*SMALL).collect();
        let cells: BTreeSet<_> = found.iter().flat_map(|found| found.path().cells()).collect();
        assert!((fewest..=most).contains(&found.len()) && can_show(dice.dice(), grid.faces()));
        assert!(fewest == 0 || cells.len() == 16);
        assert!(fewest != 40 || grid.trace("question").is_some());
    }
    assert!(!can_show(dice.dice(), &[Face::QU; 2]));
}

#[test]
fn a_word_may_take_every_die_or_faces_of_two_letters() {
    let holds = |dice: &Boggle<16>, word: &str, seed| {
        let wanted = conditions(|c| c.also_containing = strings(word));
        let grid = Scorer::new(&lexicon(word)).generate(dice, &wanted, &mut rng(seed)).unwrap();
        grid.trace(word).is_some() && can_show(dice.dice(), grid.faces())
    };
    let pairs = [BoggleDie::from_faces(&["t", "h", "th", "e", "er", "#"]).unwrap(); 9];
    for seed in 0..5 {
        assert!(holds(&Boggle::new(), "inconsequentially", seed));
        assert!(holds(&Boggle::from_dice(&pairs).unwrap(), "therthertherth", seed));
    }
}

fn strings(words: &str) -> Vec<String> {
    words.split_whitespace().map(String::from).collect()
}

#[test]
fn dice_can_hold_several_words() {
    let dice = Boggle::new();
    let wanted = conditions(|c| {
        c.also_containing = strings("garden Quest plant seed");
        (c.min_words, c.avoiding) = (Some(80), strings("the net"));
    });
    for seed in 0..3 {
        let grid = scorer(1).generate(&dice, &wanted, &mut rng(seed)).unwrap();
        assert!(["garden", "quest", "plant", "seed"].iter().all(|word| grid.trace(word).is_some()));
        assert!(grid.trace("the").is_none() && grid.trace("net").is_none());
        assert!(grid.solve(&*SMALL).count() >= 80 && can_show(dice.dice(), grid.faces()));
    }
    let [first, second] = [
        conditions(|c| c.also_containing = strings("garden")),
        conditions(|c| c.also_containing = strings("garden GARDEN")),
    ]
    .map(|wanted| scorer(1).generate(&dice, &wanted, &mut rng(1)).unwrap());
    assert_eq!(first, second);
}

#[test]
fn a_made_grid_hides_words_that_neither_dice_nor_dictionary_have() {
    let words = "kitchen morning picture teacher weather brother country library holiday chicken";
    let cases =
        [(6, 6, words), (3, 4, "coffee fork"), (4, 4, "Qapla quiz ñu a"), (1, 7, "lexitil")];
    for (rows, cols, words) in cases {
        let wanted = conditions(|c| c.also_containing = strings(words));
        let grid = scorer(1).make_grid(rows, cols, &wanted, &mut rng(0)).unwrap();
        assert_eq!((grid.rows(), grid.cols()), (rows, cols));
        assert!(words.split(' ').all(|word| grid.trace(word).is_some()), "{grid}");
    }
    let wanted = conditions(|c| c.also_containing = strings("नमस्ते banana"));
    let grid = Scorer::new(&lexicon("")).make_grid(4, 4, &wanted, &mut FnRng(|| 0)).unwrap();
    assert!(wanted.also_containing.iter().all(|word| grid.trace(word).is_some()), "{grid}");
}

#[test]
fn a_made_grid_meets_the_other_conditions_at_its_own_minimum_length() {
    let wanted = conditions(|c| {
        (c.min_words, c.max_words, c.no_dead_cells) = (Some(30), Some(35), true);
        (c.also_containing, c.avoiding) = (strings("coffee"), strings("s to"));
    });
    for seed in 0..3 {
        let mut scorer = scorer(1).min_length(MinLength::FOUR);
        let grid = scorer.make_grid(4, 4, &wanted, &mut rng(seed)).unwrap();
        let found: Vec<_> = grid.solve(&*SMALL).min_length(MinLength::FOUR).collect();
        let cells: BTreeSet<_> = found.iter().flat_map(|found| found.path().cells()).collect();
        assert!((30..=35).contains(&found.len()) && cells.len() == 16, "{grid}");
        let traced = ["coffee", "s", "to"].map(|word| grid.trace(word).is_some());
        assert_eq!(traced, [true, false, false]);
    }
}

#[test]
fn a_family_list_keeps_rude_words_off_the_grid_but_within_required_ones() {
    let family = Lexicon::english_family(EnglishSize::Small).union(&lexicon("qapla")).unwrap();
    let rude = Lexicon::english_rude();
    let own = Lexicon::from_words((&*SMALL).into_iter().chain(&lexicon("qapla"))).unwrap();
    let rich = conditions(|c| c.min_words = Some(150));
    let class = conditions(|c| c.also_containing = strings("class stitch"));
    let mut rude_without_the_list = 0;
    for seed in 0..12 {
        let generate = |words| Scorer::new(words).generate(&Boggle::new(), &rich, &mut rng(seed));
        assert_eq!(generate(&family).unwrap().solve(&rude).count(), 0);
        rude_without_the_list += generate(&own).unwrap().solve(&rude).count();

        let grid = Scorer::new(&family).make_grid(5, 5, &class, &mut rng(seed)).unwrap();
        let homes =
            ["class", "stitch"].map(|word| Vec::from_iter(grid.trace(word).unwrap().cells()));
        assert!(grid.solve(&rude).map(|found| found.word().to_owned()).eq(["ass", "tit", "tits"]));
        for path in grid.solve(&rude).flat_map(|found| grid.paths(found.word())) {
            assert!(
                homes.iter().any(|home| path.cells().all(|cell| home.contains(&cell))),
                "{grid}"
            );
        }
    }
    assert!(rude_without_the_list > 0);
}

#[test]
fn a_word_that_cannot_be_contained_is_named() {
    let refusal = |words, avoiding, with_dice| {
        let wanted =
            conditions(|c| (c.also_containing, c.avoiding) = (strings(words), strings(avoiding)));
        let outcome = match with_dice {
            true => scorer(1).generate(&Boggle::new(), &wanted, &mut rng(0)),
            false => scorer(1).make_grid(3, 3, &wanted, &mut rng(0)),
        };
        match outcome {
            Err(Error::CannotContain { index, why }) => format!("{index}: {why}"),
            other => panic!("{other:?}"),
        }
    };
    assert!(refusal("cat r2d2", "", false).starts_with("1: a word to contain must be letters"));
    assert!(refusal("cat dog fish", "", false).starts_with("2: the grid has too few cells"));
    assert!(
        refusal("dog star", "rat", false)
            .starts_with("1: the word to contain holds a word to avoid")
    );
    assert!(refusal("cat qapla", "", true).ends_with("not in the dictionary"));
    assert!(refusal("cat buzz", "", true).starts_with("1: these dice cannot spell"));
    assert!(refusal("fun kit", "", true).starts_with("1: these dice cannot show"));
}

#[test]
fn a_failure_says_which_condition_was_not_met() {
    let few = lexicon("cat dog sun");
    let why =
        |wanted| Scorer::new(&few).generate(&Boggle::new(), &wanted, &mut rng(0)).unwrap_err();
    assert!(why(conditions(|c| c.no_dead_cells = true)).to_string().contains("every cell"));
    let alphabet = ('a'..='z').map(String::from).collect();
    assert!(why(conditions(|c| c.avoiding = alphabet)).to_string().contains("words to avoid"));
    let crowded = conditions(|c| c.also_containing = strings("ab ac ad"));
    let stopped = scorer(1).stop_when(|| true).make_grid(1, 4, &crowded, &mut rng(0));
    assert_eq!(stopped, Err(Error::Interrupted));
}

#[test]
fn impossible_conditions_are_not_found() {
    let impossible = [
        conditions(|c| (c.min_words, c.max_words) = (Some(5), Some(4))),
        conditions(|c| c.min_words = Some(5000)),
        conditions(|c| c.min_words = Some(usize::MAX)),
        conditions(|c| c.also_containing = strings("buzz")),
        conditions(|c| c.also_containing = strings("aeiou")),
        conditions(|c| c.also_containing = strings("at")),
        conditions(|c| (c.max_words, c.no_dead_cells) = (Some(0), true)),
    ];
    for wanted in impossible {
        assert!(matches!(
            scorer(1).generate(&Boggle::new(), &wanted, &mut rng(0)),
            Err(Error::NotFound(_) | Error::CannotContain { .. })
        ));
    }
    let stuck = scorer(1).generate(
        &Boggle::new(),
        &conditions(|c| c.also_containing = strings("question")),
        &mut FnRng(|| 0),
    );
    assert!(stuck.unwrap().trace("question").is_some());
}

fn search(rows: usize, cols: usize, steps: u64, target: Option<u32>) -> GridSearch {
    let mut search = GridSearch::new(rows, cols);
    (search.time, search.steps, search.target) = (None, Some(steps), target);
    search
}

#[test]
fn a_search_by_steps_is_the_same_on_any_number_of_threads() {
    for target in [None, Some(120)] {
        let [one, three] = [1, 3].map(|threads| {
            scorer(threads).best_grid(&search(3, 3, 30_000, target), &mut rng(1), |_| true).unwrap()
        });
        assert_eq!((&one.grid, one.score), (&three.grid, one.grid.score(&*SMALL)));
        assert!(one.score >= 120);
        assert_eq!(one.steps == 30_000, target.is_none());
    }
}

#[test]
fn a_search_finds_the_best_that_trying_every_grid_finds() {
    let words = lexicon("tea eat ate sea seat teas east set tee see tees test asset");
    let every = (0..4_usize.pow(6)).map(|n| {
        let faces: Vec<Face> =
            (0..6).map(|cell| ["a", "e", "s", "t"][n >> (2 * cell) & 3].parse().unwrap()).collect();
        Grid::new(3, &faces).unwrap().score(&words)
    });
    let best = Scorer::new(&words).best_grid(&search(2, 3, 20_000, None), &mut rng(1), |_| true);
    assert_eq!(Some(best.unwrap().score), every.max());
}

#[test]
fn a_search_refuses_what_it_cannot_do() {
    let run = |words: &Lexicon, search: GridSearch| {
        Scorer::new(words).best_grid(&search, &mut rng(0), |_| true)
    };
    assert!(matches!(run(&SMALL, search(9, 9, 1, None)), Err(Error::Capacity { .. })));
    assert!(matches!(run(&lexicon(""), search(3, 3, 1, None)), Err(Error::NotFound(_))));
}

#[test]
fn progress_ends_a_search_with_its_best_grid_and_a_hook_with_an_error() {
    let endless = search(3, 3, u64::MAX, None);
    for threads in [1, 2] {
        let best = scorer(threads).best_grid(&endless, &mut rng(0), |_| false).unwrap();
        assert!(best.score > 0 && best.score == best.grid.score(&*SMALL));
        let stopped = scorer(threads).stop_when(|| true).best_grid(&endless, &mut rng(0), |_| true);
        assert_eq!(stopped, Err(Error::Interrupted));
    }
}

#[test]
fn a_search_ends_and_reports_even_if_no_grid_can_be_scored() {
    let words = lexicon(&("a".repeat(40) + "bb"));
    let mut timed = GridSearch::new(8, 8);
    timed.time = Some(Duration::from_millis(20));
    for (threads, seed) in [(1, 0), (1, 1), (2, 2), (2, 3)] {
        let mut scorer = Scorer::new(&words).threads(NonZeroUsize::new(threads));
        let best = scorer.best_grid(&timed, &mut rng(seed), |_| true).unwrap();
        assert_eq!(best.score, best.grid.score(&words));
        let endless = search(8, 8, u64::MAX, None);
        assert!(scorer.best_grid(&endless, &mut rng(seed), |_| false).is_ok());
    }
    timed.time = Some(Duration::ZERO);
    assert!(scorer(1).best_grid(&timed, &mut rng(0), |_| true).unwrap().score > 0);
}
