//! A graph's edges, and the sets of letters that choose among them.

use core::ops::{BitOr, BitOrAssign};

use super::NO_LETTER;

/// The edges of one node that have not been visited yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cursor {
    /// Where the next edge is.
    pub(crate) at: u32,
    /// What else the dictionary needs to read it, and zero when no edge is left.
    pub(crate) state: u32,
}

impl Cursor {
    pub(crate) const END: Self = Self { at: 0, state: 0 };

    #[inline]
    pub(crate) fn is_end(self) -> bool {
        self.state == 0
    }
}

/// One letter of a word, and the node that it leads to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub(crate) code: u8,
    pub(crate) ends_word: bool,
    pub(crate) target: Cursor,
}

/// A set of letter codes. Those from 31 up overflow into one bit, so it may hold more than was put in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CodeSet(pub(crate) u32);

impl CodeSet {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(u32::MAX);
    /// The first code that has no bit to itself.
    pub(crate) const OVERFLOW: u8 = 31;

    #[inline]
    pub(crate) fn of(code: u8) -> Self {
        if code == NO_LETTER { Self::NONE } else { Self(1 << code.min(Self::OVERFLOW)) }
    }
}

impl BitOr for CodeSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for CodeSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
