//! TypeErrors that name their argument.
//!
//! PyO3 gives the name in a note, which Python 3.10 lacks and which `str(error)` leaves out. So each
//! type of argument here fails with an `ArgumentError`, which puts that note in its message.

use std::ops::Deref;

use pyo3::{exceptions::PyTypeError, prelude::*};

use crate::errors;

/// An argument that PyO3 itself converts.
pub struct Arg<T>(pub T);

impl<'a, 'py, T: FromPyObject<'a, 'py>> FromPyObject<'a, 'py> for Arg<T> {
    type Error = PyErr;

    fn extract(object: Borrowed<'a, 'py, PyAny>) -> PyResult<Self> {
        object.extract().map(Self).map_err(Into::into).nameable()
    }
}

impl<T> Deref for Arg<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// For `from_py_with`. Unlike an [`Arg`] it takes a literal default, which `help()` can show.
pub fn flag(object: &Bound<'_, PyAny>) -> PyResult<bool> {
    object.extract().nameable()
}

pub trait Named {
    /// Raises a TypeError again, for PyO3 to name.
    fn nameable(self) -> Self;

    /// Raises a TypeError again, under the argument's name.
    fn named(self, name: &str) -> Self;
}

impl<T> Named for PyResult<T> {
    #[inline]
    fn nameable(self) -> Self {
        self.map_err(|error| reworded(error, ""))
    }

    #[inline]
    fn named(self, name: &str) -> Self {
        self.map_err(|error| reworded(error, &format!("argument '{name}': ")))
    }
}

#[cold]
fn reworded(error: PyErr, prefix: &str) -> PyErr {
    Python::attach(|py| {
        // One with a traceback comes from the caller's own code, such as a generator.
        if error.is_instance_of::<PyTypeError>(py) && error.traceback(py).is_none() {
            return errors::named("ArgumentError", format_args!("{prefix}{}", error.value(py)));
        }
        error
    })
}
