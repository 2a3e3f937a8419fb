//! An argument that is one of a few names.

use std::borrow::Cow;

use pyo3::prelude::*;

use super::text::owned_text;
use crate::errors;

/// One of a few names.
pub struct Choice(Cow<'static, str>);

impl<'py> FromPyObject<'_, 'py> for Choice {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Ok(Self(owned_text(&object, "a name")?.into()))
    }
}

impl Choice {
    pub const fn of(name: &'static str) -> Self {
        Self(Cow::Borrowed(name))
    }

    pub fn among<T: Copy>(&self, what: &str, choices: &[(&str, T)]) -> PyResult<T> {
        let chosen = choices.iter().find(|(name, _)| *name == self.0).map(|(_, value)| *value);
        chosen.ok_or_else(|| errors::unknown(what, &self.0, choices.iter().map(|(name, _)| *name)))
    }
}
