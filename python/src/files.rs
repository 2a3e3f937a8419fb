//! Writing files.

use pyo3::prelude::*;

use crate::{convert, errors};

/// Replace a file, whole or not at all.
#[pyfunction]
pub fn write_atomically(path: &Bound<'_, PyAny>, data: &[u8]) -> PyResult<()> {
    let (py, path) = (path.py(), convert::path(path)?);
    py.detach(|| lexitile::write_atomically(&path, data))
        .map_err(|error| errors::file_error(&error, &path))
}
