//! The names of the built-in dictionaries.

use lexitile::{EnglishSize, Lexicon, WordGraph};

pub const SIZES: [(&str, EnglishSize); 4] = [
    ("small", EnglishSize::Small),
    ("medium", EnglishSize::Medium),
    ("large", EnglishSize::Large),
    ("games", EnglishSize::Games),
];

pub fn english(size: EnglishSize, family: bool) -> Lexicon {
    if family { Lexicon::english_family(size) } else { Lexicon::english(size) }
}

/// The size of the built-in dictionary that `words` is, as a family list if it is one.
pub fn size_of(words: &Lexicon) -> Option<&'static str> {
    let is_this = |size| english(size, words.is_family()).as_bytes() == words.as_bytes();
    SIZES.iter().find(|(_, size)| is_this(*size)).map(|(name, _)| *name)
}
