//! Places on the board, and the two ways that words run.

use core::fmt;

/// A square, counted from 0 at the top left. It displays as `H8`: its column, then its row from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Square {
    /// The row.
    pub row: u8,
    /// The column.
    pub col: u8,
}

/// The way that a word runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Direction {
    /// From left to right.
    Across,
    /// From top to bottom.
    Down,
}

impl Direction {
    #[inline]
    pub(super) const fn other(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }

    /// The square at `place` along the `line`th row, or column, that runs this way.
    #[inline]
    pub(crate) const fn square(self, line: u8, place: u8) -> Square {
        match self {
            Self::Across => Square { row: line, col: place },
            Self::Down => Square { row: place, col: line },
        }
    }
}

impl Square {
    /// A step back from the first row or column wraps to a square that no board has.
    #[inline]
    pub(super) const fn step(self, direction: Direction, by: i8) -> Self {
        match direction {
            Direction::Across => Self { col: self.col.wrapping_add_signed(by), ..self },
            Direction::Down => Self { row: self.row.wrapping_add_signed(by), ..self },
        }
    }

    pub(super) fn column_letter(self) -> char {
        b'A'.saturating_add(self.col).into()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), u32::from(self.row) + 1)
    }
}
