//! Results that may be too large for the memory. PyO3's own conversions would panic or abort.

use lexitile::Error;
use pyo3::{
    prelude::*,
    types::{PyBytes, PyMemoryView, PyString},
};

/// A list of ints.
pub fn numbers(py: Python<'_>, numbers: Vec<u32>) -> PyResult<Bound<'_, PyAny>> {
    let bytes = PyBytes::new_with(py, size_of_val(numbers.as_slice()), |bytes| {
        let places = bytes.as_chunks_mut().0.iter_mut();
        places.zip(numbers).for_each(|(place, number)| *place = number.to_ne_bytes());
        Ok(())
    })?;
    PyMemoryView::from(&bytes)?.call_method1("cast", ("I",))?.call_method0("tolist")
}

pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), Error> {
    let bytes = size_of_val(items.as_slice());
    items.try_reserve(1).map(|()| items.push(item)).map_err(|_| Error::OutOfMemory { bytes })
}

pub fn extend(data: &mut Vec<u8>, more: &[u8]) -> Result<(), Error> {
    let bytes = data.len() + more.len();
    data.try_reserve(more.len()).map_err(|_| Error::OutOfMemory { bytes })?;
    data.extend_from_slice(more);
    Ok(())
}

pub fn push_str(text: &mut String, more: &str) -> Result<(), Error> {
    let bytes = text.len() + more.len();
    text.try_reserve(more.len()).map_err(|_| Error::OutOfMemory { bytes })?;
    text.push_str(more);
    Ok(())
}

/// Words that were gathered without the GIL.
pub struct WordLines(String);

impl WordLines {
    pub fn gather<W: AsRef<str>>(
        words: impl Iterator<Item = Result<W, Error>>,
    ) -> Result<Self, Error> {
        let mut lines = String::new();
        for word in words {
            push_str(&mut lines, word?.as_ref())?;
            push_str(&mut lines, "\n")?;
        }
        Ok(Self(lines))
    }

    /// A list of strings.
    pub fn into_list(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        PyString::from_bytes(py, self.0.as_bytes())?.call_method0("splitlines")
    }
}
