//! The `words=` argument.

use std::path::PathBuf;

use lexitile::{EnglishSize, ListOptions};
use pyo3::{
    exceptions::{PyFileNotFoundError, PyNotADirectoryError},
    prelude::*,
    types::PyList,
};

use super::{
    built_in,
    class::{CoreLexicon, Lexicon},
    file::ListFile,
    file_cache, iterable,
};
use crate::{convert, errors};

/// The dictionary that `words=` names.
#[pyfunction(name = "resolve_words")]
pub fn resolve(py: Python<'_>, words: Option<&Bound<'_, PyAny>>) -> PyResult<Py<Lexicon>> {
    let Some(words) = words else { return built_in::shared(py, EnglishSize::default(), false) };
    if let Ok(lexicon) = words.cast::<Lexicon>() {
        Ok(lexicon.clone().unbind())
    } else if convert::is_path(words)? {
        from_file(py, convert::path(words)?)
    } else {
        Py::new(py, Lexicon::from(iterable::compile(words, None)?))
    }
}

/// The `words=` to open a save with: those given, or else the built-in list that it names.
pub fn for_save<'py>(
    py: Python<'py>,
    save: &[u8],
    words: Option<&Bound<'py, PyAny>>,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    match (words, CoreLexicon::english_for_save(save).as_ref().and_then(built_in::identify)) {
        (None, Some((_, size, family))) => {
            Ok(Some(built_in::shared(py, size, family)?.into_bound(py).into_any()))
        }
        _ => Ok(words.cloned()),
    }
}

/// [`resolve`] for the games whose pieces are single letters, where Catalan `l·l` is two Ls.
pub fn undotted(py: Python<'_>, words: Option<&Bound<'_, PyAny>>) -> PyResult<Py<Lexicon>> {
    Lexicon::undotted(resolve(py, words)?.bind(py))
}

/// [`undotted`] for a game that keeps the core's dictionary.
pub fn undotted_words(
    py: Python<'_>,
    words: Option<&Bound<'_, PyAny>>,
) -> PyResult<lexitile::Lexicon> {
    Ok(undotted(py, words)?.get().words.clone())
}

/// [`undotted_words`] for `Board`, which takes a missing file for an empty list.
pub fn words_or_none(
    py: Python<'_>,
    given: Option<&Bound<'_, PyAny>>,
) -> PyResult<lexitile::Lexicon> {
    let is_missing = |error: &PyErr| {
        error.value(py).is_instance_of::<PyFileNotFoundError>()
            || error.value(py).is_instance_of::<PyNotADirectoryError>()
    };
    match (undotted_words(py, given), given) {
        (Err(error), Some(path)) if is_missing(&error) && convert::is_path(path)? => {
            let path = convert::path(path)?;
            let problem = format!("{} does not exist, so no word is valid", path.display());
            errors::warn(py, problem, &[])?;
            iterable::compile(&PyList::empty(py), None)
        }
        (lexicon, _) => lexicon,
    }
}

fn from_file(py: Python<'_>, path: PathBuf) -> PyResult<Py<Lexicon>> {
    let file = ListFile { path, options: ListOptions::default() };
    let compiled = file_cache::get(&file.path, || file.compile(py))?;
    compiled.warn(py, &file.path).map(|()| compiled.value.clone_ref(py))
}
