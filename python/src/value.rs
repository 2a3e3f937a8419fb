//! What the classes share as values: a lock, hashes, `repr` and pickles.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    sync::{Mutex, MutexGuard, PoisonError},
};

use pyo3::{IntoPyObjectExt, prelude::*, sync::PyOnceLock, types::PyTuple};

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The cell's value, made on first need. Unlike `get_or_init` it holds no lock meanwhile, which a
/// forked child would wait on for ever.
pub fn once<'a, T>(
    py: Python<'_>,
    cell: &'a PyOnceLock<T>,
    make: impl FnOnce() -> PyResult<T>,
) -> PyResult<&'a T> {
    if let Some(value) = cell.get(py) {
        return Ok(value);
    }
    // Another thread may have been quicker.
    let _ = cell.set(py, make()?);
    Ok(cell.get(py).expect("it was just set"))
}

pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// Python's `repr` of a value.
pub fn repr<'py>(py: Python<'py>, value: impl IntoPyObject<'py>) -> PyResult<String> {
    Ok(value.into_bound_py_any(py)?.repr()?.to_string())
}

/// What `__reduce__` returns. Pickles are stored, so what they call keeps its name and arguments.
pub type Reduced<'py> = PyResult<Bound<'py, PyTuple>>;
