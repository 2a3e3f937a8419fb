//! One tile, and sets of kinds of tile.

use core::num::NonZeroU8;

use crate::{TileKind, TileSet};

/// A kind of tile by its place in a [`TileSet`], from 1. An unplayed blank is 0.
pub(crate) type Kind = u8;

/// The length of a table with an item for each [`Kind`].
pub(crate) const KINDS: usize = TileSet::MAX_KINDS + 1;

/// A set of [`Kind`]s, a bit each.
pub(crate) type Kinds = u64;

/// Every kind that a tile on the board can be.
pub(super) const ANY_LETTER: Kinds = !1;

#[inline]
pub(crate) const fn only(kind: Kind) -> Kinds {
    1 << (kind as usize % KINDS)
}

/// The members of a set, ascending.
#[inline]
pub(crate) fn each(mut kinds: Kinds) -> impl Iterator<Item = Kind> {
    core::iter::from_fn(move || {
        let kind = (kinds != 0).then(|| kinds.trailing_zeros() as Kind)?;
        kinds &= kinds - 1;
        Some(kind)
    })
}

/// A tile on a rack or on the board, in one byte. Its [`TileSet`] says what it shows.
///
/// Tiles sort in their set's order, after the unplayed blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Tile(NonZeroU8);

const LETTERED: NonZeroU8 = NonZeroU8::MIN;
const BLANK: NonZeroU8 = LETTERED.saturating_add(1);

impl Tile {
    /// A blank that stands for no letter yet.
    pub const BLANK: Self = Self(BLANK);

    /// The tile of this kind, as a rack holds it.
    #[inline]
    pub(crate) fn of(kind: Kind) -> Self {
        Self::played(kind, kind == 0)
    }

    #[inline]
    pub(crate) fn played(kind: Kind, is_blank: bool) -> Self {
        Self(kind << 2 | if is_blank { BLANK } else { LETTERED })
    }

    /// A blank that stands for this tile's letter.
    #[must_use]
    pub fn as_blank(self) -> Self {
        Self::played(self.kind(), true)
    }

    /// Whether this is a blank, played or not.
    #[inline]
    pub const fn is_blank(self) -> bool {
        self.0.get() & BLANK.get() != 0
    }

    /// The kind that the tile is or, for a blank, stands for. An unplayed blank has none.
    #[inline]
    pub fn kind_in(self, tiles: &TileSet) -> Option<TileKind> {
        tiles.kinds().get(usize::from(self.kind()).wrapping_sub(1)).copied()
    }

    /// What the tile is worth: nothing if it is a blank.
    #[inline]
    pub fn points(self, tiles: &TileSet) -> i32 {
        self.kind_in(tiles).filter(|_| !self.is_blank()).map_or(0, |kind| kind.points().into())
    }

    #[inline]
    pub(crate) const fn kind(self) -> Kind {
        self.0.get() >> 2
    }

    /// The tile as a rack holds it, where a blank stands for nothing.
    #[inline]
    pub(crate) const fn unplayed(self) -> Self {
        if self.is_blank() { Self::BLANK } else { self }
    }

    pub(crate) const fn to_byte(self) -> u8 {
        self.0.get()
    }

    /// For a byte that is 0, or that [`to_byte`](Self::to_byte) gave.
    #[inline]
    pub(super) fn from_own_byte(byte: u8) -> Option<Self> {
        NonZeroU8::new(byte).map(Self)
    }

    /// The tile of `tiles` that [`to_byte`](Self::to_byte) gave this for.
    pub(super) fn from_byte(byte: u8, tiles: &TileSet) -> Option<Self> {
        let tile = Self::played(byte >> 2, byte & BLANK.get() != 0);
        let exists = tile == Self::BLANK || tile.kind_in(tiles).is_some();
        (exists && tile.to_byte() == byte).then_some(tile)
    }
}

/// How many there are of each kind of tile. Played blanks count as blanks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Counts(pub [u8; KINDS]);

impl Counts {
    pub(super) const NONE: Self = Self([0; KINDS]);

    #[inline(always)] // Or a chip's stack holds it twice.
    pub(crate) fn of_set(tiles: &TileSet) -> Self {
        let mut counts = Self::NONE;
        let [blanks, letters @ ..] = &mut counts.0;
        *blanks = tiles.blanks();
        letters.iter_mut().zip(tiles.kinds()).for_each(|(count, kind)| *count = kind.count());
        counts
    }

    pub(crate) fn of(tiles: impl Iterator<Item = Tile>) -> Self {
        let mut counts = Self::NONE;
        tiles.for_each(|tile| counts.add(tile));
        counts
    }

    #[inline]
    pub(super) fn get(&self, kind: Kind) -> u8 {
        self.0[usize::from(kind) % KINDS]
    }

    #[inline]
    pub(super) fn add(&mut self, tile: Tile) {
        let count = &mut self.0[usize::from(tile.unplayed().kind())];
        *count = count.saturating_add(1);
    }

    /// Takes one such tile, if there is one, and says whether there was.
    #[inline]
    pub(crate) fn take(&mut self, tile: Tile) -> bool {
        let count = &mut self.0[usize::from(tile.unplayed().kind())];
        count.checked_sub(1).map(|left| *count = left).is_some()
    }

    /// Takes each tile, and gives the first of which there was none.
    pub(crate) fn take_all(&mut self, tiles: &[Option<Tile>]) -> Option<Tile> {
        let mut lacking = None;
        for &tile in tiles.iter().flatten() {
            if !self.take(tile) {
                lacking = lacking.or(Some(tile));
            }
        }
        lacking
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|&count| usize::from(count)).sum()
    }

    /// Every tile, sorted.
    pub(crate) fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        let (mut left, mut kind) = (self, 0);
        core::iter::from_fn(move || {
            while *left.0.get(usize::from(kind))? == 0 {
                kind += 1;
            }
            left.take(Tile::of(kind)).then(|| Tile::of(kind))
        })
    }
}
