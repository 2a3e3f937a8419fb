//! Sets of places on a line, with a bit for each place.

use crate::crossword::tile;

/// How many places a set has room for. A line starts at 1, so there is a place beyond each end.
pub(crate) const WIDTH: usize = 32;

/// The members of a set, ascending.
#[inline]
pub(crate) fn places(set: u32) -> impl Iterator<Item = usize> {
    tile::each(set.into()).map(|place| usize::from(place) % WIDTH)
}

/// The places below `end`.
#[inline(always)]
pub(crate) const fn below(end: usize) -> u32 {
    !(!0 << end)
}

#[inline(always)]
pub(crate) const fn has(set: u32, place: usize) -> bool {
    set >> place & 1 == 1
}

/// How many places in a row the set has, from `place` upwards.
#[inline(always)]
pub(crate) const fn run_from(set: u32, place: usize) -> usize {
    (set >> place).trailing_ones() as usize
}

/// How many places in a row the set has, just below `place`.
#[inline(always)]
pub(crate) const fn run_below(set: u32, place: usize) -> usize {
    (set << (WIDTH - place)).leading_ones() as usize
}
