//! What a game is played with, and by.

use super::{Ending, Error, Layout, MAX_RACK, Tile};
use crate::TileSet;

/// Rules under which one play could score more are refused, so that no score or equity overflows.
const MAX_PLAY_SCORE: u32 = 10_000_000;

/// What happens to a play that forms a word that the dictionary lacks.
///
/// Under every rule but `Void` it stands until it is challenged, and is then taken back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Challenge {
    /// It is refused at once.
    #[default]
    Void,
    /// A wrong challenge costs nothing.
    Single,
    /// A wrong challenge costs the challenger's turn.
    Double,
    /// A wrong challenge gives the player 5 points.
    FivePoints,
    /// A wrong challenge gives the player 10 points.
    TenPoints,
}

impl Challenge {
    /// Every rule, in the order of the numbers that saves store.
    pub const ALL: [Self; 5] =
        [Self::Void, Self::Single, Self::Double, Self::FivePoints, Self::TenPoints];

    /// `void`, `single`, `double`, `5pt` or `10pt`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Void => "void",
            Self::Single => "single",
            Self::Double => "double",
            Self::FivePoints => "5pt",
            Self::TenPoints => "10pt",
        }
    }

    /// The rule with this [`name`](Self::name).
    ///
    /// # Errors
    /// [`Error::UnknownName`].
    pub fn named(name: &str) -> Result<Self, Error> {
        let (what, allowed) = ("challenge rule", "void, single, double, 5pt or 10pt");
        let found = Self::ALL.into_iter().find(|rule| rule.name().eq_ignore_ascii_case(name));
        found.ok_or(Error::UnknownName { what, allowed })
    }

    /// What a wrong challenge gives the player.
    pub(super) const fn bonus(self) -> i32 {
        match self {
            Self::FivePoints => 5,
            Self::TenPoints => 10,
            _ => 0,
        }
    }
}

/// The tiles, the board and the options of a game, for a board of up to `N`×`N`.
///
/// ```
/// use lexitile::{TileSet, crossword::{Challenge, Layout, Rules}};
///
/// let club: Rules = Rules::new(TileSet::FRENCH, Layout::standard())?.with_challenge(Challenge::Double);
/// assert_eq!((club.rack_size(), club.bingo()), (7, 50));
/// # Ok::<(), lexitile::crossword::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules<const N: usize = 15> {
    rack_size: u8,
    exchange_limit: u8,
    challenge: Challenge,
    pub(super) ending: Ending,
    pub(super) scoreless_limit: u8,
    bingo: u16,
    layout: Layout<N>,
    tiles: TileSet,
}

impl<const N: usize> Rules<N> {
    /// English tiles on the standard board.
    pub fn standard() -> Self {
        Self::usual(TileSet::ENGLISH, Layout::standard(), 50)
    }

    const fn usual(tiles: TileSet, layout: Layout<N>, bingo: u16) -> Self {
        let (challenge, ending) = (Challenge::Void, Ending::Standard);
        let scoreless_limit = ending.scoreless_limit();
        Self {
            rack_size: 7,
            exchange_limit: 7,
            challenge,
            ending,
            scoreless_limit,
            bingo,
            layout,
            tiles,
        }
    }

    /// Racks of seven, no challenges, and the board's own bingo.
    ///
    /// The ending and the exchange limit are those of the `friends` board, or else of the language
    /// whose published tiles these are.
    ///
    /// # Errors
    /// A capacity error if one play could score more than ten million.
    pub fn new(tiles: TileSet, layout: Layout<N>) -> Result<Self, Error> {
        let (bingo, (ending, exchange_limit)) = (layout.bingo(), Self::own_ending(&tiles, &layout));
        Self { exchange_limit, ..Self::usual(tiles, layout, bingo) }.with_ending(ending).checked()
    }

    /// The ending and the exchange limit that come with these tiles and this board.
    pub(super) fn own_ending(tiles: &TileSet, layout: &Layout<N>) -> (Ending, u8) {
        let ending = if layout.is_friends() { Ending::Friends } else { Ending::of_language(tiles) };
        (ending, if matches!(ending, Ending::Spanish | Ending::Friends) { 1 } else { 7 })
    }

    /// [`new`](Self::new) with a language's tiles. English, or `None`, means the board's own set.
    ///
    /// # Errors
    /// Those of `new`.
    pub fn for_language(tiles: Option<&TileSet>, layout: Layout<N>) -> Result<Self, Error> {
        let own = layout.published().map_or(&TileSet::ENGLISH, |board| board.english);
        Self::new(*tiles.filter(|tiles| **tiles != TileSet::ENGLISH).unwrap_or(own), layout)
    }

    /// With racks of 2 to 9 tiles.
    ///
    /// # Errors
    /// A range error, and those of [`new`](Self::new).
    pub fn with_rack_size(self, value: usize) -> Result<Self, Error> {
        Self { rack_size: within("rack size", value, 2, MAX_RACK)? as u8, ..self }.checked()
    }

    /// With this bonus for using a whole rack, up to 65,535.
    ///
    /// # Errors
    /// A range error.
    pub fn with_bingo(self, points: usize) -> Result<Self, Error> {
        Ok(Self { bingo: within("bingo", points, 0, u16::MAX.into())? as u16, ..self })
    }

    /// With exchanges only while the bag has this many tiles, up to 255.
    ///
    /// # Errors
    /// A range error.
    pub fn with_exchange_limit(self, tiles: usize) -> Result<Self, Error> {
        Ok(Self { exchange_limit: within("exchange limit", tiles, 0, 255)? as u8, ..self })
    }

    /// With this challenge rule.
    #[must_use]
    pub const fn with_challenge(self, challenge: Challenge) -> Self {
        Self { challenge, ..self }
    }

    /// With this ending, and its own limit of scoreless turns.
    #[must_use]
    pub const fn with_ending(self, ending: Ending) -> Self {
        Self { ending, scoreless_limit: ending.scoreless_limit(), ..self }
    }

    /// With a game that ends after this many scoreless turns in a row, from 1 to 255.
    ///
    /// # Errors
    /// A range error.
    pub fn with_scoreless_limit(self, turns: usize) -> Result<Self, Error> {
        Ok(Self {
            scoreless_limit: within("limit of scoreless turns", turns, 1, 255)? as u8,
            ..self
        })
    }

    /// Rules that a save's are about to replace.
    pub(super) const fn placeholder() -> Self {
        Self::usual(TileSet::EMPTY, Layout::plain(0, 0), 0)
    }

    /// A save's rules, built in one step so that a chip's stack holds one copy.
    #[inline(always)]
    pub(super) fn restored(
        tiles: TileSet,
        layout: Layout<N>,
        [rack_size, exchange_limit]: [u8; 2],
        bingo: u16,
        challenge: Challenge,
    ) -> Result<Self, Error> {
        within("rack size", rack_size.into(), 2, MAX_RACK)?;
        Self { rack_size, exchange_limit, challenge, ..Self::usual(tiles, layout, bingo) }.checked()
    }

    #[inline(always)]
    fn checked(self) -> Result<Self, Error> {
        let dearest = self.tiles.kinds().iter().map(|kind| u32::from(kind.points())).max();
        let (rack, side) = (u32::from(self.rack_size), self.layout.rows().max(self.layout.cols()));
        let word = dearest.unwrap_or(0) * (side as u32 + 3 * rack);
        let main_factor = self.layout.greatest_word_factor().min(1 << (2 * rack));
        let most = word.saturating_mul(main_factor + 4 * rack);
        let too_much = Error::capacity("points that one play might score", MAX_PLAY_SCORE as usize);
        if most > MAX_PLAY_SCORE { Err(too_much) } else { Ok(self) }
    }

    /// The tiles.
    pub const fn tiles(&self) -> &TileSet {
        &self.tiles
    }

    /// The board.
    pub const fn layout(&self) -> &Layout<N> {
        &self.layout
    }

    /// How many tiles a player holds.
    pub const fn rack_size(&self) -> usize {
        self.rack_size as usize
    }

    /// The bonus for using a whole rack.
    pub const fn bingo(&self) -> i32 {
        self.bingo as i32
    }

    /// The fewest tiles in the bag that allow an exchange.
    pub const fn exchange_limit(&self) -> usize {
        self.exchange_limit as usize
    }

    /// The challenge rule.
    pub const fn challenge(&self) -> Challenge {
        self.challenge
    }

    /// How the game ends.
    pub const fn ending(&self) -> Ending {
        self.ending
    }

    /// How many scoreless turns in a row end the game.
    pub const fn scoreless_limit(&self) -> usize {
        self.scoreless_limit as usize
    }

    /// The bonus for a play of this many tiles.
    #[inline]
    pub(crate) const fn bonus_for(&self, tiles: usize) -> i32 {
        if tiles == self.rack_size() { self.bingo() } else { 0 }
    }

    /// The most tiles that can be exchanged while the bag has this many.
    pub(super) const fn most_to_exchange(&self, in_bag: usize) -> usize {
        if in_bag < self.exchange_limit() { 0 } else { in_bag }
    }

    #[inline]
    pub(crate) fn points(&self, tile: Tile) -> i32 {
        tile.points(&self.tiles)
    }
}

fn within(what: &'static str, value: usize, start: usize, last: usize) -> Result<usize, Error> {
    let wrong = crate::Error::OutOfRange { what, value, start, end: last + 1 };
    if (start..=last).contains(&value) { Ok(value) } else { Err(wrong.into()) }
}
