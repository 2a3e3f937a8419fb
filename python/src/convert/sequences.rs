//! Bytes, iterables and the keys of `[]`.

use lexitile::Error;
use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    types::{PyBytes, PyMapping, PyMemoryView, PySlice},
};

use super::numbers::Int;
use crate::{
    errors::{self, FORMAT, OrRaise},
    results,
};

pub fn bytes(object: &Bound<'_, PyAny>) -> PyResult<Vec<u8>> {
    let view =
        PyMemoryView::from(object).map_err(|_| errors::wrong_type("data", "bytes", object))?;
    let bytes = view.call_method0("tobytes")?.cast_into::<PyBytes>()?;
    let mut copy = Vec::new();
    results::extend(&mut copy, bytes.as_bytes()).or_raise()?;
    Ok(copy)
}

/// The items of any iterable. One more than `limit` is enough for the core to refuse them.
pub fn items<'py, T>(
    iterable: &Bound<'py, PyAny>,
    limit: usize,
    convert: impl Fn(&Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    iterable.try_iter()?.take(limit + 1).map(|item| convert(&item?)).collect()
}

/// [`items`] where an error would state how many they are, and so must have seen them all.
pub fn counted_items<'py, T>(
    iterable: &Bound<'py, PyAny>,
    what: &str,
    convert: impl Fn(&Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    const MOST: usize = 1000;
    let all = items(iterable, MOST, convert)?;
    if all.len() > MOST {
        return Err(errors::named(FORMAT, format!("got far too many {what}: over {MOST}")));
    }
    Ok(all)
}

/// Two integers, such as a row and a column.
pub fn pair(object: &Bound<'_, PyAny>, what: &str) -> PyResult<[Int; 2]> {
    let wrong = || errors::wrong_type(what, "a pair of integers", object);
    items(object, 2, |item| item.extract()).map_err(|_| wrong())?.try_into().map_err(|_| wrong())
}

/// What `[]` selects from a sequence.
pub enum Selection {
    One(usize),
    Slice(Vec<usize>),
}

impl Selection {
    pub fn new(key: &Bound<'_, PyAny>, what: &'static str, len: usize) -> PyResult<Self> {
        if key.is_instance_of::<PySlice>() {
            let range = key.py().import("builtins")?.call_method1("range", (len,))?;
            return Ok(Self::Slice(items(&range.get_item(key)?, len, |at| at.extract())?));
        }
        let key: Int = key.extract()?;
        let at = key.wrapped(len);
        let error = Error::OutOfRange { what, value: key.index(), start: 0, end: len };
        key.explain(if at < len { Ok(Self::One(at)) } else { Err(error) })
    }

    /// The item, or a list of them.
    pub fn get<'py, T: IntoPyObject<'py>>(
        self,
        py: Python<'py>,
        item: impl Fn(usize) -> PyResult<T>,
    ) -> PyResult<Bound<'py, PyAny>> {
        match self {
            Self::One(at) => item(at)?.into_bound_py_any(py),
            Self::Slice(all) => {
                all.into_iter().map(item).collect::<PyResult<Vec<T>>>()?.into_bound_py_any(py)
            }
        }
    }
}

/// The pairs of a mapping, each converted.
pub fn mapping<'py, T>(
    mapping: &Bound<'py, PyAny>,
    what: &str,
    convert: impl Fn(&Bound<'py, PyAny>, &Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let pairs =
        mapping.cast::<PyMapping>().map_err(|_| errors::wrong_type("it", "a mapping", mapping))?;
    counted_items(&pairs.items()?.into_any(), what, |pair| {
        convert(&pair.get_item(0)?, &pair.get_item(1)?)
    })
}
