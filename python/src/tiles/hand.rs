//! `EnhancedHand`.

use std::sync::Mutex;

use pyo3::{
    prelude::*,
    types::{PyIterator, PyList, PyString},
};

use super::letter::{self, Letter};
use crate::{
    convert::{self, Int, Selection},
    errors::{self, OrRaise},
    value::{Reduced, lock},
};

/// Up to eight slots, each empty or holding a Letter.
///
/// Give a number of empty slots (clamped to 0..8), or another hand to copy.
#[pyclass(frozen, sequence, module = "lexitile")]
pub struct EnhancedHand(pub Mutex<lexitile::EnhancedHand>);

impl From<lexitile::EnhancedHand> for EnhancedHand {
    fn from(hand: lexitile::EnhancedHand) -> Self {
        Self(Mutex::new(hand))
    }
}

impl EnhancedHand {
    pub fn value(&self) -> lexitile::EnhancedHand {
        lock(&self.0).clone()
    }
}

/// The constructor's one argument.
struct Source(lexitile::EnhancedHand);

impl<'py> FromPyObject<'_, 'py> for Source {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if let Ok(other) = object.cast::<EnhancedHand>() {
            return Ok(Self(other.get().value()));
        }
        let wrong = |_| errors::wrong_type("size", "an int or an EnhancedHand", &object);
        let size: Int = object.extract().map_err(wrong)?;
        Ok(Self(lexitile::EnhancedHand::with_size(if size.saturated() < 0 {
            0
        } else {
            size.index()
        })))
    }
}

#[pymethods]
impl EnhancedHand {
    /// The most slots in a hand.
    #[classattr]
    const MAX_SIZE: usize = lexitile::EnhancedHand::MAX_SIZE;

    #[new]
    #[pyo3(signature = (size=Source(lexitile::EnhancedHand::new())), text_signature = "(size=8)")]
    fn new(size: Source) -> Self {
        size.0.into()
    }

    /// A full hand with one slot for each of a to z or `?`, at standard English points.
    #[staticmethod]
    fn from_letters(letters: &Bound<'_, PyString>) -> PyResult<Self> {
        let letters = convert::text(letters);
        let hand = lexitile::EnhancedHand::from_letters(&letters);
        Ok(hand.or_raise_about(|| errors::quoted(&letters))?.into())
    }

    /// The number of slots, filled or not.
    fn get_size(&self) -> usize {
        lock(&self.0).size()
    }

    /// A copy of the letter in a slot, or None.
    fn get_letter(&self, index: Int) -> PyResult<Option<Letter>> {
        index.explain(self.value().letter(index.index())).map(letter::wrap)
    }

    /// Put a copy of a letter in an empty slot. Raises OutOfRangeError or OccupiedError.
    fn insert(&self, letter: &Letter, index: Int) -> PyResult<()> {
        let result = lock(&self.0).insert(letter.value(), index.index());
        index.explain(result)
    }

    /// Empty a slot and return its letter, or None if it was empty.
    fn remove(&self, index: Int) -> PyResult<Option<Letter>> {
        let result = lock(&self.0).remove(index.index());
        index.explain(result).map(letter::wrap)
    }

    /// The first slot with exactly this character, or -1.
    fn index_of(&self, char: &Bound<'_, PyString>) -> isize {
        let slot = convert::only_character(char).and_then(|char| self.value().index_of(char));
        slot.map_or(-1, |slot| slot as isize)
    }

    /// Whether the tiles can spell a word, in either case, counting repeats and blanks.
    fn can_form(&self, word: &Bound<'_, PyString>) -> bool {
        self.value().can_form(&convert::text(word))
    }

    fn __len__(&self) -> usize {
        self.get_size()
    }

    fn __getitem__<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let hand = self.value();
        Selection::new(key, "slot", hand.size())?
            .get(key.py(), |at| Ok(letter::wrap(hand.slots()[at])))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, letter::wrap_all(self.value().slots()))?.try_iter()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.value() == other.value()
    }

    fn __str__(&self) -> String {
        self.value().to_string()
    }

    fn __repr__(&self) -> String {
        format!("<EnhancedHand [{}]>", self.value())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let hand = self.value();
        (py.get_type::<Self>(), (hand.size(),), letter::wrap_all(hand.slots())).into_pyobject(py)
    }

    fn __setstate__(&self, state: &Bound<'_, PyAny>) -> PyResult<()> {
        let slots = convert::items(state, Self::MAX_SIZE, letter::entry)?;
        let mut hand = lexitile::EnhancedHand::with_size(slots.len());
        for (index, slot) in slots.into_iter().enumerate() {
            slot.map(|letter| hand.insert(letter, index)).transpose().or_raise()?;
        }
        *lock(&self.0) = hand;
        Ok(())
    }
}
