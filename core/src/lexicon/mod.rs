//! Dictionaries, and the searches that need nothing but a dictionary. No game is known here.

mod alphabet;
mod anagrams;
mod edge;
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
#[cfg(feature = "std")]
mod respell;
#[cfg(feature = "std")]
mod sample;
#[cfg(feature = "alloc")]
mod study;

pub(crate) use alphabet::{Alphabet, NO_LETTER};
pub use anagrams::Anagrams;
#[cfg(feature = "alloc")]
pub use compile::{compile, compile_in};
pub(crate) use edge::{CodeSet, Edge};
pub use english::EnglishSize;
#[cfg(feature = "std")]
pub(crate) use graph::Edges;
pub use graph::WordGraph;
#[cfg(feature = "std")]
pub use list::{ListOptions, LoadError, WordList, read_words};
#[cfg(feature = "std")]
pub use owned::Lexicon;
pub use packed::PackedLexicon;
pub use pattern::{Matches, check_pattern};
pub(crate) use rack::{Rack, Unspent};
#[cfg(feature = "alloc")]
pub use study::{Anagram, AnagramOrder};
pub(crate) use walk::Walk;
pub use walk::Words;
pub use word::Word;

pub use crate::text::BLANK;

/// The most letters in a dictionary's word.
pub const MAX_WORD_LEN: usize = 64;
