//! The built-in English dictionaries, made from SCOWL by `data/build.py` and `data/derive.py`.

use super::PackedLexicon;
use crate::{
    Error,
    wire::{Format, Reader},
};

// Statics, so that a program holds one copy of each list that it names, and none of the others.
static SMALL: &[u8] = include_bytes!("../../data/english-small.lxd");
static MEDIUM: &[u8] = include_bytes!("../../data/english-medium.lxd");
static LARGE: &[u8] = include_bytes!("../../data/english-large.lxd");
static GAMES: &[u8] = include_bytes!("../../data/english-games.lxd");
static SMALL_FAMILY: &[u8] = include_bytes!("../../data/english-small-family.lxd");
static MEDIUM_FAMILY: &[u8] = include_bytes!("../../data/english-medium-family.lxd");
static LARGE_FAMILY: &[u8] = include_bytes!("../../data/english-large-family.lxd");
static GAMES_FAMILY: &[u8] = include_bytes!("../../data/english-games-family.lxd");
static RUDE: &[u8] = include_bytes!("../../data/english-rude.lxd");

const fn fingerprint(list: &[u8]) -> u64 {
    PackedLexicon::trusted(list).fingerprint
}

/// The fingerprint of each list and of its family list. As constants, they link no words.
const FINGERPRINTS: [(EnglishSize, [u64; 2]); 4] = [
    (EnglishSize::Small, [fingerprint(SMALL), fingerprint(SMALL_FAMILY)]),
    (EnglishSize::Medium, [fingerprint(MEDIUM), fingerprint(MEDIUM_FAMILY)]),
    (EnglishSize::Large, [fingerprint(LARGE), fingerprint(LARGE_FAMILY)]),
    (EnglishSize::Games, [fingerprint(GAMES), fingerprint(GAMES_FAMILY)]),
];

/// Today's fingerprint of the list that has this one, or had it while it held slurs.
const fn current(stored: u64) -> u64 {
    match stored {
        0x6440_F1F1_BD21_F6B5 => const { fingerprint(SMALL) },
        0x4556_0C85_C790_389C => const { fingerprint(MEDIUM) },
        0x9E0C_3122_793E_4551 => const { fingerprint(LARGE) },
        other => other,
    }
}

/// Which built-in list of any release has this fingerprint, and whether it is a family list.
pub(crate) fn built_in(stored: u64) -> Option<(EnglishSize, bool)> {
    let wanted = current(stored);
    let (size, [_, family]) = FINGERPRINTS.iter().find(|(_, lists)| lists.contains(&wanted))?;
    Some((*size, *family == wanted))
}

/// The words that a dictionary holds back.
pub(crate) fn held_back(
    fingerprint: u64,
    is_marked: bool,
) -> Option<&'static PackedLexicon<'static>> {
    static WORDS: PackedLexicon<'_> = PackedLexicon::english_rude();
    (is_marked || built_in(fingerprint).is_some()).then_some(&WORDS)
}

/// What files call the built-in list with this fingerprint.
pub(crate) fn name(fingerprint: u64) -> Option<&'static str> {
    let (size, is_family) = built_in(fingerprint)?;
    let name = match size {
        EnglishSize::Small => "lexitile-small-family",
        EnglishSize::Medium => "lexitile-medium-family",
        EnglishSize::Large => "lexitile-large-family",
        EnglishSize::Games => "lexitile-games-family",
    };
    if is_family { Some(name) } else { name.strip_suffix("-family") }
}

/// Reads the fingerprint that starts a save, which must name the `given` dictionary.
pub(crate) fn check_dictionary(
    reader: &mut Reader<'_>,
    format: &Format,
    given: u64,
) -> Result<(), Error> {
    let saved = u64::from_le_bytes(reader.array().ok_or(format.inconsistent())?);
    let is_named = saved == given || current(saved) == given;
    if is_named { Ok(()) } else { Err(Error::WrongDictionary { saved, given }) }
}

/// One of the built-in English dictionaries. Each of the first three holds the one before.
///
/// None holds a slur.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum EnglishSize {
    /// Everyday words.
    Small,
    /// The words of a desk dictionary.
    Medium,
    /// The words that word-game players know.
    Large,
    /// The large list with the short words that players expect.
    #[default]
    Games,
}

impl PackedLexicon<'static> {
    /// Everyday English: about 40,000 words, for parts with 128 KB of flash or less.
    pub const fn english_small() -> Self {
        Self::trusted(SMALL)
    }

    /// About 118,000 English words, for parts with 256 KB of flash.
    pub const fn english_medium() -> Self {
        Self::trusted(MEDIUM)
    }

    /// About 254,000 English words, for word-game players.
    pub const fn english_large() -> Self {
        Self::trusted(LARGE)
    }

    /// The large list with the short words of North American play.
    ///
    /// It is no tournament's list.
    pub const fn english_games() -> Self {
        Self::trusted(GAMES)
    }

    /// A built-in list without the [rude words](Self::english_rude).
    ///
    /// With a constant `size`, only that list is linked.
    ///
    /// ```
    /// use lexitile::{EnglishSize, PackedLexicon, WordGraph};
    ///
    /// let words = PackedLexicon::english_family(EnglishSize::Small);
    /// assert!(words.contains("class") && !words.contains("ass"));
    /// ```
    #[inline(always)]
    pub const fn english_family(size: EnglishSize) -> Self {
        Self::trusted(match size {
            EnglishSize::Small => SMALL_FAMILY,
            EnglishSize::Medium => MEDIUM_FAMILY,
            EnglishSize::Large => LARGE_FAMILY,
            EnglishSize::Games => GAMES_FAMILY,
        })
    }

    /// The slurs, swearing and sexual terms that the family lists leave out. It is model-labelled.
    pub const fn english_rude() -> Self {
        Self::trusted(RUDE)
    }
}
