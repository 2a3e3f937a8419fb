//! Files and streams.

use std::path::Path;

use pyo3::{prelude::*, types::PyBytes};

use crate::{
    convert,
    errors::{self, OrRaise},
    interrupt, results,
};

/// Replace a file, whole or not at all. A stream or a device is written to.
#[pyfunction]
pub fn write_atomically(path: &Bound<'_, PyAny>, data: &[u8]) -> PyResult<()> {
    let (py, path) = (path.py(), convert::path(path)?);
    interrupt::detached(py, || {
        lexitile::write_atomically_until(&path, data, interrupt::should_stop)
    })?
    .map_err(|error| errors::file_error(&error, &path))
}

/// Over `limit` bytes, or all, of a pipe or a device. `None` for anything else.
///
/// Python does the reading, since it answers Ctrl-C while it waits for a writer.
pub fn read_stream(py: Python<'_>, path: &Path, limit: usize) -> PyResult<Option<Vec<u8>>> {
    const BLOCK: usize = 1 << 16;
    if !path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir()) {
        return Ok(None);
    }
    let stream = py.import("io")?.call_method1("FileIO", (path.as_os_str(),))?;
    let read = || {
        let mut bytes = Vec::new();
        while bytes.len() <= limit {
            py.check_signals()?;
            match stream.call_method1("read", (BLOCK,))?.cast::<PyBytes>()?.as_bytes() {
                [] => break,
                block => results::extend(&mut bytes, block).or_raise()?,
            }
        }
        Ok(Some(bytes))
    };
    let bytes = read();
    stream.call_method0("close").and(bytes)
}
