//! `simulate`, `endgame` and `endgames`.

use lexitile::crossword::{Endgame, Engine, Error, Outcome, Simulation};
use pyo3::{prelude::*, types::PyList};

use super::{
    CorePosition, engine,
    leaves::Leaves,
    moves::Move,
    position::Position,
    values::{self, Object},
};
use crate::{
    convert::{self, Arg, Int, Named, Seconds},
    errors::{self, OrRaise},
    interrupt::Progress,
    rng::with_rng,
};

/// Far more than any position has plays.
const MAX_CANDIDATES: usize = 1_000_000;

fn outcomes<'py>(position: &Bound<'py, Position>, all: &[Outcome]) -> PyResult<Bound<'py, PyList>> {
    let outcome = |it: &Outcome| {
        let fields = (Move::new(position, it.action), it.equity, it.error, it.win, it.trials);
        values::make(position.py(), "Outcome", fields)
    };
    PyList::new(position.py(), all.iter().map(outcome).collect::<PyResult<Vec<_>>>()?)
}

/// Play each of `moves` out for `plies` turns against random racks: a list of Outcome, best first.
///
/// With no `moves` it tries the ten best by equity. It ends after `seconds` or after `steps` trials
/// of each, and after one second if neither is given. With a seed, `steps` makes it reproducible on
/// any number of threads. `progress` is called about ten times a second with the list so far.
#[pyfunction]
#[pyo3(
    signature = (position, moves=None, *, plies=Int::Fits(2), seconds=None, steps=None, leaves=None, rng=None, threads=None, progress=None),
    text_signature = "(position, moves=None, *, plies=2, seconds=None, steps=None, leaves=None, rng=None, threads=None, progress=None)"
)]
pub fn simulate<'py>(
    position: Arg<Bound<'py, Position>>,
    moves: Option<&Bound<'_, PyAny>>,
    plies: Int,
    seconds: Option<Seconds>,
    steps: Option<Int>,
    leaves: Option<Arg<Bound<'_, Leaves>>>,
    rng: Option<&Bound<'_, PyAny>>,
    threads: Option<Int>,
    progress: Option<Bound<'_, PyAny>>,
) -> PyResult<Bound<'py, PyList>> {
    let (py, shared) = (position.py(), position.as_unbound());
    let mut simulation = Simulation::default();
    if let Some(moves) = moves {
        if moves.is_instance_of::<pyo3::types::PyString>() {
            return Err(errors::wrong_type("moves", "an iterable of moves", moves));
        }
        let read =
            |given: &Bound<'_, PyAny>| Move::argument(shared.get(), given, CorePosition::judge);
        simulation.moves = Some(convert::items(moves, MAX_CANDIDATES, read).named("moves")?);
    }
    simulation.plies = plies.at_least("plies", 0)?;
    simulation.limits = engine::limits(seconds, steps)?;
    simulation.leaves = leaves.map(|leaves| leaves.get().0.clone());
    let (threads, progress) = (convert::threads(threads)?, Progress::new(progress)?);
    let report = |so_far: &[Outcome]| {
        progress.report(|py| Ok((outcomes(shared.bind(py), so_far)?.unbind(),)))
    };
    let all = with_rng(py, rng, |rng| {
        engine::run(py, threads, |engine| {
            engine.simulate(&shared.get().0, &simulation, rng, report)
        })
    })?;
    outcomes(&position, &all)
}

/// Solve a position for two players whose bag is empty, and give an Endgame.
///
/// The unseen tiles are the other rack, and two passes in a row end the search. It goes on until it
/// is exact, unless `seconds` or `steps` (positions searched) end it first.
#[pyfunction]
#[pyo3(signature = (position, *, seconds=None, steps=None))]
pub fn endgame<'py>(
    position: Arg<Bound<'py, Position>>,
    seconds: Option<Seconds>,
    steps: Option<Int>,
) -> Object<'py> {
    let (start, limits) = (&position.get().0, engine::limits(seconds, steps)?);
    solution(&position, &solve(position.py(), |engine| engine.endgame(start, limits))?)
}

/// A list with the Endgame that follows each of the best `limit` first moves, best first.
///
/// If `seconds` or `steps` end the search, the list stops at the last move that was solved, or
/// holds one estimate. A step is a hundred positions.
#[pyfunction]
#[pyo3(
    signature = (position, limit=Some(Int::Fits(10)), *, seconds=None, steps=None),
    text_signature = "(position, limit=10, *, seconds=None, steps=None)"
)]
pub fn endgames<'py>(
    position: Arg<Bound<'py, Position>>,
    limit: Option<Int>,
    seconds: Option<Seconds>,
    steps: Option<Int>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let (start, limits) = (&position.get().0, engine::limits(seconds, steps)?);
    let limit = convert::limit(limit)?;
    let all = solve(position.py(), |engine| engine.endgames(start, limit, limits))?;
    all.iter().map(|solved| solution(&position, solved)).collect()
}

fn solve<T: Send>(
    py: Python<'_>,
    search: impl FnOnce(&mut Engine) -> Result<T, Error> + Send,
) -> PyResult<T> {
    match engine::run(py, None, |engine| Ok(search(engine)))? {
        // No text is at fault, so it is no FormatError.
        Err(unfit @ Error::Malformed { .. }) => Err(errors::named("LexitileError", unfit)),
        solved => solved.or_raise(),
    }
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
