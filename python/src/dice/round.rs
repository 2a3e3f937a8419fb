//! `Round`.

use std::sync::Mutex;

use lexitile::{Edition, ROUND_MS, ScoredSheet, WordGraph};
use pyo3::{PyTraverseError, PyVisit, prelude::*, types::PyType};

use super::{grid::Grid, scorer::Setup, scoring::Scoring};
use crate::{
    convert::{self, Int, Named, Seconds, Text},
    errors::{self, OrRaise},
    files, interrupt,
    lexicon::{self, Lexicon},
    results,
    value::{Reduced, lock},
};

pub type CoreRound = lexitile::Round<lexitile::Lexicon, ScoredSheet<Vec<u8>>>;

/// One player's sheet of words on a grid, with a time limit. `seconds=None` is untimed.
///
/// `clock` returns seconds, and is `time.monotonic` by default. Two rounds are equal when all but
/// the time played is.
#[pyclass(frozen, module = "lexitile")]
pub struct Round {
    round: Mutex<CoreRound>,
    clock: Py<PyAny>,
    /// The clock's reading when this object was made, and the time already played by then.
    opened: (f64, u32),
    /// That of the dice which showed its grid. A save keeps only the round's own rules.
    edition: Edition,
}

fn read(clock: &Bound<'_, PyAny>) -> PyResult<f64> {
    let Seconds(now) = clock.call0()?.extract()?;
    if !now.is_finite() {
        let message = format!("the clock gave {now}: it must give a finite number of seconds");
        return Err(errors::named(errors::OUT_OF_RANGE, message));
    }
    Ok(now)
}

/// Whole milliseconds, after rounding off the error that subtracting floats leaves.
fn milliseconds(seconds: f64) -> u32 {
    ((seconds * 1e6).round() / 1e3) as u32
}

impl Round {
    fn start(py: Python<'_>, round: CoreRound, clock: Option<Bound<'_, PyAny>>) -> PyResult<Self> {
        let clock = clock.map_or_else(|| py.import("time")?.getattr("monotonic"), Ok)?;
        let opened = (read(&clock).named("clock")?, round.elapsed_ms());
        Ok(Self {
            round: Mutex::new(round),
            clock: clock.unbind(),
            opened,
            edition: Edition::Standard,
        })
    }

    fn start_with_deadline(
        py: Python<'_>,
        round: CoreRound,
        clock: Option<Bound<'_, PyAny>>,
        deadline: f64,
    ) -> PyResult<Self> {
        let Some(limit) = round.limit_ms() else {
            return Err(errors::named("LexitileError", "an untimed round takes no deadline"));
        };
        if !deadline.is_finite() {
            return Err(errors::out_of_range("deadline", deadline, "a finite number of seconds"));
        }
        let clock = clock.map_or_else(|| py.import("time")?.getattr("time"), Ok)?;
        let mut opened = Self::start(py, round, Some(clock))?;
        let (now, played) = &mut opened.opened;
        *played = limit.saturating_sub(milliseconds(deadline - *now)).max(*played);
        Ok(opened)
    }

    pub fn value(&self) -> CoreRound {
        lock(&self.round).clone()
    }

    /// The round, after telling it the time.
    fn now(&self, py: Python<'_>) -> PyResult<CoreRound> {
        let (reading, played) = self.opened;
        let elapsed = played.saturating_add(milliseconds(read(self.clock.bind(py))? - reading));
        let mut round = lock(&self.round);
        round.set_elapsed_ms(elapsed);
        Ok(round.clone())
    }
}

#[pymethods]
impl Round {
    #[new]
    #[pyo3(
        signature = (grid, words=None, *, seconds=Some(Seconds(f64::from(ROUND_MS) / 1e3)), min_length=None, scoring=None, clock=None),
        text_signature = "(grid, words=None, *, seconds=180, min_length=None, scoring=None, clock=...)"
    )]
    fn new(
        grid: &Bound<'_, PyAny>,
        words: Option<&Bound<'_, PyAny>>,
        seconds: Option<Seconds>,
        min_length: Option<Int>,
        scoring: Option<&Bound<'_, PyAny>>,
        clock: Option<Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let (py, setup) = (grid.py(), Setup::new(min_length, scoring)?);
        let limit = seconds.map(Seconds::duration).transpose()?;
        let limit_ms = limit.map(|limit| milliseconds(limit.as_secs_f64()));
        let words = lexicon::undotted(py, words)?;
        let grid = Grid::convert(grid, words.get().language.as_deref()).named("grid")?;
        let (setup, words) = (setup.rules_of(grid.edition), words.get().words.clone());
        let round = CoreRound::with_rules(grid.faces, words, limit_ms, setup.min_length());
        let started = Self::start(py, round.with_scoring(setup.scoring()).or_raise()?, clock)?;
        Ok(Self { edition: grid.edition, ..started })
    }

    /// The grid.
    #[getter]
    fn grid(&self) -> Grid {
        Grid { faces: lock(&self.round).grid().clone(), edition: self.edition }
    }

    /// The words that count.
    #[getter]
    fn words(&self) -> Lexicon {
        lock(&self.round).words().clone().into()
    }

    /// The time limit, or None.
    #[getter]
    fn seconds(&self) -> Option<f64> {
        lock(&self.round).limit_ms().map(|limit| f64::from(limit) / 1e3)
    }

    /// The shortest word that counts.
    #[getter]
    fn min_length(&self) -> usize {
        lock(&self.round).min_length().get()
    }

    /// What words are worth.
    #[getter]
    fn scoring(&self) -> Scoring {
        Scoring(lock(&self.round).scoring().clone())
    }

    /// The seconds left, down to 0, or None if the round is untimed.
    #[getter]
    fn remaining(&self, py: Python<'_>) -> PyResult<Option<f64>> {
        Ok(self.now(py)?.remaining_ms().map(|left| f64::from(left) / 1e3))
    }

    /// The total points on the sheet.
    #[getter]
    fn score(&self) -> u32 {
        lock(&self.round).score()
    }

    /// The words on the sheet, in lower case, in the order that they were found.
    #[getter]
    fn found(&self) -> Vec<String> {
        lock(&self.round).found().map(|word| word.to_string()).collect()
    }

    /// Add a word and return its points, or raise RejectedWordError with the `reason`.
    fn submit(&self, py: Python<'_>, word: Text) -> PyResult<u32> {
        let round = self.now(py)?;
        // Tracing can be slow, so a copy does it. The round itself then judges the path again.
        let path = interrupt::detached(py, || round.check(&word, interrupt::should_stop))?;
        path.and_then(|path| lock(&self.round).submit_path(&path))
            .or_raise_about(|| errors::quoted(&word))
    }

    /// The grid's words that are not on the sheet, alphabetically. A built-in list's rude words are left out.
    fn missed<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let round = self.value();
        let words = interrupt::detached(py, || {
            let missed = round.missed_until(interrupt::should_stop);
            results::WordLines::gather(missed.map(|found| Ok(found?.word().to_owned())))
        });
        words?.or_raise()?.into_list(py)
    }

    /// The best word that is not on the sheet, or None if all have been found.
    ///
    /// It is one of `missed()`, and none of the words in `avoiding`.
    #[pyo3(signature = (*, avoiding=None))]
    fn hint(
        &self,
        py: Python<'_>,
        avoiding: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Option<String>> {
        let avoiding = avoiding
            .map(|words| lexicon::from_iterable(words, self.words().language.as_deref()))
            .transpose()
            .named("avoiding")?;
        let allowed = |word: &str| avoiding.as_ref().is_none_or(|words| !words.contains(word));
        let round = self.value();
        let best = interrupt::detached(py, || round.hint_until(allowed, interrupt::should_stop))?;
        Ok(best.or_raise()?.map(|best| best.word().to_owned()))
    }

    /// The round as a few checksummed bytes, which firmware reads too. Time stands still in them.
    fn to_bytes(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        Ok(self.now(py)?.to_bytes())
    }

    /// Write `to_bytes()` to a file, whole or not at all.
    fn save(&self, path: &Bound<'_, PyAny>) -> PyResult<()> {
        files::write_atomically(path, &self.to_bytes(path.py())?)
    }

    /// Open a save, which finds its own list if that is a built-in one.
    ///
    /// `words` must be those that it was played with, unless `any_words` is set:
    /// found words that they lack are then left out, with a warning.
    ///
    /// `deadline` lets time run on while the round is stored. It is when the round ends by `clock`,
    /// which is then `time.time` by default.
    #[classmethod]
    #[pyo3(
        signature = (data, words=None, *, clock=None, deadline=None, any_words=false),
        text_signature = "($cls, data, words=None, *, clock=..., deadline=None, any_words=False)"
    )]
    fn from_bytes(
        class: &Bound<'_, PyType>,
        data: &Bound<'_, PyAny>,
        words: Option<&Bound<'_, PyAny>>,
        clock: Option<Bound<'_, PyAny>>,
        deadline: Option<Seconds>,
        #[pyo3(from_py_with = convert::flag)] any_words: bool,
    ) -> PyResult<Self> {
        let (py, data, mut left_out) = (class.py(), convert::bytes(data)?, Vec::new());
        let words = lexicon::undotted_words(py, lexicon::for_save(py, &data, words)?.as_ref())?;
        let round = py.detach(|| match any_words {
            true => CoreRound::from_bytes_with_any_words(&data, words, |word| {
                left_out.push(word.to_string())
            }),
            false => CoreRound::from_bytes(&data, words),
        });
        let round = round.or_raise()?;
        if !left_out.is_empty() {
            let problem = format!("the round loses what these words lack: {}", left_out.join(", "));
            errors::warn(py, problem, &[])?;
        }
        match deadline {
            Some(deadline) => Self::start_with_deadline(py, round, clock, deadline.0),
            None => Self::start(py, round, clock),
        }
    }

    fn __eq__(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|round| {
            (
                round.found(),
                round.grid().faces,
                round.words().words,
                round.seconds(),
                round.min_length(),
                round.scoring().0,
            )
        });
        ours == theirs
    }

    fn __repr__(&self) -> String {
        let round = self.value();
        format!(
            "<Round on {}: {} words, {} points>",
            round.grid(),
            round.found().count(),
            round.score()
        )
    }

    fn __copy__(&self, py: Python<'_>) -> Self {
        Self {
            round: Mutex::new(self.value()),
            clock: self.clock.clone_ref(py),
            opened: self.opened,
            edition: self.edition,
        }
    }

    fn __deepcopy__(&self, memo: &Bound<'_, PyAny>) -> Self {
        self.__copy__(memo.py())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let parts = (self.to_bytes(py)?, self.words());
        (py.get_type::<Self>().getattr("from_bytes")?, parts).into_pyobject(py)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.clock)
    }
}
