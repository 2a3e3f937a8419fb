//! All the words of a grid.

use std::{string::String, vec::Vec};

use crate::{Error, Found, Grid, Word, dice::rules, lexicon::Alphabet, text};

/// The words of a grid, alphabetically. Their paths are traced only when asked for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    grid: Grid,
    text: String,
    /// Where each word starts in `text`, and then where the last ends.
    bounds: Vec<usize>,
    score: u32,
}

impl Solution {
    pub(super) fn new<'a>(
        grid: &Grid,
        alphabet: Alphabet<'_>,
        words: impl ExactSizeIterator<Item = &'a [u8]>,
    ) -> Self {
        let mut solution = Self::empty(grid, words.len());
        words.for_each(|codes| solution.push(&alphabet.spell(codes), codes.len()));
        solution
    }

    /// Rebuilds a solution from the grid and the words that it gave, without searching.
    ///
    /// # Errors
    /// [`Error::IllegalMove`] unless the words are sorted, distinct and no longer than 64 letters.
    #[doc(hidden)] // For Python's pickles. It trusts that the words are on the grid.
    pub fn from_words(grid: &Grid, words: &[impl AsRef<str>]) -> Result<Self, Error> {
        let words = words.iter().map(AsRef::as_ref);
        let is_short = |word: &str| word.chars().count() <= crate::MAX_WORD_LEN;
        if !words.clone().is_sorted_by(|a, b| a < b) || !words.clone().all(is_short) {
            return Err(Error::IllegalMove("these are not the words of a solution"));
        }
        let mut solution = Self::empty(grid, words.len());
        words.for_each(|word| solution.push(word, word.chars().count()));
        Ok(solution)
    }

    fn empty(grid: &Grid, room: usize) -> Self {
        let mut bounds = Vec::with_capacity(room + 1);
        bounds.push(0);
        Self { grid: grid.clone(), text: String::with_capacity(6 * room), bounds, score: 0 }
    }

    #[inline]
    fn push(&mut self, word: &str, letters: usize) {
        self.text.push_str(word);
        self.bounds.push(self.text.len());
        self.score += rules::points(letters);
    }

    /// The grid that was solved.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The total points.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The number of words.
    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    /// Whether the grid has no words.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The words, in lower case.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> + DoubleEndedIterator + Clone {
        self.bounds.windows(2).map(|bounds| &self.text[bounds[0]..bounds[1]])
    }

    /// Where `word`, in either case, is among the words.
    pub fn index_of(&self, word: &str) -> Option<usize> {
        let letters = || word.chars().map(text::lower);
        self.words().position(|ours| ours.chars().map(text::lower).eq(letters()))
    }

    /// The words with their points and paths.
    pub fn iter(&self) -> impl Iterator<Item = Found> {
        (0..self.len()).filter_map(|index| self.found_until(index, || false).ok())
    }

    /// One word with its points and path. `stop` is as for [`Grid::trace_until`].
    ///
    /// # Errors
    /// [`Error::OutOfRange`] or [`Error::Interrupted`].
    pub fn found_until(&self, index: usize, stop: impl FnMut() -> bool) -> Result<Found, Error> {
        let bounds = self.bounds.get(index..).and_then(<[_]>::first_chunk);
        let &[start, end] = bounds.ok_or(Error::index("word", index, self.len()))?;
        let word = &self.text[start..end];
        let path = self.grid.trace_until(word, stop)?;
        let path = path.ok_or(Error::IllegalMove("the word is not on the solution's grid"))?;
        Ok(Found { word: Word::from_letters(word.chars()), path })
    }
}
