//! From words to the stored form. The same words give the same bytes.

mod huffman;
mod minimal;
mod pack;
mod shared;
mod sort;
mod spelled;
pub(crate) mod summary;
mod unshare;

use alloc::vec::Vec;

use super::{
    memory,
    pace::{AnyPace, Pace},
};
use crate::{Error, Language};
pub(crate) use spelled::Spelled;

/// A small graph can spell billions of words, and searches take time by the word.
pub(crate) const MAX_WORDS: usize = 50_000_000;
/// This many edges keep every bit position below 2³¹.
pub(crate) const MAX_EDGES: usize = 1 << 25;

/// Compiles words, in any order and case, to the bytes that [`PackedLexicon`](crate::PackedLexicon) reads.
///
/// # Errors
/// An entry that is not 1 to 64 letters, more than 255 distinct letters, or [`Error::OutOfMemory`].
/// On a PC, `WordList` skips bad entries instead.
pub fn compile(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Vec<u8>, Error> {
    compile_in(words, &Language::default())
}

/// [`compile`] for words as `language` spells them. The bytes keep that language.
///
/// # Errors
/// Those of `compile`.
pub fn compile_in(
    words: impl IntoIterator<Item = impl AsRef<str>>,
    language: &Language,
) -> Result<Vec<u8>, Error> {
    let mut spelled = Spelled::new(language.clone());
    words.into_iter().try_for_each(|word| spelled.add(word.as_ref()))?;
    spelled.compile(&mut Pace::new(|| false))
}

impl Spelled {
    pub(crate) fn compile(&self, pace: &mut AnyPace<'_>) -> Result<Vec<u8>, Error> {
        let alphabet = self.alphabet()?;
        let mut words = memory::with_capacity(self.len())?;
        for word in self.iter() {
            pace.step()?;
            words.push(word);
        }
        // Code points sort as their UTF-8 does, so this is also the order of the letter codes.
        sort::sort(&mut words, pace)?;
        let graph = minimal::Graph::new(&words, &alphabet, pace)?;
        drop(words);
        pack::pack(
            &unshare::unshare(graph, alphabet.len(), pace)?,
            &alphabet,
            self.language(),
            pace,
        )
    }
}
