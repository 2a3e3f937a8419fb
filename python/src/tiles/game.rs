//! `ShortcutGame`.

use std::sync::Mutex;

use lexitile::{Deal, STANDARD_MULTIPLIERS, TileSet};
use pyo3::{prelude::*, types::PyType};

use super::{
    board::{self, Board},
    hand::EnhancedHand,
    letter::{self, Letter},
    play::{self, Play},
};
use crate::{
    convert::{self, Arg, Character, Int, Text},
    errors::OrRaise,
    files, language,
    lexicon::{self, Lexicon},
    rng::with_rng,
    value::{Reduced, lock},
};

type CoreGame = lexitile::ShortcutGame<lexitile::Lexicon>;

/// A game of Shortcut Scrabble: eight tiles, dealt once, to arrange into the best word.
///
/// `tiles` is a tile set, by default that of the words' language or else the English one. `deal` is
/// "bag" (drawn from that set) or "uniform" (any of its letters, worth 0 to 4).
#[pyclass(frozen, module = "lexitile")]
pub struct ShortcutGame(Mutex<CoreGame>);

impl ShortcutGame {
    fn value(&self) -> CoreGame {
        lock(&self.0).clone()
    }
}

fn check_fit(py: Python<'_>, tiles: &TileSet, words: &lexitile::Lexicon) -> PyResult<()> {
    let bag = lexitile::Bag::<{ TileSet::MAX_TILES }>::from_set(tiles).or_raise()?;
    language::check_fit(py, "tiles", words, language::OTHER_TILES, || bag.misfit(words))
}

#[pymethods]
impl ShortcutGame {
    #[new]
    #[pyo3(
        signature = (words=None, *, multiplier=None, tiles=None, deal=Text("bag".into()), rng=None),
        text_signature = "(words=None, *, multiplier=(3, 1, 2, 1, 1, 2, 1, 3), tiles=None, deal='bag', rng=None)"
    )]
    fn new(
        py: Python<'_>,
        words: Option<&Bound<'_, PyAny>>,
        multiplier: Option<&Bound<'_, PyAny>>,
        tiles: Option<&Bound<'_, PyAny>>,
        deal: Text,
        rng: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let multipliers = multiplier.map_or(Ok(STANDARD_MULTIPLIERS.into()), board::multipliers)?;
        let deal = deal.among("deal", &[("bag", Deal::Bag), ("uniform", Deal::Uniform)])?;
        let words = lexicon::undotted_words(py, words)?;
        let tiles = language::tiles_for(&words, tiles)?;
        check_fit(py, &tiles, &words)?;
        let game = with_rng(py, rng, |rng| {
            CoreGame::with_tiles(words, &multipliers, &tiles, deal, rng).or_raise()
        })?;
        Ok(Self(Mutex::new(game)))
    }

    /// A copy of the board. Changing it does not change the game.
    #[getter]
    fn board(&self) -> Board {
        lock(&self.0).board().clone().into()
    }

    /// A copy of the hand, in which each tile keeps the slot that it was dealt to.
    #[getter]
    fn hand(&self) -> EnhancedHand {
        lock(&self.0).hand().clone().into()
    }

    /// The board's score, which is 0 until its word is valid.
    #[getter]
    fn score(&self) -> i64 {
        lock(&self.0).score()
    }

    /// Place the first tile that shows a letter, or else a blank as that letter.
    ///
    /// `slot` picks the tile instead. Raises OutOfRangeError, OccupiedError or NotFoundError.
    #[pyo3(signature = (char, square, *, slot=None))]
    fn place(&self, char: Character, square: Int, slot: Option<Int>) -> PyResult<()> {
        let letter = char.0;
        square.explain(self.value().board().letter(square.index()))?;
        let result = match &slot {
            Some(slot) => lock(&self.0).place_from(slot.index(), letter, square.index()),
            None => lock(&self.0).place(letter, square.index()),
        };
        slot.unwrap_or(square).explain(result)
    }

    /// Place all the letters of a word from a square on, or none of them.
    ///
    /// Letters that the board already shows there stay as they are.
    fn place_word(&self, word: Text, square: Int) -> PyResult<()> {
        let result = lock(&self.0).place_word(&word, square.index());
        square.explain(result)
    }

    /// Return a square's tile to its slot, and return a copy of it: None for an empty square.
    fn take_back(&self, square: Int) -> PyResult<Option<Letter>> {
        let result = lock(&self.0).take_back(square.index());
        square.explain(result).map(letter::wrap)
    }

    /// Take every tile back, after which the best play is the best that the deal allows.
    fn clear(&self) {
        lock(&self.0).clear();
    }

    /// The best Plays that complete the board from the hand, as `Board.best_plays` gives them.
    #[pyo3(signature = (limit=play::DEFAULT_LIMIT), text_signature = "($self, limit=10)")]
    fn best_plays(&self, py: Python<'_>, limit: Option<Int>) -> PyResult<Vec<Play>> {
        let game = self.value();
        play::best(py, game.board().hints(game.hand()), limit)
    }

    /// Make a play that `best_plays` found for this position.
    fn apply(&self, play: Arg<Bound<'_, Play>>) -> PyResult<()> {
        let result = lock(&self.0).apply(&play.get().0);
        result.or_raise()
    }

    /// The game as a few checksummed bytes, which firmware reads too.
    fn to_bytes(&self) -> Vec<u8> {
        lock(&self.0).to_bytes()
    }

    /// Write `to_bytes()` to a file, whole or not at all.
    fn save(&self, path: &Bound<'_, PyAny>) -> PyResult<()> {
        files::write_atomically(path, &self.to_bytes())
    }

    /// Open a save, which finds its own list if that is a built-in one.
    ///
    /// `words` must be those that it was played with, unless `any_words` is set.
    #[classmethod]
    #[pyo3(signature = (data, words=None, *, any_words=false))]
    fn from_bytes(
        class: &Bound<'_, PyType>,
        data: &Bound<'_, PyAny>,
        words: Option<&Bound<'_, PyAny>>,
        #[pyo3(from_py_with = convert::flag)] any_words: bool,
    ) -> PyResult<Self> {
        let open =
            if any_words { CoreGame::from_bytes_with_any_words } else { CoreGame::from_bytes };
        let (py, data) = (class.py(), convert::bytes(data)?);
        let words = lexicon::for_save(py, &data, words)?;
        let game = open(&data, lexicon::undotted_words(py, words.as_ref())?);
        Ok(Self(Mutex::new(game.or_raise()?)))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.value() == other.value()
    }

    fn __repr__(&self) -> String {
        let game = self.value();
        let word = game.board().read_board_word();
        format!("<ShortcutGame '{word}' for {}, hand [{}]>", game.score(), game.hand())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let game = self.value();
        let parts = (game.to_bytes(), Lexicon::from(game.board().words().clone()));
        (py.get_type::<Self>().getattr("from_bytes")?, parts).into_pyobject(py)
    }
}
