//! From the crossword's errors to exceptions.

use std::fmt::Display;

use lexitile::crossword::{Error, FileError};
use pyo3::prelude::*;

use super::values;
use crate::errors::{self, FORMAT, Raised};

impl Raised for Error {
    fn worded(self, message: impl Display) -> PyErr {
        match self {
            Self::Common(error) => error.worded(message),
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
