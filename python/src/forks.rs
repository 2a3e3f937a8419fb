//! Keeps a forked child from waiting for a thread that it does not have.
//!
//! PyO3 looks up some names and classes on first use, and Python imports a module so. Both let go
//! of the GIL while they mark the work as under way, and a child that is forked just then would
//! wait on that mark for ever. So a thread that is about to fork first finishes all such work.

use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyList, PyMapping, PySequence, PyType},
};

use crate::crossword::add_crossword;

/// The modules that calls import, each after the package whose calls they are.
const IMPORTED_LATE: [(&str, &str); 5] = [
    ("lexitile", "lexitile._reason"),
    ("lexitile", "lexitile._subclasses"),
    ("lexitile", "lexitile._dice.picture"),
    ("lexitile", "lexitile._tiles.picture"),
    ("lexitile.crossword", "lexitile.crossword._picture"),
];

pub fn guard(py: Python<'_>) -> PyResult<()> {
    if let Some(register) = py.import("os")?.getattr_opt("register_at_fork")? {
        let hook = [("before", wrap_pyfunction!(finish_first_uses, py)?)];
        register.call((), Some(&hook.into_py_dict(py)?))?;
    }
    Ok(())
}

#[pyfunction]
fn finish_first_uses(py: Python<'_>) -> PyResult<()> {
    fill_pyo3_cells(py)?;
    let loaded = py.import("sys")?.getattr("modules")?;
    for (package, module) in IMPORTED_LATE {
        if loaded.contains(package)? {
            py.import(module)?;
        }
    }
    Ok(())
}

/// Reaches each `PyOnceLock` of PyO3's that the binding links. `nm` lists them in a debug build.
fn fill_pyo3_cells(py: Python<'_>) -> PyResult<()> {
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
