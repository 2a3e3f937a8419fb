//! The built-in English dictionaries, made from SCOWL by `data/build.py`.

use super::PackedLexicon;

// Statics, so that a program holds one copy of each list that it names, and none of the others.
static SMALL: &[u8] = include_bytes!("../../data/english-small.lxd");
static MEDIUM: &[u8] = include_bytes!("../../data/english-medium.lxd");
static LARGE: &[u8] = include_bytes!("../../data/english-large.lxd");

/// One of the built-in English dictionaries. Each holds all the words of the smaller ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum EnglishSize {
    /// Everyday words.
    Small,
    /// The words of a desk dictionary.
    Medium,
    /// The words that word-game players know.
    #[default]
    Large,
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
}
