//! A word that a search found.

use core::cmp::Reverse;

use super::Path;
use crate::Word;

/// A word on a grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Found {
    pub(crate) word: Word,
    pub(crate) points: u32,
    pub(crate) path: Path,
}

impl Found {
    /// The word, in lower case.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// What it scores.
    pub fn points(&self) -> u32 {
        self.points
    }

    /// The cells that spell it: the path on which it is worth most, and of several the first.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether this makes a better hint: by its points, then its length, and then the alphabet.
    pub fn beats(&self, other: &Self) -> bool {
        self.rank() > other.rank()
    }

    fn rank(&self) -> (u32, usize, Reverse<&Word>) {
        (self.points, self.word.chars().count(), Reverse(&self.word))
    }
}
