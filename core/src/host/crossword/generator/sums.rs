//! What the squares of a span add up to, laid out so that adding a hole takes few instructions.

use super::shelf::key;
use crate::crossword::tile::{KINDS, Kind, Kinds};

/// The places among the points: those of the tiles that are there, those of the cross-words' other
/// tiles, and the most that letter premiums and cross-words can add.
const THROUGH: usize = 0;
const CROSSING: usize = 1;
const ON_LETTERS: usize = 2;
const ON_CROSSES: usize = 3;

/// The units of the counts: of holes, of squares, and above those of the kinds that are there.
const HOLE: u64 = 1;
const SQUARE: u64 = 1 << 8;
const KIND: u64 = 1 << 16;
/// What each tile adds beside its kind, so that the sum tells a lone tile.
const TILE: u64 = KINDS as u64;

#[derive(Clone, Copy, Default)]
pub(crate) struct Sums {
    points: [i32; 4],
    /// The key of the tiles that are there.
    pub key: u64,
    counts: u64,
}

impl Sums {
    /// Those of a hole with no cross-word, where a letter premium can add up to `on_letters`.
    #[inline]
    pub(super) const fn of_hole(on_letters: i32) -> Self {
        Self { points: [0, 0, on_letters, 0], key: 0, counts: HOLE + SQUARE }
    }

    /// Gives a hole a cross-word, whose other tiles score `crossing`.
    #[inline]
    pub(super) const fn cross(&mut self, crossing: i32, on_letters: i32, on_crosses: i32) {
        self.points = [self.points[THROUGH], crossing, on_letters, on_crosses];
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

    /// Of one hole's sums, only the tiles that follow it.
    #[inline]
    pub(super) const fn without_hole(&self) -> Self {
        let counts = self.counts - HOLE - SQUARE;
        Self { points: [self.points[THROUGH], 0, 0, 0], key: self.key, counts }
    }

    #[inline]
    pub(super) const fn holes(&self) -> usize {
        (self.counts / HOLE) as u8 as usize
    }

    #[inline]
    pub(super) const fn len(&self) -> usize {
        (self.counts / SQUARE) as u8 as usize
    }

    #[inline]
    pub(super) const fn has_tiles(&self) -> bool {
        self.counts >= KIND
    }

    /// The kind of the one tile that is there, or the kind 0 if none is. Empty if there are more.
    #[inline]
    pub(super) fn lone(&self) -> Kinds {
        Kinds::from(self.counts < 2 * TILE * KIND) << (self.counts / KIND % TILE)
    }

    /// What any play scores for tiles that it does not lay.
    #[inline]
    pub(super) const fn certain(&self, word_factor: i32) -> i32 {
        self.points[THROUGH] * word_factor + self.points[CROSSING]
    }

    /// The most that letter premiums and cross-words can add to the plain points of the new tiles.
    #[inline]
    pub(super) const fn extra(&self, word_factor: i32) -> i32 {
        self.points[ON_LETTERS] * word_factor + self.points[ON_CROSSES]
    }
}
