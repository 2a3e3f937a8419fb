//! Reading a file that has a limit to its size.

use std::{fs::File, io::Read, path::Path};

use pyo3::prelude::*;

use crate::{errors, files};

/// A file's bytes. Of a larger one, enough over `limit` for the core to refuse them.
pub fn read(py: Python<'_>, path: &Path, limit: usize) -> PyResult<Vec<u8>> {
    if let Some(bytes) = files::read_stream(py, path, limit)? {
        return Ok(bytes);
    }
    let mut bytes = Vec::new();
    py.detach(|| File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| errors::file_error(&error, path))?;
    Ok(bytes)
}
