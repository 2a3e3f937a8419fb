//! What is wrong with a file.

use core::fmt::{self, Display};

use crate::{crossword::Error, host::files::text::TextError};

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

impl From<TextError> for FileError {
    fn from(error: TextError) -> Self {
        let wrong = |why| Error::Malformed { part: "the encoding", why };
        let (line, cause) = match error {
            TextError::UnknownEncoding => (None, wrong("it is unknown, so save the file as UTF-8")),
            TextError::Invalid { line, .. } => {
                (Some(line), wrong("this cannot be read, so save the file as UTF-8"))
            }
            TextError::OutOfMemory { bytes } => (None, crate::Error::OutOfMemory { bytes }.into()),
        };
        Self { line, cause }
    }
}
