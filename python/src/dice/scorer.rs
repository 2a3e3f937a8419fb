//! The core's scorer, set up from a call's arguments.

use std::num::NonZeroUsize;

use lexitile::{Edition, MinLength, Scorer, Scoring};
use pyo3::prelude::*;

use super::scoring;
use crate::{
    convert::{self, Int, Text},
    errors, interrupt,
    lexicon::Lexicon,
    value::lock,
};

/// The names of the Boggle scorer's kernels that this processor can run, with the default first.
#[pyfunction]
pub fn kernels() -> Vec<&'static str> {
    Scorer::kernels().map(|(name, _)| name).collect()
}

/// How a call wants its grids scored. What it leaves open is as the edition has it.
#[derive(Clone)]
pub struct Setup {
    edition: Edition,
    min_length: Option<MinLength>,
    scoring: Option<Scoring>,
    threads: Option<NonZeroUsize>,
    max_vector_bits: u32,
}

impl Setup {
    pub fn new(letters: Option<Int>, scoring: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let min_length = |letters: Int| letters.explain(MinLength::new(letters.index()));
        Ok(Self {
            edition: Edition::Standard,
            min_length: letters.map(min_length).transpose()?,
            scoring: scoring.map(scoring::scoring).transpose()?,
            threads: None,
            max_vector_bits: u32::MAX,
        })
    }

    pub fn rules_of(self, edition: Edition) -> Self {
        Self { edition, ..self }
    }

    pub fn min_length(&self) -> MinLength {
        self.min_length.unwrap_or(self.edition.min_length())
    }

    pub fn scoring(&self) -> Scoring {
        self.scoring.clone().unwrap_or_else(|| self.edition.scoring())
    }

    pub fn threads(self, threads: Option<Int>) -> PyResult<Self> {
        Ok(Self { threads: convert::threads(threads)?, ..self })
    }

    pub fn kernel(self, kernel: Option<Text>) -> PyResult<Self> {
        let Some(kernel) = kernel else { return Ok(self) };
        let Some((_, bits)) = Scorer::kernels().find(|&(name, _)| name == kernel.0) else {
            let names = Vec::from_iter(kernels().into_iter().map(errors::quoted)).join(", ");
            let kernel = errors::quoted(&kernel);
            let message =
                format!("this processor has no kernel {kernel}: it must be one of {names}");
            return Err(errors::named(errors::FORMAT, message));
        };
        Ok(Self { max_vector_bits: bits, ..self })
    }

    /// Runs `work` with a scorer, as a long call.
    pub fn run<T: Send>(
        self,
        lexicon: &Bound<'_, Lexicon>,
        work: impl FnOnce(&mut Scorer) -> T + Send,
    ) -> PyResult<T> {
        let (py, lexicon) = (lexicon.py(), lexicon.get());
        let idle = lock(&lexicon.idle_scorer).take();
        let fresh = || Box::new(Scorer::new(&lexicon.words).stop_when(interrupt::should_stop));
        let mut scorer = idle.unwrap_or_else(fresh);
        *scorer =
            scorer.min_length(self.min_length()).scoring(self.scoring()).threads(self.threads);
        *scorer = scorer.max_vector_bits(self.max_vector_bits);
        let result = interrupt::detached(py, || work(&mut scorer));
        *lock(&lexicon.idle_scorer) = Some(scorer);
        result
    }
}
