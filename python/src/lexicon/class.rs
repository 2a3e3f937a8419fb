//! `Lexicon`, as the rest of the binding uses it.

use std::sync::Mutex;

use lexitile::{Error, Scorer, crossword::Rules};
use pyo3::{prelude::*, sync::PyOnceLock};

use super::iterable;
use crate::{
    errors::OrRaise,
    interrupt::{self, should_stop},
    value,
};

pub type CoreLexicon = lexitile::Lexicon;
type Operation = fn(&CoreLexicon, &CoreLexicon, fn() -> bool) -> Result<CoreLexicon, Error>;

/// An immutable set of words, which ignores case and is shared cheaply.
///
/// Entries that are not words of 1 to 64 letters are skipped, with a WordListWarning.
#[pyclass(frozen, weakref, module = "lexitile")]
pub struct Lexicon {
    pub words: lexitile::Lexicon,
    /// That of the words, which takes a while to read from them.
    pub language: Option<Box<lexitile::Language>>,
    /// How many entries of its file were not words. For the command line.
    #[pyo3(get, name = "_skipped")]
    pub skipped: usize,
    /// `None` inside if no word has a dot.
    undotted: PyOnceLock<Option<Py<Self>>>,
    /// The last call's scorer, whose working memory the next call takes over.
    pub idle_scorer: Mutex<Option<Box<Scorer>>>,
    /// The opcodes of the last line of CGP, and the rules that they name.
    pub last_opcodes: Mutex<Option<(String, Box<Rules<21>>)>>,
}

impl From<lexitile::Lexicon> for Lexicon {
    fn from(words: lexitile::Lexicon) -> Self {
        let language = words.language().map(Box::new);
        let (skipped, idle_scorer, last_opcodes) = Default::default();
        Self { words, language, skipped, undotted: PyOnceLock::new(), idle_scorer, last_opcodes }
    }
}

impl Lexicon {
    /// The words with Catalan `l·l` as two Ls.
    pub fn undotted(this: &Bound<'_, Self>) -> PyResult<Py<Self>> {
        let (py, words) = (this.py(), &this.get().words);
        let made = value::once(py, &this.get().undotted, || {
            let made = interrupt::detached(py, || words.undotted_until(should_stop))?.or_raise()?;
            (made != *words).then(|| Py::new(py, Self::from(made))).transpose()
        });
        Ok(made?.as_ref().unwrap_or(this.as_unbound()).clone_ref(py))
    }

    pub(super) fn combine(&self, other: &Bound<'_, PyAny>, operation: Operation) -> PyResult<Self> {
        let theirs = from_iterable(other, self.language.as_deref())?;
        let words =
            interrupt::detached(other.py(), || operation(&self.words, &theirs, should_stop))?;
        words.map(Self::from).or_raise()
    }
}

/// A Lexicon as it is, or any other words in `language`.
pub fn from_iterable(
    words: &Bound<'_, PyAny>,
    language: Option<&lexitile::Language>,
) -> PyResult<lexitile::Lexicon> {
    match words.cast::<Lexicon>() {
        Ok(lexicon) => Ok(lexicon.get().words.clone()),
        Err(_) => iterable::compile(words, language),
    }
}
