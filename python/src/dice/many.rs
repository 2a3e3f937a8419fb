//! `score_many`.

use std::{borrow::Cow, ops::Range};

use lexitile::{Error, Language, MAX_CELLS, Scorer};
use pyo3::{prelude::*, types::PyString};

use super::{
    grid::Grid,
    notation,
    scorer::{DEFAULT_MIN_LENGTH, Setup},
};
use crate::{
    convert::{self, Arg, Int, Named, Text},
    errors::{self, OrRaise},
    lexicon, results,
};

/// A grid, or where its text is. Text is parsed on the scoring threads.
enum Item {
    Text(Range<usize>),
    Grid(Py<Grid>),
}

#[derive(Default)]
struct Batch {
    texts: String,
    items: Vec<Item>,
}

impl Batch {
    fn new(grids: &Bound<'_, PyAny>, language: Option<&Language>) -> PyResult<Self> {
        let (table, mut batch) = (convert::table_rows(grids)?, Self::default());
        for grid in table.as_ref().unwrap_or(grids).try_iter()?.take(Scorer::MAX_GRIDS + 1) {
            batch.add(&if table.is_some() { from_table_row(grid?)? } else { grid? }, language)?;
            if batch.items.len() % 4096 == 0 {
                grids.py().check_signals()?;
            }
        }
        Ok(batch)
    }

    fn add(&mut self, grid: &Bound<'_, PyAny>, language: Option<&Language>) -> PyResult<()> {
        let item = if let Ok(text) = grid.cast::<PyString>() {
            let start = self.texts.len();
            results::push_str(&mut self.texts, &convert::text(text)).or_raise()?;
            Item::Text(start..self.texts.len())
        } else if let (Ok(grid), None) = (grid.cast::<Grid>(), language) {
            Item::Grid(grid.clone().unbind())
        } else {
            Item::Grid(Py::new(grid.py(), Grid(Grid::convert(grid, language)?))?)
        };
        results::push(&mut self.items, item).or_raise()
    }
}

/// A row of a table is one grid: its text, its rows, or the faces of a square.
fn from_table_row(row: Bound<'_, PyAny>) -> PyResult<Bound<'_, PyAny>> {
    let cells = convert::items(&row, MAX_CELLS, |cell| convert::owned_text(cell, "a cell"))?;
    let side = cells.len().isqrt();
    if cells.len() == 1 {
        row.get_item(0)
    } else if side * side == cells.len() && cells.iter().any(|cell| cell.chars().count() == 1) {
        Vec::from_iter(cells.chunks(side)).into_pyobject(row.py())
    } else {
        Ok(row)
    }
}

/// An error, and the item that it is about.
struct Failure(Error, Option<usize>);

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(error, None)
    }
}

/// The total points of each grid, given as a Grid or as its text, on all cores by default.
///
/// `kernel` is one of `kernels()`. It changes the speed, and no result.
#[pyfunction]
#[pyo3(
    signature = (grids, words=None, *, min_length=DEFAULT_MIN_LENGTH, scoring=None, threads=None, kernel=None),
    text_signature = "(grids, words=None, *, min_length=3, scoring=None, threads=None, kernel=None)"
)]
pub fn score_many<'py>(
    grids: &Bound<'py, PyAny>,
    words: Option<&Bound<'_, PyAny>>,
    min_length: Arg<Int>,
    scoring: Option<&Bound<'_, PyAny>>,
    threads: Option<Arg<Int>>,
    kernel: Option<Arg<Text>>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = grids.py();
    if grids.is_instance_of::<PyString>() {
        return Err(errors::wrong_type("grids", "an iterable of grids", grids));
    }
    let setup = Setup::new(min_length, scoring)?.threads(threads)?.kernel(kernel)?;
    let words = lexicon::undotted(py, words)?;
    let language = words.get().language.as_deref();
    let Batch { texts, items } = Batch::new(grids, language).named("grids")?;
    let grid = |index: usize| match &items[index] {
        Item::Text(span) => notation::parse(&texts[span.clone()], language)
            .map(Cow::Owned)
            .map_err(|error| Failure(error, Some(index))),
        Item::Grid(grid) => Ok(Cow::Borrowed(&grid.get().0)),
    };
    let scores = setup.run(words.bind(py), |scorer| {
        scorer.score_each::<Cow<'_, lexitile::Grid>, _>(items.len(), grid)
    })?;
    let scores = scores.or_else(|Failure(error, index)| {
        match index.map(|index| (index, &items[index])) {
            Some((index, Item::Text(span))) => Err(error).or_raise_about(|| {
                format!("grids[{index}], {}", errors::quoted(&texts[span.clone()]))
            }),
            _ => Err(error).or_raise(),
        }
    })?;
    results::numbers(py, scores)
}
