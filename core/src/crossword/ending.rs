//! The ways in which a game can end. Those of the languages follow wolges.

use super::Error;
use crate::TileSet;

/// When a game ends though nobody has gone out, and how the racks are settled.
///
/// Under each of them, a game that stalls costs every player the points on their rack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Ending {
    /// Six scoreless turns in a row.
    #[default]
    Standard,
    /// Four passes in a row, as in German and Polish.
    Passes,
    /// Four passes in a row, or twelve scoreless turns once the board has a word.
    Spanish,
    /// Three scoreless turns once the board has a word. Going out takes the other rack's points
    /// from its player, in place of counting them twice.
    Friends,
}

impl Ending {
    /// Every ending, in the order of the numbers that saves store.
    pub const ALL: [Self; 4] = [Self::Standard, Self::Passes, Self::Spanish, Self::Friends];

    /// `standard`, `passes`, `spanish` or `friends`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Passes => "passes",
            Self::Spanish => "spanish",
            Self::Friends => "friends",
        }
    }

    /// The ending with this [`name`](Self::name).
    ///
    /// # Errors
    /// [`Error::UnknownName`].
    pub fn named(name: &str) -> Result<Self, Error> {
        let (what, allowed) = ("ending", "standard, passes, spanish or friends");
        let found = Self::ALL.into_iter().find(|ending| ending.name().eq_ignore_ascii_case(name));
        found.ok_or(Error::UnknownName { what, allowed })
    }

    /// The ending of the language whose published tiles these are.
    pub(super) fn of_language(tiles: &TileSet) -> Self {
        const GERMAN: u32 = TileSet::GERMAN.digest();
        const POLISH: u32 = TileSet::POLISH.digest();
        const SPANISH: u32 = TileSet::SPANISH.digest();
        match tiles.digest() {
            GERMAN | POLISH => Self::Passes,
            SPANISH => Self::Spanish,
            _ => Self::Standard,
        }
    }

    /// The scoreless turns in a row that end a game. The longest count stops endless exchanges.
    pub(super) const fn scoreless_limit(self) -> u8 {
        match self {
            Self::Standard => 6,
            Self::Passes => u8::MAX,
            Self::Spanish => 12,
            Self::Friends => 3,
        }
    }

    /// Whether four passes in a row end a game.
    pub(super) const fn counts_passes(self) -> bool {
        matches!(self, Self::Passes | Self::Spanish)
    }

    /// Whether a play that is taken back counts as a pass.
    pub(crate) const fn counts_phonies(self) -> bool {
        matches!(self, Self::Spanish)
    }

    /// Whether scoreless turns end only a game that has a word on its board.
    pub(super) const fn waits_for_a_word(self) -> bool {
        matches!(self, Self::Spanish | Self::Friends)
    }
}
