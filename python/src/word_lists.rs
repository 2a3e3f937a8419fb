//! The `words=` argument, and word lists in files.

use std::path::Path;

use lexitile::{EnglishSize, ListOptions, LoadError, WordList};
use pyo3::{
    exceptions::{PyFileNotFoundError, PyNotADirectoryError},
    prelude::*,
    types::{PyByteArray, PyBytes, PyList, PyString},
};

use crate::{
    convert,
    errors::{self, OrRaise},
    file_cache, interrupt,
    lexicon::Lexicon,
};

/// The dictionary that `words=` names.
#[pyfunction(name = "resolve_words")]
pub fn resolve(py: Python<'_>, words: Option<&Bound<'_, PyAny>>) -> PyResult<Py<Lexicon>> {
    let Some(words) = words else { return Lexicon::built_in(py, EnglishSize::default()) };
    if let Ok(lexicon) = words.cast::<Lexicon>() {
        Ok(lexicon.clone().unbind())
    } else if convert::is_path(words)? {
        from_file(py, &convert::path(words)?)
    } else {
        Py::new(py, Lexicon::from(from_iterable(words)?))
    }
}

/// [`resolve`] for `Board`, which takes a missing file for an empty list.
pub fn resolve_forgivingly(
    py: Python<'_>,
    words: Option<&Bound<'_, PyAny>>,
) -> PyResult<lexitile::Lexicon> {
    let is_missing = |error: &PyErr| {
        error.value(py).is_instance_of::<PyFileNotFoundError>()
            || error.value(py).is_instance_of::<PyNotADirectoryError>()
    };
    match (resolve(py, words), words) {
        (Err(error), Some(path)) if is_missing(&error) && convert::is_path(path)? => {
            let path = convert::path(path)?;
            errors::warn(
                py,
                format_args!("{} does not exist, so no word is valid", path.display()),
            )?;
            from_iterable(&PyList::empty(py))
        }
        (lexicon, _) => Ok(lexicon?.get().words.clone()),
    }
}

pub fn from_iterable(words: &Bound<'_, PyAny>) -> PyResult<lexitile::Lexicon> {
    let py = words.py();
    if let Ok(lexicon) = words.cast::<Lexicon>() {
        return Ok(lexicon.get().words.clone());
    }
    let is_text = words.is_instance_of::<PyString>()
        || words.is_instance_of::<PyBytes>()
        || words.is_instance_of::<PyByteArray>();
    if is_text {
        return Err(errors::wrong_type("words", "an iterable of words, such as a list", words));
    }
    let mut failure = None;
    let entries = words.try_iter()?.map_while(|item| {
        let entry =
            py.check_signals().and(item).and_then(|item| convert::owned_text(&item, "a word"));
        entry.map_err(|error| failure = Some(error)).ok()
    });
    let list = WordList::from_entries(entries);
    let list = failure.map_or(list.or_raise(), Err)?;
    list.warnings().iter().try_for_each(|warning| errors::warn(py, warning))?;
    interrupt::in_background(py, move || list.to_lexicon())?.or_raise()
}

fn from_file(py: Python<'_>, path: &Path) -> PyResult<Py<Lexicon>> {
    let compiled = file_cache::get(path, || {
        let (words, warnings) =
            read(py, path, ListOptions::default(), |list| Ok(list.to_lexicon()?))?;
        Ok((Py::new(py, Lexicon::from(words))?, warnings))
    })?;
    let (lexicon, warnings) = &*compiled;
    warn_of(py, path, warnings).map(|()| lexicon.clone_ref(py))
}

/// Reads a file as a long call, and returns what `finish` makes of it, with its warnings.
fn read<T: Send + 'static>(
    py: Python<'_>,
    path: &Path,
    options: ListOptions,
    finish: fn(&WordList) -> Result<T, LoadError>,
) -> PyResult<(T, Vec<String>)> {
    let file = path.to_owned();
    let outcome = interrupt::in_background(py, move || {
        let list = WordList::load(file, &options)?;
        Ok((finish(&list)?, list.warnings().to_vec()))
    })?;
    outcome.map_err(|error| errors::load_error(&error, path))
}

fn warn_of(py: Python<'_>, path: &Path, warnings: &[String]) -> PyResult<()> {
    warnings
        .iter()
        .try_for_each(|warning| errors::warn(py, format_args!("{}: {warning}", path.display())))
}

fn options(
    encoding: Option<&Bound<'_, PyString>>,
    fold_accents: bool,
    skip_capitalized: bool,
) -> ListOptions {
    let mut options = ListOptions::default();
    options.encoding = encoding.map(|name| convert::text(name).into_owned());
    (options.fold_accents, options.skip_capitalized) = (fold_accents, skip_capitalized);
    options
}

/// A file's words as a list: in lower case, in the file's order, and without repeats.
///
/// The options are those of `Lexicon.load`.
#[pyfunction]
#[pyo3(signature = (path, *, encoding=None, fold_accents=false, skip_capitalized=false))]
pub fn read_words(
    path: &Bound<'_, PyAny>,
    encoding: Option<&Bound<'_, PyString>>,
    fold_accents: bool,
    skip_capitalized: bool,
) -> PyResult<Vec<String>> {
    let (py, path) = (path.py(), convert::path(path)?);
    let (words, warnings) = read(
        py,
        &path,
        options(encoding, fold_accents, skip_capitalized),
        |list| Ok(list.words()),
    )?;
    warn_of(py, &path, &warnings).map(|()| words)
}

/// `Lexicon.load`, and the number of entries that it skipped. For the command line.
#[pyfunction]
#[pyo3(signature = (path, *, encoding=None, fold_accents=false, skip_capitalized=false))]
pub fn load_counting(
    path: &Bound<'_, PyAny>,
    encoding: Option<&Bound<'_, PyString>>,
    fold_accents: bool,
    skip_capitalized: bool,
) -> PyResult<(Lexicon, usize)> {
    let (py, path) = (path.py(), convert::path(path)?);
    let compile = |list: &WordList| Ok((list.to_lexicon()?.into(), list.skipped()));
    let (loaded, warnings) =
        read(py, &path, options(encoding, fold_accents, skip_capitalized), compile)?;
    warn_of(py, &path, &warnings).map(|()| loaded)
}

/// Replace a file, whole or not at all. For the command line.
#[pyfunction]
pub fn write_atomically(path: &Bound<'_, PyAny>, data: &[u8]) -> PyResult<()> {
    let (py, path) = (path.py(), convert::path(path)?);
    py.detach(|| lexitile::write_atomically(&path, data))
        .map_err(|error| errors::file_error(&error, &path))
}
