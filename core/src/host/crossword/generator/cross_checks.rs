//! Which tiles an empty square's cross-word allows.

use std::{vec, vec::Vec};

use super::{
    shelf::key,
    tables::{MAX_LEN, Tables},
};
use crate::crossword::{
    board::Board,
    tile::{self, KINDS, Kind, Kinds},
};

/// A line's places, from 1, with room to look past both its ends.
pub(super) const WIDTH: usize = 32;

/// This many answers are remembered. Most of a board's words are the same from turn to turn.
const REMEMBERED: usize = 1 << 9;

/// A board's kinds and points by line and place, and a bit for each tile. Lines count from 1 too.
pub(super) struct TilesByLine {
    pub kinds: [[Kind; WIDTH]; MAX_LEN + 2],
    pub points: [[u8; WIDTH]; MAX_LEN + 2],
    pub taken: [u32; MAX_LEN + 2],
}

impl TilesByLine {
    const EMPTY: Self = Self {
        kinds: [[0; WIDTH]; MAX_LEN + 2],
        points: [[0; WIDTH]; MAX_LEN + 2],
        taken: [0; MAX_LEN + 2],
    };

    /// The rows and the columns.
    #[inline(always)]
    pub(super) fn of<const N: usize>(
        board: &Board<N>,
        row_count: usize,
        points: &[i32; KINDS],
    ) -> [Self; 2] {
        let mut both = [Self::EMPTY; 2];
        let [rows, cols] = &mut both;
        for (cells, row) in board.cells.iter().take(row_count).zip(1..) {
            rows.taken[row] =
                cells.iter().rev().fold(0, |taken, cell| (taken | u32::from(cell.is_some())) << 1);
            for col in tile::each(rows.taken[row].into()).map(usize::from) {
                let Some(tile) = cells[col - 1] else { continue };
                let points = points[usize::from(tile.unplayed().kind())] as u8;
                (rows.kinds[row][col], rows.points[row][col]) = (tile.kind(), points);
                (cols.kinds[col][row], cols.points[col][row]) = (tile.kind(), points);
                cols.taken[col] |= 1 << row;
            }
        }
        both
    }
}

/// What is known of a word with a gap.
#[derive(Clone, Copy, Default)]
struct Gap {
    /// Of the word, and of the tables that were asked.
    hash: u64,
    tried: Kinds,
    fit: Kinds,
}

pub(super) struct CrossChecks(Vec<Gap>);

impl Default for CrossChecks {
    fn default() -> Self {
        Self(vec![Gap::default(); REMEMBERED])
    }
}

impl CrossChecks {
    /// The `playable` kinds that fit at a place of a line that has tiles beside it, and those tiles'
    /// points.
    #[inline]
    pub(super) fn at(
        &mut self,
        tables: &Tables,
        lines: &TilesByLine,
        (line, place): (usize, usize),
        playable: Kinds,
    ) -> (Kinds, i32) {
        let (kinds, points, taken) = (&lines.kinds[line], &lines.points[line], lines.taken[line]);
        if (taken >> place >> 1 & 3 != 3) & (taken << 2 >> place & 3 != 3) {
            let fit = tables.between(kinds[place - 1], kinds[place + 1]) & playable;
            return (fit, i32::from(points[place - 1]) + i32::from(points[place + 1]));
        }
        let before = (taken << (WIDTH - place)).leading_ones() as usize;
        let word = place - before..place + (taken >> (place + 1)).trailing_ones() as usize + 1;
        let (mut hash, mut others, mut total) = (tables.salt, 0_u64, 0);
        for (&kind, &points) in kinds[word.clone()].iter().zip(&points[word.clone()]) {
            hash = (hash ^ key(kind)).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29);
            (others, total) = (others.wrapping_add(key(kind)), total + i32::from(points));
        }
        let (shelf, gap) = (tables.shelf(word.len()), &mut self.0[hash as usize % REMEMBERED]);
        if gap.hash != hash {
            *gap = Gap { hash, tried: !shelf.completions(others), fit: 0 };
        }
        for kind in tile::each(playable & !gap.tried) {
            let mut filled = *kinds;
            filled[place] = kind;
            gap.fit |=
                Kinds::from(shelf.has(others.wrapping_add(key(kind)), &filled[word.clone()]))
                    << kind;
        }
        gap.tried |= playable;
        (gap.fit & playable, total)
    }
}
