//! One tile.

use core::fmt;

use crate::{Error, TileSet, lexicon::BLANK};

/// The points of a to z. Only these 26 bytes of the whole set reach a firmware's flash.
const ENGLISH_POINTS: [u8; 26] = {
    let (mut points, mut letter) = ([0; 26], 0);
    while letter < TileSet::ENGLISH.kinds().len() {
        points[letter] = TileSet::ENGLISH.kinds()[letter].points();
        letter += 1;
    }
    points
};

/// A tile: one character, kept as given, and its points. It displays as `a:10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Letter {
    letter: char,
    points: i16,
}

impl Letter {
    /// A tile. [`BLANK`] makes a blank one.
    pub const fn new(letter: char, points: i16) -> Self {
        Self { letter, points }
    }

    /// A tile with its points in the standard English set, where a blank is worth nothing.
    ///
    /// # Errors
    /// [`Error::BadCharacter`] for anything but a to z, in either case, and `?`.
    pub fn english(letter: char) -> Result<Self, Error> {
        let place = (letter.to_ascii_lowercase() as usize).wrapping_sub('a' as usize);
        match ENGLISH_POINTS.get(place) {
            Some(&points) => Ok(Self::new(letter, points.into())),
            None if letter == BLANK => Ok(Self::new(BLANK, 0)),
            None => Err(Error::character(letter, "an English tile, a to z or ?")),
        }
    }

    /// The character.
    #[doc(alias = "get_letter")]
    pub const fn letter(self) -> char {
        self.letter
    }

    /// The points.
    #[doc(alias = "get_points")]
    pub const fn points(self) -> i16 {
        self.points
    }

    /// Changes the character.
    pub const fn set_letter(&mut self, letter: char) {
        self.letter = letter;
    }

    /// Changes the points.
    pub const fn set_points(&mut self, points: i16) {
        self.points = points;
    }

    /// Whether this is the blank tile, `?`.
    pub const fn is_blank(self) -> bool {
        self.letter == BLANK
    }

    /// What the tile scores on a square.
    pub(super) fn score(self, multiplier: i16) -> i32 {
        i32::from(self.points) * i32::from(multiplier)
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.letter, self.points)
    }
}

/// A slot or a square as text: its tile, or `-`.
pub(super) fn write_entry(f: &mut fmt::Formatter<'_>, entry: Option<Letter>) -> fmt::Result {
    match entry {
        Some(letter) => write!(f, "{letter}"),
        None => f.write_str("-"),
    }
}
