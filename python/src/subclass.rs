//! Copies and pickles of the classes that may be subclassed.
//!
//! Like `list`, these take any arguments in `__new__` and are filled by `__init__`, so that a
//! subclass can have a constructor of its own.

use pyo3::{
    prelude::*,
    types::{PyDict, PyTuple},
};

use crate::value::Reduced;

/// `__reduce__` of `this`, given that of the plain class.
pub fn reduce<'py>(this: &Bound<'py, PyAny>, plain: Bound<'py, PyTuple>) -> Reduced<'py> {
    if plain.get_item(0)?.is(this.get_type()) {
        return Ok(plain);
    }
    let helpers = this.py().import("lexitile._subclasses")?;
    Ok(helpers.call_method1("reduce", (this, plain))?.cast_into()?)
}

/// For `__setstate__`: sets a subclass's attributes, if `state` is those and not the class's own.
pub fn restored(this: &Bound<'_, PyAny>, state: &Bound<'_, PyAny>) -> PyResult<bool> {
    let pair = state.extract::<(Option<Bound<'_, PyDict>>, Bound<'_, PyDict>)>();
    let (attributes, slots) = match (state.cast::<PyDict>(), pair) {
        (Ok(attributes), _) => (Some(attributes.clone()), None),
        (_, Ok((attributes, slots))) => (attributes, Some(slots)),
        _ => return Ok(false),
    };
    let helpers = this.py().import("lexitile._subclasses")?;
    helpers.call_method1("restore", (this, attributes, slots)).map(|_| true)
}
