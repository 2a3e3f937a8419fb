//! Tiles as text: `A`, `a` for a blank that stands for it, `[CH]`, and `?` for an unplayed blank.

use core::fmt::{self, Write};

use super::scan::Scan;
use crate::{
    TileKind, TileSet,
    crossword::{Error, Illegal, Rack, Rules, Tile, spelling, tile::Kind},
    lexicon::BLANK,
    text::{capital_letter, is_space, small_letter},
};

/// What to make of letters with no brackets that a tile of several letters shows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bare {
    /// In a word they are that tile, since single tiles never stand for it.
    Joined,
    /// Elsewhere they are single tiles if the set has them, as it has for `CH` but not for `NY`.
    Apart,
}

/// Which tiles are written in brackets.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Brackets {
    Never,
    AroundSeveral,
    Always,
}

pub(super) struct Reader<'a> {
    tiles: &'a TileSet,
    has_long_tiles: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn new(tiles: &'a TileSet) -> Self {
        Self { tiles, has_long_tiles: spelling::has_long_tiles(tiles) }
    }

    /// The next tile of a word or a board, or else the character that starts none.
    ///
    /// In a script with one case, a `?` before a letter says that it is a blank.
    #[cfg_attr(not(target_os = "none"), inline)]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn played(&self, scan: &mut Scan<'_>, bare: Bare) -> Result<Tile, char> {
        let is_marked = scan.eat(BLANK);
        let (kind, first) =
            self.kind(scan, bare).map_err(|found| if is_marked { BLANK } else { found })?;
        Ok(Tile::played(kind, is_marked || is_small(first)))
    }

    /// The next tile's kind, and its first letter as it was written.
    #[cfg_attr(not(target_os = "none"), inline)]
    #[cfg_attr(target_os = "none", inline(never))]
    fn kind(&self, scan: &mut Scan<'_>, bare: Bare) -> Result<(Kind, char), char> {
        let first = scan.peek().unwrap_or(' ');
        // Most sets start with a to z.
        let guess = (u32::from(first) | 0x20).wrapping_sub('a'.into());
        let is_right = |kind: &TileKind| kind.letters().next() == Some(first.to_ascii_lowercase());
        if !self.has_long_tiles && self.tiles.kinds().get(guess as usize).is_some_and(is_right) {
            scan.pass();
            return Ok((guess as Kind + 1, first));
        }
        self.search(scan, bare).ok_or(first)
    }

    fn search(&self, scan: &mut Scan<'_>, bare: Bare) -> Option<(Kind, char)> {
        let is_bracketed = scan.eat('[');
        let is_single = |letter| self.tiles.kinds().iter().any(|kind| kind.letters().eq([letter]));
        let allowed = |kind: TileKind| {
            let is_joined = is_bracketed || bare == Bare::Joined;
            is_joined || kind.letters().nth(1).is_none() || !kind.letters().all(is_single)
        };
        let first = scan.peek()?;
        let (kind, len) = spelling::longest_tile(self.tiles, scan.0.clone().map(stored), allowed)?;
        (0..len).for_each(|_| _ = scan.pass());
        (!is_bracketed || scan.eat(']')).then_some((kind, first))
    }
}

/// A letter as a tile set has it. Keyboards have several dots for the Catalan L·L.
pub(super) fn stored(letter: char) -> char {
    if matches!(letter, '•' | '∙' | '⋅' | '‧') { '·' } else { small_letter(letter) }
}

#[inline]
pub(super) fn is_small(letter: char) -> bool {
    letter.is_ascii_lowercase() || !letter.is_ascii() && capital_letter(letter) != letter
}

/// Reads at most `limit` tiles in either case. Spaces and commas between them are ignored.
pub(crate) fn read_rack(text: &str, tiles: &TileSet, limit: usize) -> Result<Rack, Error> {
    let (reader, mut scan, mut rack) = (Reader::new(tiles), Scan::new(text), Rack::EMPTY);
    loop {
        scan.until(|next| next != ',' && !is_space(next));
        if scan.peek().is_none() {
            return Ok(rack);
        }
        let is_blank = scan.eat(BLANK) || scan.eat('_') || scan.eat('*');
        let kind = if is_blank { Ok((0, BLANK)) } else { reader.kind(&mut scan, Bare::Apart) };
        let (kind, _) = kind.map_err(|found| Error::UnknownTile { found, square: None })?;
        if rack.len() >= limit {
            return Err(Error::capacity("tiles for a rack", limit));
        }
        rack.add(Tile::of(kind));
    }
}

pub(super) fn write(
    f: &mut dyn Write,
    tiles: &TileSet,
    tile: Tile,
    brackets: Brackets,
) -> fmt::Result {
    let Some(kind) = tile.kind_in(tiles) else { return f.write_char(BLANK) };
    let bracketed = brackets == Brackets::Always
        || brackets == Brackets::AroundSeveral && kind.letters().nth(1).is_some();
    if tile.is_blank() && !kind.letters().next().is_some_and(is_small) {
        f.write_char(BLANK)?;
    }
    f.write_str(if bracketed { "[" } else { "" })?;
    for letter in kind.letters() {
        f.write_char(if tile.is_blank() { letter } else { capital_letter(letter) })?;
    }
    f.write_str(if bracketed { "]" } else { "" })
}

/// Writes the first tile of `word`, in brackets if it would read as the start of a longer one.
pub(super) fn write_first(f: &mut dyn Write, tiles: &TileSet, word: &[Tile]) -> fmt::Result {
    let is_proper = spelling::starts_properly(tiles, word);
    let brackets = if is_proper { Brackets::AroundSeveral } else { Brackets::Always };
    word.first().map_or(Ok(()), |&tile| write(f, tiles, tile, brackets))
}

pub(crate) fn write_word(f: &mut dyn Write, tiles: &TileSet, word: &[Tile]) -> fmt::Result {
    (0..word.len()).try_for_each(|at| write_first(f, tiles, word.get(at..).unwrap_or_default()))
}

/// Tiles that are no word.
pub(crate) struct Loose<'a, I>(pub &'a TileSet, pub I);

impl<I: Iterator<Item = Tile> + Clone> fmt::Display for Loose<'_, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.1.clone().try_for_each(|tile| write(f, self.0, tile, Brackets::AroundSeveral))
    }
}

impl<const N: usize> Rules<N> {
    /// Reads a rack, such as `AEINRS?` or `[CH]AO`, in either case. `_` and `*` are blanks too.
    ///
    /// # Errors
    /// [`Error::UnknownTile`], or a capacity error for more tiles than a rack holds.
    pub fn rack(&self, text: &str) -> Result<Rack, Error> {
        read_rack(text, self.tiles(), self.rack_size())
    }

    /// Reads one tile as it lies on the board: `A`, `CH`, or `a` for a blank that stands for A.
    ///
    /// # Errors
    /// [`Illegal::UnknownTile`], or [`Illegal::Notation`] unless it is exactly one tile.
    pub fn tile(&self, text: &str) -> Result<Tile, Error> {
        let mut scan = Scan::new(text);
        let tile = Reader::new(self.tiles()).played(&mut scan, Bare::Joined);
        match tile.map_err(Illegal::UnknownTile) {
            Ok(tile) if scan.peek().is_none() => Ok(tile),
            Err(unknown) if !text.is_empty() => Err(unknown.into()),
            _ => Err(Illegal::Notation("a square takes one tile").into()),
        }
    }

    /// A tile of each kind but the blank, in the set's order: what a blank may stand for.
    pub fn letters(&self) -> impl ExactSizeIterator<Item = Tile> + Clone + use<N> {
        (1..self.tiles().kinds().len() as Kind + 1).map(Tile::of)
    }

    /// Tiles as text: a blank is `?`, or in lower case once played, and `[CH]` has several letters.
    pub fn show<I: Iterator<Item = Tile> + Clone>(&self, tiles: I) -> impl fmt::Display {
        Loose(self.tiles(), tiles)
    }
}
