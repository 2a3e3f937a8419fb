//! A player's tiles.

use core::fmt;

use super::{Letter, letter::write_entry};
use crate::{Error, lexicon::BLANK, text};

pub(super) const MAX_TILES: usize = 8;

/// Up to eight slots, each empty or holding a tile. It displays as `q:2,-,h:1`.
///
/// ```
/// use lexitile::{EnhancedHand, Letter};
///
/// let mut hand = EnhancedHand::with_size(3);
/// hand.insert(Letter::new('q', 2), 0)?;
/// hand.insert(Letter::new('h', 1), 2)?;
/// assert_eq!(hand.to_string(), "q:2,-,h:1");
/// # Ok::<(), lexitile::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct EnhancedHand {
    slots: heapless::Vec<Option<Letter>, MAX_TILES>,
}

impl EnhancedHand {
    /// The most slots in a hand.
    pub const MAX_SIZE: usize = MAX_TILES;

    /// Eight empty slots.
    pub fn new() -> Self {
        Self::with_size(MAX_TILES)
    }

    /// `size` empty slots, and eight at most.
    pub fn with_size(size: usize) -> Self {
        let mut slots = heapless::Vec::new();
        while slots.len() < size && slots.push(None).is_ok() {}
        Self { slots }
    }

    /// A full hand with one slot for each letter, at standard English points.
    ///
    /// # Errors
    /// Those of [`Letter::english`], and [`Error::Capacity`] for more than eight.
    pub fn from_letters(letters: &str) -> Result<Self, Error> {
        let mut slots = heapless::Vec::new();
        for letter in letters.chars() {
            let full = Error::Capacity { what: "tiles for a hand", limit: MAX_TILES };
            slots.push(Some(Letter::english(letter)?)).map_err(|_| full)?;
        }
        Ok(Self { slots })
    }

    /// The number of slots, filled or not.
    #[doc(alias = "get_size")]
    pub fn size(&self) -> usize {
        self.slots.len()
    }

    /// Every slot in order.
    pub fn slots(&self) -> &[Option<Letter>] {
        &self.slots
    }

    pub(super) fn slots_mut(&mut self) -> &mut [Option<Letter>] {
        &mut self.slots
    }

    /// The tile in a slot, if any.
    ///
    /// # Errors
    /// [`Error::OutOfRange`].
    #[doc(alias = "get_letter")]
    pub fn letter(&self, index: usize) -> Result<Option<Letter>, Error> {
        self.slots.get(index).copied().ok_or(Error::index("slot", index, self.size()))
    }

    /// Puts a tile in an empty slot.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] or [`Error::Occupied`].
    pub fn insert(&mut self, letter: Letter, index: usize) -> Result<(), Error> {
        let slot = self.slot_mut(index)?;
        if slot.is_some() {
            return Err(Error::Occupied { what: "slot", index });
        }
        *slot = Some(letter);
        Ok(())
    }

    /// Empties a slot, and returns the tile that it held.
    ///
    /// # Errors
    /// [`Error::OutOfRange`].
    pub fn remove(&mut self, index: usize) -> Result<Option<Letter>, Error> {
        Ok(self.slot_mut(index)?.take())
    }

    /// The first slot with exactly this character.
    pub fn index_of(&self, letter: char) -> Option<usize> {
        self.position(|held| held == letter)
    }

    /// Whether the tiles can spell `word`, in either case, with each blank standing for one letter.
    pub fn can_form(&self, word: &str) -> bool {
        let mut left = self.clone();
        word.chars().all(|letter| {
            left.slot_for(letter, text::lower).is_some_and(|slot| left.remove(slot).is_ok())
        })
    }

    /// The first slot that holds `letter` in either case, or else the first blank.
    pub(super) fn slot_for(&self, letter: char, lower: impl Fn(char) -> char) -> Option<usize> {
        self.position(|held| lower(held) == lower(letter)).or_else(|| self.index_of(BLANK))
    }

    fn position(&self, wanted: impl Fn(char) -> bool) -> Option<usize> {
        self.slots.iter().position(|slot| slot.is_some_and(|tile| wanted(tile.letter())))
    }

    fn slot_mut(&mut self, index: usize) -> Result<&mut Option<Letter>, Error> {
        let size = self.size();
        self.slots.get_mut(index).ok_or(Error::index("slot", index, size))
    }
}

impl Default for EnhancedHand {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Display for EnhancedHand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &slot) in self.slots.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "," })?;
            write_entry(f, slot)?;
        }
        Ok(())
    }
}
