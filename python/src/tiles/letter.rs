//! `Letter`.

use std::sync::{Arc, Mutex};

use pyo3::prelude::*;

use crate::{
    convert::{Character, Int},
    errors, subclass,
    value::{self, Reduced, lock},
};

/// A tile: one character, kept as given, and its points (-32768 to 32767). `?` is the blank.
///
/// Hands and boards store and hand out copies, but `Board.get_entries()` has the board's own letters.
#[pyclass(frozen, subclass, module = "lexitile")]
pub struct Letter(Arc<Mutex<lexitile::Letter>>);

impl From<lexitile::Letter> for Letter {
    fn from(letter: lexitile::Letter) -> Self {
        Self(Arc::new(Mutex::new(letter)))
    }
}

impl Letter {
    pub fn value(&self) -> lexitile::Letter {
        *lock(&self.0)
    }

    /// The same letter: a change to either is a change to both.
    pub fn share(&self) -> Self {
        Self(self.0.clone())
    }
}

/// A slot or a square for Python.
pub fn wrap(entry: Option<lexitile::Letter>) -> Option<Letter> {
    entry.map(Letter::from)
}

pub fn wrap_all(entries: &[Option<lexitile::Letter>]) -> Vec<Option<Letter>> {
    entries.iter().copied().map(wrap).collect()
}

/// A slot or a square from Python.
pub fn entry(object: &Bound<'_, PyAny>) -> PyResult<Option<lexitile::Letter>> {
    match object.cast::<Letter>() {
        Ok(letter) => Ok(Some(letter.get().value())),
        Err(_) if object.is_none() => Ok(None),
        Err(_) => Err(errors::wrong_type("an entry", "a Letter or None", object)),
    }
}

#[pymethods]
impl Letter {
    #[new]
    #[pyo3(signature = (*_args, **_keywords), text_signature = "(letter, points)")]
    fn new(_args: &Bound<'_, PyAny>, _keywords: Option<&Bound<'_, PyAny>>) -> Self {
        lexitile::Letter::new(lexitile::BLANK, 0).into()
    }

    fn __init__(&self, letter: Character, points: Int) -> PyResult<()> {
        *lock(&self.0) = lexitile::Letter::new(letter.0, points.points("points")?);
        Ok(())
    }

    /// The character.
    fn get_letter(&self) -> char {
        self.value().letter()
    }

    /// The points.
    fn get_points(&self) -> i16 {
        self.value().points()
    }

    /// Change the character.
    fn set_letter(&self, letter: Character) -> PyResult<()> {
        lock(&self.0).set_letter(letter.0);
        Ok(())
    }

    /// Change the points.
    fn set_points(&self, points: Int) -> PyResult<()> {
        points.points("points").map(|points| lock(&self.0).set_points(points))
    }

    /// The character.
    #[getter(letter)]
    fn read_letter(&self) -> char {
        self.get_letter()
    }

    #[setter(letter)]
    fn write_letter(&self, letter: Character) -> PyResult<()> {
        self.set_letter(letter)
    }

    /// The points.
    #[getter(points)]
    fn read_points(&self) -> i16 {
        self.get_points()
    }

    #[setter(points)]
    fn write_points(&self, points: Int) -> PyResult<()> {
        self.set_points(points)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.value() == other.value()
    }

    fn __str__(&self) -> String {
        self.value().to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Letter({}, {})", value::repr(py, self.get_letter())?, self.get_points()))
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Reduced<'py> {
        let (py, tile) = (this.py(), this.get().value());
        let plain = (py.get_type::<Self>(), (tile.letter(), tile.points()));
        subclass::reduce(this, plain.into_pyobject(py)?)
    }
}
