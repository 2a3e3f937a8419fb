//! What is wrong with a file.

use core::fmt::{self, Display};

use crate::crossword::Error;

/// Why a file could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileError {
    /// The line that is wrong, from 1, unless it is the whole file.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: Error,
}

impl Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        self.cause.fmt(f)
    }
}

impl core::error::Error for FileError {}
