//! The built-in dictionaries, by name. A process makes each once.

use lexitile::{EnglishSize, WordGraph};
use pyo3::{prelude::*, sync::PyOnceLock};

use super::class::{CoreLexicon, Lexicon};
use crate::value;

pub const SIZES: [(&str, EnglishSize); 4] = [
    ("small", EnglishSize::Small),
    ("medium", EnglishSize::Medium),
    ("large", EnglishSize::Large),
    ("games", EnglishSize::Games),
];

fn english(size: EnglishSize, family: bool) -> CoreLexicon {
    if family { CoreLexicon::english_family(size) } else { CoreLexicon::english(size) }
}

pub fn shared(py: Python<'_>, size: EnglishSize, family: bool) -> PyResult<Py<Lexicon>> {
    static LOADED: [[PyOnceLock<Py<Lexicon>>; 2]; SIZES.len()] =
        [const { [const { PyOnceLock::new() }; 2] }; SIZES.len()];
    let load = || Py::new(py, Lexicon::from(english(size, family)));
    Ok(value::once(py, &LOADED[size as usize][usize::from(family)], load)?.clone_ref(py))
}

/// The name and size of the built-in dictionary that `words` is, and whether it is a family list.
pub fn identify(words: &CoreLexicon) -> Option<(&'static str, EnglishSize, bool)> {
    let mut all = SIZES.iter().flat_map(|&(name, size)| [(name, size, false), (name, size, true)]);
    all.find(|&(_, size, family)| english(size, family).as_bytes() == words.as_bytes())
}
