//! `Bot` and `play_match`.

use lexitile::crossword::{Bot as CoreBot, Level};
use pyo3::{prelude::*, types::PyDict};

use super::{
    engine,
    leaves::Leaves,
    moves::Move,
    position::Position,
    setting::{self, RulesArg},
    values,
};
use crate::{
    convert::{self, Arg, Int, Named, Seconds, Text},
    errors,
    interrupt::Progress,
    lexicon::Lexicon,
    rng::with_rng,
    value::{Reduced, hash, repr},
};

/// A computer player, which sees only a Position. What it chooses may improve between releases.
///
/// "beginner" and "casual" know fewer words and miss plays as people do. "greedy" takes the top
/// score, and "strong" the top equity by `leaves`. "expert" simulates and solves endgames, for
/// `seconds` or `steps`, or else for one second.
///
/// It plays only words that are in `known`, if that is given, and none that is in `avoid`.
#[pyclass(frozen, eq, module = "lexitile.crossword")]
#[derive(PartialEq)]
pub struct Bot(CoreBot);

impl Bot {
    /// A Bot, or the name of a level.
    fn argument(given: &Bound<'_, PyAny>, what: &str) -> PyResult<CoreBot> {
        if let Ok(bot) = given.cast::<Self>() {
            return Ok(bot.get().0.clone());
        }
        let wrong = |_| errors::wrong_type(what, "a Bot or the name of a level", given);
        Ok(CoreBot::new(given.extract::<Text>().map_err(wrong)?.among("the level", Level::NAMED)?))
    }

    /// The keywords that were given.
    fn options<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let options = PyDict::new(py);
        self.leaves().map(|leaves| options.set_item("leaves", leaves)).transpose()?;
        self.seconds().map(|seconds| options.set_item("seconds", seconds)).transpose()?;
        self.steps().map(|steps| options.set_item("steps", steps)).transpose()?;
        self.known().map(|known| options.set_item("known", known)).transpose()?;
        self.avoid().map(|avoid| options.set_item("avoid", avoid)).transpose()?;
        Ok(options)
    }
}

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(
        signature = (level=Text("strong".into()), *, leaves=None, seconds=None, steps=None, known=None, avoid=None),
        text_signature = "(level='strong', *, leaves=None, seconds=None, steps=None, known=None, avoid=None)"
    )]
    fn new(
        level: Text,
        leaves: Option<Arg<Bound<'_, Leaves>>>,
        seconds: Option<Seconds>,
        steps: Option<Int>,
        known: Option<&Bound<'_, PyAny>>,
        avoid: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let mut bot = CoreBot::new(level.among("the level", Level::NAMED)?);
        bot.leaves = leaves.map(|leaves| leaves.get().0.clone());
        bot.limits = engine::limits(seconds, steps)?;
        bot.known = engine::some_words(known).named("known")?;
        bot.avoid = engine::some_words(avoid).named("avoid")?;
        Ok(Self(bot))
    }

    /// The names of the levels, weakest first.
    #[staticmethod]
    fn levels() -> Vec<&'static str> {
        Level::NAMED.iter().map(|(name, _)| *name).collect()
    }

    /// How well it plays.
    #[getter]
    fn level(&self) -> &'static str {
        Level::NAMED.iter().find(|(_, level)| *level == self.0.level).map_or("", |(name, _)| name)
    }

    /// Its leave values, or None for those of the tiles that it meets.
    #[getter]
    fn leaves(&self) -> Option<Leaves> {
        self.0.leaves.clone().map(Leaves)
    }

    /// How long an expert thinks.
    #[getter]
    fn seconds(&self) -> Option<f64> {
        self.0.limits.time.map(|time| time.as_secs_f64())
    }

    /// How much work an expert does. With a seed and no `seconds`, its choice is reproducible.
    #[getter]
    fn steps(&self) -> Option<u64> {
        self.0.limits.steps
    }

    /// The only words that it plays, or None for those of its level.
    #[getter]
    fn known(&self) -> Option<Lexicon> {
        self.0.known.clone().map(Into::into)
    }

    /// The words that it never forms, or None.
    #[getter]
    fn avoid(&self) -> Option<Lexicon> {
        self.0.avoid.clone().map(Into::into)
    }

    /// The Move that it makes here. An expert uses all cores by default.
    #[pyo3(signature = (position, rng=None, *, threads=None))]
    fn choose(
        &self,
        py: Python<'_>,
        position: Arg<Bound<'_, Position>>,
        rng: Option<&Bound<'_, PyAny>>,
        threads: Option<Int>,
    ) -> PyResult<Move> {
        let (seen, threads) = (&position.get().0, convert::threads(threads)?);
        let action = with_rng(py, rng, |rng| {
            engine::run(py, threads, |engine| engine.choose(&self.0, seen, rng))
        })?;
        Ok(match &self.0.leaves {
            Some(leaves) => Move::new(&position, action).valued(seen.equity(&action, leaves)),
            None => Move::new(&position, action),
        })
    }

    fn __hash__(&self) -> u64 {
        hash((self.0.level, self.0.limits))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let mut parts = vec![repr(py, self.level())?];
        for (name, value) in self.options(py)? {
            parts.push(format!("{name}={}", value.repr()?));
        }
        Ok(format!("Bot({})", parts.join(", ")))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        values::reduced::<Self>((self.level(),).into_pyobject(py)?, &self.options(py)?)
    }
}

/// Play two Bots, or levels, against each other: a list of (first's score, second's score).
///
/// Each deal is played from both seats, so `games` is even. `progress` is called about ten times a
/// second with the number of games done. The number of threads changes no result.
#[pyfunction]
#[pyo3(signature = (first, second, games, words=None, *, rules=None, rng=None, threads=None, progress=None))]
pub fn play_match(
    first: &Bound<'_, PyAny>,
    second: &Bound<'_, PyAny>,
    games: Int,
    words: Option<&Bound<'_, PyAny>>,
    rules: RulesArg<'_>,
    rng: Option<&Bound<'_, PyAny>>,
    threads: Option<Int>,
    progress: Option<Bound<'_, PyAny>>,
) -> PyResult<Vec<(i32, i32)>> {
    let (py, games) = (first.py(), games.at_least("games", 0)?);
    let bots = [Bot::argument(first, "first")?, Bot::argument(second, "second")?];
    let (threads, progress) = (convert::threads(threads)?, Progress::new(progress)?);
    let (words, rules) = setting::settle_for_games(py, words, rules)?;
    let report = |done| _ = progress.report(|_| Ok((done,)));
    let scores = with_rng(py, rng, |rng| {
        engine::run(py, threads, |engine| {
            engine.play_match(bots.each_ref(), games, &words, &rules, rng, report)
        })
    })?;
    Ok(scores.into_iter().map(Into::into).collect())
}
