//! All the words of a grid.

use std::{string::String, sync::Arc, vec::Vec};

use crate::{
    Error, Found, Grid, Lexicon, Scoring, Word, dice::scoring::TOO_MANY_POINTS, lexicon::Edges,
    text,
};

/// The words of a grid, alphabetically. Their paths are traced only when asked for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    grid: Grid,
    text: String,
    /// Where each word starts in `text`, and then where the last ends.
    bounds: Vec<usize>,
    scoring: Arc<Scoring>,
    score: u32,
}

impl Solution {
    pub(super) fn new<'a>(
        grid: &Grid,
        lexicon: &Lexicon,
        words: impl ExactSizeIterator<Item = &'a [u8]>,
        scoring: Arc<Scoring>,
        score: u32,
    ) -> Self {
        let mut solution = Self { score, ..Self::empty(grid, words.len(), scoring) };
        let alphabet = lexicon.alphabet();
        words.for_each(|codes| solution.push(&alphabet.spell(codes)));
        solution
    }

    /// Rebuilds a solution from the grid and the words that it gave, without searching.
    ///
    /// # Errors
    /// [`Error::IllegalMove`] unless the words are sorted, distinct and no longer than 64 letters.
    #[doc(hidden)] // For Python's pickles. It trusts that the words are on the grid.
    pub fn from_words(grid: &Grid, words: &[impl AsRef<str>]) -> Result<Self, Error> {
        Self::from_scored_words(grid, words, Scoring::BOGGLE, || false)
    }

    /// [`from_words`](Self::from_words) with another scoring. `stop` is as for [`Grid::trace_until`].
    ///
    /// # Errors
    /// Those of `from_words` and of scoring the grid.
    #[doc(hidden)] // For Python's pickles.
    pub fn from_scored_words(
        grid: &Grid,
        words: &[impl AsRef<str>],
        scoring: Scoring,
        mut stop: impl FnMut() -> bool,
    ) -> Result<Self, Error> {
        scoring.on(grid)?;
        let words = words.iter().map(AsRef::as_ref);
        let is_short = |word: &str| word.chars().count() <= crate::MAX_WORD_LEN;
        if !words.clone().is_sorted_by(|a, b| a < b) || !words.clone().all(is_short) {
            return Err(Error::IllegalMove("these are not the words of a solution"));
        }
        let (mut solution, mut sum) = (Self::empty(grid, words.len(), scoring.into()), 0);
        for (index, word) in words.enumerate() {
            solution.push(word);
            sum += u64::from(if solution.scoring.is_by_length() {
                solution.scoring.for_length(word.chars().count())
            } else {
                solution.found_until(index, &mut stop)?.points
            });
        }
        Ok(Self { score: checked_total(sum)?, ..solution })
    }

    fn empty(grid: &Grid, room: usize, scoring: Arc<Scoring>) -> Self {
        let mut bounds = Vec::with_capacity(room + 1);
        bounds.push(0);
        Self {
            grid: grid.clone(),
            text: String::with_capacity(6 * room),
            bounds,
            scoring,
            score: 0,
        }
    }

    #[inline]
    fn push(&mut self, word: &str) {
        self.text.push_str(word);
        self.bounds.push(self.text.len());
    }

    /// What the words were scored with.
    pub fn scoring(&self) -> &Scoring {
        &self.scoring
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
        let pricing = self.scoring.on(&self.grid)?;
        let path =
            self.grid.best_path(word.chars().map(text::lower), Some(pricing), &mut { stop })?;
        let path = path.ok_or(Error::IllegalMove("the word is not on the solution's grid"))?;
        let points = pricing.points(path.numbers.iter().copied());
        Ok(Found { word: Word::from_letters(word.chars()), points, path })
    }
}

pub(super) fn checked_total(sum: u64) -> Result<u32, Error> {
    u32::try_from(sum).ok().filter(|&total| total < u32::MAX).ok_or(TOO_MANY_POINTS)
}
