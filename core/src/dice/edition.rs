//! The rules that go with each size of tray.

use super::{MinLength, Scoring};

/// An edition of the game, which says what counts as a word and what a word is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Edition {
    /// Up to 4×4.
    #[default]
    Standard,
    /// 5×5.
    Big,
    /// 6×6.
    SuperBig,
}

impl Edition {
    /// The edition whose tray is `side` by `side`.
    pub const fn for_side(side: usize) -> Self {
        match side {
            0..=4 => Self::Standard,
            5 => Self::Big,
            _ => Self::SuperBig,
        }
    }

    /// The shortest word: four letters from 5×5 up, and otherwise three.
    pub const fn min_length(self) -> MinLength {
        match self {
            Self::Standard => MinLength::THREE,
            Self::Big | Self::SuperBig => MinLength::FOUR,
        }
    }

    /// What words are worth.
    pub const fn scoring(self) -> Scoring {
        match self {
            Self::Standard | Self::Big => Scoring::BOGGLE,
            Self::SuperBig => Scoring::SUPER_BIG,
        }
    }
}
