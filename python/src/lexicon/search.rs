//! The searches of a dictionary, from their arguments to their results.

use lexitile::{AnagramOrder, Anagrams, Error, Lexicon, TileSet, Word, WordGraph};
use pyo3::{
    prelude::*,
    types::{PyDict, PyList},
};

use crate::{
    convert::{Arg, Choice, Int, Text, named},
    errors::{self, OrRaise},
    interrupt::{self, should_stop},
    results,
};

const ORDERS: [(&str, AnagramOrder); 4] = [
    ("alphabet", AnagramOrder::Alphabet),
    ("length", AnagramOrder::Length),
    ("score", AnagramOrder::Score),
    ("probability", AnagramOrder::Probability),
];

/// People type the wildcards of other programs, and would take no result for an answer.
fn note_strays(py: Python<'_>, text: &str, wildcards: &str, advice: &str) -> PyResult<()> {
    lexitile::stray_character(text, wildcards).map_or(Ok(()), |stray| {
        errors::doubt(
            py,
            format_args!("{} is in no word: {advice}", errors::quoted(&stray.to_string())),
        )
    })
}

pub fn to_list(
    py: Python<'_>,
    words: impl Iterator<Item = Result<Word, Error>> + Send,
) -> PyResult<Bound<'_, PyAny>> {
    interrupt::detached(py, || results::WordLines::gather(words))?.or_raise()?.into_list(py)
}

pub fn matches<'py>(
    py: Python<'py>,
    words: &Lexicon,
    pattern: &str,
) -> PyResult<Bound<'py, PyAny>> {
    lexitile::check_pattern(pattern)
        .or_raise_about(|| format!("pattern {}", errors::quoted(pattern)))?;
    // Between brackets, ^ and - have a meaning.
    let wildcards = if pattern.contains('[') { "?*[]^-·" } else { "?*·" };
    note_strays(
        py,
        &words.spell(pattern),
        wildcards,
        "? is one letter, * any run and [aeiou] one of those",
    )?;
    to_list(py, words.matches(pattern).until(should_stop))
}

pub fn anagrams<'a>(
    py: Python<'_>,
    words: &'a Lexicon,
    letters: Arg<Text>,
    use_all: Arg<bool>,
    min_length: Arg<Int>,
) -> PyResult<Anagrams<&'a Lexicon>> {
    named!(letters, use_all, min_length);
    note_strays(py, &words.spell(&letters), "?", "? is a blank")?;
    let search =
        words.anagrams(&letters).or_raise()?.min_length(min_length.at_least("min_length", 0)?);
    Ok(if use_all { search.use_all() } else { search })
}

pub fn study<'py>(
    py: Python<'py>,
    search: Anagrams<&Lexicon>,
    tiles: &TileSet,
    sort: Arg<Choice>,
) -> PyResult<Bound<'py, PyList>> {
    named!(sort);
    let (order, entries) = (sort.among("sort", &ORDERS)?, PyList::empty(py));
    for found in interrupt::detached(py, || search.study(tiles, order, should_stop))?.or_raise()? {
        let entry = PyDict::new(py);
        entry.set_item("word", found.word())?;
        entry.set_item("blanks", Vec::from_iter(found.blanks()))?;
        entry.set_item("score", found.score())?;
        entry.set_item("probability", found.probability())?;
        py.check_signals().and_then(|()| entries.append(entry))?;
    }
    Ok(entries)
}
