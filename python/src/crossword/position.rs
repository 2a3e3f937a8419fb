//! `Position`, as the other classes hold it. What Python sees of it is in `position_methods.rs`.

use lexitile::crossword::{BoardWord, Error};
use pyo3::prelude::*;

use super::CorePosition;
use crate::errors::Raised;

/// A board, a rack and the scores, as the player to move sees them. It never changes.
///
/// `cgp` is a line such as "15/15/.../15 AEINRST/ 0/0 0", or None for an empty board. Its opcodes
/// give the rules unless `rules` does. `words=None` is the built-in games list.
#[pyclass(frozen, eq, module = "lexitile.crossword")]
#[derive(PartialEq)]
pub struct Position(pub CorePosition);

impl Position {
    /// The words on the board that are `wanted`, each written as a play.
    pub fn board_words(&self, wanted: fn(&BoardWord) -> bool) -> Vec<String> {
        self.0.board_words().filter(wanted).map(|word| word.to_string()).collect()
    }

    /// Raises an error of this position, naming each invalid word.
    pub fn explain<T>(&self, result: Result<T, Error>) -> PyResult<T> {
        result.map_err(|error| error.worded(self.0.explain(&error)))
    }
}
