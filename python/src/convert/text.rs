//! Strings and characters.

use std::{borrow::Cow, ops::Deref};

use lexitile::Error;
use pyo3::{prelude::*, types::PyString};

use super::named::Named;
use crate::errors::{self, FORMAT, OrRaise};

/// A string with its accents composed. A lone surrogate becomes U+FFFD, which is no letter.
#[inline]
pub fn text<'a>(string: &'a Bound<'_, PyString>) -> Cow<'a, str> {
    match string.to_str() {
        Ok(text) => lexitile::compose(text),
        Err(_) => string.to_string_lossy(),
    }
}

/// A string argument, as [`text`] gives it.
pub struct Text(pub String);

impl<'py> FromPyObject<'_, 'py> for Text {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        owned_text(&object, "it").map(Self).nameable()
    }
}

impl Text {
    /// The choice that it names.
    pub fn among<T: Copy>(&self, what: &str, choices: &[(&str, T)]) -> PyResult<T> {
        let chosen = choices.iter().find(|(name, _)| *name == self.0).map(|(_, value)| *value);
        chosen.ok_or_else(|| errors::unknown(what, self, choices.iter().map(|(name, _)| *name)))
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// A string argument of one character.
pub struct Character(pub char);

impl<'py> FromPyObject<'_, 'py> for Character {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let string = object.cast().map_err(|_| errors::wrong_type("it", "a str", &object));
        character(&*string.nameable()?).map(Self)
    }
}

pub fn owned_text(object: &Bound<'_, PyAny>, what: &str) -> PyResult<String> {
    let string = object.cast().map_err(|_| errors::wrong_type(what, "a str", object))?;
    Ok(text(string).into_owned())
}

/// The one character of a string, exactly as given.
pub fn only_character(string: &Bound<'_, PyString>) -> Option<char> {
    let mut characters = string.to_str().ok()?.chars();
    characters.next().filter(|_| characters.next().is_none())
}

pub fn character(string: &Bound<'_, PyString>) -> PyResult<char> {
    only_character(string).ok_or_else(|| {
        let given = errors::quoted(&string.to_string_lossy());
        errors::named(FORMAT, format!("a letter must be one character, not {given}"))
    })
}

/// Parses text as one of the core's values, naming the text if it is none.
pub fn parse<T: std::str::FromStr<Err = Error>>(text: &str, what: &str) -> PyResult<T> {
    text.parse().or_raise_about(|| format!("{what} {}", errors::quoted(text)))
}
