//! `Lexicon`, as the rest of the binding uses it.

use std::{any::Any, sync::Mutex};

use lexitile::Error;
use pyo3::{prelude::*, sync::PyOnceLock};

use super::iterable;
use crate::{
    errors::OrRaise,
    interrupt::{self, should_stop},
    value::{self, lock},
};

pub type CoreLexicon = lexitile::Lexicon;
type Operation = fn(&CoreLexicon, &CoreLexicon, fn() -> bool) -> Result<CoreLexicon, Error>;

/// An immutable set of words, which ignores case and is shared cheaply.
///
/// Entries that are not words of 1 to 64 letters are skipped, with a WordListWarning.
#[pyclass(frozen, module = "lexitile")]
pub struct Lexicon {
    pub words: lexitile::Lexicon,
    /// That of the words, which takes a while to read from them.
    pub language: Option<Box<lexitile::Language>>,
    /// `None` inside if no word has a dot.
    undotted: PyOnceLock<Option<Py<Self>>>,
    spares: Mutex<Vec<Box<dyn Any + Send>>>,
}

impl From<lexitile::Lexicon> for Lexicon {
    fn from(words: lexitile::Lexicon) -> Self {
        let language = words.language().map(Box::new);
        Self { words, language, undotted: PyOnceLock::new(), spares: Mutex::default() }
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

    /// Takes out the `T` that [`keep`](Self::keep) was given, if no other thread has.
    pub fn spare<T: Any>(&self) -> Option<Box<T>> {
        let mut spares = lock(&self.spares);
        let at = spares.iter().position(|spare| spare.is::<T>())?;
        spares.swap_remove(at).downcast().ok()
    }

    /// Keeps one `T`, such as a game's working memory, for the next call.
    pub fn keep<T: Any + Send>(&self, spare: Box<T>) {
        let mut spares = lock(&self.spares);
        if !spares.iter().any(|spare| spare.is::<T>()) {
            spares.push(spare);
        }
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
