//! `EnhancedHand`.

use std::sync::Mutex;

use pyo3::{
    prelude::*,
    types::{PyIterator, PyList, PyString, PyType},
};

use super::letter::{self, Letter};
use crate::{
    convert::{self, Arg, Int, Named, Selection, Text},
    errors::{self, OrRaise},
    subclass,
    value::{Reduced, lock},
};

/// Up to eight slots, each empty or holding a Letter.
///
/// Give a number of empty slots (clamped to 0..8), or another hand to copy.
#[pyclass(frozen, subclass, sequence, module = "lexitile")]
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
        let wrong = |_| errors::wrong_type("it", "an int or an EnhancedHand", &object);
        let size: Int = object.extract().map_err(wrong).nameable()?;
        let size = if size.saturated() < 0 { 0 } else { size.index() };
        Ok(Self(lexitile::EnhancedHand::with_size(size)))
    }
}

#[pymethods]
impl EnhancedHand {
    /// The most slots in a hand.
    #[classattr]
    const MAX_SIZE: usize = lexitile::EnhancedHand::MAX_SIZE;

    #[new]
    #[pyo3(signature = (*_args, **_keywords), text_signature = "(size=8)")]
    fn new(_args: &Bound<'_, PyAny>, _keywords: Option<&Bound<'_, PyAny>>) -> Self {
        lexitile::EnhancedHand::new().into()
    }

    #[pyo3(signature = (size=Source(lexitile::EnhancedHand::new())))]
    fn __init__(&self, size: Source) {
        *lock(&self.0) = size.0;
    }

    /// A full hand with one slot for each of a to z or `?`, at standard English points.
    #[classmethod]
    fn from_letters<'py>(class: &Bound<'py, PyType>, letters: Text) -> PyResult<Bound<'py, Self>> {
        let hand = lexitile::EnhancedHand::from_letters(&letters);
        let hand = hand.or_raise_about(|| errors::quoted(&letters))?;
        let made = class.call_method1("__new__", (class,))?.cast_into::<Self>()?;
        *lock(&made.get().0) = hand;
        Ok(made)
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
    fn insert(&self, letter: Arg<Bound<'_, Letter>>, index: Int) -> PyResult<()> {
        let result = lock(&self.0).insert(letter.get().value(), index.index());
        index.explain(result)
    }

    /// Empty a slot and return its letter, or None if it was empty.
    fn remove(&self, index: Int) -> PyResult<Option<Letter>> {
        let result = lock(&self.0).remove(index.index());
        index.explain(result).map(letter::wrap)
    }

    /// The first slot with exactly this character, or -1.
    fn index_of(&self, char: Arg<Bound<'_, PyString>>) -> PyResult<isize> {
        let slot = convert::only_character(&char).and_then(|char| self.value().index_of(char));
        Ok(slot.map_or(-1, |slot| slot as isize))
    }

    /// Whether the tiles can spell a word, in either case, counting repeats and blanks.
    fn can_form(&self, word: Text) -> bool {
        self.value().can_form(&word)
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

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Reduced<'py> {
        let (py, hand) = (this.py(), this.get().value());
        let plain = (py.get_type::<Self>(), (hand.size(),), letter::wrap_all(hand.slots()));
        subclass::reduce(this, plain.into_pyobject(py)?)
    }

    fn __setstate__(this: &Bound<'_, Self>, state: &Bound<'_, PyAny>) -> PyResult<()> {
        if subclass::restored(this, state)? {
            return Ok(());
        }
        let slots = convert::items(state, Self::MAX_SIZE, letter::entry)?;
        let mut hand = lexitile::EnhancedHand::with_size(slots.len());
        for (index, slot) in slots.into_iter().enumerate() {
            slot.map(|letter| hand.insert(letter, index)).transpose().or_raise()?;
        }
        *lock(&this.get().0) = hand;
        Ok(())
    }
}
