//! The error of every fallible call that touches no file.

use core::{fmt, ops::Range};

/// Why a call was refused. A call that fails changes nothing.
///
/// The texts in its fields are for people, and may be reworded: match on the variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Error {
    /// The number `value`, a `what`, is not in `start..end`.
    OutOfRange { what: &'static str, value: usize, start: usize, end: usize },
    /// The slot or square (`what`) at `index` already holds a tile.
    Occupied { what: &'static str, index: usize },
    /// There would be more than `limit` of `what`.
    Capacity { what: &'static str, limit: usize },
    /// A save takes `needed` bytes, and the buffer has `given`.
    BufferTooSmall { needed: usize, given: usize },
    /// There are `given` of `what`, which is not one of the `allowed` counts.
    WrongCount { what: &'static str, given: usize, allowed: &'static str },
    /// The character `found` stands where only `allowed` may, in a grid's `row` (from 1) if any.
    BadCharacter { found: char, row: Option<usize>, allowed: &'static str },
    /// A grid's `row` (from 1) has `cells` cells, and the rows before it have `expected`.
    RaggedRow { row: usize, cells: usize, expected: usize },
    /// A grid's `row` (from 1) is badly written, for the reason `why`.
    BadRow { row: usize, why: &'static str },
    /// Stored bytes are no usable `what`, for the reason `why`.
    BadBytes { what: &'static str, why: &'static str },
    /// A stored `what` has a format `version` that this release does not know.
    UnknownVersion { what: &'static str, version: u8 },
    /// A save records the dictionary fingerprint `saved`, and was opened with `given`.
    WrongDictionary { saved: u64, given: u64 },
    /// The hand holds neither this letter nor a blank.
    NotInHand(char),
    /// A play or a path does not fit the position, for this reason.
    IllegalMove(&'static str),
    /// A round refused a word.
    Rejected(Reason),
    /// A search for a grid ended without one, for this reason.
    NotFound(&'static str),
    /// The caller's hook stopped a long call.
    Interrupted,
    /// The system refused this many `bytes` of memory.
    OutOfMemory { bytes: usize },
    /// No grid can hold the word at `index` of those to contain, for the reason `why`.
    CannotContain { index: usize, why: &'static str },
    /// A file's `line` (from 1) is badly written, for the reason `why`.
    BadLine { line: usize, why: &'static str },
}

/// Why a round refused a word. The first that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Reason {
    /// The round is over.
    TimeUp,
    /// The word is under the round's minimum length.
    TooShort,
    /// The word is already on the sheet.
    Repeated,
    /// No path spells the word.
    NotOnGrid,
    /// The dictionary lacks the word.
    NotAWord,
}

impl Reason {
    /// A few words for a player, without `core::fmt`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::TimeUp => "time is up",
            Self::TooShort => "too short",
            Self::Repeated => "already found",
            Self::NotOnGrid => "not on the grid",
            Self::NotAWord => "not in the dictionary",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl Error {
    /// A number for the kind of error that is the same in every release, for callers in C.
    ///
    /// It is never 0, each [`Reason`] has its own, and those from 100 up are the crossword game's.
    pub const fn code(&self) -> u8 {
        match self {
            Self::OutOfRange { .. } => 1,
            Self::Occupied { .. } => 2,
            Self::Capacity { .. } => 3,
            Self::BufferTooSmall { .. } => 4,
            Self::WrongCount { .. } => 5,
            Self::BadCharacter { .. } => 6,
            Self::RaggedRow { .. } => 7,
            Self::BadRow { .. } => 8,
            Self::BadBytes { .. } => 9,
            Self::UnknownVersion { .. } => 10,
            Self::WrongDictionary { .. } => 11,
            Self::NotInHand(_) => 12,
            Self::IllegalMove(_) => 13,
            Self::NotFound(_) => 14,
            Self::Interrupted => 15,
            Self::OutOfMemory { .. } => 16,
            Self::CannotContain { .. } => 17,
            Self::BadLine { .. } => 18,
            Self::Rejected(Reason::TimeUp) => 50,
            Self::Rejected(Reason::TooShort) => 51,
            Self::Rejected(Reason::Repeated) => 52,
            Self::Rejected(Reason::NotOnGrid) => 53,
            Self::Rejected(Reason::NotAWord) => 54,
        }
    }

    /// The message, with `value` for the number that was [out of range](Self::OutOfRange).
    ///
    /// It is for languages whose numbers, such as -1, are not all a `usize`.
    pub fn with_value(&self, value: impl fmt::Display) -> impl fmt::Display {
        let error = *self;
        crate::display::from_fn(move |f| match error {
            Self::OutOfRange { what, start, end, .. } => {
                write_out_of_range(f, what, &value, start..end)
            }
            other => fmt::Display::fmt(&other, f),
        })
    }

    /// `index` is not below `len`.
    pub(crate) const fn index(what: &'static str, index: usize, len: usize) -> Self {
        Self::OutOfRange { what, value: index, start: 0, end: len }
    }

    pub(crate) const fn character(found: char, allowed: &'static str) -> Self {
        Self::BadCharacter { found, row: None, allowed }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OutOfRange { what, value, start, end } => {
                write_out_of_range(f, what, &value, start..end)
            }
            Self::Occupied { what, index } => write!(f, "{what} {index} already holds a tile"),
            Self::Capacity { what, limit } => write!(f, "too many {what}: the limit is {limit}"),
            Self::BufferTooSmall { needed, given } => {
                write!(f, "the save takes {needed} bytes, and the buffer has {given}")
            }
            Self::WrongCount { what, given, allowed } => {
                write!(f, "got {given} {what}: expected {allowed}")
            }
            Self::BadCharacter { found, row, allowed } => {
                if found.is_ascii_graphic() {
                    write!(f, "unexpected '{found}'")?;
                } else if found.is_control() || crate::text::is_whitespace(found) {
                    write!(f, "unexpected U+{:04X}", u32::from(found))?;
                } else {
                    write!(f, "unexpected '{found}' (U+{:04X})", u32::from(found))?;
                }
                if let Some(row) = row {
                    write!(f, " in row {row}")?;
                }
                write!(f, ": expected {allowed}")
            }
            Self::RaggedRow { row, cells, expected } => {
                let plural = if cells == 1 { "" } else { "s" };
                write!(f, "row {row} has {cells} cell{plural}, but row 1 has {expected}")
            }
            Self::BadRow { row, why } => write!(f, "row {row} {why}"),
            Self::BadBytes { what, why } => write!(f, "not a usable {what}: {why}"),
            Self::UnknownVersion { what, version } => {
                write!(f, "this {what} has format version {version}, which needs a newer lexitile")
            }
            Self::WrongDictionary { saved, given } => write!(
                f,
                "the game was saved with another dictionary (fingerprint {saved:016x}, not \
                 {given:016x}): open it with the words it was played with"
            ),
            Self::NotInHand(letter) => write!(f, "the hand holds no '{letter}' and no blank"),
            Self::IllegalMove(why) | Self::NotFound(why) => f.write_str(why),
            Self::Rejected(reason) => reason.fmt(f),
            Self::Interrupted => f.write_str("interrupted"),
            Self::OutOfMemory { bytes } => write!(f, "no memory for {bytes} bytes"),
            Self::CannotContain { why, .. } => f.write_str(why),
            Self::BadLine { line, why } => write!(f, "line {line} {why}"),
        }
    }
}

fn write_out_of_range(
    f: &mut fmt::Formatter<'_>,
    what: &str,
    value: &dyn fmt::Display,
    Range { start, end }: Range<usize>,
) -> fmt::Result {
    write!(f, "{what} {value} is out of range: ")?;
    if start < end {
        write!(f, "it must be {start} to {}", end - 1)
    } else {
        f.write_str("there are none")
    }
}

impl core::error::Error for Error {}
