//! Everything that needs a PC: files, threads, and tables that take megabytes.
//!
//! The crossword game's part is in [`crate::crossword`], beside the rest of that game.

mod batch;
mod clock;
pub(crate) mod crossword;
mod dice;
mod files;
mod lexicon;
mod lists;
mod prefetch;

pub use dice::{Conditions, GridSearch, Progress, Scorer, Sheets, Solution, Wording};
pub use files::{
    gzip::MAX_FILE_BYTES,
    text::{TextError, decode},
    write::write_atomically,
};
pub use lexicon::{Lexicon, Misfit};
pub use lists::{ListOptions, ListWarning, LoadError, Remedy, WordList, read_words};
