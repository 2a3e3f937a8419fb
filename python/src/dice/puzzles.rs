//! Searches among all letter grids: `make_grid` and `best_grid`.

use lexitile::{GridSearch, MAX_CELLS};
use pyo3::prelude::*;

use super::{conditions::Conditions, grid::Grid, scorer::Setup};
use crate::{
    convert::{self, Int, Seconds},
    errors::OrRaise,
    interrupt::Progress,
    lexicon,
    rng::with_rng,
};

/// A Grid of any letters, whether dice could show it or not, or else NotFoundError.
///
/// It holds the words in `containing`, even if the dictionary lacks them, and none in `avoiding`.
/// With a built-in list, no rude word can be traced, except inside a word to contain.
#[pyfunction]
#[pyo3(
    signature = (
        rows=Int::Fits(4), cols=Int::Fits(4), words=None, *, containing=None,
        avoiding=None, min_words=None, max_words=None, min_length=None,
        no_dead_cells=false, rng=None
    ),
    text_signature = "(rows=4, cols=4, words=None, *, containing=(), avoiding=(), min_words=None, max_words=None, min_length=None, no_dead_cells=False, rng=None)"
)]
pub fn make_grid(
    py: Python<'_>,
    rows: Int,
    cols: Int,
    words: Option<&Bound<'_, PyAny>>,
    containing: Option<&Bound<'_, PyAny>>,
    avoiding: Option<&Bound<'_, PyAny>>,
    min_words: Option<Int>,
    max_words: Option<Int>,
    min_length: Option<Int>,
    #[pyo3(from_py_with = convert::flag)] no_dead_cells: bool,
    rng: Option<&Bound<'_, PyAny>>,
) -> PyResult<Grid> {
    let (rows, cols) = (rows.within("rows", 1..=MAX_CELLS)?, cols.within("cols", 1..=MAX_CELLS)?);
    let conditions = Conditions::new(containing, avoiding, min_words, max_words, no_dead_cells)?;
    let (setup, words) = (Setup::new(min_length, None)?, lexicon::undotted(py, words)?);
    with_rng(py, rng, |rng| {
        let grid =
            setup.run(words.bind(py), |scorer| scorer.make_grid(rows, cols, &conditions.0, rng));
        conditions.explain(grid?).map(Grid::from)
    })
}

/// The highest-scoring Grid that a search of all letter grids finds. With a built-in list, it has no rude word.
///
/// The search ends after `seconds`, after `steps` grids, or at a score of `target`, whichever comes
/// first. With a seed it is reproducible if `seconds` is not what ends it. `progress` is called
/// about ten times a second, and at the end, as `progress(grid, score, steps)`.
#[pyfunction]
#[pyo3(
    signature = (rows=Int::Fits(4), cols=Int::Fits(4), words=None, *, min_length=None, scoring=None, rng=None, seconds=Some(Seconds(10.0)), steps=None, target=None, threads=None, progress=None),
    text_signature = "(rows=4, cols=4, words=None, *, min_length=None, scoring=None, rng=None, seconds=10, steps=None, target=None, threads=None, progress=None)"
)]
pub fn best_grid(
    py: Python<'_>,
    rows: Int,
    cols: Int,
    words: Option<&Bound<'_, PyAny>>,
    min_length: Option<Int>,
    scoring: Option<&Bound<'_, PyAny>>,
    rng: Option<&Bound<'_, PyAny>>,
    seconds: Option<Seconds>,
    steps: Option<Int>,
    target: Option<Int>,
    threads: Option<Int>,
    progress: Option<Bound<'_, PyAny>>,
) -> PyResult<Grid> {
    let setup = Setup::new(min_length, scoring)?.threads(threads)?;
    let mut search =
        GridSearch::new(rows.within("rows", 1..=MAX_CELLS)?, cols.within("cols", 1..=MAX_CELLS)?);
    search.time = seconds.map(Seconds::duration).transpose()?;
    search.steps = convert::count(steps, "steps")?.map(|steps| steps as u64);
    search.target =
        convert::count(target, "target")?.map(|score| score.try_into().unwrap_or(u32::MAX));
    let (progress, words) = (Progress::new(progress)?, lexicon::undotted(py, words)?);
    let report = |best: &lexitile::Progress| {
        progress.report(|_| Ok((Grid::from(best.grid.clone()), best.score, best.steps)))
    };
    with_rng(py, rng, |rng| {
        let best = setup.run(words.bind(py), |scorer| scorer.best_grid(&search, rng, report));
        Ok(Grid::from(best?.or_raise()?.grid))
    })
}
