//! Keeps a forked child from waiting for a thread that it does not have.
//!
//! PyO3 looks up some names and classes on first use. It lets go of the GIL while it marks the work
//! as under way, and a child that is forked just then would wait on that mark for ever. So the
//! module makes each first use as it is imported.

use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyList, PyMapping, PySequence, PyType},
};

use crate::crossword::add_crossword;

/// Reaches each `PyOnceLock` of PyO3's that the binding links. `nm` lists them in a debug build.
pub fn fill_pyo3_cells(py: Python<'_>) -> PyResult<()> {
    let _ = PyList::empty(py).try_iter()?.size_hint();
    for class in [py.get_type::<PyMapping>(), py.get_type::<PySequence>()] {
        let _ = (class.name()?, class.qualname()?, class.module()?);
    }
    // These two fail, since only errors have the cells that they are after.
    let _ = wrap_pyfunction!(add_crossword, py)?.call1((py.None(),));
    let like_numpy = ("bool_", (), [("__module__", "numpy")].into_py_dict(py)?);
    let _ = py.get_type::<PyType>().call1(like_numpy)?.call0()?.extract::<bool>();
    Ok(())
}
