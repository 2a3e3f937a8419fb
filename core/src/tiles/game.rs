//! A game of Shortcut Scrabble: one deal, moved between the hand and the board.

use rand_core::Rng;

use super::{Bag, Board, EnhancedHand, Letter, Play, hand::MAX_TILES};
use crate::{Error, WordGraph, lexicon::BLANK, random};

/// The usual board.
pub const STANDARD_MULTIPLIERS: [i16; 8] = [3, 1, 2, 1, 1, 2, 1, 3];

/// Where a game's eight tiles come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Deal {
    /// The standard English [`Bag`].
    #[default]
    Bag,
    /// The traditional deal: each tile is a uniform a to z, worth a uniform 0 to 4.
    Uniform,
}

impl Deal {
    #[inline(never)] // The bag takes 800 bytes of stack, which the caller should not keep.
    fn hand<R: Rng + ?Sized>(self, rng: &mut R) -> EnhancedHand {
        let mut hand = EnhancedHand::new();
        match self {
            Self::Bag => _ = Bag::new().fill(&mut hand, rng),
            Self::Uniform => hand.slots_mut().fill_with(|| {
                let letter = b'a'.wrapping_add(random::below(rng, 26) as u8);
                Some(Letter::new(letter.into(), random::below(rng, 5) as i16))
            }),
        }
        hand
    }
}

/// Where a dealt tile is on the board, and whether it is a blank there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placed {
    pub square: u8,
    pub was_blank: bool,
}

/// Eight tiles, dealt once, to arrange into the best word. No tile is ever lost or duplicated.
///
/// ```
/// use lexitile::{Deal, PackedLexicon, STANDARD_MULTIPLIERS, ShortcutGame};
/// use rand_xoshiro::{Xoshiro128PlusPlus, rand_core::SeedableRng};
///
/// let mut rng = Xoshiro128PlusPlus::seed_from_u64(7);
/// let words = PackedLexicon::english_small();
/// let mut game = ShortcutGame::new(words, &STANDARD_MULTIPLIERS, Deal::Bag, &mut rng)?;
/// let best = game.best_plays::<1>();
/// game.apply(&best[0])?;
/// assert_eq!(game.score(), best[0].score());
/// # Ok::<(), lexitile::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShortcutGame<W> {
    pub(super) board: Board<W>,
    pub(super) hand: EnhancedHand,
    /// For each slot of the hand, where its tile went.
    pub(super) placed: [Option<Placed>; MAX_TILES],
}

impl<W: WordGraph> ShortcutGame<W> {
    /// Deals eight tiles for an empty board.
    ///
    /// # Errors
    /// Those of [`Board::new`]. Nothing is then drawn from `rng`.
    pub fn new<R: Rng + ?Sized>(
        words: W,
        multipliers: &[i16],
        deal: Deal,
        rng: &mut R,
    ) -> Result<Self, Error> {
        let board = Board::new(multipliers, words)?;
        Ok(Self { board, hand: deal.hand(rng), placed: [None; MAX_TILES] })
    }

    /// The board.
    pub fn board(&self) -> &Board<W> {
        &self.board
    }

    /// The tiles that are not on the board, each in the slot that it was dealt to.
    pub fn hand(&self) -> &EnhancedHand {
        &self.hand
    }

    /// The board's score, which is 0 until its word is valid.
    pub fn score(&self) -> i64 {
        self.board.board_score()
    }

    /// Places the first tile that shows `letter`, in either case, or else a blank as that letter.
    ///
    /// # Errors
    /// [`Error::OutOfRange`], [`Error::Occupied`], [`Error::NotInHand`], or
    /// [`Error::BadCharacter`] for what no blank can stand for.
    pub fn place(&mut self, letter: char, square: usize) -> Result<(), Error> {
        self.board.check_free(square)?;
        self.check_letter(letter)?;
        let slot = self.hand.slot_for(letter, |letter| self.lower(letter));
        self.place_from(slot.ok_or(Error::NotInHand(letter))?, letter, square)
    }

    /// Places all the letters of `word` from `first_square` on, or else none of them.
    ///
    /// A word may be typed whole: letters that the board shows already stay as they are.
    ///
    /// # Errors
    /// Those of [`place`](Self::place).
    pub fn place_word(&mut self, word: &str, first_square: usize) -> Result<(), Error> {
        let before = self.placed;
        let outcome = word.chars().enumerate().try_for_each(|(offset, letter)| {
            let square = first_square.saturating_add(offset);
            match self.board.letter(square)? {
                Some(tile) if self.lower(tile.letter()) == self.lower(letter) => Ok(()),
                _ => self.place(letter, square),
            }
        });
        if outcome.is_err() {
            for (now, before) in self.placed.into_iter().zip(before) {
                if let (Some(added), None) = (now, before) {
                    self.take_back(added.square.into())?;
                }
            }
        }
        outcome
    }

    /// Places the tile in `slot`, which must show `letter` or be a blank.
    ///
    /// # Errors
    /// Those of [`place`](Self::place), with [`Error::IllegalMove`] for any other slot.
    pub fn place_from(&mut self, slot: usize, letter: char, square: usize) -> Result<(), Error> {
        self.board.check_free(square)?;
        self.check_letter(letter)?;
        let letter = self.lower(letter);
        let fits = |tile: &Letter| tile.is_blank() || self.lower(tile.letter()) == letter;
        let wrong = Error::IllegalMove("that slot holds neither the letter nor a blank");
        let tile = self.hand.letter(slot)?.filter(fits).ok_or(wrong)?;
        self.hand.remove(slot)?;
        self.board.play(Letter::new(letter, tile.points()), square);
        self.record(slot, tile, square);
        Ok(())
    }

    /// Returns a square's tile to the slot that it came from, and says which tile that was.
    ///
    /// A blank is a blank again, and an empty square gives `None`.
    ///
    /// # Errors
    /// [`Error::OutOfRange`].
    pub fn take_back(&mut self, square: usize) -> Result<Option<Letter>, Error> {
        self.board.letter(square)?;
        for (placed, slot) in self.placed.iter_mut().zip(self.hand.slots_mut()) {
            if let Some(placed) = placed.take_if(|placed| usize::from(placed.square) == square) {
                *slot = self.board.entries_mut().get_mut(square).and_then(Option::take);
                if let (Some(tile), true) = (slot.as_mut(), placed.was_blank) {
                    tile.set_letter(BLANK);
                }
                return Ok(*slot);
            }
        }
        Ok(None)
    }

    /// Takes every tile back, after which the best play is the best that the deal allows.
    pub fn clear(&mut self) {
        for square in 0..self.board.multipliers().len() {
            let _ = self.take_back(square);
        }
    }

    /// The best `N` ways to complete the board from the hand. See [`Board::best_plays`].
    pub fn best_plays<const N: usize>(&self) -> heapless::Vec<Play, N> {
        self.board.best_plays(&self.hand)
    }

    /// Makes a play that was found for this position.
    ///
    /// # Errors
    /// Those of [`Board::apply`].
    pub fn apply(&mut self, play: &Play) -> Result<(), Error> {
        let before = self.hand.clone();
        self.board.apply(play, &mut self.hand)?;
        for (square, slot) in play.placements() {
            if let Ok(Some(tile)) = before.letter(slot) {
                self.record(slot, tile, square);
            }
        }
        Ok(())
    }

    fn record(&mut self, slot: usize, tile: Letter, square: usize) {
        if let Some(placed) = self.placed.get_mut(slot) {
            *placed = Some(Placed { square: square as u8, was_blank: tile.is_blank() });
        }
    }

    fn lower(&self, letter: char) -> char {
        self.board.words().alphabet().lower(letter)
    }

    fn check_letter(&self, letter: char) -> Result<(), Error> {
        let known = self.board.words().alphabet().code(letter).is_some();
        if known || letter.is_ascii_alphabetic() {
            return Ok(());
        }
        Err(Error::character(letter, "a letter (to use a blank, name the letter it stands for)"))
    }
}
