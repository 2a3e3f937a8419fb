//! The core's scorer, set up from a call's arguments.

use std::num::NonZeroUsize;

use lexitile::{MinLength, Scorer, Scoring};
use pyo3::prelude::*;

use super::scoring;
use crate::{
    convert::{self, Arg, Int, Named},
    interrupt,
    lexicon::Lexicon,
};

pub const DEFAULT_MIN_LENGTH: Arg<Int> = Arg::of(Int::Fits(MinLength::THREE.get() as i128));

pub fn min_length(letters: &Int) -> PyResult<MinLength> {
    letters.explain(MinLength::new(letters.index()))
}

/// How a call wants its grids scored.
pub struct Setup {
    pub min_length: MinLength,
    pub scoring: Scoring,
    pub threads: Option<NonZeroUsize>,
}

impl Setup {
    pub fn new(letters: Arg<Int>, scoring: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let min_length = min_length(&letters.named("min_length")?)?;
        Ok(Self { min_length, scoring: scoring::scoring(scoring)?, threads: None })
    }

    pub fn threads(self, threads: Option<Arg<Int>>) -> PyResult<Self> {
        Ok(Self { threads: convert::threads(threads.named("threads")?)?, ..self })
    }

    /// Runs `work` with a scorer, as a long call.
    pub fn run<T: Send>(
        self,
        lexicon: &Bound<'_, Lexicon>,
        work: impl FnOnce(&mut Scorer) -> T + Send,
    ) -> PyResult<T> {
        let (py, lexicon) = (lexicon.py(), lexicon.get());
        let fresh = || Box::new(Scorer::new(&lexicon.words).stop_when(interrupt::should_stop));
        let mut scorer = lexicon.spare().unwrap_or_else(fresh);
        *scorer = scorer.min_length(self.min_length).scoring(self.scoring).threads(self.threads);
        let result = interrupt::detached(py, || work(&mut scorer));
        lexicon.keep(scorer);
        result
    }
}
