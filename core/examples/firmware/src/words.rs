//! The dictionary, which stays in flash.

use lexitile::{Error, PackedLexicon};

/// Games hold the dictionary by reference, in four bytes.
pub type Words<'a> = &'a PackedLexicon<'static>;

#[cfg(not(own_words))]
pub fn open() -> Result<PackedLexicon<'static>, Error> {
    Ok(PackedLexicon::english_medium())
}

/// The list that `build.rs` compiled.
#[cfg(own_words)]
pub fn open() -> Result<PackedLexicon<'static>, Error> {
    PackedLexicon::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/words.lxd")))
}
