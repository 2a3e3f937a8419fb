//! Tiles and dice in other languages.

use std::collections::BTreeSet;

use lexitile::{
    Bag, Boggle, BoggleDie, Deal, DiceSet, EnglishSize, Error, FnRng, Grid, Language, Lexicon,
    Misfit, Reason, Round, STANDARD_MULTIPLIERS, Scorer, Scoring, ShortcutGame, Solution, TileSet,
    WordGraph,
};

use crate::support::{SMALL, grid, lexicon, naive_solve, rng};

fn language(name: &str) -> Language {
    Language::named(name).unwrap()
}

fn words_in(name: &str, words: &str) -> Lexicon {
    Lexicon::from_words_in(words.split(' '), &language(name)).unwrap()
}

fn listed<const N: usize>(dice: &Boggle<N>) -> String {
    let faces = |die: &BoggleDie| Grid::new(6, die.faces()).unwrap().to_string().replace('/', "");
    Vec::from_iter(dice.dice().iter().map(faces)).join(" ")
}

#[test]
fn the_english_set_gives_the_released_bag_and_deals() {
    assert_eq!(Bag::from_set(&TileSet::ENGLISH), Ok(Bag::new()));
    for deal in [Deal::Bag, Deal::Uniform] {
        let (board, set) = (&STANDARD_MULTIPLIERS, &TileSet::ENGLISH);
        let released = ShortcutGame::new(&*SMALL, board, deal, &mut rng(7));
        assert_eq!(ShortcutGame::with_tiles(&*SMALL, board, set, deal, &mut rng(7)), released);
        assert_eq!(ShortcutGame::for_language(&*SMALL, board, deal, &mut rng(7)), released);
    }
}

#[test]
fn tiles_of_several_letters_are_left_out_or_become_one() {
    assert_eq!(Bag::<100>::from_set(&TileSet::SPANISH).unwrap().len(), 97);
    let catalan = Bag::<100>::from_set(&TileSet::CATALAN).unwrap();
    let rare = catalan.tiles().iter().filter(|tile| tile.points() >= 8).map(ToString::to_string);
    assert_eq!(Vec::from_iter(rare), ["h:8", "j:8", "q:8", "x:10", "y:10", "z:8", "ç:10"]);
    assert_eq!(catalan.len(), 99);
    assert!(matches!(Bag::<100>::from_set(&TileSet::FRENCH), Err(Error::Capacity { .. })));
    let few = TileSet::new([("a", 7, 1), ("aa", 9, 1)]).unwrap();
    let game = ShortcutGame::with_tiles(&*SMALL, &[1], &few, Deal::Bag, &mut rng(0));
    assert!(matches!(game, Err(Error::WrongCount { given: 7, .. })));
}

#[test]
fn a_game_deals_its_languages_tiles_and_any_of_them_can_be_placed() {
    let words = words_in("polish", "kot");
    let mut dealt = BTreeSet::new();
    for (seed, deal) in (0..200).zip([Deal::Bag, Deal::Uniform].into_iter().cycle()) {
        let mut game = ShortcutGame::for_language(&words, &[1; 8], deal, &mut rng(seed)).unwrap();
        let letters =
            String::from_iter(game.hand().slots().iter().flatten().map(|tile| tile.letter()));
        game.place_word(&letters.replace('?', "k").to_uppercase(), 0).unwrap();
        assert_eq!(ShortcutGame::from_bytes(&game.to_bytes(), &words).as_ref(), Ok(&game));
        dealt.extend(letters.chars());
    }
    assert_eq!(String::from_iter(dealt), "?abcdefghijklmnoprstuwyzóąćęłńśźż");
}

fn game_with<'a>(words: &'a Lexicon, letters: &str) -> ShortcutGame<&'a Lexicon> {
    let kinds = BTreeSet::from_iter(letters.chars());
    let count = |letter| letters.matches(letter).count() as u8;
    let set =
        TileSet::new(kinds.into_iter().map(|c| (c.to_string(), count(c), u8::from(c != '?'))));
    ShortcutGame::with_tiles(words, &[1; 8], &set.unwrap(), Deal::Bag, &mut FnRng(|| 0)).unwrap()
}

#[test]
fn tiles_are_placed_as_the_language_spells() {
    let cases = [
        (words_in("french", "cœur"), "coeurxyz", "CŒUR ", "coeur"),
        (words_in("german", "Grüße"), "grüssexy", "Gru\u{308}ße", "grüsse"),
        (words_in("turkish", "ışık"), "ışıkiixy", "IŞIK", "ışık"),
        (words_in("catalan", "col·legi").undotted().unwrap(), "collegix", "col·legi", "collegi"),
        (words_in("hebrew", "שלום"), "שלו?אאאא", "שלום", "שלומ"),
    ];
    for (words, tiles, typed, shown) in cases {
        let mut game = game_with(&words, tiles);
        let mut applied = game.clone();
        game.place_word(typed, 0).unwrap();
        assert!(game.board().read_board_word() == shown && game.score() > 0, "{typed}");
        applied.apply(&applied.best_plays::<1>()[0]).unwrap();
        assert_eq!(applied.board(), game.board());
    }
    let words = words_in("french", "été");
    let mut game = game_with(&words, "eetxxxxx");
    game.place('É', 0).unwrap();
    game.place_word("été", 0).unwrap();
    assert!(game.score() == 3 && matches!(game.place('œ', 3), Err(Error::BadCharacter { .. })));
}

#[test]
fn rounds_and_solutions_read_words_as_the_language_spells() {
    let cases = [
        (words_in("french", "été"), "ET/EX", "Été", "ete"),
        (words_in("spanish", "año"), "añ/no", "AÑO", "año"),
        (words_in("german", "Maß"), "ma/ss", "maß", "mass"),
        (words_in("turkish", "kış"), "kı/şi", "KIŞ", "kış"),
        (words_in("greek", "φως"), "φω/σα", "ΦΏΣ", "φως"),
        (words_in("hebrew", "שלום"), "של/מו", "שלום", "שלום"),
        (words_in("hebrew", "שלום"), "של/םו", "שלומ", "שלום"),
        (words_in("catalan", "il·lès").undotted().unwrap(), "ill/xse", "il·lès", "illes"),
    ];
    for (words, text, typed, shown) in cases {
        let mut round = Round::new(grid(text), &words);
        assert_eq!(round.hint().unwrap().word(), shown);
        assert!(round.submit(typed).is_ok() && round.found().eq([shown]), "{typed}");
        assert_eq!(
            (round.submit(shown), round.hint()),
            (Err(Error::Rejected(Reason::Repeated)), None)
        );
        assert_eq!(Round::from_bytes(&round.to_bytes(), &words).as_ref(), Ok(&round));

        let solution = Scorer::new(&words).solve(&grid(text)).unwrap();
        let language = solution.language();
        let rebuilt =
            Solution::from_parts(&grid(text), &[shown], Scoring::BOGGLE, language.as_ref(), || {
                false
            });
        for solution in [solution, rebuilt.unwrap()] {
            assert!(solution.iter().eq(grid(text).solve(&words)), "{typed}");
            assert_eq!(solution.index_of(typed), Some(0));
        }
    }
    let words = words_in("spanish", "año ano");
    assert_eq!(
        Round::new(grid("an/ox"), &words).submit("año"),
        Err(Error::Rejected(Reason::NotOnGrid))
    );
}

#[test]
fn solves_in_a_language_equal_the_naive_solver() {
    // English words, with some letters changed into those that a language keeps or drops.
    let accented = |word: &str| {
        word.replace("ea", "éä").replace("ss", "ß").replace("ni", "ñ").replace("oe", "œ")
    };
    for name in ["french", "german", "spanish"] {
        let typed =
            Vec::from_iter(SMALL.iter().filter(|word| word.len() < 6).map(|word| accented(&word)));
        let (language, mut found) = (language(name), 0);
        let words = Lexicon::from_words_in(&typed, &language).unwrap();
        let spelled = typed.iter().map(|word| language.spell(word)).collect();
        for grid in Boggle::<16>::for_language(&words).unwrap().shakes(&mut rng(1)).take(5) {
            let expected =
                Vec::from_iter(naive_solve(&grid, &spelled, 3).into_iter().map(|(word, _)| word));
            assert!(Scorer::new(&words).solve(&grid).unwrap().words().eq(&expected));
            found += expected.len();
        }
        assert!(found > 100);
    }
}

#[test]
fn the_french_dice_have_a_plain_q() {
    let dice = Boggle::<16>::for_language(&words_in("french", "été")).unwrap();
    assert_eq!(Ok(&dice), Boggle::from_set(DiceSet::French).as_ref());
    assert_eq!(
        listed(&dice),
        "aaeiot abilrt abjmo[q] acdemp acelrs adenvz afiorx aimors denost eefhis egintv eglnuy ehinrs eilruw eknotu elpstu"
    );
    assert_eq!(Boggle::for_language(&SMALL), Ok(Boggle::new()));
}

#[test]
fn designed_dice_never_change_and_beat_the_printed_ones() {
    let large = Lexicon::english(EnglishSize::Large);
    let designed = Boggle::<16>::for_words(&large, 4).unwrap();
    assert_eq!(
        listed(&designed),
        "aaesoi aaesoi aaesoi aeesoi aeesoi aessoi aesoou urldmb urldhk utldhk ytlphc ytnpgc rtnpgw \
         rtnmgw rlnmbf fvzjxq"
    );
    let total =
        |dice| Scorer::new(&large).simulate(dice, 3000, &mut rng(1)).unwrap().iter().sum::<u32>();
    assert!(total(&designed) >= total(&Boggle::new()));
}

#[test]
fn dice_are_designed_for_any_list_and_size() {
    let wide = Vec::from_iter(('一'..).take(250).map(|letter| format!("{letter}丁{letter}")));
    for words in [
        lexicon("aaa"),
        lexicon(&"ab".repeat(32)),
        lexicon("नमस्ते кот qat"),
        lexicon(&wide.join(" ")),
    ] {
        for side in 3..=6 {
            assert_eq!(Boggle::<36>::for_words(&words, side).unwrap().grid().rows(), side);
        }
    }
    assert!(listed(&Boggle::<9>::for_words(&lexicon("qat"), 3).unwrap()).contains("[q]"));
    assert!(matches!(Boggle::<36>::for_words(&SMALL, 7), Err(Error::OutOfRange { .. })));
    assert!(matches!(Boggle::<16>::for_words(&SMALL, 5), Err(Error::Capacity { .. })));
    assert!(matches!(Boggle::<16>::for_words(&lexicon("a be"), 4), Err(Error::NotFound(_))));
}

#[test]
fn a_file_of_dice_is_read_in_the_ways_that_people_list_them() {
    let read = |text: &str| Boggle::<36>::from_text(text, &Language::default());
    for set in [DiceSet::New, DiceSet::French, DiceSet::SuperBig] {
        let dice = Boggle::<36>::from_set(set).unwrap();
        for gap in [" ", ", ", "\r\n"] {
            assert_eq!(read(&listed(&dice).to_uppercase().replace(' ', gap)).as_ref(), Ok(&dice));
        }
    }
    let text =
        "\u{FEFF}# my own set of dice\nAN ER HE IN QU TH\n\na,b,c,d,e,#\n###EIO \"ÉÈÊËŒQ\"\n";
    let dice =
        Boggle::<9>::from_text(&format!("{text}{}", "abcdef ".repeat(5)), &language("french"));
    assert!(
        listed(&dice.unwrap()).starts_with("[an][er][he][in]q[th] abcde# ###eio eeee[oe]q abcdef")
    );
    for end in ["\n", "\r\n", "\r"] {
        assert!(matches!(read(&text.replace('\n', end)), Err(Error::WrongCount { given: 4, .. })));
    }
    for bad in ["abcde", "abcdefg", "abc123", "a b c d e", "abc/def"] {
        assert!(
            matches!(read(&format!("abcdef\n{bad}")), Err(Error::BadLine { line: 2, .. })),
            "{bad}"
        );
    }
}

#[test]
fn pieces_that_lack_much_needed_letters_do_not_fit() {
    let text = "été mer thé père eau";
    let misfit = Bag::new().misfit(&lexicon(text)).unwrap();
    assert_eq!(misfit.to_string(), "no É or È, which 60% of the short words need");
    assert_eq!(Boggle::new().misfit(&words_in("french", text)), None);
    assert_eq!(Boggle::new().misfit(&SMALL.union(&lexicon(text)).unwrap()), None);
    assert_eq!(Boggle::new().misfit(&lexicon("cat")).or(Bag::new().misfit(&lexicon("é"))), None);
    let italian = Bag::<255>::from_set(&TileSet::ITALIAN).unwrap().misfit(&SMALL).unwrap();
    assert_eq!(BTreeSet::from_iter(italian.letters), "jkwxy".chars().collect());
    assert!(
        Misfit::find(&SMALL, [])
            .unwrap()
            .to_string()
            .ends_with(" or 18 more, which 100% of the short words need")
    );
}
