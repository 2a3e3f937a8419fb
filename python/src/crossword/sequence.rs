//! `Moves`.

use std::sync::{Mutex, MutexGuard};

use lexitile::{Error, crossword::Move as CoreMove};
use pyo3::{
    prelude::*,
    types::{PyIterator, PyList, PyString},
};

use super::{moves::Move, position::Position, values::Object};
use crate::{
    convert::{self, Selection},
    errors::OrRaise,
    value::{Reduced, lock},
};

/// Every legal play of a position, highest score first. `in` also takes a move's text.
#[pyclass(frozen, sequence, module = "lexitile.crossword")]
pub struct Moves {
    position: Py<Position>,
    /// The plays, and whether they are sorted yet: `len` needs no order.
    plays: Mutex<(Vec<CoreMove>, bool)>,
}

impl Moves {
    pub fn new(position: &Bound<'_, Position>, plays: Vec<CoreMove>) -> Self {
        Self { position: position.clone().unbind(), plays: Mutex::new((plays, false)) }
    }

    fn sorted(&self) -> MutexGuard<'_, (Vec<CoreMove>, bool)> {
        let mut plays = lock(&self.plays);
        if !std::mem::replace(&mut plays.1, true) {
            plays.0.sort_unstable();
        }
        plays
    }

    fn list<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let plays = self.sorted().0.clone();
        PyList::new(py, plays.into_iter().map(|play| Move::new(self.position.bind(py), play)))
    }

    fn find(&self, value: &Bound<'_, PyAny>) -> Option<usize> {
        let position = self.position.bind(value.py());
        let action = match value.cast::<PyString>() {
            Ok(text) => position.get().0.read_move(&convert::text(text)).ok()?,
            Err(_) => {
                let given = value.cast::<Move>().ok()?.get();
                self.sorted().0.binary_search(&given.action).ok()?;
                (Move::new(position, given.action) == *given).then_some(given.action)?
            }
        };
        self.sorted().0.binary_search(&action).ok()
    }
}

#[pymethods]
impl Moves {
    /// Where a Move or its text is. Raises NotFoundError if it is not here.
    fn index(&self, value: &Bound<'_, PyAny>) -> PyResult<usize> {
        self.find(value).ok_or(Error::NotFound("that is not among the plays")).or_raise()
    }

    /// 1 if a Move or its text is here, and otherwise 0.
    fn count(&self, value: &Bound<'_, PyAny>) -> usize {
        self.__contains__(value).into()
    }

    fn __contains__(&self, value: &Bound<'_, PyAny>) -> bool {
        self.find(value).is_some()
    }

    fn __len__(&self) -> usize {
        lock(&self.plays).0.len()
    }

    fn __getitem__<'py>(&self, key: &Bound<'py, PyAny>) -> Object<'py> {
        let position = self.position.bind(key.py());
        Selection::new(key, "move", self.__len__())?
            .get(key.py(), |index| Ok(Move::new(position, self.sorted().0[index])))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.list(py)?.try_iter()
    }

    fn __eq__(&self, other: &Bound<'_, PyAny>) -> PyResult<bool> {
        let ours = self.list(other.py())?;
        match other.cast::<Self>() {
            Ok(theirs) => ours.eq(theirs.get().list(other.py())?),
            Err(_) => ours.eq(other),
        }
    }

    fn __repr__(&self) -> String {
        let (len, top) = (self.__len__(), self.sorted().0.first().copied());
        top.map_or("<Moves: none>".into(), |top| {
            let notation = self.position.get().0.notation(&top);
            format!("<Moves: {len}, from {notation} for {}>", top.score())
        })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        (py.get_type::<Position>().getattr("moves")?, (&self.position,)).into_pyobject(py)
    }
}
