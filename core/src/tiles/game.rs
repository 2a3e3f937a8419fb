//! A game of Shortcut Scrabble: one deal, moved between the hand and the board.

use rand_core::Rng;

use super::{Board, Deal, EnhancedHand, Letter, MAX_SQUARES, Play, hand::MAX_TILES};
use crate::{Error, TileSet, WordGraph, lexicon::BLANK, text};

/// The usual board.
pub const STANDARD_MULTIPLIERS: [i16; 8] = [3, 1, 2, 1, 1, 2, 1, 3];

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
    /// Deals eight English tiles for an empty board.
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

    /// [`new`](Self::new) with other tiles, as [`Bag::from_set`](super::Bag::from_set) has them.
    ///
    /// # Errors
    /// Those of `new`, and [`Error::WrongCount`] for fewer than eight tiles.
    pub fn with_tiles<R: Rng + ?Sized>(
        words: W,
        multipliers: &[i16],
        tiles: &TileSet,
        deal: Deal,
        rng: &mut R,
    ) -> Result<Self, Error> {
        let board = Board::new(multipliers, words)?;
        Ok(Self { board, hand: deal.hand_of(tiles, rng)?, placed: [None; MAX_TILES] })
    }

    /// [`new`](Self::new) with the tiles of the dictionary's language, if it has any.
    ///
    /// # Errors
    /// Those of [`with_tiles`](Self::with_tiles).
    pub fn for_language<R: Rng + ?Sized>(
        words: W,
        multipliers: &[i16],
        deal: Deal,
        rng: &mut R,
    ) -> Result<Self, Error> {
        match &words.tiles() {
            Some(tiles) => Self::with_tiles(words, multipliers, tiles, deal, rng),
            None => Self::new(words, multipliers, deal, rng),
        }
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

    /// Places the first tile that shows `letter`, or else a blank as that letter.
    ///
    /// The letter is read as the dictionary reads text, so in French `É` takes an E.
    ///
    /// # Errors
    /// [`Error::OutOfRange`], [`Error::Occupied`], [`Error::NotInHand`], or
    /// [`Error::BadCharacter`] for what no blank can stand for.
    pub fn place(&mut self, letter: char, square: usize) -> Result<(), Error> {
        self.put(None, self.stored(letter), square).map_err(|error| match error {
            Error::NotInHand(_) => Error::NotInHand(letter),
            other => other,
        })
    }

    /// Places all the letters of `word` from `first_square` on, or else none of them.
    ///
    /// A word may be typed whole: letters that the board shows already stay as they are.
    ///
    /// # Errors
    /// Those of [`place`](Self::place).
    pub fn place_word(&mut self, word: &str, first_square: usize) -> Result<(), Error> {
        // A word of more letters fails at the board's end anyway.
        let mut letters = heapless::Vec::<char, { MAX_SQUARES + 1 }>::new();
        let _ =
            self.board.words().read(&text::tidy(word)).try_for_each(|letter| letters.push(letter));
        let before = self.placed;
        let outcome = letters.iter().enumerate().try_for_each(|(offset, &letter)| {
            let square = first_square.saturating_add(offset);
            match self.board.letter(square)? {
                Some(tile) if self.lower(tile.letter()) == letter => Ok(()),
                _ => self.put(None, letter, square),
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
        self.put(Some(slot), self.stored(letter), square)
    }

    /// Places a letter, as the dictionary stores it, from `slot` or else from the first that fits.
    fn put(&mut self, slot: Option<usize>, letter: char, square: usize) -> Result<(), Error> {
        self.board.check_free(square)?;
        self.check_letter(letter)?;
        let slot = slot.or_else(|| self.hand.slot_for(letter, |letter| self.lower(letter)));
        let slot = slot.ok_or(Error::NotInHand(letter))?;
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

    /// The letter that a typed one is stored as. One that is spelled with several stays as it is.
    fn stored(&self, typed: char) -> char {
        let mut buffer = [0; 4];
        let mut letters = self.board.words().read(typed.encode_utf8(&mut buffer));
        letters.next().filter(|_| letters.next().is_none()).unwrap_or(typed)
    }

    fn lower(&self, letter: char) -> char {
        self.board.words().alphabet().lower(letter)
    }

    fn check_letter(&self, letter: char) -> Result<(), Error> {
        let known = self.board.words().alphabet().code(letter).is_some();
        let is_held = letter != BLANK && self.hand.index_of(letter).is_some();
        if known || is_held || letter.is_ascii_alphabetic() {
            return Ok(());
        }
        Err(Error::character(letter, "a letter (to use a blank, name the letter it stands for)"))
    }
}
