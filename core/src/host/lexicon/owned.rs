//! The host's dictionary: owned, shared cheaply, and indexed on first need.

use core::{
    any::Any,
    fmt,
    hash::{Hash, Hasher},
};
use std::{borrow::Cow, io, path::Path, sync::Arc};

use once_cell::race::{OnceBool, OnceBox};

use super::{cache::Cache, index::Index, lookup::Lookup};
use crate::{
    Error,
    language::Spelling,
    lexicon::{
        Alphabet, CodeSet, Edge, Edges, PackedLexicon, Word, WordGraph, Words, compile,
        edge::Cursor,
        packed::{FORMAT, HEADER_LEN},
    },
    text::list_name::ListName,
    write_atomically,
};

/// An immutable set of words for a PC. Its clones share one copy, also between threads.
///
/// Its searches are those of [`WordGraph`].
///
/// ```
/// use lexitile::{EnglishSize, Lexicon, WordGraph};
///
/// let house = Lexicon::english(EnglishSize::Small).union(&Lexicon::from_words(["Qapla"])?)?;
/// assert!(house.contains("qapla") && house.contains("spoon"));
/// # Ok::<(), lexitile::Error>(())
/// ```
#[derive(Clone)]
pub struct Lexicon(Arc<Inner>);

/// None of these cells is waited for, for the reason that [`Cache`] gives.
#[derive(Default)]
struct Inner {
    bytes: Cow<'static, [u8]>,
    traits: Traits,
    name: OnceBox<ListName>,
    index: OnceBox<Index>,
    lookup: OnceBox<Option<Lookup>>,
    undotted: OnceBox<Lexicon>,
    is_clean_english: OnceBool,
    tables: Cache,
}

/// What a dictionary knows of how it was made, which its compiled form does not keep.
#[derive(Clone, Copy, Default)]
pub(crate) struct Traits {
    /// It was made from a list that holds rude words back.
    pub holds_back: bool,
    /// Its list was read without accents, and so is what is typed.
    pub folds_accents: bool,
}

impl Lexicon {
    /// For bytes that lexitile has compiled or checked.
    pub(crate) fn trusted(bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        Self(Arc::new(Inner { bytes: bytes.into(), ..Inner::default() }))
    }

    pub(crate) fn with_traits(mut self, traits: Traits) -> Self {
        match Arc::get_mut(&mut self.0) {
            Some(inner) => inner.traits = traits,
            None => return Self::trusted(self.0.bytes.clone()).with_traits(traits),
        }
        self
    }

    /// The same words, with the rude ones [held back](WordGraph::held_back).
    #[must_use]
    pub fn for_family(self) -> Self {
        let traits = Traits { holds_back: true, ..self.traits() };
        self.with_traits(traits)
    }

    /// Gives it and its clones the [name](WordGraph::name) of its file, if it has none yet.
    #[must_use]
    pub fn named_after(self, path: impl AsRef<Path>) -> Self {
        let file = path.as_ref().file_name().unwrap_or_default().to_string_lossy();
        self.0.name.get_or_init(|| ListName::new(file.split('.').next().unwrap_or("")).into());
        self
    }

    pub(super) fn traits(&self) -> Traits {
        self.0.traits
    }

    /// A dictionary of these words, in any order and case.
    ///
    /// # Errors
    /// Those of [`compile`](crate::compile).
    pub fn from_words(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, Error> {
        compile(words).map(Self::trusted)
    }

    /// Opens a compiled dictionary, after checking its whole graph.
    ///
    /// # Errors
    /// [`Error::BadBytes`] or [`Error::UnknownVersion`].
    pub fn from_bytes(bytes: impl Into<Vec<u8>>) -> Result<Self, Error> {
        let bytes = bytes.into();
        let index = Index::new(&PackedLexicon::from_bytes(&bytes)?).ok_or(FORMAT.inconsistent())?;
        let lexicon = Self::trusted(bytes);
        lexicon.0.index.get_or_init(|| Box::new(index));
        Ok(lexicon)
    }

    /// Writes the compiled form, as [`write_atomically`] does.
    ///
    /// # Errors
    /// Those of the file system.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        write_atomically(path, self.as_bytes())
    }

    #[inline]
    pub(super) fn index(&self) -> &Index {
        self.0.index.get_or_init(|| Index::new(&self.stored()).unwrap_or(Index::EMPTY).into())
    }

    /// The table for plain words, unless a spelling has to see them first.
    fn lookup(&self) -> Option<Lookup> {
        self.spelling().changes_nothing().then(|| Lookup::new(self.index(), self.alphabet()))?
    }

    pub(super) fn undotted_cell(&self) -> &OnceBox<Self> {
        &self.0.undotted
    }

    /// For each letter code, how many distinct prefixes of words end in it.
    pub(crate) fn prefix_counts(&self) -> [u64; 256] {
        self.index().prefix_counts()
    }

    /// A game's table for these words: the one that `fits`, or else what `build` makes, which is kept.
    #[inline]
    pub(crate) fn table<T: Any + Send + Sync>(
        &self,
        fits: impl Fn(&T) -> bool,
        build: impl Fn() -> T,
    ) -> &T {
        self.0.tables.get(fits, build)
    }

    pub(crate) fn is_indexed(&self) -> bool {
        self.0.index.get().is_some()
    }
}

impl Edges for Lexicon {
    fn is_marked_for_family(&self) -> bool {
        let (words, rude) = (self.stored(), PackedLexicon::english_rude());
        // A file keeps no traits, so a family list with house rules is known by its words.
        let is_clean_english =
            || words.is_english() && !rude.iter().any(|word| words.spells_word(word.chars()));
        self.0.traits.holds_back || self.0.is_clean_english.get_or_init(is_clean_english)
    }

    #[inline]
    fn stored(&self) -> PackedLexicon<'_> {
        PackedLexicon::trusted(&self.0.bytes)
    }

    #[inline]
    fn alphabet(&self) -> Alphabet<'_> {
        // The bytes are known to be whole, so their other parts need not be located.
        let bytes = &*self.0.bytes;
        Alphabet(bytes[HEADER_LEN..][..6 * usize::from(bytes[5])].as_chunks().0)
    }

    #[inline]
    fn spelling(&self) -> Spelling<'_> {
        match self.0.traits.folds_accents {
            true => Spelling::new(&[], true),
            false => self.stored().language().spelling(),
        }
    }

    #[inline]
    fn may_have(&self, cursor: Cursor, wanted: CodeSet) -> bool {
        cursor.state & wanted.0 != 0
    }

    #[inline]
    fn root(&self) -> Cursor {
        self.index().root
    }

    #[inline]
    fn next_edge(&self, cursor: &mut Cursor, wanted: CodeSet) -> Option<Edge> {
        self.index().next_edge(cursor, wanted)
    }
}

impl WordGraph for Lexicon {
    #[inline]
    fn contains(&self, word: &str) -> bool {
        let lookup = self.0.lookup.get_or_init(|| self.lookup().into());
        let answer = lookup.as_ref().and_then(|lookup| lookup.contains(word));
        answer.unwrap_or_else(|| self.spells_word(self.spelling().apply(word)))
    }

    fn name(&self) -> Option<&str> {
        crate::lexicon::english::name(self.fingerprint()).or_else(|| self.0.name.get()?.get())
    }
}

impl IntoIterator for Lexicon {
    type Item = Word;
    type IntoIter = Words<Self>;

    fn into_iter(self) -> Words<Self> {
        Words::new(self)
    }
}

impl IntoIterator for &Lexicon {
    type Item = Word;
    type IntoIter = Words<Self>;

    fn into_iter(self) -> Words<Self> {
        Words::new(self)
    }
}

/// Equal when they hold the same words.
impl PartialEq for Lexicon {
    fn eq(&self, other: &Self) -> bool {
        self.stored() == other.stored()
    }
}

impl Eq for Lexicon {}

impl Hash for Lexicon {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fingerprint().hash(state);
    }
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Lexicon({} words)", self.len())
    }
}
