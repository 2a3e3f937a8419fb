//! The live view that `Board.get_entries` returns.

use std::sync::{Arc, Mutex};

use lexitile::Error;
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyIterator, PyList},
};

use super::{
    letter::{self, Letter},
    squares::{self, Squares},
};
use crate::{
    convert::{self, Selection},
    errors::OrRaise,
    value::{self, Reduced, lock},
};

/// A board's squares, as a list of fixed length. A copy of it is a plain list.
#[pyclass(frozen, sequence, module = "lexitile._native")]
pub struct Entries(pub Arc<Mutex<Squares>>);

impl Entries {
    fn list<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, squares::lend(&self.0))
    }
}

#[pymethods]
impl Entries {
    fn __len__(&self) -> usize {
        lock(&self.0).board().entries().len()
    }

    fn __getitem__<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let letters = squares::lend(&self.0);
        Selection::new(key, "square", letters.len())?
            .get(key.py(), |at| Ok(letters[at].as_ref().map(Letter::share)))
    }

    fn __setitem__(&self, key: &Bound<'_, PyAny>, value: &Bound<'_, PyAny>) -> PyResult<()> {
        let (squares, entries) = match Selection::new(key, "square", self.__len__())? {
            Selection::One(square) => (vec![square], vec![letter::entry(value)?]),
            Selection::Slice(squares) => {
                (squares, convert::counted_items(value, "entries", letter::entry)?)
            }
        };
        if entries.len() != squares.len() {
            let allowed = "one for each square of the slice";
            return Err(Error::WrongCount { what: "entries", given: entries.len(), allowed })
                .or_raise();
        }
        let mut board = lock(&self.0);
        squares.into_iter().zip(entries).for_each(|(at, entry)| board.set(at, entry));
        Ok(())
    }

    fn __delitem__(&self, _key: &Bound<'_, PyAny>) -> PyResult<()> {
        Err(PyTypeError::new_err("a board keeps its length: assign None to clear a square"))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.list(py)?.try_iter()
    }

    /// The first square with this entry.
    fn index(&self, value: &Bound<'_, PyAny>) -> PyResult<usize> {
        let missing = Error::NotFound("no square has that entry");
        self.list(value.py())?.index(value).map_err(|_| missing).or_raise()
    }

    /// How many squares have this entry.
    fn count(&self, value: &Bound<'_, PyAny>) -> PyResult<usize> {
        self.list(value.py())?.as_sequence().count(value)
    }

    fn __eq__(&self, other: &Bound<'_, PyAny>) -> PyResult<bool> {
        self.list(other.py())?.eq(other)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        value::repr(py, self.list(py)?)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let copies = letter::wrap_all(lock(&self.0).board().entries());
        (py.get_type::<PyList>(), (copies,)).into_pyobject(py)
    }
}
