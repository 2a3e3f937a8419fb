//! `sheets`.

use lexitile::{Error, Sheets, WordGraph, Wording};
use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyString},
};

use super::{conditions::word_or_words, grid::Grid, scorer::Setup};
use crate::{
    convert::{self, Int, Named, Text},
    errors::{self, OrRaise},
    language,
    lexicon::{self, Lexicon},
};

const MAX_SHEETS: usize = 100_000;

/// HTML to print: a page for each grid, followed by the answer keys.
///
/// `hidden` are the words to find, which every grid must have. The pages speak `language`, by default
/// that of the words, and `wording` replaces any of their phrases.
#[pyfunction]
#[pyo3(
    signature = (grids, words=None, *, title=None, hidden=None, language=None, min_length=None, wording=None),
    text_signature = "(grids, words=None, *, title=None, hidden=(), language=None, min_length=None, wording=None)"
)]
pub fn sheets(
    grids: &Bound<'_, PyAny>,
    words: Option<&Bound<'_, PyAny>>,
    title: Option<Text>,
    hidden: Option<&Bound<'_, PyAny>>,
    language: Option<&Bound<'_, PyAny>>,
    min_length: Option<Int>,
    wording: Option<&Bound<'_, PyAny>>,
) -> PyResult<String> {
    let (py, spoken) = (grids.py(), language::language(language)?);
    let words = match (words, language) {
        (Some(words), Some(language)) => lexicon::undotted(py, Some(&read_in(words, language)?))?,
        _ => lexicon::undotted(py, words)?,
    };
    let grids = all_grids(grids, words.get()).named("grids")?;
    let edition = grids.iter().map(|grid| grid.edition).min().unwrap_or_default();
    let grids = Vec::from_iter(grids.into_iter().map(|grid| grid.faces));

    let spoken = spoken.as_ref().map_or(words.get().words.language_name(), |it| it.name());
    let mut phrases = replaced(Wording::of(spoken), wording).named("wording")?;
    title.map(|title| phrases.set("title", &title)).transpose().or_raise()?;
    let mut sheets = Sheets::default();
    (sheets.hidden, sheets.wording) = (word_or_words(hidden).named("hidden")?, Some(phrases));

    let setup = Setup::new(min_length, None)?.rules_of(edition);
    match setup.run(words.bind(py), |scorer| scorer.sheets(&grids, &sheets))? {
        lacking @ Err(Error::CannotContain { index, .. }) => {
            lacking.or_raise_about(|| errors::quoted(&sheets.hidden[index]))
        }
        html => html.or_raise(),
    }
}

/// A Lexicon as it is, and a file or a list of words as `language` spells it.
fn read_in<'py>(
    words: &Bound<'py, PyAny>,
    language: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    let class = words.py().get_type::<Lexicon>();
    let keywords = [("language", language)].into_py_dict(words.py())?;
    if words.is_instance(&class)? {
        Ok(words.clone())
    } else if convert::is_path(words)? {
        class.call_method("load", (words,), Some(&keywords))
    } else {
        class.call((words,), Some(&keywords))
    }
}

/// One grid, or any iterable of them.
fn all_grids(given: &Bound<'_, PyAny>, words: &Lexicon) -> PyResult<Vec<Grid>> {
    let convert = |grid: &Bound<'_, PyAny>| Grid::convert(grid, words.language.as_deref());
    if given.is_instance_of::<PyString>() || given.is_instance_of::<Grid>() {
        return Ok(vec![convert(given)?]);
    }
    let grids = convert::items(given, MAX_SHEETS, convert)?;
    let too_many = Error::Capacity { what: "sheets", limit: MAX_SHEETS };
    if grids.len() > MAX_SHEETS { Err(too_many).or_raise() } else { Ok(grids) }
}

fn replaced(mut wording: Wording, phrases: Option<&Bound<'_, PyAny>>) -> PyResult<Wording> {
    let Some(phrases) = phrases else { return Ok(wording) };
    let names = Wording::NAMES.map(|name| (name, name));
    let pairs = convert::mapping(phrases, "phrases", |name, text| {
        let name = name.extract::<Text>()?.among("the phrase", &names)?;
        Ok((name, convert::owned_text(text, "a phrase")?))
    })?;
    pairs.iter().try_for_each(|(name, text)| wording.set(name, text)).or_raise()?;
    Ok(wording)
}
