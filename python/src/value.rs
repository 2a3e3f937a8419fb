//! What the classes share as values: a lock, `repr` and pickles.

use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::{IntoPyObjectExt, prelude::*, types::PyTuple};

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Python's `repr` of a value.
pub fn repr<'py>(py: Python<'py>, value: impl IntoPyObject<'py>) -> PyResult<String> {
    Ok(value.into_bound_py_any(py)?.repr()?.to_string())
}

/// What `__reduce__` returns. Pickles are stored, so what they call keeps its name and arguments.
pub type Reduced<'py> = PyResult<Bound<'py, PyTuple>>;
