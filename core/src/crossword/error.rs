//! Why the crossword game refused something.

use core::fmt::{self, Display};

use super::{Move, Square};
use crate::TileKind;

/// Why a call was refused. A call that fails changes nothing.
///
/// The texts in its fields are for people, and may be reworded: match on the variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Error {
    /// A move, a challenge or an undo is not allowed.
    Illegal(Illegal),
    /// The `part` of a position's text is badly written, for the reason `why`.
    Malformed { part: &'static str, why: &'static str },
    /// The character `found`, on a `square` if any, starts no tile of the set.
    UnknownTile { found: char, square: Option<Square> },
    /// The board's `row` (from 1) has `squares` squares, and should have `expected`.
    RowLength { row: usize, squares: usize, expected: usize },
    /// There is more of a `tile` (`None` is the blank) than the `limit` that the set has.
    TooMany { tile: Option<TileKind>, limit: u8 },
    /// The name of a `what` is not one of those `allowed`.
    UnknownName { what: &'static str, allowed: &'static str },
    /// An error that the other games have too.
    Common(crate::Error),
}

/// Why a move, a challenge or an undo is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Illegal {
    /// The text is no move, for this reason.
    Notation(&'static str),
    /// This character starts no tile of the set.
    UnknownTile(char),
    /// The word starts or ends off the board.
    OffBoard,
    /// This square holds another tile.
    Occupied(Square),
    /// The play goes through this square, which is empty.
    Gap(Square),
    /// The text leaves out the tile on this square, which is part of the word.
    Incomplete(Square),
    /// No tile is laid.
    NoTiles,
    /// The first play has one tile.
    TooShort,
    /// The first play does not cover this square.
    MissesCentre(Square),
    /// The play touches no tile on the board.
    Detached,
    /// The play has more tiles than a rack.
    TooManyTiles,
    /// The rack lacks this tile, or with `None` a blank.
    NotOnRack(Option<TileKind>),
    /// The bag has too few tiles for this exchange.
    BagTooLow {
        /// How many it would need.
        needed: u8,
        /// How many it has.
        left: u8,
    },
    /// The dictionary lacks a word of this play. [`Position::explain`](super::Position::explain)
    /// names them.
    InvalidWords(Move),
    /// The move was found for another position.
    Stale,
    /// The game is over.
    GameOver,
    /// The rules allow no challenge, or the last turn was no play, or was challenged already.
    NothingToChallenge,
    /// No turn has been taken.
    NothingToUndo,
    /// The tiles are in neither one row nor one column.
    NotInLine,
}

impl Illegal {
    /// A stable number and name.
    const fn identity(self) -> (u8, &'static str) {
        match self {
            Self::Notation(_) => (110, "notation"),
            Self::UnknownTile(_) => (111, "unknown_tile"),
            Self::OffBoard => (112, "off_board"),
            Self::Occupied(_) => (113, "occupied"),
            Self::Gap(_) => (114, "gap"),
            Self::Incomplete(_) => (115, "incomplete"),
            Self::NoTiles => (116, "no_tiles"),
            Self::TooShort => (117, "too_short"),
            Self::MissesCentre(_) => (118, "misses_centre"),
            Self::Detached => (119, "detached"),
            Self::TooManyTiles => (120, "too_many_tiles"),
            Self::NotOnRack(_) => (121, "not_on_rack"),
            Self::BagTooLow { .. } => (122, "bag_too_low"),
            Self::InvalidWords(_) => (123, "invalid_words"),
            Self::Stale => (124, "stale"),
            Self::GameOver => (125, "game_over"),
            Self::NothingToChallenge => (126, "nothing_to_challenge"),
            Self::NothingToUndo => (127, "nothing_to_undo"),
            Self::NotInLine => (128, "not_in_line"),
        }
    }

    /// The variant's name in snake case, such as `not_on_rack`. It never changes.
    pub const fn name(self) -> &'static str {
        self.identity().1
    }
}

impl Error {
    /// A number for the kind of error, which never changes. The crossword's own are from 100 up.
    pub const fn code(&self) -> u8 {
        match self {
            Self::Malformed { .. } => 100,
            Self::UnknownTile { .. } => 101,
            Self::RowLength { .. } => 102,
            Self::TooMany { .. } => 103,
            Self::UnknownName { .. } => 104,
            Self::Illegal(why) => why.identity().0,
            Self::Common(error) => error.code(),
        }
    }

    pub(crate) const fn capacity(what: &'static str, limit: usize) -> Self {
        Self::Common(crate::Error::Capacity { what, limit })
    }

    pub(crate) const fn count(what: &'static str, given: usize, allowed: &'static str) -> Self {
        Self::Common(crate::Error::WrongCount { what, given, allowed })
    }
}

impl From<Illegal> for Error {
    fn from(why: Illegal) -> Self {
        Self::Illegal(why)
    }
}

impl From<crate::Error> for Error {
    fn from(error: crate::Error) -> Self {
        Self::Common(error)
    }
}

fn unknown_tile(f: &mut fmt::Formatter<'_>, found: char) -> fmt::Result {
    crate::Error::character(found, "a tile of this game's set").fmt(f)
}

impl Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::Notation(why) => why,
            Self::UnknownTile(found) => return unknown_tile(f, found),
            Self::OffBoard => "the word does not fit on the board",
            Self::Occupied(square) => return write!(f, "{square} holds another tile"),
            Self::Gap(square) => return write!(f, "{square} has no tile to play through"),
            Self::Incomplete(square) => {
                return write!(f, "the tile on {square} is part of the word: write the whole word");
            }
            Self::NoTiles => "the play adds no tile",
            Self::TooShort => "the first play needs two tiles or more",
            Self::MissesCentre(square) => return write!(f, "the first play must cover {square}"),
            Self::Detached => "the play touches no tile on the board",
            Self::TooManyTiles => "the move takes more tiles than a rack holds",
            Self::NotOnRack(Some(tile)) => return write!(f, "the rack has no {tile} to spare"),
            Self::NotOnRack(None) => "the rack has no blank to spare: lower case means a blank",
            Self::BagTooLow { needed, left } => {
                return write!(
                    f,
                    "this exchange needs {needed} tiles in the bag, which has {left}"
                );
            }
            Self::InvalidWords(_) => "the play forms a word that is not in the dictionary",
            Self::Stale => "the move was found for another position",
            Self::GameOver => "the game is over",
            Self::NothingToChallenge => "there is no play that can be challenged",
            Self::NothingToUndo => "there is no turn to undo",
            Self::NotInLine => "the tiles must be in one row or one column",
        })
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Illegal(why) => why.fmt(f),
            Self::Malformed { part, why } => write!(f, "{part}: {why}"),
            Self::UnknownTile { found, square } => {
                if let Some(square) = square {
                    write!(f, "square {square}: ")?;
                }
                unknown_tile(f, found)
            }
            Self::RowLength { row, squares, expected } => {
                write!(f, "row {row} has {squares} squares, but the board's rows have {expected}")
            }
            Self::TooMany { tile: Some(tile), limit } => {
                write!(f, "too many of the tile {tile}: the set has {limit}")
            }
            Self::TooMany { limit, .. } => {
                write!(f, "too many blanks (? or lower case): the set has {limit}")
            }
            Self::UnknownName { what, allowed } => {
                write!(f, "the {what} is unknown: it must be {allowed}")
            }
            Self::Common(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for Error {}
