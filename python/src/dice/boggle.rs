//! `Boggle`.

use std::sync::Mutex;

use lexitile::{DiceSet, Scorer};
use pyo3::{
    prelude::*,
    sync::PyOnceLock,
    types::{PyList, PyString},
};

use super::{conditions::Conditions, die::BoggleDie, grid::Grid, scorer::Setup, scoring::Scoring};
use crate::{
    convert::{self, Int, Named, Text},
    errors::OrRaise,
    language, lexicon,
    lexicon::Lexicon,
    results,
    rng::with_rng,
    value::{self, Reduced, lock},
};

type CoreBoggle = lexitile::Boggle<36>;

const SETS: [(&str, DiceSet); 5] = [
    ("new", DiceSet::New),
    ("classic", DiceSet::Classic),
    ("big", DiceSet::Big),
    ("super_big", DiceSet::SuperBig),
    ("french", DiceSet::French),
];

/// Dice in a square tray: "new", "classic", "big", "super_big", "french", or a list of 9, 16, 25 or 36 dice.
#[pyclass(frozen, module = "lexitile")]
pub struct Boggle(Mutex<CoreBoggle>);

impl From<CoreBoggle> for Boggle {
    fn from(dice: CoreBoggle) -> Self {
        Self(Mutex::new(dice))
    }
}

impl Boggle {
    fn value(&self) -> CoreBoggle {
        lock(&self.0).clone()
    }
}

#[pymethods]
impl Boggle {
    #[new]
    #[pyo3(signature = (dice=None), text_signature = "(dice='new')")]
    fn new(dice: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let game = match dice {
            None => CoreBoggle::from_set(DiceSet::New),
            Some(name) if name.is_instance_of::<PyString>() => {
                CoreBoggle::from_set(name.extract::<Text>()?.among("the dice set", &SETS)?)
            }
            Some(dice) => CoreBoggle::from_dice(
                &convert::counted_items(dice, "dice", BoggleDie::convert).named("dice")?,
            ),
        };
        game.map(Self::from).or_raise()
    }

    /// Dice for a tray of `size` by `size`, designed for these words. They are the same each time.
    #[staticmethod]
    #[pyo3(signature = (words, size=Int::Fits(4)), text_signature = "(words, size=4)")]
    fn for_words(py: Python<'_>, words: Option<&Bound<'_, PyAny>>, size: Int) -> PyResult<Self> {
        let words = lexicon::undotted_words(py, words)?;
        size.explain(py.detach(|| CoreBoggle::for_words(&words, size.index()))).map(Self::from)
    }

    /// The dice of the words' language: the printed ones if it has any of this size, else `for_words`.
    #[staticmethod]
    #[pyo3(signature = (words, size=Int::Fits(4)), text_signature = "(words, size=4)")]
    fn default_for(py: Python<'_>, words: Option<&Bound<'_, PyAny>>, size: Int) -> PyResult<Self> {
        let words = lexicon::undotted_words(py, words)?;
        size.explain(py.detach(|| CoreBoggle::default_for(&words, size.index()))).map(Self::from)
    }

    /// Read dice such as `AAEEGN` or `[th][q]EIO#`, set apart by spaces, commas or line ends.
    #[staticmethod]
    #[pyo3(signature = (text, *, language=None))]
    fn from_text(text: Text, language: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let language = language::language(language)?.unwrap_or_default();
        CoreBoggle::from_text(&text, &language).map(Self::from).or_raise()
    }

    /// Warn if the dice lack letters that many of the words need. For the command line too.
    fn _check_fit(&self, py: Python<'_>, words: &Lexicon) -> PyResult<()> {
        let (dice, words) = (self.value(), &words.words);
        let other_dice = lexitile::Remedy::new("dice", "4x4", "for dice that suit the words");
        language::check_fit(py, "dice", words, other_dice, || dice.misfit(words))
    }

    /// The one shared game of this process, with the standard dice.
    #[staticmethod]
    fn get_instance(py: Python<'_>) -> PyResult<&Py<Self>> {
        static INSTANCE: PyOnceLock<Py<Boggle>> = PyOnceLock::new();
        value::once(py, &INSTANCE, || Py::new(py, Self::new(None)?))
    }

    /// A new list of copies of the dice, row by row.
    fn get_dice(&self, py: Python<'_>) -> PyResult<Vec<Py<BoggleDie>>> {
        self.value().dice().iter().map(|die| Py::new(py, BoggleDie::wrap(die))).collect()
    }

    /// The shortest word with these dice: 4 from 5x5 up, and otherwise 3.
    #[getter]
    fn min_length(&self) -> usize {
        lock(&self.0).min_length().get()
    }

    /// What words are worth with these dice: "super_big" on 6x6, and otherwise "boggle".
    #[getter]
    fn scoring(&self) -> Scoring {
        Scoring(lock(&self.0).edition().scoring())
    }

    /// Permute the dice uniformly and roll each one. The result depends on the generator alone.
    #[pyo3(signature = (rng=None))]
    fn shuffle_and_roll(&self, py: Python<'_>, rng: Option<&Bound<'_, PyAny>>) -> PyResult<()> {
        with_rng(py, rng, |rng| {
            lock(&self.0).shuffle_and_roll(rng);
            Ok(())
        })
    }

    /// The faces showing, which are solved by the rules of these dice.
    fn grid(&self) -> Grid {
        Grid::shaken(lock(&self.0).grid())
    }

    /// The scores of n shakes, by the rules of these dice. The dice do not move.
    #[pyo3(signature = (n, words=None, *, scoring=None, rng=None, threads=None))]
    fn simulate<'py>(
        &self,
        py: Python<'py>,
        n: Int,
        words: Option<&Bound<'_, PyAny>>,
        scoring: Option<&Bound<'_, PyAny>>,
        rng: Option<&Bound<'_, PyAny>>,
        threads: Option<Int>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let shakes = n.at_least("n", 0)?;
        let (words, dice) = (lexicon::undotted(py, words)?, self.value());
        let setup = Setup::new(None, scoring)?.rules_of(dice.edition()).threads(threads)?;
        self._check_fit(py, words.get())?;
        with_rng(py, rng, |rng| {
            let scores = setup.run(words.bind(py), |scorer| scorer.simulate(&dice, shakes, rng));
            results::numbers(py, scores?.or_raise()?)
        })
    }

    /// The Grids of n shakes: those that `simulate` scores with the same `rng`.
    #[pyo3(signature = (n, *, rng=None))]
    fn shakes<'py>(
        &self,
        py: Python<'py>,
        n: Int,
        rng: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Bound<'py, PyList>> {
        let (count, dice, grids) =
            (n.within("n", 0..=Scorer::MAX_GRIDS)?, self.value(), PyList::empty(py));
        with_rng(py, rng, |rng| {
            dice.shakes(rng).take(count).try_for_each(|grid| {
                py.check_signals().and_then(|()| grids.append(Grid::shaken(grid)))
            })
        })?;
        Ok(grids)
    }

    /// A Grid that these dice can show and that meets the conditions, or else NotFoundError.
    ///
    /// `containing` and `avoiding` are a word or several. `no_dead_cells` asks that every cell lie on
    /// the path of some word. The dice do not move.
    #[pyo3(signature = (words=None, *, min_words=None, max_words=None, containing=None, avoiding=None, min_length=None, no_dead_cells=false, rng=None))]
    fn generate(
        &self,
        py: Python<'_>,
        words: Option<&Bound<'_, PyAny>>,
        min_words: Option<Int>,
        max_words: Option<Int>,
        containing: Option<&Bound<'_, PyAny>>,
        avoiding: Option<&Bound<'_, PyAny>>,
        min_length: Option<Int>,
        #[pyo3(from_py_with = convert::flag)] no_dead_cells: bool,
        rng: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Grid> {
        let conditions =
            Conditions::new(containing, avoiding, min_words, max_words, no_dead_cells)?;
        let setup = Setup::new(min_length, None)?;
        let (words, dice) = (lexicon::undotted(py, words)?, self.value());
        self._check_fit(py, words.get())?;
        with_rng(py, rng, |rng| {
            let grid =
                setup.run(words.bind(py), |scorer| scorer.generate(&dice, &conditions.0, rng));
            conditions.explain(grid?).map(Grid::shaken)
        })
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.value() == other.value()
    }

    fn __str__(&self) -> String {
        self.value().to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Boggle showing {}>", self.value())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        (py.get_type::<Self>(), (self.get_dice(py)?,)).into_pyobject(py)
    }
}
