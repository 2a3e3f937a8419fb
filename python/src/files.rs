//! Files and streams.

use std::path::Path;

use pyo3::{prelude::*, types::PyBytes};

use crate::{
    convert,
    errors::{self, OrRaise},
    results,
};

/// Replace a file, whole or not at all. A stream or a device is written to.
#[pyfunction]
pub fn write_atomically(path: &Bound<'_, PyAny>, data: &[u8]) -> PyResult<()> {
    let (py, path) = (path.py(), convert::path(path)?);
    #[cfg(unix)]
    if path.metadata().is_ok_and(|it| std::os::unix::fs::FileTypeExt::is_fifo(&it.file_type())) {
        return with_open(py, &path, "ab", |pipe| pipe.call_method1("write", (data,)).map(drop));
    }
    py.detach(|| lexitile::write_atomically(&path, data))
        .map_err(|error| errors::file_error(&error, &path))
}

/// A file's bytes. Of a larger one, enough over `limit` for the core to refuse them.
pub fn read(py: Python<'_>, path: &Path, limit: usize) -> PyResult<Vec<u8>> {
    const BLOCK: usize = 1 << 16;
    with_open(py, path, "rb", |file| {
        let mut bytes = Vec::new();
        while bytes.len() <= limit {
            py.check_signals()?;
            match file.call_method1("read1", (BLOCK,))?.cast::<PyBytes>()?.as_bytes() {
                [] => break,
                block => results::extend(&mut bytes, block).or_raise()?,
            }
        }
        Ok(bytes)
    })
}

/// Python opens the file, since it answers Ctrl-C while it waits for the other end of a pipe.
fn with_open<T>(
    py: Python<'_>,
    path: &Path,
    mode: &str,
    work: impl FnOnce(&Bound<'_, PyAny>) -> PyResult<T>,
) -> PyResult<T> {
    let file = py.import("io")?.call_method1("open", (path.as_os_str(), mode))?;
    let outcome = work(&file);
    file.call_method0("close").and(outcome)
}
