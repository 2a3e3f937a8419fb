//! The built-in English dictionaries, indexed for a PC.

use super::owned::Lexicon;
use crate::{EnglishSize, PackedLexicon};

impl Lexicon {
    /// A built-in dictionary. Each call starts without an index, so keep the result and clone it.
    pub fn english(size: EnglishSize) -> Self {
        Self::trusted(
            match size {
                EnglishSize::Small => PackedLexicon::english_small(),
                EnglishSize::Medium => PackedLexicon::english_medium(),
                EnglishSize::Large => PackedLexicon::english_large(),
                EnglishSize::Games => PackedLexicon::english_games(),
            }
            .bytes,
        )
    }

    /// [`PackedLexicon::english_family`], marked as a [family list](Self::is_family).
    pub fn english_family(size: EnglishSize) -> Self {
        Self::trusted(PackedLexicon::english_family(size).bytes).for_family()
    }

    /// [`PackedLexicon::english_rude`].
    pub fn english_rude() -> Self {
        Self::trusted(PackedLexicon::english_rude().bytes)
    }
}
