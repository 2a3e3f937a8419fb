//! From tiles to the letters of a dictionary. A tile may show several.

use super::{
    Tile,
    tile::{KINDS, Kind},
};
use crate::{TileKind, TileSet, WordGraph, lexicon::NO_LETTER};

#[inline(never)] // Each copy would encode UTF-8 again.
pub(super) fn push(text: &mut heapless::string::StringView, letter: char) -> Option<()> {
    text.push(letter).ok()
}

/// The letters of `word`, in lower case.
pub(super) fn letters<'a>(
    tiles: &'a TileSet,
    word: &'a [Tile],
) -> impl Iterator<Item = char> + Clone + 'a {
    word.iter().filter_map(|tile| tile.kind_in(tiles)).flat_map(TileKind::letters)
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
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Codes(pub [[u8; 3]; KINDS]);

impl Codes {
    pub(super) const NONE: Self = Self([[NO_LETTER; 3]; KINDS]);

    /// A tile with a letter that the dictionary lacks gets no codes.
    pub(crate) fn new(tiles: &TileSet, words: &impl WordGraph) -> Self {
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
}
