//! What a dictionary's searches share.

use lexitile::{AnagramOrder, Anagrams, Error, Lexicon, Word, WordGraph};
use pyo3::prelude::*;

use crate::{
    convert::{Int, Text},
    errors::{self, OrRaise},
    interrupt, results,
};

pub const ORDERS: [(&str, AnagramOrder); 4] = [
    ("alphabet", AnagramOrder::Alphabet),
    ("length", AnagramOrder::Length),
    ("score", AnagramOrder::Score),
    ("probability", AnagramOrder::Probability),
];

/// People type the wildcards of other programs, and would take no result for an answer.
pub fn note_strays(py: Python<'_>, text: &str, wildcards: &str, advice: &str) -> PyResult<()> {
    let Some(stray) = lexitile::stray_character(text, wildcards) else { return Ok(()) };
    let stray = errors::quoted(&stray.to_string());
    errors::doubt(py, format_args!("{stray} is in no word: {advice}"), &[])
}

pub fn to_list(
    py: Python<'_>,
    words: impl Iterator<Item = Result<Word, Error>> + Send,
) -> PyResult<Bound<'_, PyAny>> {
    interrupt::detached(py, || results::WordLines::gather(words))?.or_raise()?.into_list(py)
}

pub fn anagrams<'a>(
    py: Python<'_>,
    words: &'a Lexicon,
    letters: Text,
    use_all: bool,
    min_length: Int,
) -> PyResult<Anagrams<&'a Lexicon>> {
    note_strays(py, &words.spell(&letters), "?", "? is a blank")?;
    let search =
        words.anagrams(&letters).or_raise()?.min_length(min_length.at_least("min_length", 0)?);
    Ok(if use_all { search.use_all() } else { search })
}
