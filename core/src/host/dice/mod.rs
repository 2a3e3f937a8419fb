//! Boggle on a PC: the tuned scorer, and the puzzle makers that need its speed.

mod listing;
mod puzzles;
mod scorer;

pub use puzzles::{Conditions, GridSearch, Progress, Sheets, Wording};
pub use scorer::{Scorer, Solution};
