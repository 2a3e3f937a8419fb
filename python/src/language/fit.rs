//! The warning for tiles or dice that cannot spell a dictionary's words.

use lexitile::{Lexicon, Misfit, WordGraph};
use pyo3::prelude::*;

use crate::errors;

pub const OTHER_TILES: &str = "give other tiles with tiles=";

/// Warns of what `find` says that the `pieces` lack, with the `remedy` for them.
pub fn check_fit(
    py: Python<'_>,
    pieces: &str,
    words: &Lexicon,
    remedy: &str,
    find: impl FnOnce() -> Option<Misfit> + Send,
) -> PyResult<()> {
    let Some(misfit) = py.detach(find) else { return Ok(()) };
    let first = match words.language_name() {
        Some(_) => "",
        None => "name the list's language with language=, or ",
    };
    errors::doubt(py, format_args!("the {pieces} have {misfit}: {first}{remedy}"))
}
