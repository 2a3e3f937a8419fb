//! A plain die, and a die with letters.

use core::{fmt, str::FromStr};

use rand_core::Rng;

use super::Face;
use crate::{Error, random, sort};

const SIDES: usize = 6;

/// A die with the faces 1 to 6. It starts on 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Die {
    side: u8,
}

impl Die {
    /// A die that shows 1.
    pub const fn new() -> Self {
        Self { side: 0 }
    }

    /// A die that shows `value`.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] unless it is 1 to 6.
    pub const fn showing(value: usize) -> Result<Self, Error> {
        match value {
            1..=SIDES => Ok(Self { side: value as u8 - 1 }),
            _ => Err(Error::OutOfRange { what: "side", value, start: 1, end: SIDES + 1 }),
        }
    }

    /// The number showing.
    #[doc(alias = "get_value")]
    pub const fn value(self) -> u8 {
        self.side + 1
    }

    /// Rolls, and returns the new number.
    pub fn roll<R: Rng + ?Sized>(&mut self, rng: &mut R) -> u8 {
        self.side = random::below(rng, SIDES) as u8;
        self.value()
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

/// A [`Die`] with a [`Face`] on each side. It displays as the face showing.
///
/// Two are equal when they have the same faces, in any order, and show the same one.
///
/// ```
/// use lexitile::{BoggleDie, Face};
///
/// let die: BoggleDie = "UHIMNQ".parse()?;
/// assert_eq!(die.to_string(), "U");
/// assert_eq!(die.faces()[5], Face::QU);
/// # Ok::<(), lexitile::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct BoggleDie {
    faces: [Face; SIDES],
    die: Die,
}

impl BoggleDie {
    /// A die that shows its first face.
    pub const fn new(faces: [Face; SIDES]) -> Self {
        Self { faces, die: Die::new() }
    }

    /// A die from the text of each face, such as `["AN", "ER", "HE", "IN", "QU", "TH"]`.
    ///
    /// # Errors
    /// [`Error::WrongCount`] unless there are six, or [`Error::BadCharacter`].
    pub fn from_faces(faces: &[impl AsRef<str>]) -> Result<Self, Error> {
        Self::collect(faces.iter().map(|face| face.as_ref().parse()))
    }

    fn collect(faces: impl Iterator<Item = Result<Face, Error>> + Clone) -> Result<Self, Error> {
        let given = faces.clone().count();
        if given != SIDES {
            return Err(Error::WrongCount { what: "faces for a die", given, allowed: "6" });
        }
        let mut die = Self::new([Face::BLOCKED; SIDES]);
        for (side, face) in die.faces.iter_mut().zip(faces) {
            *side = face?;
        }
        Ok(die)
    }

    /// The same faces, turned so that the side with the number of `die` shows.
    #[must_use]
    pub const fn with_die(self, die: Die) -> Self {
        Self { die, ..self }
    }

    /// The plain die underneath, whose number says which side shows.
    pub const fn die(&self) -> Die {
        self.die
    }

    /// The six faces, in the order given.
    #[doc(alias = "get_faces")]
    pub const fn faces(&self) -> &[Face; SIDES] {
        &self.faces
    }

    /// The face showing.
    #[doc(alias = "get_value")]
    pub fn value(&self) -> Face {
        self.faces.get(usize::from(self.die.side)).copied().unwrap_or(Face::BLOCKED)
    }

    /// Rolls, and returns the new face.
    pub fn roll<R: Rng + ?Sized>(&mut self, rng: &mut R) -> Face {
        self.die.roll(rng);
        self.value()
    }

    fn identity(&self) -> ([Face; SIDES], Face) {
        let mut faces = self.faces;
        sort::sort_by(&mut faces, Face::lt);
        (faces, self.value())
    }
}

/// Six letters, of which `Q` is the face `QU` and `#` a blocked one.
impl FromStr for BoggleDie {
    type Err = Error;

    fn from_str(letters: &str) -> Result<Self, Error> {
        Self::collect(letters.chars().map(Face::typed))
    }
}

impl PartialEq for BoggleDie {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for BoggleDie {}

impl fmt::Display for BoggleDie {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}
