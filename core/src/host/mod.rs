//! Everything that needs a PC: files, threads, and tables that take megabytes.
//!
//! The crossword game's part is in [`crate::crossword`], beside the rest of that game.

mod batch;
pub(crate) mod crossword;
mod dice;
mod file;
mod lexicon;
mod lists;
mod prefetch;

pub use dice::{Conditions, GridSearch, Progress, Scorer, Sheets, Solution, Wording};
pub use file::{write_atomically, write_atomically_until};
pub use lexicon::{Lexicon, Misfit};
pub use lists::{ListOptions, LoadError, WordList, read_words};
