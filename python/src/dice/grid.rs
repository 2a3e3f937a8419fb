//! `Grid`.

use lexitile::{Cell, Edition, Error, Language, MAX_CELLS, PathBuilder};
use pyo3::{
    prelude::*,
    types::{PyList, PyType},
};

use super::{notation, scorer::Setup, scoring::Scoring, solution::Solution};
use crate::{
    convert::{self, Int, Named, Text},
    errors::{self, OrRaise},
    interrupt, language, lexicon,
    value::{Reduced, hash},
};

/// A grid of one letter has more paths than any memory holds.
const MAX_PATHS: usize = 100_000;

/// An immutable rectangle of at most 64 faces, from text, a list of rows, or lists of faces.
///
/// Text is one square block, or rows split by spaces, `/` or line ends, in any case. `q` is the face
/// QU, `[th]` a face of several letters, `[q]` a bare Q, and `#` a blocked cell.
/// `language` spells the faces for play.
///
/// A grid that came from dice is solved by their rules. Those play no part in `==`.
#[pyclass(frozen, eq, mapping, module = "lexitile")]
pub struct Grid {
    pub faces: lexitile::Grid,
    pub edition: Edition,
}

impl From<lexitile::Grid> for Grid {
    fn from(faces: lexitile::Grid) -> Self {
        Self { faces, edition: Edition::Standard }
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.faces == other.faces
    }
}

impl Grid {
    /// Faces that dice show.
    pub fn shaken(faces: lexitile::Grid) -> Self {
        Self { edition: Edition::for_side(faces.rows()), faces }
    }

    /// Anything that the constructor takes.
    pub fn convert(object: &Bound<'_, PyAny>, language: Option<&Language>) -> PyResult<Self> {
        match object.cast::<Self>().map(Bound::get) {
            Ok(grid) => Ok(Self { faces: grid.spelled(language)?, edition: grid.edition }),
            Err(_) => notation::read(object, language).map(Self::from),
        }
    }

    fn spelled(&self, language: Option<&Language>) -> PyResult<lexitile::Grid> {
        let Some(language) = language else { return Ok(self.faces.clone()) };
        self.faces.in_language(language).or_raise_about(|| "grid")
    }

    /// Checks each step of a path from Python.
    fn follow(&self, path: &Bound<'_, PyAny>) -> PyResult<PathBuilder> {
        if convert::is_path(path)? {
            return Err(errors::wrong_type("path", "(row, col) pairs, as trace() returns", path));
        }
        let mut builder = PathBuilder::new(&self.faces);
        for [row, col] in
            convert::items(path, MAX_CELLS, |cell| convert::pair(cell, "a cell")).named("path")?
        {
            row.explain(self.faces.face((row.index(), 0)))?;
            col.explain(self.faces.face((0, col.index())))?;
            builder
                .push((row.index(), col.index()))
                .or_raise_about(|| format!("cell ({row}, {col})"))?;
        }
        Ok(builder)
    }
}

#[pymethods]
impl Grid {
    #[new]
    #[pyo3(signature = (text, *, language=None))]
    fn new(text: &Bound<'_, PyAny>, language: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        Self::convert(text, language::language(language)?.as_ref()).named("text")
    }

    /// The number of rows.
    #[getter]
    fn rows(&self) -> usize {
        self.faces.rows()
    }

    /// The number of columns.
    #[getter]
    fn cols(&self) -> usize {
        self.faces.cols()
    }

    /// The shortest word that counts, unless a call says otherwise: that of its dice, or else 3.
    #[getter]
    fn min_length(&self) -> usize {
        self.edition.min_length().get()
    }

    /// What words are worth, unless a call says otherwise.
    #[getter]
    fn scoring(&self) -> Scoring {
        Scoring(self.edition.scoring())
    }

    /// The first path that spells a word, as (row, col) pairs, or None.
    fn trace(&self, py: Python<'_>, word: Text) -> PyResult<Option<Vec<Cell>>> {
        let path =
            interrupt::detached(py, || self.faces.trace_until(&word, interrupt::should_stop))?;
        Ok(path.or_raise()?.map(|path| path.cells().collect()))
    }

    /// Every path that spells a word, in reading order.
    fn paths<'py>(&self, py: Python<'py>, word: Text) -> PyResult<Bound<'py, PyList>> {
        let (mut search, paths) = (self.faces.paths(&word), PyList::empty(py));
        while let Some(path) =
            interrupt::detached(py, || search.next_until(interrupt::should_stop))?.or_raise()?
        {
            py.check_signals()?;
            if paths.len() == MAX_PATHS {
                return Err(Error::Capacity { what: "paths of one word", limit: MAX_PATHS })
                    .or_raise();
            }
            paths.append(Vec::from_iter(path.cells()))?;
        }
        Ok(paths)
    }

    /// The cells that may follow a path, row by row. After no cells, all that are not blocked.
    fn next_cells(&self, path: &Bound<'_, PyAny>) -> PyResult<Vec<Cell>> {
        Ok(self.follow(path)?.next_cells().collect())
    }

    /// All the words on the grid, alphabetically.
    #[pyo3(signature = (words=None, *, min_length=None, scoring=None))]
    fn solve(
        &self,
        py: Python<'_>,
        words: Option<&Bound<'_, PyAny>>,
        min_length: Option<Int>,
        scoring: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Solution> {
        let setup = Setup::new(min_length, scoring)?.rules_of(self.edition);
        let words = lexicon::undotted(py, words)?;
        let grid = self.spelled(words.get().language.as_deref())?;
        setup.run(words.bind(py), |scorer| scorer.solve(&grid))?.map(Solution).or_raise()
    }

    /// The total points of the words on the grid.
    #[pyo3(signature = (words=None, *, min_length=None, scoring=None))]
    fn score(
        &self,
        py: Python<'_>,
        words: Option<&Bound<'_, PyAny>>,
        min_length: Option<Int>,
        scoring: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<u32> {
        let setup = Setup::new(min_length, scoring)?.rules_of(self.edition);
        let words = lexicon::undotted(py, words)?;
        let grid = self.spelled(words.get().language.as_deref())?;
        setup.run(words.bind(py), |scorer| scorer.score(&grid))?.or_raise()
    }

    /// A picture of the grid, as the text of an SVG file. `path` is a word's cells, to draw on it.
    #[pyo3(signature = (path=None))]
    fn to_svg(this: &Bound<'_, Self>, path: Option<&Bound<'_, PyAny>>) -> PyResult<String> {
        let cells: Vec<Cell> = match path {
            Some(path) => this.get().follow(path)?.path().cells().collect(),
            None => Vec::new(),
        };
        this.py().import("lexitile._pictures")?.call_method1("grid_svg", (this, cells))?.extract()
    }

    fn _repr_svg_(this: &Bound<'_, Self>) -> PyResult<String> {
        Self::to_svg(this, None)
    }

    fn __getitem__(&self, key: &Bound<'_, PyAny>) -> PyResult<String> {
        let [row, col] = convert::pair(key, "a grid's index")?;
        let cell = (row.wrapped(self.rows()), col.wrapped(self.cols()));
        row.explain(self.faces.face((cell.0, 0)))?;
        Ok(col.explain(self.faces.face(cell))?.to_string())
    }

    fn __str__(&self) -> String {
        self.faces.to_string()
    }

    fn __hash__(&self) -> u64 {
        hash(&self.faces)
    }

    fn __repr__(&self) -> String {
        format!("Grid('{}')", self.faces)
    }

    /// Opens the pickle of a grid that came from big dice.
    #[classmethod]
    fn _shaken(_class: &Bound<'_, PyType>, text: &str) -> PyResult<Self> {
        convert::parse(text, "grid").map(Self::shaken)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let class = py.get_type::<Self>().into_any();
        let open =
            if self.edition == Edition::Standard { class } else { class.getattr("_shaken")? };
        (open, (self.__str__(),)).into_pyobject(py)
    }
}
