//! What one side of a die, or one cell of a grid, shows.

use core::{
    cmp::Ordering,
    fmt::{self, Write},
    str::FromStr,
};

use crate::{Error, lexicon::Alphabet, text};

pub(super) const MAX_FACE_LEN: usize = 3;

/// One to three letters, or a blocked face. It displays in capitals, as `A`, `QU` or `#`.
///
/// It parses from the same text, in either case, except that a lone `q` is the face `QU`: a bare Q
/// is `[q]`. Faces sort by their [`letters`](Self::letters).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Face {
    // Small letters of 21 bits each, so that a grid takes 512 bytes and not 768: the first and the
    // second have a half each, and the third is split over the spare bits.
    pub(crate) halves: [u32; 2],
}

const LETTER_BITS: u32 = 21;
const LETTER_MASK: u32 = (1 << LETTER_BITS) - 1;
const SPARE_BITS: u32 = 32 - LETTER_BITS;

impl Face {
    /// The face that no word can cross, `#`.
    pub const BLOCKED: Self = Self::of(['\0'; MAX_FACE_LEN]);
    /// The face `QU`.
    pub const QU: Self = Self::of(['q', 'u', '\0']);

    /// From small letters, padded with `\0`.
    pub(crate) const fn of([first, second, third]: [char; MAX_FACE_LEN]) -> Self {
        let (low, high) = (third as u32, third as u32 >> SPARE_BITS);
        Self { halves: [first as u32 | low << LETTER_BITS, second as u32 | high << LETTER_BITS] }
    }

    /// From up to three small letters.
    fn collect(mut letters: impl Iterator<Item = char>) -> Self {
        Self::of([(); MAX_FACE_LEN].map(|()| letters.next().unwrap_or('\0')))
    }

    /// The face that one small letter, or `#`, stands for.
    #[inline]
    pub(crate) const fn printed(letter: char) -> Self {
        match letter {
            '#' => Self::BLOCKED,
            'q' => Self::QU,
            _ => Self::of([letter, '\0', '\0']),
        }
    }

    /// The face that one typed character stands for.
    #[inline]
    pub(super) fn typed(character: char) -> Result<Self, Error> {
        if character == '#' || text::starts_word(character) {
            Ok(Self::printed(text::lower(character)))
        } else {
            Err(Error::character(character, "a letter, # or a face in brackets such as [th]"))
        }
    }

    /// The face with exactly these letters.
    pub(crate) fn spelled(letters: &str) -> Result<Self, Error> {
        if let Some(found) = text::first_non_letter(letters) {
            return Err(Error::character(found, "a face of one to three letters"));
        }
        // `count` links 300 bytes that only long text needs.
        let given = letters.chars().fold(0, |given, _| given + 1);
        if !(1..=MAX_FACE_LEN).contains(&given) {
            return Err(Error::WrongCount {
                what: "letters for one face",
                given,
                allowed: "1 to 3",
            });
        }
        Ok(Self::collect(letters.chars().map(text::lower)))
    }

    /// Puts the letters that `alphabet` knows in lower case.
    pub(super) fn lower(&mut self, alphabet: Alphabet<'_>) {
        *self = Self::collect(self.letters().map(|letter| alphabet.lower(letter)));
    }

    /// The face's letters in lower case: none if it is blocked.
    #[inline]
    pub fn letters(self) -> impl Iterator<Item = char> + Clone {
        let mut left = self.padded();
        core::iter::from_fn(move || {
            let letter = left[0];
            left = [left[1], left[2], 0];
            char::from_u32(letter).filter(|_| letter != 0)
        })
    }

    /// The letters' code points, and then zeros.
    #[inline]
    fn padded(self) -> [u32; MAX_FACE_LEN] {
        let [low, high] = self.halves;
        let third = low >> LETTER_BITS | high >> LETTER_BITS << SPARE_BITS;
        [low & LETTER_MASK, high & LETTER_MASK, third]
    }

    /// Whether no word can cross this face.
    pub fn is_blocked(self) -> bool {
        self == Self::BLOCKED
    }

    /// Writes the face as the text of a grid has it.
    pub(super) fn write_notation(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = self.letters().next().unwrap_or('#');
        if self == Self::printed(first) && !text::may_join(first) {
            return f.write_char(first);
        }
        ['['].into_iter().chain(self.letters()).chain([']']).try_for_each(|c| f.write_char(c))
    }
}

impl Ord for Face {
    fn cmp(&self, other: &Self) -> Ordering {
        self.padded().cmp(&other.padded())
    }
}

impl PartialOrd for Face {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl FromStr for Face {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = &*text::tidy(text);
        let mut characters = text.chars();
        match (characters.next(), characters.next_back()) {
            (Some(only), None) => Self::typed(only),
            (Some('['), Some(']')) => Self::spelled(characters.as_str()),
            _ => Self::spelled(text),
        }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut shown = heapless::String::<{ 4 * MAX_FACE_LEN }>::new();
        self.letters().try_for_each(|letter| shown.write_char(text::capital(letter)))?;
        f.pad(if self.is_blocked() { "#" } else { &shown })
    }
}

impl fmt::Debug for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Face({self})")
    }
}
