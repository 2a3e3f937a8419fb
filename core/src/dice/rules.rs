//! What a word is worth, how long it must be, and how long a round lasts.

use crate::{Error, lexicon::MAX_WORD_LEN};

/// Three minutes, in milliseconds.
pub const ROUND_MS: u32 = 180_000;

/// The points for a word of this many letters.
pub(super) const fn points(letters: usize) -> u32 {
    match letters {
        0..=2 => 0,
        3 | 4 => 1,
        5 => 2,
        6 => 3,
        7 => 5,
        _ => 11,
    }
}

/// The fewest letters that count as a word: three, unless a game asks for more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct MinLength(pub(crate) u8);

impl MinLength {
    /// The standard rule.
    pub const THREE: Self = Self(3);
    /// The rule for grids of 5×5 and more.
    pub const FOUR: Self = Self(4);

    /// A minimum of 3 to 64 letters.
    ///
    /// # Errors
    /// [`Error::OutOfRange`].
    pub const fn new(letters: usize) -> Result<Self, Error> {
        let (start, end) = (Self::THREE.get(), MAX_WORD_LEN + 1);
        if start <= letters && letters < end {
            Ok(Self(letters as u8))
        } else {
            Err(Error::OutOfRange { what: "minimum length", value: letters, start, end })
        }
    }

    /// The number of letters.
    pub const fn get(self) -> usize {
        self.0 as usize
    }
}

impl Default for MinLength {
    fn default() -> Self {
        Self::THREE
    }
}
