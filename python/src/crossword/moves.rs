//! `Move`.

use lexitile::crossword::{Direction, Equity, Error, Illegal, Move as CoreMove};
use pyo3::{
    prelude::*,
    types::{PyDict, PyString, PyType},
};

use super::{CorePosition, engine, position::Position, values};
use crate::{
    convert,
    errors::{self, OrRaise},
    value::{Reduced, hash, repr},
};

/// A play, an exchange or a pass. `str()` gives its notation, which `Position.move` reads back.
#[pyclass(frozen, eq, module = "lexitile.crossword")]
pub struct Move {
    pub action: CoreMove,
    position: Py<Position>,
    /// With none, the default leave values give it when it is asked for.
    equity: Option<Equity>,
}

impl Move {
    pub fn new(position: &Bound<'_, Position>, action: CoreMove) -> Self {
        Self { action, position: position.clone().unbind(), equity: None }
    }

    pub fn valued(self, equity: Equity) -> Self {
        Self { equity: Some(equity), ..self }
    }

    /// A Move, or text for `read`, as a move that can be made in `position`.
    pub fn argument(
        position: &Position,
        given: &Bound<'_, PyAny>,
        read: fn(&CorePosition, &str) -> Result<CoreMove, Error>,
    ) -> PyResult<CoreMove> {
        if let Ok(text) = given.cast::<PyString>() {
            return position.explain(read(&position.0, &convert::text(text)));
        }
        let wrong = |_| errors::wrong_type("a move", "a Move or a str", given);
        let given = given.cast::<Self>().map_err(wrong)?.get();
        // A move names its tiles by their places in the set.
        if given.core().rules().tiles() != position.0.rules().tiles() {
            return Err(Error::from(Illegal::Stale)).or_raise();
        }
        position.explain(position.0.after(&given.action)).map(|_| given.action)
    }

    fn core(&self) -> &CorePosition {
        &self.position.get().0
    }

    fn formed(&self) -> impl Iterator<Item = (String, bool)> {
        self.core().words_formed(&self.action).map(|(word, is_valid)| (word.to_string(), is_valid))
    }
}

/// Equal when they lay the same tiles on the same squares, for the same word and score.
impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        self.action == other.action && self.__str__() == other.__str__()
    }
}

#[pymethods]
impl Move {
    /// "play", "exchange" or "pass".
    #[getter]
    fn kind(&self) -> &'static str {
        values::kind(&self.action)
    }

    /// The points that it scores.
    #[getter]
    fn score(&self) -> i32 {
        self.action.score()
    }

    /// The score, plus what the tiles that it keeps are worth.
    #[getter]
    fn equity(&self) -> f64 {
        let leaves = || engine::default_leaves(self.core().rules().tiles());
        values::points(self.equity.unwrap_or_else(|| self.core().equity(&self.action, &leaves())))
    }

    /// The main word in lower case, or "" if no tile is laid.
    #[getter]
    fn word(&self) -> String {
        self.formed().next().map(|(word, _)| word).unwrap_or_default()
    }

    /// Every word that it forms, in lower case and the main one first.
    #[getter]
    fn words(&self) -> Vec<String> {
        self.formed().map(|(word, _)| word).collect()
    }

    /// Those of its words that the dictionary lacks.
    #[getter]
    fn invalid_words(&self) -> Vec<String> {
        self.formed().filter(|(_, is_valid)| !is_valid).map(|(word, _)| word).collect()
    }

    /// The tiles that leave the rack, in the order laid. A played blank is in lower case.
    #[getter]
    fn tiles(&self) -> String {
        self.core().rules().show(self.action.tiles()).to_string()
    }

    /// The tiles that stay on the rack.
    #[getter]
    fn leave(&self) -> String {
        self.core().rules().show(self.core().leave(&self.action).tiles()).to_string()
    }

    /// "across" or "down", or None if no tile is laid.
    #[getter]
    fn direction(&self) -> Option<&'static str> {
        self.action.place().map(|(_, way)| if way == Direction::Across { "across" } else { "down" })
    }

    /// A dict of the Tile that it lays on each (row, col), counted from 0.
    #[getter]
    fn placements<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        values::placements(py, self.core().placements(&self.action), self.core().rules().tiles())
    }

    /// The position that it is made in.
    #[getter]
    fn position(&self, py: Python<'_>) -> Py<Position> {
        self.position.clone_ref(py)
    }

    fn _repr_svg_(this: &Bound<'_, Self>) -> PyResult<String> {
        values::picture(this.py(), (&this.get().position, this))
    }

    fn __str__(&self) -> String {
        self.core().notation(&self.action).to_string()
    }

    fn __hash__(&self) -> u64 {
        hash(self.action)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("<Move {} for {}>", repr(py, self.__str__())?, self.score()))
    }

    /// Opens a pickle. `equity` is in hundredths.
    #[classmethod]
    fn _restore(
        _class: &Bound<'_, PyType>,
        position: &Bound<'_, Position>,
        text: &str,
        equity: Option<i32>,
    ) -> PyResult<Self> {
        let action = position.get().explain(position.get().0.read_move(text))?;
        Ok(Self { equity: equity.map(Equity), ..Self::new(position, action) })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let parts = (&self.position, self.__str__(), self.equity.map(|equity| equity.0));
        (py.get_type::<Self>().getattr("_restore")?, parts).into_pyobject(py)
    }
}
