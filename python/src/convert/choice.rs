//! An argument that is one of a few names.

use std::borrow::Cow;

use pyo3::prelude::*;

use super::text::owned_text;
use crate::errors::{self, FORMAT};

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
        choices.iter().find(|(name, _)| *name == self.0).map(|(_, value)| *value).ok_or_else(|| {
            let names: Vec<String> = choices.iter().map(|(name, _)| errors::quoted(name)).collect();
            let given = errors::quoted(&self.0);
            errors::named(
                FORMAT,
                format!("{what} {given} is unknown: it must be one of {}", names.join(", ")),
            )
        })
    }
}
