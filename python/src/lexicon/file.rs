//! Word lists in files.

use std::path::{Path, PathBuf};

use lexitile::{ListOptions, LoadError, WordList};
use pyo3::prelude::*;

use crate::{
    convert,
    convert::{Arg, Text, named},
    errors, interrupt,
};

/// What was made of a file, and what its reader has yet to be told.
pub struct Reading<T> {
    pub value: T,
    pub warnings: Vec<String>,
}

impl<T> Reading<T> {
    pub fn warn(&self, py: Python<'_>, path: &Path) -> PyResult<()> {
        let warn = |warning| errors::warn(py, format_args!("{}: {warning}", path.display()));
        self.warnings.iter().try_for_each(warn)
    }
}

/// A file, and how to read it.
pub struct ListFile {
    pub path: PathBuf,
    pub options: ListOptions,
}

impl ListFile {
    pub fn new(
        path: &Bound<'_, PyAny>,
        encoding: Option<Arg<Text>>,
        fold_accents: Arg<bool>,
        skip_capitalized: Arg<bool>,
    ) -> PyResult<Self> {
        named!(encoding, fold_accents, skip_capitalized);
        let mut options = ListOptions::default();
        options.encoding = encoding.map(|name| name.0);
        (options.fold_accents, options.skip_capitalized) = (fold_accents, skip_capitalized);
        Ok(Self { path: convert::path(path)?, options })
    }

    /// The dictionary, and the number of entries that were skipped.
    pub fn compile(&self, py: Python<'_>) -> PyResult<Reading<(lexitile::Lexicon, usize)>> {
        self.read(py, |list| Ok((list.to_lexicon()?, list.skipped())))
    }

    /// Reads the file as a long call, and returns what `finish` makes of it.
    fn read<T: Send + 'static>(
        &self,
        py: Python<'_>,
        finish: fn(&WordList) -> Result<T, LoadError>,
    ) -> PyResult<Reading<T>> {
        let (path, options) = (self.path.clone(), self.options.clone());
        let outcome = interrupt::in_background(py, move || {
            let list = WordList::load(path, &options)?;
            Ok(Reading { value: finish(&list)?, warnings: list.warnings().to_vec() })
        })?;
        outcome.map_err(|error| errors::load_error(&error, &self.path))
    }
}

/// A file's words as a list: in lower case, in the file's order, and without repeats.
///
/// The options are those of `Lexicon.load`.
#[pyfunction]
#[pyo3(signature = (path, *, encoding=None, fold_accents=Arg::of(false), skip_capitalized=Arg::of(false)), text_signature = "(path, *, encoding=None, fold_accents=False, skip_capitalized=False)")]
pub fn read_words(
    path: &Bound<'_, PyAny>,
    encoding: Option<Arg<Text>>,
    fold_accents: Arg<bool>,
    skip_capitalized: Arg<bool>,
) -> PyResult<Vec<String>> {
    let file = ListFile::new(path, encoding, fold_accents, skip_capitalized)?;
    let words = file.read(path.py(), |list| Ok(list.words()))?;
    words.warn(path.py(), &file.path).map(|()| words.value)
}
