//! The files in `tests/fixtures`, and seeds, on every platform that these tests run on.
//!
//! `tests/python/test_stored.py` makes the same values in Python.

use lexitile::{
    Boggle, Conditions, Deal, Grid, Language, Lexicon, MinLength, PackedLexicon, ROUND_MS, Round,
    STANDARD_MULTIPLIERS, ScoredSheet, Scorer, Scoring, ShortcutGame, TileSet, WordGraph,
    crossword::{Challenge, Equity, Game, Leaves, Rules},
};

use crate::support::{SMALL, rng};

macro_rules! stored {
    ($name:literal) => {
        include_bytes!(concat!("../../../tests/fixtures/", $name)).as_slice()
    };
}

fn language() -> Language {
    Language::named("spanish").unwrap().with_spelling("k", "qu").unwrap()
}

fn spanish() -> Lexicon {
    let words = ["Año", "kiló", "llama", "llamas", "chal", "ocho", "sal"];
    Lexicon::from_words_in(words, &language()).unwrap()
}

#[test]
fn the_first_versions_open_and_are_written_alike() {
    let words = Lexicon::from_words(["cat", "cats", "café", "quest", "gas", "λόγος"]).unwrap();
    assert_eq!(words.as_bytes(), stored!("v1-dictionary.lxd"));
    let (tiles, dice) = (stored!("v1-tiles.save"), stored!("v1-dice.save"));
    assert_eq!(ShortcutGame::from_bytes(tiles, &words).unwrap().to_bytes(), tiles);
    let round = Round::<_>::from_bytes(dice, &words).unwrap();
    assert!(round.found().eq(["quest", "cats"]) && round.to_bytes() == dice);
}

#[test]
fn a_dictionary_with_a_language() {
    let opened = Lexicon::from_bytes(stored!("v2-dictionary.lxd")).unwrap();
    assert!(opened.contains("KILÓ") && opened.tiles() == Some(TileSet::SPANISH));
    assert_eq!((opened.as_bytes(), opened.language()), (spanish().as_bytes(), Some(language())));
}

#[test]
fn a_game_of_spanish_tiles() {
    let (words, bytes) = (spanish(), stored!("v1-tiles-spanish.save"));
    let mut game =
        ShortcutGame::for_language(&words, &STANDARD_MULTIPLIERS, Deal::Bag, &mut rng(3)).unwrap();
    game.place_word("año", 1).unwrap();
    assert_eq!(game.to_bytes(), bytes);
    assert_eq!(ShortcutGame::from_bytes(bytes, &words), Ok(game));
}

#[test]
fn a_round_with_its_own_scoring() -> Result<(), lexitile::Error> {
    let (words, bytes, mut scoring) = (spanish(), stored!("v2-dice.save"), Scoring::NONE);
    scoring.set_length(3, 1)?;
    scoring.set_length(5, 200)?;
    scoring.set_letter('ñ', 8)?;
    scoring.set_letter('l', 1)?;
    scoring.set_letter_bonus((0, 1), 3)?;
    scoring.set_word_bonus((1, 2), 2)?;
    let grid = Grid::parse_in("año/sal", &language())?;
    let round: Round<_, ScoredSheet<Vec<u8>>> =
        Round::with_rules(grid, &words, Some(ROUND_MS), MinLength::THREE);
    let mut round = round.with_scoring(scoring)?;
    assert_eq!([round.submit("año")?, round.submit("sal")?], [25, 3]);
    round.set_elapsed_ms(61_500);
    assert_eq!(round.to_bytes(), bytes);
    assert_eq!(Round::from_bytes(bytes, &words), Ok(round));
    Ok(())
}

#[test]
fn crossword_games() -> Result<(), lexitile::crossword::Error> {
    let rules = Rules::standard().with_challenge(Challenge::FivePoints);
    let mut game: Game<_> = Game::new(3, &*SMALL, rules, &mut rng(7))?;
    game.set_name(0, "Ann")?;
    game.set_name(1, "Zoë")?;
    for turn in ["8D RURAL", "", "D2 AVIATOR", "-?AD", "-", "2B LOATH", "H7 Z.Y", ""] {
        match turn {
            "" => _ = game.challenge()?,
            _ => game.play(&game.position().read_move(turn)?)?,
        }
    }
    assert_eq!(Game::from_bytes(stored!("v1-crossword.save"), &*SMALL), Ok(game));

    let bytes = stored!("v1-crossword-house.save");
    let house: Game<_> = Game::from_bytes(bytes, spanish())?;
    assert!(house.scores().eq([52, -4]) && house.to_bytes() == bytes);
    Ok(())
}

#[test]
fn saves_with_a_word_that_their_list_has_dropped_open_in_flash() {
    let words = PackedLexicon::english_medium();
    let round = Round::<_>::from_bytes(stored!("v1-dice-slur-medium.save"), words).unwrap();
    assert!(round.found().eq(["chink", "ink"]) && !words.contains("chink"));
    let mut game = Game::<_>::from_bytes(stored!("v1-crossword-slur-medium.save"), words).unwrap();
    assert!(game.scores().eq([34, 6]));
    game.undo().unwrap();
    assert!(game.scores().eq([34, 0]));
    assert_eq!(Game::from_bytes(&game.to_bytes(), words), Ok(game));
}

#[test]
fn a_model_of_leaves() {
    let bytes = stored!("v1-model.leaves");
    let leaves = Leaves::from_bytes(bytes, &TileSet::ENGLISH).unwrap();
    let values = ["?", "AAA", "A[CH]"].map(|leave| leaves.get(leave).unwrap());
    assert_eq!((values, leaves.to_bytes()), ([2506, -1129, 75].map(Equity), bytes.into()));
}

#[test]
fn seeds_keep_their_results() -> Result<(), lexitile::Error> {
    let (mut scorer, mut conditions) = (Scorer::new(&SMALL), Conditions::default());
    assert_eq!(
        scorer.make_grid(4, 4, &conditions, &mut rng(7))?.to_string(),
        "dccg/isis/kbes/mrru"
    );
    conditions.also_containing = ["coffee", "fork", "zyzzx"].map(String::from).into();
    conditions.avoiding = vec!["the".into()];
    assert_eq!(
        scorer.make_grid(4, 5, &conditions, &mut rng(7))?.to_string(),
        "ccrfz/feokx/eofzz/cefzy"
    );

    conditions.also_containing = ["garden", "spoon"].map(String::from).into();
    conditions.avoiding = vec!["are".into()];
    let shake =
        scorer.min_length(MinLength::new(4)?).generate(&Boggle::new(), &conditions, &mut rng(7))?;
    assert_eq!(shake.to_string(), "ynea/oeeg/poad/srhr");
    assert_eq!(SMALL.sample(3, &mut rng(7))?, ["acclimatizes", "findings", "births"]);
    Ok(())
}
