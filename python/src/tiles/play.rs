//! `Play`.

use pyo3::prelude::*;

use crate::{
    convert::{self, Int, Named, Text},
    errors::OrRaise,
    interrupt,
    value::{self, Reduced},
};

pub type CoreBoard = lexitile::Board<lexitile::Lexicon>;

pub const DEFAULT_LIMIT: Option<Int> = Some(Int::Fits(10));

/// A word that a hand can complete on a board, as `best_plays` finds it.
#[pyclass(frozen, eq, hash, module = "lexitile")]
#[derive(PartialEq, Hash)]
pub struct Play(pub lexitile::Play);

/// The best of `plays`, best first.
pub fn best(
    py: Python<'_>,
    plays: impl Iterator<Item = lexitile::Play> + Send,
    limit: Option<Int>,
) -> PyResult<Vec<Play>> {
    let limit = convert::limit(limit)?;
    interrupt::detached(py, || {
        let plays = interrupt::until_stopped(plays);
        lexitile::Play::best_up_to(plays, limit).into_iter().map(Play).collect()
    })
}

#[pymethods]
impl Play {
    #[new]
    fn new(word: Text, start: Int, score: Int, placements: &Bound<'_, PyAny>) -> PyResult<Self> {
        let placements = convert::items(placements, lexitile::EnhancedHand::MAX_SIZE, |item| {
            convert::pair(item, "a placement").map(|[square, slot]| (square.index(), slot.index()))
        })
        .named("placements")?;
        let score = score.within("score", i64::MIN..=i64::MAX)?;
        lexitile::Play::new(&word, start.index(), score, &placements).map(Self).or_raise()
    }

    /// The whole word, with the tiles already on the board.
    #[getter]
    fn word(&self) -> &str {
        self.0.word()
    }

    /// The square of the word's first letter.
    #[getter]
    fn start(&self) -> usize {
        self.0.start()
    }

    /// The board's score after the play.
    #[getter]
    fn score(&self) -> i64 {
        self.0.score()
    }

    /// The (square, hand slot) pairs to place, by square.
    #[getter]
    fn placements(&self) -> Vec<(usize, usize)> {
        self.0.placements().collect()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let (word, start, score) = (value::repr(py, self.word())?, self.start(), self.score());
        Ok(format!(
            "Play(word={word}, start={start}, score={score}, placements={:?})",
            self.placements()
        ))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let parts = (self.word(), self.start(), self.score(), self.placements());
        (py.get_type::<Self>(), parts).into_pyobject(py)
    }
}
