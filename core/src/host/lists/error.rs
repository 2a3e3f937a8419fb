//! Why a word list could not be read.

use core::fmt;
use std::{io, string::String};

use crate::Error;

/// Why a word list could not be read.
#[derive(Debug)]
#[non_exhaustive]
pub enum LoadError {
    /// The file could not be opened or read.
    Io(io::Error),
    /// The file is no word list, for this reason.
    Format(String),
    /// The list is over a limit, or is a damaged compiled dictionary.
    Words(Error),
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::Format(why) => f.write_str(why),
            Self::Words(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for LoadError {}

impl From<Error> for LoadError {
    fn from(error: Error) -> Self {
        Self::Words(error)
    }
}

impl From<io::Error> for LoadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
