//! NumPy arrays and DataFrames, which are known by their attributes and never imported.

use pyo3::{prelude::*, sync::PyOnceLock, types::PyString};

use crate::value;

/// The rows of a DataFrame or of a two-dimensional array, as lists. A DataFrame's own iterator
/// would give its header.
pub fn table_rows<'py>(object: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    static SHAPE: PyOnceLock<Py<PyString>> = PyOnceLock::new();
    let py = object.py();
    let name = value::once(py, &SHAPE, || Ok(PyString::intern(py, "shape").unbind()))?;
    let shape = object.getattr_opt(name)?;
    if shape.is_none_or(|shape| !matches!(shape.len(), Ok(2))) {
        return Ok(None);
    }
    let array = match object.getattr_opt("to_numpy")? {
        Some(to_numpy) => to_numpy.call0()?,
        None => object.clone(),
    };
    array.getattr_opt("tolist")?.map(|tolist| tolist.call0()).transpose()
}
