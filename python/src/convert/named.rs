//! TypeErrors that name their argument. PyO3 only adds a note, which Python 3.10 lacks and which
//! `str(error)` leaves out.

use std::convert::Infallible;

use pyo3::{exceptions::PyTypeError, prelude::*};

/// An argument whose conversion may have failed. [`named!`] opens it.
pub struct Arg<T>(PyResult<T>);

impl<T> Arg<T> {
    /// A default value.
    pub const fn of(value: T) -> Self {
        Self(Ok(value))
    }
}

impl<'a, 'py, T: FromPyObject<'a, 'py>> FromPyObject<'a, 'py> for Arg<T> {
    type Error = Infallible;

    #[inline]
    fn extract(object: Borrowed<'a, 'py, PyAny>) -> Result<Self, Infallible> {
        Ok(Self(object.extract().map_err(Into::into)))
    }
}

pub trait Named {
    type Value;

    /// The value, or its error. A TypeError is raised again under the argument's name.
    fn named(self, name: &str) -> PyResult<Self::Value>;
}

impl<T> Named for PyResult<T> {
    type Value = T;

    #[inline]
    fn named(self, name: &str) -> PyResult<T> {
        self.map_err(|error| in_argument(name, error))
    }
}

impl<T> Named for Arg<T> {
    type Value = T;

    #[inline]
    fn named(self, name: &str) -> PyResult<T> {
        self.0.named(name)
    }
}

impl<T> Named for Option<Arg<T>> {
    type Value = Option<T>;

    #[inline]
    fn named(self, name: &str) -> PyResult<Option<T>> {
        self.map(|argument| argument.named(name)).transpose()
    }
}

#[cold]
fn in_argument(name: &str, error: PyErr) -> PyErr {
    Python::attach(|py| {
        // One with a traceback comes from the caller's own code, such as a generator.
        if error.get_type(py).is(py.get_type::<PyTypeError>()) && error.traceback(py).is_none() {
            return PyTypeError::new_err(format!("argument '{name}': {}", error.value(py)));
        }
        error
    })
}

/// Replaces each [`Arg`] with its value, or returns its error.
macro_rules! named {
    ($($name:ident),+) => {
        $(let $name = $crate::convert::Named::named($name, stringify!($name))?;)+
    };
}
pub(crate) use named;
