//! The warning for tiles or dice that cannot spell a dictionary's words.

use lexitile::{Lexicon, Misfit, Remedy, WordGraph};
use pyo3::prelude::*;

use crate::errors;

pub const OTHER_TILES: Remedy = Remedy::new("tiles", "", "for other tiles");
const LANGUAGE: Remedy = Remedy::new("language", "", "to name the list's language");

/// Warns of what `find` says that the `pieces` lack, with the `remedy` for them.
pub fn check_fit(
    py: Python<'_>,
    pieces: &str,
    words: &Lexicon,
    remedy: Remedy,
    find: impl FnOnce() -> Option<Misfit> + Send,
) -> PyResult<()> {
    let Some(misfit) = py.detach(find) else { return Ok(()) };
    let remedies: &[_] =
        if words.language_name().is_some() { &[remedy] } else { &[LANGUAGE, remedy] };
    errors::doubt(py, format_args!("the {pieces} have {misfit}"), remedies)
}
