//! From the crossword's errors to exceptions.

use std::fmt::Display;

use lexitile::crossword::{Error, FileError};
use pyo3::prelude::*;

use super::values;
use crate::errors::{self, FORMAT};

/// An error of the crossword's, as an exception with this message.
pub trait Raised: Display + Copy {
    fn worded(self, message: impl Display) -> PyErr;
}

impl Raised for Error {
    fn worded(self, message: impl Display) -> PyErr {
        match self {
            Self::Common(error) => errors::worded(error, message),
            Self::Illegal(why) => Python::attach(|py| {
                values::make(py, "IllegalMoveError", (message.to_string(), why.name()))
                    .map_or_else(|error| error, PyErr::from_value)
            }),
            _ => errors::named(FORMAT, message),
        }
    }
}

/// An impossible move in a file is a fault of the file.
impl Raised for FileError {
    fn worded(self, message: impl Display) -> PyErr {
        match self.cause {
            Error::Illegal(_) => errors::named(FORMAT, message),
            cause => cause.worded(message),
        }
    }
}

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;

    /// Starts the message with what the error is about.
    fn or_raise_about<S: Display>(self, subject: impl FnOnce() -> S) -> PyResult<T>;
}

impl<T, E: Raised> OrRaise<T> for Result<T, E> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| error.worded(error))
    }

    fn or_raise_about<S: Display>(self, subject: impl FnOnce() -> S) -> PyResult<T> {
        self.map_err(|error| error.worded(format_args!("{}: {error}", subject())))
    }
}
