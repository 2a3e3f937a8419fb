//! Words from an iterable of strings.

use lexitile::{Language, WordList};
use pyo3::{
    prelude::*,
    types::{PyByteArray, PyBytes, PyString},
};

use crate::{
    convert::{self, Named},
    errors::{self, OrRaise},
    interrupt,
};

pub fn compile(
    words: &Bound<'_, PyAny>,
    language: Option<&Language>,
) -> PyResult<lexitile::Lexicon> {
    let py = words.py();
    let is_text = words.is_instance_of::<PyString>()
        || words.is_instance_of::<PyBytes>()
        || words.is_instance_of::<PyByteArray>();
    if is_text {
        return Err(errors::wrong_type("words", "an iterable of words, such as a list", words));
    }
    if convert::table_rows(words)?.is_some() {
        return Err(errors::wrong_type("words", "one column of a table", words));
    }
    let mut failure = None;
    let entries = words.try_iter().named("words")?.map_while(|item| {
        let entry = py
            .check_signals()
            .and(item)
            .and_then(|item| convert::owned_text(&item, "each of the words"));
        entry.map_err(|error| failure = Some(error)).ok()
    });
    let list = WordList::from_entries(entries, language.unwrap_or(&Language::default()));
    let list = failure.map_or(list.or_raise(), Err)?;
    list.warnings().iter().try_for_each(|it| errors::warn(py, &it.problem, it.remedies))?;
    interrupt::detached(py, || list.to_lexicon_until(interrupt::should_stop))?.or_raise()
}
