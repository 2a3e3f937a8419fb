//! The Python binding. It converts and presents: every rule is in the core.
//!
//! Classes are frozen, with their state behind a mutex that is held only while the GIL is, and never
//! across a call into Python. So threads cannot deadlock, and a forked child inherits no held lock.

#![forbid(unsafe_code)]
#![allow(clippy::too_many_arguments, reason = "they are Python's keywords")]

mod convert;
mod crossword;
mod dice;
mod errors;
mod files;
mod forks;
mod interrupt;
mod language;
mod lexicon;
mod results;
mod rng;
mod subclass;
mod tiles;
mod value;

#[pyo3::pymodule(gil_used = true)]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        crossword::add_crossword,
        dice::{
            Boggle, BoggleDie, Die, Found, Grid, Round, Scoring, Solution, best_grid, kernels,
            make_grid, score_many, sheets, struck_out, tally,
        },
        files::write_atomically,
        language::Language,
        lexicon::{Lexicon, read_words, resolve},
        rng::Rng,
        tiles::{Bag, Board, EnhancedHand, Entries, Letter, Play, ShortcutGame},
    };

    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        // PyO3 makes this list, and the stub would have to repeat it.
        module.delattr("__all__")?;
        crate::forks::fill_pyo3_cells(module.py())
    }
}
