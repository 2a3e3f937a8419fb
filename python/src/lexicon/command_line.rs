//! What only the command line asks of a dictionary.

use pyo3::prelude::*;

use super::{
    class::Lexicon,
    file::{Column, ListFile},
};
use crate::convert::{Arg, Text};

/// `Lexicon.load`, and the number of entries that it skipped. For the command line.
#[pyfunction]
#[pyo3(signature = (path, *, language=None, column=None, encoding=None, fold_accents=Arg::of(false), skip_capitalized=Arg::of(false)), text_signature = "(path, *, language=None, column=None, encoding=None, fold_accents=False, skip_capitalized=False)")]
pub fn load_counting(
    path: &Bound<'_, PyAny>,
    language: Option<&Bound<'_, PyAny>>,
    column: Option<Arg<Column>>,
    encoding: Option<Arg<Text>>,
    fold_accents: Arg<bool>,
    skip_capitalized: Arg<bool>,
) -> PyResult<(Lexicon, usize)> {
    let file = ListFile::new(path, language, column, encoding, fold_accents, skip_capitalized)?;
    let loaded = file.compile(path.py())?;
    loaded.warn(path.py(), &file.path)?;
    Ok((loaded.value.0.into(), loaded.value.1))
}
