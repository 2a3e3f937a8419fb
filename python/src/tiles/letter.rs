//! `Letter`.

use std::sync::Mutex;

use pyo3::{prelude::*, types::PyString};

use crate::{
    convert::{self, Int},
    errors,
    value::{self, Reduced, lock},
};

/// A tile: one character, kept as given, and its points (-32768 to 32767). `?` is the blank.
///
/// It is a value: hands and boards store and hand out copies.
#[pyclass(frozen, module = "lexitile")]
pub struct Letter(Mutex<lexitile::Letter>);

impl From<lexitile::Letter> for Letter {
    fn from(letter: lexitile::Letter) -> Self {
        Self(Mutex::new(letter))
    }
}

impl Letter {
    pub fn value(&self) -> lexitile::Letter {
        *lock(&self.0)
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
    fn new(letter: &Bound<'_, PyString>, points: Int) -> PyResult<Self> {
        Ok(lexitile::Letter::new(convert::character(letter)?, points.points("points")?).into())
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
    fn set_letter(&self, letter: &Bound<'_, PyString>) -> PyResult<()> {
        convert::character(letter).map(|letter| lock(&self.0).set_letter(letter))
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
    fn write_letter(&self, letter: &Bound<'_, PyString>) -> PyResult<()> {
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

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        (py.get_type::<Self>(), (self.get_letter(), self.get_points())).into_pyobject(py)
    }
}
