//! Dictionaries. No rule of a game is known here.

mod argument;
mod built_in;
mod class;
mod file;
mod file_cache;
mod iterable;
mod methods;
mod pickling;
mod search;

pub use argument::{for_save, resolve, undotted, undotted_words, words_or_none};
pub use class::{Lexicon, from_iterable};
pub use file::read_words;
