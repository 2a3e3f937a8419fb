//! The names of files.

use std::path::PathBuf;

use pyo3::{
    exceptions::PyUnicodeError,
    prelude::*,
    types::{PyBytes, PyString},
};

use super::text::owned_text;
use crate::errors;

pub fn is_path(object: &Bound<'_, PyAny>) -> PyResult<bool> {
    Ok(object.is_instance_of::<PyString>() || object.hasattr("__fspath__")?)
}

pub fn path(object: &Bound<'_, PyAny>) -> PyResult<PathBuf> {
    if !is_path(object)? && !object.is_instance_of::<PyBytes>() {
        return Err(errors::wrong_type("path", "a str or a PathLike", object));
    }
    let os = object.py().import("os")?;
    let name = os.call_method1("fsdecode", (object,))?;
    match os.call_method1("fsencode", (&name,)) {
        Err(error) if error.is_instance_of::<PyUnicodeError>(object.py()) => {
            let error = std::io::Error::other("the name cannot be encoded");
            Err(errors::file_error(&error, owned_text(&name, "a path")?.as_ref()))
        }
        _ => name.extract(),
    }
}
