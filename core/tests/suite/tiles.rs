//! Letters, hands, boards, bags and the game.

use std::collections::BTreeMap;

use lexitile::{
    Bag, Board, Deal, EnhancedHand, Error, FnRng, Letter, Lexicon, STANDARD_MULTIPLIERS,
    ShortcutGame,
};

use crate::support::{Random, SMALL, lexicon, rng};

/// A board with a one-point tile for each character but `_`.
fn board_of(squares: &str, words: &str) -> Board<Lexicon> {
    let entries: Vec<_> =
        squares.chars().map(|c| (c != '_').then_some(Letter::new(c, 1))).collect();
    Board::with_entries(&vec![1; entries.len()], lexicon(words), &entries).unwrap()
}

#[test]
fn a_letter_is_a_character_and_points() {
    let mut letter = Letter::new('a', 10);
    assert_eq!((letter.letter(), letter.points(), letter.to_string()), ('a', 10, "a:10".into()));
    assert_ne!(letter, Letter::new('A', 10));
    assert_ne!(letter, Letter::new('a', 9));
    letter.set_letter('?');
    letter.set_points(i16::MIN);
    assert_eq!(letter, Letter::new('?', -32768));
    assert!(letter.is_blank());
}

#[test]
fn a_hand_has_up_to_eight_slots() {
    assert_eq!(EnhancedHand::MAX_SIZE, 8);
    assert_eq!(EnhancedHand::new().to_string(), "-,-,-,-,-,-,-,-");
    assert_eq!(
        [0, 3, 9, usize::MAX].map(|size| EnhancedHand::with_size(size).size()),
        [0, 3, 8, 8]
    );
    assert_eq!(EnhancedHand::with_size(0).to_string(), "");
}

#[test]
fn a_hand_inserts_removes_and_refuses() {
    let (q, h) = (Letter::new('q', 2), Letter::new('h', 1));
    let mut hand = EnhancedHand::with_size(3);
    hand.insert(q, 0).unwrap();
    hand.insert(h, 2).unwrap();
    let copy = hand.clone();
    assert_eq!(hand.to_string(), "q:2,-,h:1");
    assert_eq!(['h', 'H', 'z'].map(|c| hand.index_of(c)), [Some(2), None, None]);
    assert_eq!(hand.insert(h, 0), Err(Error::Occupied { what: "slot", index: 0 }));
    assert_eq!(
        hand.insert(h, 3).unwrap_err().to_string(),
        "slot 3 is out of range: it must be 0 to 2"
    );
    assert!(matches!(hand.letter(3), Err(Error::OutOfRange { .. })));
    assert!(matches!(hand.remove(usize::MAX), Err(Error::OutOfRange { .. })));
    assert_eq!(hand, copy);
    assert_eq!([hand.remove(0), hand.remove(0), hand.letter(0)], [Ok(Some(q)), Ok(None), Ok(None)]);
    assert_eq!(copy.letter(0), Ok(Some(q)));
}

#[test]
fn a_hand_forms_words_with_repeats_and_blanks() {
    let hand = EnhancedHand::from_letters("retain?").unwrap();
    assert_eq!(hand.to_string(), "r:1,e:1,t:1,a:1,i:1,n:1,?:0");
    assert_eq!(
        ["RETINAS", "treat", "", "titter", "zzz"].map(|w| hand.can_form(w)),
        [true, true, true, false, false]
    );
    assert!(matches!(
        EnhancedHand::from_letters("abcdefghi"),
        Err(Error::Capacity { limit: 8, .. })
    ));
    assert!(matches!(EnhancedHand::from_letters("é"), Err(Error::BadCharacter { found: 'é', .. })));
}

#[test]
fn a_board_has_up_to_32_squares() {
    assert_eq!(Board::new(&[], &*SMALL).unwrap().to_string(), "");
    assert_eq!(Board::new(&[1; 32], &*SMALL).unwrap().entries().len(), 32);
    assert!(matches!(Board::new(&[1; 33], &*SMALL), Err(Error::Capacity { limit: 32, .. })));
    assert!(matches!(Board::with_entries(&[1], &*SMALL, &[]), Err(Error::WrongCount { .. })));
}

#[test]
fn a_board_takes_tiles_on_free_squares() {
    let a = Letter::new('a', 10);
    let mut board = Board::new(&[1, -3, 1, 1], &*SMALL).unwrap();
    assert_eq!([1, 1, 4].map(|square| board.play(a, square)), [true, false, false]);
    assert_eq!(board.to_string(), "-, a:10, -, -, ");
    assert_eq!(
        (board.letter(1), board.letter(0), board.point_mult(1)),
        (Ok(Some(a)), Ok(None), Ok(-3))
    );
    assert!(board.letter(4).is_err() && board.point_mult(4).is_err());
    assert_eq!([0, 1, 4].map(|square| board.letter_score(square)), [0, -30, 0]);

    assert!(!board.set_entries(&[None]));
    assert_eq!(board.entries(), [None, Some(a), None, None]);
    assert!(board.set_entries(&[Some(a), None, None, None]));
    board.entries_mut()[3] = Some(a);
    assert_eq!(board.read_board_word(), "a--a");
}

#[test]
fn a_board_reads_and_scores_its_word() {
    for (squares, word, score) in [
        ("__spoon_", "spoon", 5),
        ("__d_gs__", "d-gs", 0),
        ("___", "", 0),
        ("DoGs", "DoGs", 4),
        ("dog", "dog", 0),
    ] {
        let board = board_of(squares, "spoon dogs");
        assert_eq!(
            (board.read_board_word().to_string().as_str(), board.board_score()),
            (word, score)
        );
    }
    let board = board_of("", "spoon");
    assert_eq!(
        ["SPOON", "spoo", "", "spoon ", "\0"].map(|w| board.word_validation(w)),
        [true, false, false, false, false]
    );

    let pongo =
        [('p', 1), ('o', 1), ('n', 1), ('g', 2), ('o', 1)].map(|(c, n)| Some(Letter::new(c, n)));
    assert_eq!(
        Board::with_entries(&[2, 1, 1, 2, 3], lexicon("pongo"), &pongo).unwrap().board_score(),
        11
    );
    let extreme = [Some(Letter::new('a', i16::MIN)); 32];
    let board = Board::with_entries(&[i16::MIN; 32], lexicon(&"a".repeat(32)), &extreme).unwrap();
    assert_eq!(board.board_score(), 1 << 35);
}

#[test]
fn the_standard_bag_gives_each_tile_once() {
    let mut bag = Bag::new();
    let mut counts = BTreeMap::new();
    bag.tiles().iter().for_each(|tile| *counts.entry(tile.letter()).or_insert(0) += 1);
    let expected =
        [2, 9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1];
    assert!(counts.into_values().eq(expected));
    assert_eq!(bag.tiles().iter().map(|tile| tile.points()).sum::<i16>(), 187);

    let rng = &mut rng(1);
    let drawn: Vec<_> = std::iter::from_fn(|| bag.draw(rng)).collect();
    assert!(bag.is_empty() && !drawn.is_sorted());
    assert_eq!(Bag::from_tiles(drawn), Ok(Bag::new()));
}

#[test]
fn a_bag_fills_the_empty_slots_while_it_lasts() {
    let mut bag = Bag::<2>::from_tiles([Letter::new('x', 1); 2]).unwrap();
    let mut hand = EnhancedHand::with_size(4);
    hand.insert(Letter::new('a', 1), 1).unwrap();
    assert_eq!(bag.fill(&mut hand, &mut rng(0)), 2);
    assert_eq!(hand.to_string(), "x:1,a:1,x:1,-");
    assert!(Bag::<1>::from_tiles([Letter::new('x', 1); 2]).is_err());
}

fn game(deal: Deal, seed: u64) -> ShortcutGame<&'static Lexicon> {
    ShortcutGame::new(&*SMALL, &STANDARD_MULTIPLIERS, deal, &mut rng(seed)).unwrap()
}

#[test]
fn seeds_keep_their_deals() {
    assert_eq!(game(Deal::Bag, 7).hand().to_string(), "a:1,a:1,i:1,g:2,a:1,s:1,i:1,r:1");
    assert_eq!(game(Deal::Uniform, 7).hand().to_string(), "c:0,j:1,b:3,k:3,l:0,e:3,n:3,r:4");
}

#[test]
fn the_uniform_deal_has_every_letter_and_value() {
    let tiles =
        (0..300).flat_map(|seed| game(Deal::Uniform, seed).hand().slots().to_vec()).flatten();
    let kinds = std::collections::BTreeSet::from_iter(tiles);
    assert!(kinds.into_iter().eq(('a'..='z').flat_map(|c| (0..5).map(move |n| Letter::new(c, n)))));
}

#[test]
fn a_blank_stands_in_and_comes_back() {
    // A generator that always draws the first tile deals ??aaaaaa.
    let mut game = ShortcutGame::new(&*SMALL, &[1, 2, 3], Deal::Bag, &mut FnRng(|| 0)).unwrap();
    assert!(matches!(game.place('?', 0), Err(Error::BadCharacter { .. })));
    "CaT".chars().enumerate().for_each(|(square, letter)| game.place(letter, square).unwrap());
    assert_eq!((game.board().to_string().as_str(), game.score()), ("c:0, a:1, t:0, ", 2));
    assert_eq!(game.place('a', 1), Err(Error::Occupied { what: "square", index: 1 }));
    assert_eq!([game.take_back(1), game.take_back(1)], [Ok(Some(Letter::new('a', 1))), Ok(None)]);
    assert_eq!(game.place('u', 1), Err(Error::NotInHand('u')));
    assert_eq!(game.take_back(2), Ok(Some(Letter::new('?', 0))));
    game.place_from(1, 'a', 1).unwrap();
    assert_eq!(game.board().to_string(), "c:0, a:0, -, ");
}

#[test]
fn a_word_is_placed_whole_or_not_at_all() {
    let mut game = game(Deal::Bag, 7);
    game.place('i', 3).unwrap();
    let before = game.clone();
    assert_eq!(game.place_word("gaix", 1), Err(Error::NotInHand('x')));
    assert_eq!(game.place_word("gas", 1), Err(Error::Occupied { what: "square", index: 3 }));
    assert!(matches!(game.place_word("air", 6), Err(Error::OutOfRange { value: 8, .. })));
    assert_eq!(game, before);
    game.place_word("AIRS", 2).unwrap();
    assert_eq!(game.board().to_string(), "-, -, a:1, i:1, r:1, s:1, -, -, ");
}

#[test]
fn no_action_loses_a_tile_and_a_save_changes_nothing() {
    let (mut refused, mut accepted) = (0, 0);
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let mut game = game(random.pick(&[Deal::Bag, Deal::Uniform]), seed);
        let dealt = game.clone();
        let mut letters: Vec<char> =
            dealt.hand().slots().iter().flatten().map(|tile| tile.letter()).collect();
        letters.extend("?Ez7".chars());
        let mut play = game.best_plays::<1>().pop();
        for _ in 0..60 {
            let (before, square, letter) = (game.clone(), random.below(10), random.pick(&letters));
            let outcome = match random.below(8) {
                0..=2 => game.place(letter, square),
                3 => game.place_from(random.below(9), letter, square),
                4 => play.as_ref().map_or(Ok(()), |play| game.apply(play)),
                _ => game.take_back(square).map(drop),
            };
            if outcome.is_err() {
                assert_eq!(game, before);
            }
            *(if outcome.is_err() { &mut refused } else { &mut accepted }) += 1;
            if random.below(20) == 0 {
                play = game.best_plays::<1>().pop();
            }

            let tiles = game.hand().slots().iter().chain(game.board().entries()).flatten();
            assert_eq!(tiles.count(), 8);
            let mut restored =
                ShortcutGame::from_bytes(game.save(&mut [0; 64]).unwrap(), &*SMALL).unwrap();
            assert_eq!(restored, game);
            restored.clear();
            assert_eq!(restored, dealt);
        }
    }
    assert!(refused > 500 && accepted > 500);
}
