//! The built-in English dictionaries, indexed for a PC.

use super::owned::Lexicon;
use crate::{EnglishSize, PackedLexicon, lexicon::english::built_in};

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

    /// [`PackedLexicon::english_family`].
    pub fn english_family(size: EnglishSize) -> Self {
        Self::trusted(PackedLexicon::english_family(size).bytes)
    }

    /// The built-in dictionary that a save of any game was played with, if it was one.
    pub fn english_for_save(save: &[u8]) -> Option<Self> {
        let [_, _, _, _, _, fingerprint @ ..] = *save.first_chunk::<13>()?;
        let (size, is_family) = built_in(u64::from_le_bytes(fingerprint))?;
        Some(if is_family { Self::english_family(size) } else { Self::english(size) })
    }

    /// [`PackedLexicon::english_rude`].
    pub fn english_rude() -> Self {
        Self::trusted(PackedLexicon::english_rude().bytes)
    }
}
