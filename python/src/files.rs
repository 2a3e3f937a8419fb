//! Writing files.

use pyo3::prelude::*;

use crate::{convert, errors, interrupt};

/// Replace a file, whole or not at all. A stream or a device is written to.
#[pyfunction]
pub fn write_atomically(path: &Bound<'_, PyAny>, data: &[u8]) -> PyResult<()> {
    let (py, path) = (path.py(), convert::path(path)?);
    interrupt::detached(py, || {
        lexitile::write_atomically_until(&path, data, interrupt::should_stop)
    })?
    .map_err(|error| errors::file_error(&error, &path))
}
