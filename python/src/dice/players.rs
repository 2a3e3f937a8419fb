//! Several players' rounds on one grid.

use lexitile::Tally;
use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyDict, PyMapping},
};

use super::round::{CoreRound, Round};
use crate::{
    convert::{Arg, Named},
    errors::{self, OrRaise},
    interrupt,
};

/// The players, and the tally of their rounds.
fn count<'py>(rounds: Arg<Bound<'py, PyMapping>>) -> PyResult<(Vec<Bound<'py, PyAny>>, Tally)> {
    let py = rounds.py();
    let pairs: Vec<(Bound<'py, PyAny>, Bound<'py, Round>)> =
        rounds.items()?.extract().named("rounds")?;
    let (players, rounds): (_, Vec<CoreRound>) =
        pairs.into_iter().map(|(player, round)| (player, round.get().value())).unzip();
    let tally =
        interrupt::detached(py, || Tally::new(&rounds, interrupt::should_stop))?.or_raise()?;
    if tally.mixes_dictionaries() {
        errors::warn(py, "these rounds were played with different dictionaries", &[])?;
    }
    Ok((players, tally))
}

/// Each player's score after the words that more than one found are struck out.
///
/// `rounds` maps players to their Rounds, which must all be on one grid.
#[pyfunction]
pub fn tally<'py>(
    py: Python<'py>,
    rounds: Arg<Bound<'py, PyMapping>>,
) -> PyResult<Bound<'py, PyDict>> {
    let (players, tally) = count(rounds)?;
    players.into_iter().zip(tally.scores()).into_py_dict(py)
}

/// The words that `tally` strikes out of these rounds, alphabetically.
#[pyfunction]
pub fn struck_out(rounds: Arg<Bound<'_, PyMapping>>) -> PyResult<Vec<String>> {
    Ok(count(rounds)?.1.struck_out().to_vec())
}
