//! From tiles to the letters of a dictionary. A tile may show several.

use super::{
    Tile,
    tile::{KINDS, Kind, Kinds, only},
};
use crate::{
    TileKind, TileSet, WordGraph,
    lexicon::{CodeSet, Edge, NO_LETTER},
};

/// The letters of `word`, in lower case.
pub(super) fn letters<'a>(
    tiles: &'a TileSet,
    word: &'a [Tile],
) -> impl Iterator<Item = char> + Clone + 'a {
    word.iter().filter_map(|tile| tile.letters(tiles)).flat_map(TileKind::letters)
}

/// The longest of the tiles that are `allowed` and that `text`, in lower case, starts with.
pub(super) fn longest_tile(
    tiles: &TileSet,
    text: impl Iterator<Item = char> + Clone,
    allowed: impl Fn(TileKind) -> bool,
) -> Option<(Kind, usize)> {
    let mut longest = None;
    for (&tile, kind) in tiles.kinds().iter().zip(1..) {
        let mut rest = text.clone();
        if tile.letters().all(|letter| rest.next() == Some(letter)) && allowed(tile) {
            let len = tile.letters().count();
            longest = longest.filter(|&(_, longer)| longer > len).or(Some((kind, len)));
        }
    }
    longest
}

/// Whether the first tile of `word` and those after it stand for no longer tile, as a Spanish C
/// and H would for CH.
pub(super) fn starts_properly(tiles: &TileSet, word: &[Tile]) -> bool {
    let longest = longest_tile(tiles, letters(tiles, word), |_| true);
    longest.map(|(kind, _)| kind) == word.first().map(|tile| tile.kind())
}

pub(super) fn has_long_tiles(tiles: &TileSet) -> bool {
    tiles.kinds().iter().any(|kind| kind.letters().nth(1).is_some())
}

/// Whether these are the very tiles that their letters are played with.
pub(super) fn is_proper(tiles: &TileSet, word: &[Tile]) -> bool {
    (0..word.len()).all(|at| starts_properly(tiles, word.get(at..).unwrap_or_default()))
}

pub(super) fn is_valid(tiles: &TileSet, words: &impl WordGraph, word: &[Tile]) -> bool {
    words.spells_word(letters(tiles, word)) && is_proper(tiles, word)
}

/// Each kind of tile as a dictionary's letter codes, padded with `NO_LETTER`.
#[derive(Clone, PartialEq)]
pub(super) struct Codes(pub [[u8; 3]; KINDS]);

impl Codes {
    pub(super) const NONE: Self = Self([[NO_LETTER; 3]; KINDS]);

    /// A tile with a letter that the dictionary lacks gets no codes.
    pub(super) fn new(tiles: &TileSet, words: &impl WordGraph) -> Self {
        let mut all = Self::NONE;
        for (codes, kind) in all.0.iter_mut().skip(1).zip(tiles.kinds()) {
            let mut pairs = codes.iter_mut().zip(kind.letters());
            let known =
                |(to, letter): (&mut u8, char)| words.alphabet().code(letter).map(|c| *to = c);
            if pairs.try_for_each(known).is_none() {
                *codes = [NO_LETTER; 3];
            }
        }
        all
    }

    /// The letters that any of `kinds` starts with.
    #[inline]
    pub(super) fn first_letters(&self, mut kinds: Kinds) -> CodeSet {
        let mut letters = CodeSet::NONE;
        for &[first, ..] in &self.0 {
            if kinds == 0 {
                break;
            }
            if kinds & 1 == 1 {
                letters |= CodeSet::of(first);
            }
            kinds >>= 1;
        }
        letters
    }

    /// Those of the first `len` kinds that start with a letter.
    #[inline]
    pub(super) fn starting_with(&self, code: u8, len: usize) -> Kinds {
        let kinds = self.0.iter().zip(0..).take(len + 1).filter(|([first, ..], _)| *first == code);
        kinds.fold(0, |kinds, (_, kind)| kinds | only(kind))
    }

    /// The edge that a tile ends on, after its first `done` letters have led to `edge`.
    #[inline]
    pub(super) fn follow(
        &self,
        words: &impl WordGraph,
        mut edge: Edge,
        kind: Kind,
        done: usize,
    ) -> Option<Edge> {
        let codes = &self.0[usize::from(kind) % KINDS];
        (codes[0] != NO_LETTER).then_some(())?;
        for &code in codes.iter().skip(done).take_while(|&&code| code != NO_LETTER) {
            let mut cursor = edge.target;
            let mut edges = core::iter::from_fn(|| words.next_edge(&mut cursor, CodeSet::of(code)));
            edge = edges.find(|edge| edge.code == code)?;
        }
        Some(edge)
    }
}
