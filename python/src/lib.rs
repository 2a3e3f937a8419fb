//! The Python binding. It converts and presents: every rule is in the core.
//!
//! Classes are frozen, with their state behind a mutex that is held only while the GIL is, and never
//! across a call into Python. So threads cannot deadlock, and a forked child inherits no held lock.

#![forbid(unsafe_code)]

mod bag;
mod board;
mod boggle;
mod convert;
mod die;
mod entries;
mod errors;
mod file_cache;
mod game;
mod grid;
mod hand;
mod interrupt;
mod letter;
mod lexicon;
mod play;
mod rng;
mod round;
mod scoring;
mod solution;
mod word_lists;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        bag::Bag,
        board::Board,
        boggle::Boggle,
        die::{BoggleDie, Die},
        entries::Entries,
        game::ShortcutGame,
        grid::Grid,
        hand::EnhancedHand,
        letter::Letter,
        lexicon::Lexicon,
        play::Play,
        rng::Rng,
        round::{Round, tally},
        scoring::{best_grid, score_many},
        solution::{Found, Solution},
        word_lists::{load_counting, read_words, resolve, write_atomically},
    };

    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
