//! `endgame`, `endgames` and `pre_endgame`.

use lexitile::crossword::{Candidates, Endgame, Engine, Error, Prospect};
use pyo3::{prelude::*, types::PyList};

use super::{
    engine,
    moves::Move,
    position::Position,
    simulation::candidates,
    values::{self, Object},
};
use crate::{
    convert::{self, Arg, Int, Seconds},
    errors::{self, OrRaise},
    interrupt::Progress,
};

/// Solve a position for two players whose bag is empty, and give an Endgame.
///
/// The unseen tiles are the other rack, and two passes in a row end the search. It goes on until it
/// is exact, unless `seconds` or `steps` end it first. `progress` is called about ten times a second
/// with the Endgame so far.
#[pyfunction]
#[pyo3(signature = (position, *, seconds=None, steps=None, threads=None, progress=None))]
pub fn endgame<'py>(
    position: Arg<Bound<'py, Position>>,
    seconds: Option<Seconds>,
    steps: Option<Int>,
    threads: Option<Int>,
    progress: Option<Bound<'_, PyAny>>,
) -> Object<'py> {
    let (start, limits) = (position.as_unbound(), engine::limits(seconds, steps)?);
    let progress = Progress::new(progress)?;
    let report = |it: &Endgame| progress.report(|py| Ok((solution(start.bind(py), it)?.unbind(),)));
    let search = |engine: &mut Engine| engine.endgame_with_progress(&start.get().0, limits, report);
    solution(&position, &solve(position.py(), threads, search)?)
}

/// A list with the Endgame that follows each of the best `limit` first moves, best first.
///
/// If `seconds` or `steps` end the search, the list stops at the last move that was solved, or
/// holds one estimate. A step is a hundred of `endgame`'s. `progress` gets the list so far.
#[pyfunction]
#[pyo3(
    signature = (position, limit=Some(Int::Fits(10)), *, seconds=None, steps=None, threads=None, progress=None),
    text_signature = "(position, limit=10, *, seconds=None, steps=None, threads=None, progress=None)"
)]
pub fn endgames<'py>(
    position: Arg<Bound<'py, Position>>,
    limit: Option<Int>,
    seconds: Option<Seconds>,
    steps: Option<Int>,
    threads: Option<Int>,
    progress: Option<Bound<'_, PyAny>>,
) -> PyResult<Bound<'py, PyList>> {
    let (start, limits) = (position.as_unbound(), engine::limits(seconds, steps)?);
    let (limit, progress) = (convert::limit(limit)?, Progress::new(progress)?);
    let report =
        |it: &[Endgame]| progress.report(|py| Ok((solutions(start.bind(py), it)?.unbind(),)));
    let search = |engine: &mut Engine| engine.endgames(&start.get().0, limit, limits, report);
    solutions(&position, &solve(position.py(), threads, search)?)
}

/// The chances of `moves` for two players with one or two tiles in the bag: a list of Prospect,
/// best first.
///
/// With no `moves` it tries every play and the pass, and lists the best `limit`, and any more that
/// equal the very best. Neither player sees the bag. It goes on until every chance is exact, unless `seconds` or
/// `steps` end it first. `progress` is called about ten times a second with the list so far.
#[pyfunction]
#[pyo3(
    signature = (position, moves=None, *, limit=Some(Int::Fits(5)), seconds=None, steps=None, threads=None, progress=None),
    text_signature = "(position, moves=None, *, limit=5, seconds=None, steps=None, threads=None, progress=None)"
)]
pub fn pre_endgame<'py>(
    position: Arg<Bound<'py, Position>>,
    moves: Option<&Bound<'_, PyAny>>,
    limit: Option<Int>,
    seconds: Option<Seconds>,
    steps: Option<Int>,
    threads: Option<Int>,
    progress: Option<Bound<'_, PyAny>>,
) -> PyResult<Bound<'py, PyList>> {
    let (start, limits) = (position.as_unbound(), engine::limits(seconds, steps)?);
    let moves = moves.map(|moves| candidates(start.get(), moves)).transpose()?;
    let tried = moves.as_deref().map_or(Candidates::All(convert::limit(limit)?), Candidates::Only);
    let progress = Progress::new(progress)?;
    let report =
        |it: &[Prospect]| progress.report(|py| Ok((prospects(start.bind(py), it)?.unbind(),)));
    let search = |engine: &mut Engine| engine.pre_endgame(&start.get().0, tried, limits, report);
    prospects(&position, &solve(position.py(), threads, search)?)
}

fn prospects<'py>(start: &Bound<'py, Position>, all: &[Prospect]) -> PyResult<Bound<'py, PyList>> {
    let prospect = |it: &Prospect| {
        let fields = (Move::new(start, it.action), it.win, it.spread, it.is_exact);
        values::make(start.py(), "Prospect", fields)
    };
    PyList::new(start.py(), all.iter().map(prospect).collect::<PyResult<Vec<_>>>()?)
}

fn solve<T: Send>(
    py: Python<'_>,
    threads: Option<Int>,
    search: impl FnOnce(&mut Engine) -> Result<T, Error> + Send,
) -> PyResult<T> {
    match engine::run(py, convert::threads(threads)?, |engine| Ok(search(engine)))? {
        // No text is at fault, so it is no FormatError.
        Err(unfit @ Error::Malformed { .. }) => Err(errors::named("LexitileError", unfit)),
        solved => solved.or_raise(),
    }
}

fn solutions<'py>(start: &Bound<'py, Position>, all: &[Endgame]) -> PyResult<Bound<'py, PyList>> {
    PyList::new(start.py(), all.iter().map(|it| solution(start, it)).collect::<PyResult<Vec<_>>>()?)
}

fn solution<'py>(start: &Bound<'py, Position>, solved: &Endgame) -> Object<'py> {
    let (mut position, mut moves) = (start.clone(), Vec::new());
    for &action in &solved.moves {
        moves.push(Move::new(&position, action));
        let mut next = position.get().0.after(&action).or_raise()?;
        if moves.len() == 1 {
            let rack = next.rules().show(solved.opponent.tiles()).to_string();
            next = next.with_rack(&rack).or_raise()?;
        }
        position = Bound::new(start.py(), Position(next))?;
    }
    values::make(start.py(), "Endgame", (solved.spread, moves, solved.is_exact))
}
