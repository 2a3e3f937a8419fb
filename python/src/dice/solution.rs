//! `Solution` and `Found`.

use lexitile::{Cell, Error, MAX_CELLS};
use pyo3::{
    prelude::*,
    types::{PyDict, PyIterator, PyList, PyString, PyType},
};

use super::scoring::{self, Scoring};
use crate::{
    convert::{self, Int, Named, Selection, Text},
    errors::OrRaise,
    interrupt,
    language::{self, Language},
    value::{self, Reduced},
};

/// A word on a grid.
#[pyclass(frozen, eq, hash, get_all, module = "lexitile")]
#[derive(PartialEq, Hash)]
pub struct Found {
    /// The word, in lower case.
    word: String,
    /// What it scores.
    points: u32,
    /// The (row, col) pairs that spell it.
    path: Vec<Cell>,
}

#[pymethods]
impl Found {
    #[new]
    fn new(word: Text, points: Int, path: &Bound<'_, PyAny>) -> PyResult<Self> {
        let cell = |cell: &Bound<'_, PyAny>| {
            let [row, col] = convert::pair(cell, "a cell")?;
            Ok((row.within("row", 0..=MAX_CELLS - 1)?, col.within("column", 0..=MAX_CELLS - 1)?))
        };
        Ok(Self {
            word: word.0,
            points: points.within("points", 0..=u32::MAX)?,
            path: convert::items(path, MAX_CELLS, cell).named("path")?,
        })
    }

    fn __str__(&self) -> &str {
        &self.word
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let word = value::repr(py, &self.word)?;
        Ok(format!("Found(word={word}, points={}, path={:?})", self.points, self.path))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        (py.get_type::<Self>(), (&self.word, self.points, &self.path)).into_pyobject(py)
    }
}

/// The words of a grid: an alphabetical sequence of Found. `in` also takes a word.
#[pyclass(frozen, eq, hash, sequence, module = "lexitile")]
#[derive(PartialEq, Hash)]
pub struct Solution(pub lexitile::Solution);

impl Solution {
    fn found(&self, index: usize) -> Result<Found, Error> {
        let found = self.0.found_until(index, interrupt::should_stop)?;
        let path = found.path().cells().collect();
        Ok(Found { word: found.word().to_owned(), points: found.points(), path })
    }

    fn item(&self, py: Python<'_>, index: usize) -> PyResult<Found> {
        interrupt::detached(py, || self.found(index))?.or_raise()
    }

    fn all(&self, py: Python<'_>) -> PyResult<Vec<Found>> {
        let all = || interrupt::until_stopped(0..self.0.len()).map(|at| self.found(at)).collect();
        interrupt::detached::<Result<_, Error>>(py, all)?.or_raise()
    }

    fn position(&self, value: &Bound<'_, PyAny>) -> PyResult<Option<usize>> {
        if let Ok(word) = value.cast::<PyString>() {
            return Ok(self.0.index_of(&convert::text(word)));
        }
        let Ok(found) = value.cast::<Found>() else { return Ok(None) };
        let Some(index) = self.0.index_of(&found.get().word) else { return Ok(None) };
        Ok((self.item(value.py(), index)? == *found.get()).then_some(index))
    }
}

#[pymethods]
impl Solution {
    /// The words, in lower case.
    #[getter]
    fn words<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.0.words())
    }

    /// The total points.
    #[getter]
    fn score(&self) -> u32 {
        self.0.score()
    }

    /// Plain data for JSON: the "grid", the "score", and "words" with "word", "points" and "path".
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (whole, words) = (PyDict::new(py), PyList::empty(py));
        for found in self.all(py)? {
            let entry = PyDict::new(py);
            entry.set_item("word", found.word)?;
            entry.set_item("points", found.points)?;
            entry
                .set_item("path", Vec::from_iter(found.path.into_iter().map(<[usize; 2]>::from)))?;
            words.append(entry)?;
        }
        whole.set_item("grid", self.0.grid().to_string())?;
        whole.set_item("score", self.score())?;
        whole.set_item("words", words)?;
        Ok(whole)
    }

    /// Where a Found or a word is. Raises NotFoundError if it is not here.
    fn index(&self, value: &Bound<'_, PyAny>) -> PyResult<usize> {
        self.position(value)?.ok_or(Error::NotFound("that is not in the solution")).or_raise()
    }

    /// 1 if a Found or a word is here, and otherwise 0.
    fn count(&self, value: &Bound<'_, PyAny>) -> PyResult<usize> {
        self.__contains__(value).map(usize::from)
    }

    fn __contains__(&self, value: &Bound<'_, PyAny>) -> PyResult<bool> {
        Ok(self.position(value)?.is_some())
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __getitem__<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        Selection::new(key, "word", self.0.len())?.get(key.py(), |index| self.item(key.py(), index))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, self.all(py)?)?.try_iter()
    }

    fn __repr__(&self) -> String {
        format!("<Solution of {}: len {}, score {}>", self.0.grid(), self.0.len(), self.score())
    }

    /// Opens a pickle, whose `grid` is a Grid or its text.
    #[classmethod]
    #[pyo3(signature = (grid, words, scoring=None, language=None))]
    fn _from_words(
        class: &Bound<'_, PyType>,
        grid: &Bound<'_, PyAny>,
        words: Vec<String>,
        scoring: Option<&Bound<'_, PyAny>>,
        language: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let grid = convert::parse(&convert::text(&grid.str()?), "grid")?;
        let scoring = scoring.map(scoring::scoring).transpose()?.unwrap_or_default();
        let language = language::language(language)?;
        let solution = || {
            lexitile::Solution::from_parts(
                &grid,
                &words,
                scoring,
                language.as_ref(),
                interrupt::should_stop,
            )
        };
        interrupt::detached(class.py(), solution)?.map(Self).or_raise()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let parts = (
            self.0.grid().to_string(),
            self.words(py)?,
            Scoring(self.0.scoring().clone()),
            self.0.language().map(Language),
        );
        (py.get_type::<Self>().getattr("_from_words")?, parts).into_pyobject(py)
    }
}
