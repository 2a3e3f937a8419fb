//! The dictionary, which stays in flash. An image links only the one that it opens.

use lexitile::{Error, PackedLexicon};

/// Games hold the dictionary by reference, in four bytes.
pub type Words<'a> = &'a PackedLexicon<'static>;

/// Whether the dictionary has a language, whose dice and tiles the games then use.
pub const HAS_LANGUAGE: bool = cfg!(language);

/// Whether the dictionary has rude words that a gentle bot must hold back, which takes 6 KB.
pub const NEEDS_GUARD: bool = cfg!(rude_words);

#[cfg(not(own_words))]
#[inline]
pub fn for_dice_and_tiles() -> Result<PackedLexicon<'static>, Error> {
    Ok(PackedLexicon::english_medium())
}

/// A family list, because the computer plays its words unasked.
#[cfg(not(own_words))]
#[inline]
pub fn for_crossword() -> Result<PackedLexicon<'static>, Error> {
    Ok(PackedLexicon::english_family(lexitile::EnglishSize::Medium))
}

/// The list that `build.rs` compiled. These games spell Catalan's l·l with two Ls.
#[cfg(own_words)]
#[inline]
pub fn for_dice_and_tiles() -> Result<PackedLexicon<'static>, Error> {
    PackedLexicon::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/undotted.lxd")))
}

#[cfg(own_words)]
#[inline]
pub fn for_crossword() -> Result<PackedLexicon<'static>, Error> {
    PackedLexicon::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/words.lxd")))
}
