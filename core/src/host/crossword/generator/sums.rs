//! What the squares of a span add up to, packed so that adding a square takes few instructions.

use super::shelf::key;
use crate::crossword::tile::{KINDS, Kind, Kinds};

/// In `points`: what the tiles already in the span are worth.
const THROUGH: usize = 0;
/// In `points`: what the tiles already in its cross-words score.
const CROSSING: usize = 1;
/// In `points`: the most that letter premiums can add to the main word.
const MOST_FROM_LETTERS: usize = 2;
/// In `points`: the most that the new tiles can score in cross-words.
const MOST_FROM_CROSSES: usize = 3;

/// `counts` is three counters, with these units. Its low byte counts the empty squares, and the
/// next all the squares. The rest adds up `TILE` plus the kind for each tile, so a total below
/// `2 * TILE` means one tile at most, and gives its kind.
const EMPTY_SQUARE: u64 = 1;
const SQUARE: u64 = 1 << 8;
const KIND: u64 = 1 << 16;
const TILE: u64 = KINDS as u64;

#[derive(Clone, Copy, Default)]
pub(super) struct Sums {
    points: [i32; 4],
    /// The key of the tiles already in the span.
    pub key: u64,
    counts: u64,
}

impl Sums {
    /// For a square with no cross-word.
    #[inline]
    pub(super) const fn of_empty_square(most_from_letters: i32) -> Self {
        Self { points: [0, 0, most_from_letters, 0], key: 0, counts: EMPTY_SQUARE + SQUARE }
    }

    #[inline]
    pub(super) const fn add_cross_word(
        &mut self,
        crossing: i32,
        most_from_letters: i32,
        most_from_crosses: i32,
    ) {
        self.points = [self.points[THROUGH], crossing, most_from_letters, most_from_crosses];
    }

    #[inline]
    pub(super) fn add_tile(&mut self, kind: Kind, points: u8) {
        self.points[THROUGH] += i32::from(points);
        self.key = self.key.wrapping_add(key(kind));
        self.counts += SQUARE + (TILE + u64::from(kind)) * KIND;
    }

    #[inline]
    pub(super) fn add(&mut self, other: &Self) {
        self.points = core::array::from_fn(|at| self.points[at] + other.points[at]);
        self.key = self.key.wrapping_add(other.key);
        self.counts += other.counts;
    }

    /// For one empty square's sums: those of only the run of tiles that follows it.
    #[inline]
    pub(super) const fn run_after(&self) -> Self {
        let counts = self.counts - EMPTY_SQUARE - SQUARE;
        Self { points: [self.points[THROUGH], 0, 0, 0], key: self.key, counts }
    }

    #[inline]
    pub(super) const fn empty_squares(&self) -> usize {
        (self.counts / EMPTY_SQUARE) as u8 as usize
    }

    #[inline]
    pub(super) const fn len(&self) -> usize {
        (self.counts / SQUARE) as u8 as usize
    }

    #[inline]
    pub(super) const fn has_tiles(&self) -> bool {
        self.counts >= KIND
    }

    /// The completion that a subset needs here: the kind of the span's only tile, or kind 0 if it
    /// has none. With more tiles the set is empty, so that every subset has all of it.
    #[inline]
    pub(super) fn lone_kind(&self) -> Kinds {
        let has_one_at_most = self.counts < 2 * TILE * KIND;
        Kinds::from(has_one_at_most) << (self.counts / KIND % TILE)
    }

    /// What every play here scores for the tiles that are on the board already.
    #[inline]
    pub(super) const fn certain(&self, word_factor: i32) -> i32 {
        self.points[THROUGH] * word_factor + self.points[CROSSING]
    }

    /// The most that letter premiums and cross-words can add to the plain points of the new tiles.
    #[inline]
    pub(super) const fn most_extra(&self, word_factor: i32) -> i32 {
        self.points[MOST_FROM_LETTERS] * word_factor + self.points[MOST_FROM_CROSSES]
    }
}
