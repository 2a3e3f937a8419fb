//! `Scoring`, and the `scoring=` argument.

use lexitile::{Cell, MAX_CELLS, MAX_WORD_LEN};
use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyDict, PyString, PyType},
};

use crate::{
    convert::{self, Character, Int, Named, Text},
    errors::{self, OrRaise},
    language,
    value::{self, Reduced},
};

type CoreScoring = lexitile::Scoring;

/// What a word is worth. With neither `by_length` nor `letters`, it is Boggle's table.
///
/// Each cell of a path gives its `letters`' values, times its `letter_bonus`. Their sum is multiplied
/// by the `word_bonus` of every cell, and then the points `by_length` are added. A word counts on its
/// best path. `letters` may name a tile set, and bonuses map (row, col) to a factor.
#[pyclass(frozen, eq, hash, module = "lexitile")]
#[derive(PartialEq, Hash)]
pub struct Scoring(pub CoreScoring);

/// A Scoring, or the name of one.
pub fn scoring(given: &Bound<'_, PyAny>) -> PyResult<CoreScoring> {
    match (given.cast::<Scoring>(), given.extract()) {
        (Ok(scoring), _) => Ok(scoring.get().0.clone()),
        (_, Ok(name)) => by_name(&name),
        _ => Err(errors::wrong_type("scoring", "a Scoring or the name of one", given)),
    }
}

fn by_name(name: &Text) -> PyResult<CoreScoring> {
    let names = Vec::from_iter(CoreScoring::NAMES.iter().map(|&name| (name, name)));
    Ok(CoreScoring::named(name.among("the scoring", &names)?).unwrap_or_default())
}

fn with_letters(letters: &Bound<'_, PyAny>) -> PyResult<CoreScoring> {
    if letters.is_instance_of::<PyString>() {
        return Ok(CoreScoring::of_tiles(&language::tile_set(letters)?));
    }
    let values = convert::mapping(letters, "letters", |letter, value| {
        Ok((
            letter.extract::<Character>()?.0,
            value.extract::<Int>()?.within("a letter's value", 0..=u16::MAX)?,
        ))
    });
    let mut scoring = CoreScoring::NONE;
    values?
        .into_iter()
        .try_for_each(|(letter, value)| scoring.set_letter(letter, value))
        .or_raise()?;
    Ok(scoring)
}

/// Short words first, as the core takes them.
fn lengths(by_length: Option<&Bound<'_, PyAny>>) -> PyResult<Vec<(usize, u32)>> {
    let Some(by_length) = by_length else { return Ok(Vec::new()) };
    let mut lengths = convert::mapping(by_length, "lengths", |length, points| {
        let length = length.extract::<Int>()?.within("word length", 1..=MAX_WORD_LEN)?;
        Ok((length, points.extract::<Int>()?.within("points", 0..=u32::MAX)?))
    })?;
    lengths.sort_unstable();
    Ok(lengths)
}

fn bonuses(given: Option<&Bound<'_, PyAny>>) -> PyResult<Vec<(Cell, u16)>> {
    let Some(given) = given else { return Ok(Vec::new()) };
    convert::mapping(given, "bonus cells", |cell, factor| {
        let ([row, col], places) = (convert::pair(cell, "a cell")?, 0..=MAX_CELLS - 1);
        let cell = (row.within("bonus row", places.clone())?, col.within("bonus column", places)?);
        Ok((cell, factor.extract::<Int>()?.within("a bonus", 0..=u16::MAX)?))
    })
}

#[pymethods]
impl Scoring {
    #[new]
    #[pyo3(signature = (by_length=None, *, letters=None, letter_bonus=None, word_bonus=None))]
    fn new(
        py: Python<'_>,
        by_length: Option<&Bound<'_, PyAny>>,
        letters: Option<&Bound<'_, PyAny>>,
        letter_bonus: Option<&Bound<'_, PyAny>>,
        word_bonus: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let mut scoring = match (letters, by_length) {
            (Some(letters), _) => with_letters(letters).named("letters")?,
            (None, Some(_)) => CoreScoring::NONE,
            (None, None) => CoreScoring::BOGGLE,
        };
        for (length, points) in lengths(by_length).named("by_length")? {
            scoring.set_length(length, points).or_raise()?;
        }
        for (cell, factor) in bonuses(letter_bonus).named("letter_bonus")? {
            scoring.set_letter_bonus(cell, factor).or_raise()?;
        }
        for (cell, factor) in bonuses(word_bonus).named("word_bonus")? {
            scoring.set_word_bonus(cell, factor).or_raise()?;
        }
        if letters.is_none() && scoring.letter_bonuses().chain(scoring.word_bonuses()).count() > 0 {
            let problem = "bonus cells multiply the values of letters, and no letter has one";
            errors::doubt(py, problem, &[])?;
        }
        Ok(Self(scoring))
    }

    /// A well-known scoring: "boggle", "super_big", "word_hunt", "words", "letters" or "tiles".
    #[staticmethod]
    fn named(name: Text) -> PyResult<Self> {
        by_name(&name).map(Self)
    }

    /// The points for length, at each length where they change.
    #[getter]
    fn by_length<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.lengths().into_py_dict(py)
    }

    /// The letters that have a value, in lower case.
    #[getter]
    fn letters<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.letters().into_py_dict(py)
    }

    /// The cells that multiply their own letters.
    #[getter]
    fn letter_bonus<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.letter_bonuses().into_py_dict(py)
    }

    /// The cells that multiply all the letters of a word.
    #[getter]
    fn word_bonus<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.word_bonuses().into_py_dict(py)
    }

    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        let mut text = format!("Scoring({}", this.getattr("by_length")?.repr()?);
        for name in ["letters", "letter_bonus", "word_bonus"] {
            let part = this.getattr(name)?;
            if part.is_truthy()? {
                text += &format!(", {name}={}", value::repr(this.py(), part)?);
            }
        }
        Ok(text + ")")
    }

    #[classmethod]
    fn _from_parts(class: &Bound<'_, PyType>, parts: [Bound<'_, PyAny>; 4]) -> PyResult<Self> {
        let [by_length, letters, letter_bonus, word_bonus] = parts.each_ref().map(Some);
        Self::new(class.py(), by_length, letters, letter_bonus, word_bonus)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let parts =
            [self.by_length(py)?, self.letters(py)?, self.letter_bonus(py)?, self.word_bonus(py)?];
        (py.get_type::<Self>().getattr("_from_parts")?, (parts,)).into_pyobject(py)
    }
}
