//! Converting between kinds of tile and a dictionary's letter codes.
//!
//! For a set like the English one, where the two are in the same order, that is a shift.

use super::super::{
    Position, Tile,
    spelling::{self, Codes},
    tile::{self, KINDS, Kind, Kinds, only},
};
use crate::{
    TileSet, WordGraph,
    lexicon::{CodeSet, Edge, NO_LETTER},
};

/// The most tiles whose letters each have a bit to themselves in a `CodeSet`.
const MAX_PLAIN: usize = 31;

#[derive(Clone, Debug)]
pub(super) struct Letters {
    codes: Codes,
    /// The kinds that the set has.
    all: Kinds,
    /// Each tile shows one letter, whose code is one less than its kind.
    is_plain: bool,
    has_long_tiles: bool,
}

impl Letters {
    /// All zeros, which a chip can write in place.
    pub(super) const UNSET: Self =
        Self { codes: Codes([[0; 3]; KINDS]), all: 0, is_plain: false, has_long_tiles: false };

    pub(super) fn new(tiles: &TileSet, words: &impl WordGraph) -> Self {
        let (codes, kinds) = (Codes::new(tiles, words), tiles.kinds().len());
        let has_long_tiles = spelling::has_long_tiles(tiles);
        let mut in_order = codes.0.iter().skip(1).zip(0..kinds);
        let is_plain = !has_long_tiles
            && kinds <= MAX_PLAIN
            && in_order.all(|(&[first, ..], code)| usize::from(first) == code);
        Self { codes, all: (only(kinds as Kind) - 1) << 1, is_plain, has_long_tiles }
    }

    /// The letters that any of `kinds` starts with.
    #[inline]
    pub(super) fn first_of(&self, kinds: Kinds) -> CodeSet {
        let kinds = kinds & self.all;
        if self.is_plain {
            return CodeSet(kinds as u32 >> 1);
        }
        let first = |kind| CodeSet::of(self.codes.0[usize::from(kind) % KINDS][0]);
        tile::each(kinds).fold(CodeSet::NONE, |letters, kind| letters | first(kind))
    }

    /// The kinds that start with a letter, which is one that `first_of` gave.
    #[inline]
    pub(super) fn starting_with(&self, code: u8) -> Kinds {
        if self.is_plain {
            return (2_u32 << (code % 32)).into();
        }
        let kinds = self.codes.0.iter().zip(0..).filter(|([first, ..], _)| *first == code);
        kinds.fold(0, |kinds, (_, kind)| kinds | only(kind))
    }

    /// Follows the rest of a tile's letters, of which the first `done` have led to `edge`.
    pub(super) fn follow(
        &self,
        words: &impl WordGraph,
        mut edge: Edge,
        kind: Kind,
        done: usize,
    ) -> Option<Edge> {
        let codes = &self.codes.0[usize::from(kind) % KINDS];
        (codes[0] != NO_LETTER).then_some(())?;
        for &code in codes.iter().skip(done).take_while(|&&code| code != NO_LETTER) {
            let mut cursor = edge.target;
            let mut edges = core::iter::from_fn(|| words.next_edge(&mut cursor, CodeSet::of(code)));
            edge = edges.find(|edge| edge.code == code)?;
        }
        Some(edge)
    }

    /// [`follow`](Self::follow) after a tile's first letter.
    #[inline]
    pub(super) fn finish(&self, words: &impl WordGraph, edge: Edge, kind: Kind) -> Option<Edge> {
        if self.has_long_tiles { self.follow(words, edge, kind, 1) } else { Some(edge) }
    }

    /// False if `word` spells a tile of several letters with single ones, such as C and H for CH.
    pub(super) fn is_proper<W, const N: usize>(
        &self,
        position: &Position<W, N>,
        word: &[Tile],
    ) -> bool {
        !self.has_long_tiles || spelling::is_proper(position.rules.tiles(), word)
    }
}

/// The edge before a word's first letter.
pub(super) fn root(words: &impl WordGraph) -> Edge {
    Edge { code: NO_LETTER, ends_word: false, target: words.root() }
}
