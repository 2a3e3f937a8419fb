//! `Language`, and the `language=` argument.

use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyDict, PyType},
};

use super::tile_set::{tile_set, tile_set_value};
use crate::{
    convert::{self, Named, Text},
    errors::{self, OrRaise},
    value::{self, Reduced},
};

type CoreLanguage = lexitile::Language;

/// How a language is spelled for play, and its tiles.
///
/// `base` is a language to start from. `spell` maps what is written to what is played, such as
/// `{"ä": "ae"}`. `tiles` is the name of a set, or maps each tile to its count and points.
#[pyclass(frozen, eq, hash, module = "lexitile")]
#[derive(PartialEq, Hash)]
pub struct Language(pub CoreLanguage);

/// A Language, or the name of one.
pub fn language(given: Option<&Bound<'_, PyAny>>) -> PyResult<Option<CoreLanguage>> {
    let Some(given) = given else { return Ok(None) };
    if let Ok(language) = given.cast::<Language>() {
        return Ok(Some(language.get().0.clone()));
    }
    let wrong = |_| errors::wrong_type("language", "a Language or the name of one", given);
    let Text(name) = given.extract().map_err(wrong)?;
    CoreLanguage::named(&name)
        .map(Some)
        .ok_or_else(|| errors::unknown("language", &name, CoreLanguage::names()))
}

impl Language {
    fn own_spellings<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.own_spellings().into_py_dict(py)
    }
}

#[pymethods]
impl Language {
    #[new]
    #[pyo3(signature = (base=None, *, spell=None, tiles=None))]
    fn new(
        base: Option<&Bound<'_, PyAny>>,
        spell: Option<&Bound<'_, PyAny>>,
        tiles: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let mut made = language(base).named("base")?.unwrap_or_default();
        let pair = |from: &_, to: &_| {
            Ok((convert::owned_text(from, "a key")?, convert::owned_text(to, "a spelling")?))
        };
        let pairs = spell.map(|spell| convert::mapping(spell, "spellings", pair)).transpose();
        for (from, to) in pairs.named("spell")?.unwrap_or_default() {
            made = made
                .with_spelling(&from, &to)
                .or_raise_about(|| format!("spell[{}]", errors::quoted(&from)))?;
        }
        Ok(Self(match tiles {
            Some(tiles) => made.with_tiles(tile_set(tiles)?),
            None => made,
        }))
    }

    /// The names of the languages that lexitile knows.
    #[staticmethod]
    fn names() -> Vec<&'static str> {
        CoreLanguage::names().collect()
    }

    /// The name of the language that this is, or is based on, if any.
    #[getter]
    fn name(&self) -> Option<&str> {
        self.0.name()
    }

    /// The tile set, as `tiles=` takes it, or None.
    #[getter]
    fn tiles<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.0.tiles().map(|tiles| tile_set_value(py, tiles)).transpose()
    }

    /// Text as it is played, in lower case.
    fn spell(&self, text: Text) -> String {
        self.0.spell(&text)
    }

    /// Text in capitals, one for each letter. In Turkish, that of i is İ.
    fn upper(&self, text: Text) -> String {
        text.chars().map(|letter| self.0.capital(letter)).collect()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let (mut parts, spell) =
            (Vec::from_iter(self.name().map(errors::quoted)), self.own_spellings(py)?);
        if !spell.is_empty() {
            parts.push(format!("spell={}", spell.repr()?));
        }
        let base = self.name().and_then(CoreLanguage::named).unwrap_or_default();
        if self.0.tiles() != base.tiles() {
            parts.push(format!("tiles={}", value::repr(py, self.tiles(py)?)?));
        }
        Ok(format!("Language({})", parts.join(", ")))
    }

    #[classmethod]
    fn _from_parts(
        _class: &Bound<'_, PyType>,
        parts: [Option<Bound<'_, PyAny>>; 3],
    ) -> PyResult<Self> {
        let [base, spell, tiles] = parts.each_ref().map(Option::as_ref);
        Self::new(base, spell, tiles)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let parts = (self.name(), self.own_spellings(py)?, self.tiles(py)?);
        (py.get_type::<Self>().getattr("_from_parts")?, (parts,)).into_pyobject(py)
    }
}
