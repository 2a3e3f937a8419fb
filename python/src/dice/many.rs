//! `score_many` and `best_grid`.

use std::{borrow::Cow, ops::Range};

use lexitile::{Error, MAX_CELLS, MinLength, Scorer, Search};
use pyo3::{prelude::*, types::PyString};

use super::{
    grid::Grid,
    scorer::{self, DEFAULT_MIN_LENGTH},
};
use crate::{
    convert::{self, Int, Seconds},
    errors::{self, OrRaise},
    interrupt, lexicon,
    rng::with_rng,
};

/// A grid, or where its text is. Text is parsed on the scoring threads.
enum Item {
    Text(Range<usize>),
    Grid(Py<Grid>),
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
    signature = (grids, words=None, *, min_length=DEFAULT_MIN_LENGTH, threads=None),
    text_signature = "(grids, words=None, *, min_length=3, threads=None)"
)]
pub fn score_many(
    grids: &Bound<'_, PyAny>,
    words: Option<&Bound<'_, PyAny>>,
    min_length: Int,
    threads: Option<Int>,
) -> PyResult<Vec<u32>> {
    let py = grids.py();
    if grids.is_instance_of::<PyString>() {
        return Err(errors::wrong_type("grids", "an iterable of grids", grids));
    }
    let (min_length, threads) = (scorer::min_length(&min_length)?, convert::threads(threads)?);
    let words = lexicon::resolve(py, words)?;
    let (mut texts, mut items) = (String::new(), Vec::new());
    for grid in grids.try_iter()?.take(Scorer::MAX_GRIDS + 1) {
        items.push(match grid?.cast_into::<PyString>().map_err(|other| other.into_inner()) {
            Ok(text) => {
                let start = texts.len();
                texts.push_str(&convert::text(&text));
                Item::Text(start..texts.len())
            }
            Err(other) => Item::Grid(match other.cast::<Grid>() {
                Ok(grid) => grid.clone().unbind(),
                Err(_) => Py::new(py, Grid(Grid::convert(&other)?))?,
            }),
        });
        if items.len() % 4096 == 0 {
            py.check_signals()?;
        }
    }
    let grid = |index: usize| match &items[index] {
        Item::Text(span) => {
            texts[span.clone()].parse().map(Cow::Owned).map_err(|error| Failure(error, Some(index)))
        }
        Item::Grid(grid) => Ok(Cow::Borrowed(&grid.get().0)),
    };
    let scores = scorer::run(py, words.get(), min_length, threads, |scorer| {
        scorer.score_each::<Cow<'_, lexitile::Grid>, _>(items.len(), grid)
    })?;
    scores.or_else(|Failure(error, index)| match index.map(|index| (index, &items[index])) {
        Some((index, Item::Text(span))) => Err(error)
            .or_raise_about(|| format!("grids[{index}], {}", errors::quoted(&texts[span.clone()]))),
        _ => Err(error).or_raise(),
    })
}

/// The highest-scoring Grid that a search of all letter grids finds.
///
/// The search ends after `seconds`, after `steps` grids, or at a score of `target`, whichever comes
/// first. With a seed it is reproducible if `seconds` is not what ends it. `progress` is called
/// about ten times a second, and at the end, as `progress(grid, score, steps)`.
#[pyfunction]
#[pyo3(
    signature = (rows=Int::Fits(4), cols=Int::Fits(4), words=None, *, rng=None, seconds=Some(Seconds(10.0)), steps=None, target=None, threads=None, progress=None),
    text_signature = "(rows=4, cols=4, words=None, *, rng=None, seconds=10, steps=None, target=None, threads=None, progress=None)"
)]
#[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn best_grid(
    py: Python<'_>,
    rows: Int,
    cols: Int,
    words: Option<&Bound<'_, PyAny>>,
    rng: Option<&Bound<'_, PyAny>>,
    seconds: Option<Seconds>,
    steps: Option<Int>,
    target: Option<Int>,
    threads: Option<Int>,
    progress: Option<Py<PyAny>>,
) -> PyResult<Grid> {
    let mut search =
        Search::new(rows.within("rows", 1..=MAX_CELLS)?, cols.within("cols", 1..=MAX_CELLS)?);
    search.time = seconds.map(Seconds::duration).transpose()?;
    search.steps = convert::count(steps, "steps")?.map(|steps| steps as u64);
    search.target =
        convert::count(target, "target")?.map(|score| score.try_into().unwrap_or(u32::MAX));
    if let Some(progress) = progress.as_ref().filter(|progress| !progress.bind(py).is_callable()) {
        return Err(errors::wrong_type("progress", "callable", progress.bind(py)));
    }
    let (threads, words) = (convert::threads(threads)?, lexicon::resolve(py, words)?);
    let report = |best: &lexitile::Progress| {
        progress.as_ref().is_none_or(|progress| {
            let arguments = (Grid(best.grid.clone()), best.score, best.steps);
            interrupt::call_back(|py| progress.call1(py, arguments).map(drop))
        })
    };
    with_rng(py, rng, |rng| {
        let best = scorer::run(py, words.get(), MinLength::THREE, threads, |scorer| {
            scorer.best_grid(&search, rng, report)
        });
        Ok(Grid(best?.or_raise()?.grid))
    })
}
