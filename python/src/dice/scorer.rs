//! The core's scorer, set up from a call's arguments.

use std::num::NonZeroUsize;

use lexitile::{MinLength, Scorer};
use pyo3::prelude::*;

use crate::{
    convert::{Arg, Int},
    interrupt,
    lexicon::Lexicon,
};

pub const DEFAULT_MIN_LENGTH: Arg<Int> = Arg::of(Int::Fits(MinLength::THREE.get() as i128));

pub fn min_length(letters: &Int) -> PyResult<MinLength> {
    letters.explain(MinLength::new(letters.index()))
}

/// Runs `work` with a scorer, as a long call.
pub fn run<T: Send>(
    py: Python<'_>,
    lexicon: &Lexicon,
    min_length: MinLength,
    threads: Option<NonZeroUsize>,
    work: impl FnOnce(&mut Scorer) -> T + Send,
) -> PyResult<T> {
    let fresh = || Box::new(Scorer::new(&lexicon.words).stop_when(interrupt::should_stop));
    let mut scorer = lexicon.spare().unwrap_or_else(fresh);
    *scorer = scorer.min_length(min_length).threads(threads);
    let result = interrupt::detached(py, || work(&mut scorer));
    lexicon.keep(scorer);
    result
}
