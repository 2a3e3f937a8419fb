//! Dictionaries. No game is known here.

mod argument;
mod built_in;
mod class;
mod command_line;
mod file;
mod file_cache;
mod iterable;
mod methods;
mod search;

pub use argument::{for_save, resolve, undotted, undotted_words, words_or_none};
pub use class::{Lexicon, from_iterable};
pub use command_line::load_counting;
pub use file::read_words;
