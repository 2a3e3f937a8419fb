//! `best_plays` against brute force.

use std::{cmp::Reverse, collections::BTreeMap};

use lexitile::{Board, EnhancedHand, Error, Letter, Lexicon, PackedLexicon, Play, WordGraph};

use crate::support::{Random, lexicon};

/// The best score for `letters` from `square` on, trying every tile everywhere.
fn best_score(
    board: &Board<&Lexicon>,
    letters: &[char],
    square: usize,
    hand: &mut [Option<Letter>],
) -> Option<i64> {
    let Some((&letter, rest)) = letters.split_first() else { return Some(0) };
    let multiplier = i64::from(board.point_mult(square).ok()?);
    if let Some(tile) = board.entries()[square] {
        let after =
            best_score(board, rest, square + 1, hand).filter(|_| tile.letter() == letter)?;
        return Some(after + multiplier * i64::from(tile.points()));
    }
    let scores = (0..hand.len()).filter_map(|slot| {
        let tile = hand[slot].take_if(|tile| tile.is_blank() || tile.letter() == letter)?;
        let after = best_score(board, rest, square + 1, hand);
        hand[slot] = Some(tile);
        Some(after? + multiplier * i64::from(tile.points()))
    });
    scores.max()
}

fn brute_force(board: &Board<&Lexicon>, hand: &EnhancedHand) -> Vec<(String, usize, i64)> {
    let taken: Vec<usize> =
        (0..board.entries().len()).filter(|&at| board.entries()[at].is_some()).collect();
    let mut plays = BTreeMap::new();
    for word in board.words().iter() {
        let letters: Vec<char> = word.chars().collect();
        for start in 0..board.entries().len() {
            let covers = taken.iter().all(|at| (start..start + letters.len()).contains(at));
            let score = best_score(board, &letters, start, &mut hand.slots().to_vec());
            if let Some(score) = score.filter(|_| covers && letters.len() > taken.len()) {
                plays.insert((Reverse(score), word.to_string(), start), score);
            }
        }
    }
    plays.into_iter().map(|((_, word, start), score)| (word, start, score)).collect()
}

fn summary(plays: &[Play]) -> Vec<(String, usize, i64)> {
    plays.iter().map(|play| (play.word().to_owned(), play.start(), play.score())).collect()
}

#[test]
fn plays_equal_brute_force() {
    let mut total = 0;
    for seed in 0..500 {
        let mut random = Random::new(seed);
        let alphabet = random.alphabet();
        // The last letters are those that share a bit in a large alphabet.
        let letters = &alphabet[alphabet.len().saturating_sub(3)..];
        let mut words: Vec<String> = (0..40).map(|_| random.word(letters, 7)).collect();
        words.extend(alphabet.iter().map(char::to_string));
        let words = Lexicon::from_words(words).unwrap();
        let multipliers: Vec<i16> =
            (0..random.below(10)).map(|_| random.below(8) as i16 - 3).collect();
        let mut board = Board::new(&multipliers, &words).unwrap();
        let tile = |random: &mut Random, letter| Letter::new(letter, random.below(12) as i16 - 2);
        for _ in 0..random.below(3) {
            let letter = random.pick(letters);
            board.play(tile(&mut random, letter), random.below(9));
        }
        let mut hand = EnhancedHand::with_size(random.below(12));
        for slot in 0..hand.size() {
            let letter = if random.below(5) == 0 { '?' } else { random.pick(letters) };
            if random.below(8) > 0 {
                hand.insert(tile(&mut random, letter), slot).unwrap();
            }
        }

        let expected = brute_force(&board, &hand);
        let mut plays: Vec<Play> = board.plays(&hand).collect();
        plays.sort();
        assert_eq!(summary(&plays), expected, "seed {seed}");
        for limit in [0, 3, usize::MAX] {
            let best = Play::best_up_to(board.plays(&hand), limit);
            assert_eq!(best, plays[..plays.len().min(limit)]);
        }
        let packed = PackedLexicon::from_bytes(words.as_bytes()).unwrap();
        let in_flash = Board::with_entries(&multipliers, packed, board.entries()).unwrap();
        assert_eq!(in_flash.best_plays::<5>(&hand), plays[..plays.len().min(5)]);
        for play in &plays {
            let (mut board, mut hand) = (board.clone(), hand.clone());
            board.apply(play, &mut hand).unwrap();
            assert_eq!(
                (board.read_board_word().to_string().as_str(), board.board_score()),
                (play.word(), play.score())
            );
        }
        total += plays.len();
    }
    assert!(total > 5000);
}

#[test]
fn the_blank_takes_the_cheaper_copy_of_a_repeated_letter() {
    let hand = EnhancedHand::from_letters("p?o").unwrap();
    for (multipliers, placements) in
        [([3, 1, 1], [(0, 0), (1, 2), (2, 1)]), ([1, 1, 3], [(0, 1), (1, 2), (2, 0)])]
    {
        let best = Board::new(&multipliers, lexicon("pop")).unwrap().best_plays::<1>(&hand);
        assert_eq!(best[0].score(), 10);
        assert!(best[0].placements().eq(placements));
    }
}

#[test]
fn a_blank_can_repeat_a_held_letter() {
    let hand = EnhancedHand::from_letters("fiz?").unwrap();
    let best = Board::new(&[1; 4], lexicon("fizz fuzz")).unwrap().best_plays::<9>(&hand);
    assert_eq!(summary(&best), [("fizz".into(), 0, 15)]);
}

#[test]
fn a_stale_play_changes_nothing() {
    let mut board = Board::new(&[1; 4], lexicon("cat act")).unwrap();
    let play = board.best_plays::<1>(&EnhancedHand::from_letters("cat").unwrap())[0].clone();
    for letters in ["act", "ca", "ca?"] {
        let mut hand = EnhancedHand::from_letters(letters).unwrap();
        assert!(board.apply(&play, &mut hand).is_err());
        assert_eq!(
            (board.to_string().as_str(), hand),
            ("-, -, -, -, ", EnhancedHand::from_letters(letters).unwrap())
        );
    }
    board.play(Letter::new('x', 1), 3);
    let refused = board.apply(&play, &mut EnhancedHand::from_letters("cat").unwrap());
    assert!(matches!(refused, Err(Error::IllegalMove(_))));
}
