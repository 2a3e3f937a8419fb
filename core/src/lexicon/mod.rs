//! Dictionaries, and the searches that need nothing but a dictionary. No game is known here.

mod alphabet;
mod anagrams;
mod english;
mod graph;
mod pace;
mod packed;
mod pattern;
mod rack;
mod walk;
mod word;

#[cfg(feature = "std")]
mod cache;
#[cfg(feature = "std")]
mod combine;
#[cfg(feature = "alloc")]
mod compile;
#[cfg(feature = "std")]
mod index;
#[cfg(feature = "std")]
mod list;
#[cfg(feature = "std")]
mod lookup;
#[cfg(feature = "alloc")]
mod memory;
#[cfg(feature = "std")]
mod owned;

pub(crate) use alphabet::{Alphabet, NO_LETTER};
pub use anagrams::Anagrams;
#[cfg(feature = "alloc")]
pub use compile::compile;
pub use english::EnglishSize;
pub use graph::WordGraph;
pub(crate) use graph::{CodeSet, Edge, Edges};
#[cfg(feature = "std")]
pub use list::{ListOptions, LoadError, WordList, read_words};
#[cfg(feature = "std")]
pub use owned::Lexicon;
pub use packed::PackedLexicon;
pub use pattern::Matches;
pub use rack::BLANK;
pub(crate) use rack::{Rack, Unspent};
pub(crate) use walk::Walk;
pub use walk::Words;
pub use word::Word;

#[cfg(feature = "alloc")]
pub use crate::text::{stray_character, tidy};

/// The most letters in a dictionary's word.
pub const MAX_WORD_LEN: usize = 64;
