//! `Board`.

use std::sync::{Arc, Mutex};

use lexitile::{EnglishSize, MAX_SQUARES};
use pyo3::{
    prelude::*,
    types::{PyDict, PyTuple},
};

use super::{
    entries::Entries,
    hand::EnhancedHand,
    letter::{self, Letter},
    play::{self, CoreBoard, Play},
    squares::Squares,
};
use crate::{
    convert::{self, Arg, Int, Named, Text},
    errors::OrRaise,
    lexicon::{self, Lexicon},
    subclass,
    value::{Reduced, lock},
};

/// One row of up to 32 squares, with a multiplier each, and the words that count on it.
///
/// `Board(entries, multiplier, words)` starts with tiles on it.
/// A `words` path that does not exist gives an empty word list and a WordListWarning.
#[pyclass(frozen, subclass, module = "lexitile")]
pub struct Board(Arc<Mutex<Squares>>);

impl From<CoreBoard> for Board {
    fn from(board: CoreBoard) -> Self {
        Self(Arc::new(Mutex::new(Squares::new(board))))
    }
}

impl Board {
    pub fn value(&self) -> CoreBoard {
        lock(&self.0).board().clone()
    }
}

pub fn multipliers(iterable: &Bound<'_, PyAny>) -> PyResult<Vec<i16>> {
    convert::items(iterable, MAX_SQUARES, |item| item.extract::<Int>()?.points("multiplier"))
        .named("multiplier")
}

/// The constructor, once its arguments are in one order.
#[pyfunction(name = "Board")]
#[pyo3(signature = (multiplier, words=None, *, entries=None))]
fn construct(
    multiplier: &Bound<'_, PyAny>,
    words: Option<&Bound<'_, PyAny>>,
    entries: Option<&Bound<'_, PyAny>>,
) -> PyResult<Board> {
    let multipliers = multipliers(multiplier)?;
    let entries = match entries {
        Some(entries) => {
            convert::counted_items(entries, "entries", letter::entry).named("entries")?
        }
        None => vec![None; multipliers.len()],
    };
    let words = lexicon::words_or_none(multiplier.py(), words)?;
    Ok(CoreBoard::with_entries(&multipliers, words, &entries).or_raise()?.into())
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (*_args, **_keywords), text_signature = "(multiplier, words=None, *, entries=None)")]
    fn new(_args: &Bound<'_, PyAny>, _keywords: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let words = lexitile::Lexicon::english(EnglishSize::default());
        Ok(CoreBoard::new(&[], words).or_raise()?.into())
    }

    #[pyo3(signature = (*args, **keywords))]
    fn __init__(
        &self,
        args: &Bound<'_, PyTuple>,
        keywords: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<()> {
        let py = args.py();
        let keywords = keywords.map_or_else(|| Ok(PyDict::new(py)), PyDictMethods::copy)?;
        // The entries come first if the other arguments leave them no other place.
        let by_name = usize::from(keywords.contains("multiplier")?)
            + usize::from(keywords.contains("words")?);
        let has_entries_first =
            !args.is_empty() && args.len() + by_name == 3 && !keywords.contains("entries")?;
        if has_entries_first {
            keywords.set_item("entries", args.get_item(0)?)?;
        }
        let args = args.get_slice(has_entries_first.into(), args.len());
        let board = wrap_pyfunction!(construct, py)?.call(args, Some(&keywords))?;
        *lock(&self.0) = Squares::new(board.cast::<Self>()?.get().value());
        Ok(())
    }

    /// Each square's multiplier.
    #[getter]
    fn multiplier(&self) -> Vec<i16> {
        lock(&self.0).board().multipliers().to_vec()
    }

    /// The words that count.
    #[getter]
    fn words(&self) -> Lexicon {
        lock(&self.0).board().words().clone().into()
    }

    /// Copy each entry (None clears) if there is one for each square. Returns whether it did.
    fn set_entries(&self, entries: &Bound<'_, PyAny>) -> PyResult<bool> {
        let entries = convert::items(entries, MAX_SQUARES, letter::entry).named("entries")?;
        let mut squares = lock(&self.0);
        let mut board = squares.board().clone();
        let is_set = board.set_entries(&entries);
        if is_set {
            *squares = Squares::new(board);
        }
        Ok(is_set)
    }

    /// A live view of the squares: it sees later plays, and a change to it or to its letters changes the board.
    fn get_entries(&self) -> Entries {
        Entries(self.0.clone())
    }

    /// A copy of the letter on a square, or None.
    fn get_letter(&self, index: Int) -> PyResult<Option<Letter>> {
        index.explain(self.value().letter(index.index())).map(letter::wrap)
    }

    /// A square's multiplier.
    fn get_point_mult(&self, index: Int) -> PyResult<i16> {
        index.explain(self.value().point_mult(index.index()))
    }

    /// A square's points times its multiplier: 0 if it is empty or out of range.
    fn get_letter_score(&self, index: Int) -> i32 {
        lock(&self.0).board().letter_score(index.index())
    }

    /// Place a copy of a letter. Returns False if the square is out of range or occupied.
    fn play(&self, letter: Arg<Bound<'_, Letter>>, index: Int) -> bool {
        lock(&self.0).board().play(letter.get().value(), index.index())
    }

    /// The letters from the first to the last, with `-` for each gap.
    fn read_board_word(&self) -> String {
        lock(&self.0).board().read_board_word().to_string()
    }

    /// Whether a word is in the word list, ignoring case.
    fn word_validation(&self, word: Text) -> bool {
        self.value().word_validation(&word)
    }

    /// The sum of the letter scores if the board's word is valid, and otherwise 0.
    fn get_board_score(&self) -> i64 {
        lock(&self.0).board().board_score()
    }

    /// The best Plays for a hand, by score descending, then word, then start. None gives them all.
    ///
    /// With a built-in list it leaves out rude words.
    #[pyo3(signature = (hand, limit=play::DEFAULT_LIMIT), text_signature = "($self, hand, limit=10)")]
    fn best_plays(
        &self,
        py: Python<'_>,
        hand: Arg<Bound<'_, EnhancedHand>>,
        limit: Option<Int>,
    ) -> PyResult<Vec<Play>> {
        play::best(py, self.value().hints(&hand.get().value()), limit)
    }

    /// Every Play for a hand, in the order of `best_plays`, with no word left out.
    fn plays(&self, py: Python<'_>, hand: Arg<Bound<'_, EnhancedHand>>) -> PyResult<Vec<Play>> {
        play::best(py, self.value().plays(&hand.get().value()), None)
    }

    /// Move a play's tiles from the hand to the board. A blank takes the letter it stands for.
    fn apply(
        &self,
        play: Arg<Bound<'_, Play>>,
        hand: Arg<Bound<'_, EnhancedHand>>,
    ) -> PyResult<()> {
        let result = lock(&self.0).board().apply(&play.get().0, &mut lock(&hand.get().0));
        result.or_raise()
    }

    /// A picture of the board, as the text of an SVG file.
    fn to_svg(this: &Bound<'_, Self>) -> PyResult<String> {
        this.py().import("lexitile._pictures")?.call_method1("board_svg", (this,))?.extract()
    }

    fn _repr_svg_(this: &Bound<'_, Self>) -> PyResult<String> {
        Self::to_svg(this)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.value() == other.value()
    }

    fn __str__(&self) -> String {
        self.value().to_string()
    }

    fn __repr__(&self) -> String {
        let board = self.value();
        format!(
            "<Board [{}] on {:?}>",
            board.to_string().trim_end_matches(", "),
            board.multipliers()
        )
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Reduced<'py> {
        let (py, board) = (this.py(), this.get());
        let entries = letter::wrap_all(board.value().entries());
        let plain = (py.get_type::<Self>(), (board.multiplier(), board.words()), entries);
        subclass::reduce(this, plain.into_pyobject(py)?)
    }

    fn __setstate__(this: &Bound<'_, Self>, state: &Bound<'_, PyAny>) -> PyResult<()> {
        if subclass::restored(this, state)? {
            return Ok(());
        }
        let (entries, old) =
            (convert::items(state, MAX_SQUARES, letter::entry)?, this.get().value());
        let board = CoreBoard::with_entries(old.multipliers(), old.words().clone(), &entries);
        *lock(&this.get().0) = Squares::new(board.or_raise()?);
        Ok(())
    }
}
