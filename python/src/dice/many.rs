//! `score_many` and `best_grid`.

use std::{borrow::Cow, ops::Range};

use lexitile::{Error, Language, MAX_CELLS, Scorer, Search};
use pyo3::{prelude::*, types::PyString};

use super::{
    grid::Grid,
    notation,
    scorer::{DEFAULT_MIN_LENGTH, Setup},
};
use crate::{
    convert::{self, Arg, Int, Named, Seconds, named},
    errors::{self, OrRaise},
    interrupt, lexicon, results,
    rng::with_rng,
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
#[pyfunction]
#[pyo3(
    signature = (grids, words=None, *, min_length=DEFAULT_MIN_LENGTH, scoring=None, threads=None),
    text_signature = "(grids, words=None, *, min_length=3, scoring=None, threads=None)"
)]
pub fn score_many<'py>(
    grids: &Bound<'py, PyAny>,
    words: Option<&Bound<'_, PyAny>>,
    min_length: Arg<Int>,
    scoring: Option<&Bound<'_, PyAny>>,
    threads: Option<Arg<Int>>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = grids.py();
    if grids.is_instance_of::<PyString>() {
        return Err(errors::wrong_type("grids", "an iterable of grids", grids));
    }
    let setup = Setup::new(min_length, scoring)?.threads(threads)?;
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

/// The highest-scoring Grid that a search of all letter grids finds.
///
/// The search ends after `seconds`, after `steps` grids, or at a score of `target`, whichever comes
/// first. With a seed it is reproducible if `seconds` is not what ends it. `progress` is called
/// about ten times a second, and at the end, as `progress(grid, score, steps)`.
#[pyfunction]
#[pyo3(
    signature = (rows=Arg::of(Int::Fits(4)), cols=Arg::of(Int::Fits(4)), words=None, *, min_length=DEFAULT_MIN_LENGTH, scoring=None, rng=None, seconds=Some(Arg::of(Seconds(10.0))), steps=None, target=None, threads=None, progress=None),
    text_signature = "(rows=4, cols=4, words=None, *, min_length=3, scoring=None, rng=None, seconds=10, steps=None, target=None, threads=None, progress=None)"
)]
#[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn best_grid(
    py: Python<'_>,
    rows: Arg<Int>,
    cols: Arg<Int>,
    words: Option<&Bound<'_, PyAny>>,
    min_length: Arg<Int>,
    scoring: Option<&Bound<'_, PyAny>>,
    rng: Option<&Bound<'_, PyAny>>,
    seconds: Option<Arg<Seconds>>,
    steps: Option<Arg<Int>>,
    target: Option<Arg<Int>>,
    threads: Option<Arg<Int>>,
    progress: Option<Py<PyAny>>,
) -> PyResult<Grid> {
    named!(rows, cols, seconds, steps, target);
    let setup = Setup::new(min_length, scoring)?.threads(threads)?;
    let mut search =
        Search::new(rows.within("rows", 1..=MAX_CELLS)?, cols.within("cols", 1..=MAX_CELLS)?);
    search.time = seconds.map(Seconds::duration).transpose()?;
    search.steps = convert::count(steps, "steps")?.map(|steps| steps as u64);
    search.target =
        convert::count(target, "target")?.map(|score| score.try_into().unwrap_or(u32::MAX));
    if let Some(progress) = progress.as_ref().filter(|progress| !progress.bind(py).is_callable()) {
        return Err(errors::wrong_type("progress", "callable", progress.bind(py)));
    }
    let words = lexicon::undotted(py, words)?;
    let report = |best: &lexitile::Progress| {
        progress.as_ref().is_none_or(|progress| {
            let arguments = (Grid(best.grid.clone()), best.score, best.steps);
            interrupt::call_back(|py| progress.call1(py, arguments).map(drop))
        })
    };
    with_rng(py, rng, |rng| {
        let best = setup.run(words.bind(py), |scorer| scorer.best_grid(&search, rng, report));
        Ok(Grid(best?.or_raise()?.grid))
    })
}
