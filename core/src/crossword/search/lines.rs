//! What the board allows in one direction: the tiles that fit each square, and where words may start.

use super::{
    super::{
        Direction, Position, Square, Tile,
        tile::{self, Kinds, only},
    },
    letters::{Letters, root},
};
use crate::WordGraph;

/// A flag in a square's set of kinds: the square holds a tile, whose kind is the other member.
pub(super) const TAKEN: Kinds = 1;

/// Where a word may start.
#[derive(Clone, Copy, Debug)]
#[repr(align(4))] // So that moving one is a load and a store.
pub(super) struct Start {
    /// Its square, counted along the lines.
    at: u16,
    /// The squares from there to the line's end.
    room: u8,
    /// The length of the shortest word from there that lays a tile and touches the board.
    pub shortest: u8,
}

#[derive(Clone, Debug)]
pub(super) struct Openings<const N: usize> {
    pub direction: Direction,
    pub start_count: u16,
    starts: [[Start; N]; N],
    /// For each line and place, the kinds that may be there: the cross-checks.
    fits: [[Kinds; N]; N],
}

impl<const N: usize> Openings<N> {
    pub(super) const EMPTY: Self = Self {
        direction: Direction::Across,
        start_count: 0,
        starts: [[Start { at: 0, room: 0, shortest: 0 }; N]; N],
        fits: [[0; N]; N],
    };

    /// The first `count` starts.
    #[inline]
    pub(super) fn starts(&self, count: u16) -> &[Start] {
        self.starts.as_flattened().get(..count.into()).unwrap_or_default()
    }

    /// What may be `offset` squares after a start.
    #[inline]
    pub(super) fn fit(&self, start: Start, offset: usize) -> Kinds {
        fit(&self.fits, start, offset)
    }

    /// The square that is `offset` after a start.
    pub(super) fn square(&self, start: Start, offset: u8) -> Square {
        let (line, place) = (usize::from(start.at) / N, (N as u8).wrapping_sub(start.room));
        self.direction.square(line as u8, place.wrapping_add(offset))
    }

    /// Keeps those of the first `count` starts that allow `wanted` at `offset`, and counts them.
    ///
    /// They are swapped to the front. The first `count` are still the same starts in another order,
    /// so going back to a shorter prefix needs nothing undone.
    #[inline(never)] // On its own, the loop keeps its values in registers.
    pub(super) fn narrow(&mut self, count: u16, offset: usize, wanted: Kinds) -> u16 {
        let starts = self.starts.as_flattened_mut().get_mut(..count.into()).unwrap_or_default();
        let starts = core::cell::Cell::from_mut(starts).as_slice_of_cells();
        let mut front = starts.iter();
        for start in starts {
            if fit(&self.fits, start.get(), offset) & (wanted | TAKEN) == wanted
                && let Some(place) = front.next()
            {
                start.set(place.replace(start.get()));
            }
        }
        (starts.len() - front.len()) as u16
    }

    /// Works out a line's cross-checks and starts, for a rack that can play these kinds.
    #[inline(never)]
    pub(super) fn check<W: WordGraph>(
        &mut self,
        position: &Position<W, N>,
        letters: &Letters,
        playable: Kinds,
        line: u8,
    ) {
        let (board, layout, direction) =
            (&position.table.board, position.rules.layout(), self.direction);
        let (_, len) = layout.lines(direction);
        // From the current place, how many squares a word must cover to touch the board, and how
        // many of them are empty. Going backwards, each place follows from the one after it.
        let mut reach: Option<(u8, usize)> = None;
        for place in (0..N as u8).rev() {
            let square = direction.square(line, place);
            let (tile, is_crossed) = (board.get(square), board.joins(square, direction.other()));
            let fit = match tile {
                _ if place >= len => 0,
                Some(tile) => only(tile.kind()) | TAKEN,
                None if is_crossed => {
                    cross_check(position, letters, playable, square, direction.other())
                }
                None => playable,
            };
            let is_centre = board.len() == 0 && square == layout.centre();
            let is_anchor = is_crossed || is_centre || board.joins(square, direction);
            reach = match tile {
                _ if fit == 0 => None,
                None if is_anchor => Some((1, 1)),
                _ => {
                    reach.map(|(squares, tiles)| (squares + 1, tiles + usize::from(tile.is_none())))
                }
            };
            if let Some(cell) = self
                .fits
                .get_mut(usize::from(line))
                .and_then(|fits| fits.get_mut(usize::from(place)))
            {
                *cell = fit;
            }
            let next_start = self.starts.as_flattened_mut().get_mut(usize::from(self.start_count));
            if let (Some((squares, tiles)), Some(start)) = (reach, next_start)
                && tiles <= position.rack().len()
                && board.get(square.step(direction, -1)).is_none()
            {
                let at = u16::from(line) * N as u16 + u16::from(place);
                *start = Start { at, room: N as u8 - place, shortest: squares.max(2) };
                self.start_count += 1;
            }
        }
    }
}

#[inline]
fn fit<const N: usize>(fits: &[[Kinds; N]; N], start: Start, offset: usize) -> Kinds {
    let fit = fits.as_flattened().get(usize::from(start.at) + offset);
    fit.filter(|_| offset < start.room.into()).copied().unwrap_or(0)
}

/// The `playable` kinds that make the word through `square` valid, which runs in direction `cross`.
fn cross_check<W: WordGraph, const N: usize>(
    position: &Position<W, N>,
    letters: &Letters,
    playable: Kinds,
    square: Square,
    cross: Direction,
) -> Kinds {
    let (board, words) = (&position.table.board, &position.words);
    let mut word = board.word(square, cross, core::iter::once(Tile::BLANK));
    let at = board.beside(square, cross, -1).count();
    let follow = |from, run: &[Tile]| {
        run.iter().try_fold(from, |edge, tile| letters.follow(words, edge, tile.kind(), 0))
    };
    let Some(mut node) = follow(root(words), word.get(..at).unwrap_or_default()) else { return 0 };
    let (wanted, mut fit) = (letters.first_of(playable), 0);
    while let Some(edge) = words.next_edge(&mut node.target, wanted) {
        for kind in tile::each(letters.starting_with(edge.code) & playable) {
            word.get_mut(at).into_iter().for_each(|tile| *tile = Tile::of(kind));
            let rest = word.get(at + 1..).unwrap_or_default();
            let end = letters.finish(words, edge, kind).and_then(|edge| follow(edge, rest));
            if end.is_some_and(|edge| edge.ends_word) && letters.is_proper(position, &word) {
                fit |= only(kind);
            }
        }
    }
    fit
}
