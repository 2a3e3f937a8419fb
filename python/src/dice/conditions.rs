//! What `Boggle.generate` and `make_grid` ask of a grid.

use lexitile::{Error, Grid};
use pyo3::{prelude::*, types::PyString};

use crate::{
    convert::{self, Int, Named},
    errors::{self, OrRaise},
    results,
};

/// Room for a whole dictionary, and an end to an endless iterable.
const MAX_WORDS: usize = 1 << 20;

pub struct Conditions(pub lexitile::Conditions);

impl Conditions {
    pub fn new(
        containing: Option<&Bound<'_, PyAny>>,
        avoiding: Option<&Bound<'_, PyAny>>,
        min_words: Option<Int>,
        max_words: Option<Int>,
        no_dead_cells: bool,
    ) -> PyResult<Self> {
        let mut conditions = lexitile::Conditions::default();
        conditions.also_containing = word_or_words(containing).named("containing")?;
        conditions.avoiding = word_or_words(avoiding).named("avoiding")?;
        conditions.min_words = convert::count(min_words, "min_words")?;
        conditions.max_words = convert::count(max_words, "max_words")?;
        conditions.no_dead_cells = no_dead_cells;
        Ok(Self(conditions))
    }

    /// Raises a search's error, naming the word that it is about.
    pub fn explain(&self, outcome: Result<Grid, Error>) -> PyResult<Grid> {
        match outcome {
            Err(Error::CannotContain { index, .. }) => {
                let word = self.0.also_containing.get(index).map_or("", String::as_str);
                outcome.or_raise_about(|| format!("no grid with {}", errors::quoted(word)))
            }
            Err(Error::BadCharacter { .. } | Error::WrongCount { .. }) => {
                outcome.or_raise_about(|| "avoiding")
            }
            _ => outcome.or_raise(),
        }
    }
}

pub fn word_or_words(given: Option<&Bound<'_, PyAny>>) -> PyResult<Vec<String>> {
    let (Some(given), mut words) = (given, Vec::new()) else { return Ok(Vec::new()) };
    if given.is_instance_of::<PyString>() {
        return Ok(vec![convert::owned_text(given, "a word")?]);
    }
    for word in given.try_iter()? {
        if words.len() == MAX_WORDS {
            return Err(Error::Capacity { what: "words in a condition", limit: MAX_WORDS })
                .or_raise();
        }
        given.py().check_signals()?;
        results::push(&mut words, convert::owned_text(&word?, "a word")?).or_raise()?;
    }
    Ok(words)
}
