//! All the words of a grid.

use core::hash::{Hash, Hasher};
use std::{borrow::Cow, sync::Arc};

use crate::{
    Error, Found, Grid, Language, Lexicon, MAX_WORD_LEN, Scoring, Word,
    dice::scoring::TOO_MANY_POINTS, lexicon::Edges, text,
};

/// The words of a grid, alphabetically. Their paths are traced only when asked for.
#[derive(Clone, Debug)]
pub struct Solution {
    grid: Grid,
    text: String,
    /// Where each word starts in `text`, and then where the last ends.
    bounds: Vec<usize>,
    scoring: Arc<Scoring>,
    score: u32,
    /// The dictionary, which knows how its words are typed and how they are stored.
    reader: Lexicon,
}

impl Solution {
    pub(super) fn new(
        grid: &Grid,
        reader: Lexicon,
        words: impl ExactSizeIterator<Item = impl AsRef<str>>,
        scoring: Arc<Scoring>,
        score: u32,
    ) -> Self {
        let mut text = String::with_capacity(6 * words.len());
        let mut bounds = Vec::with_capacity(words.len() + 1);
        bounds.push(0);
        for word in words {
            text.push_str(word.as_ref());
            bounds.push(text.len());
        }
        Self { grid: grid.clone(), text, bounds, scoring, score, reader }
    }

    /// Rebuilds a solution without searching, and so trusts that the words are on the grid. `stop`
    /// is as for [`Grid::trace_until`].
    ///
    /// # Errors
    /// [`Error::IllegalMove`] unless the words are sorted, distinct and no longer than 64 letters,
    /// and the errors of scoring the grid.
    #[doc(hidden)] // For Python's pickles.
    pub fn from_parts(
        grid: &Grid,
        words: &[impl AsRef<str>],
        scoring: Scoring,
        language: Option<&Language>,
        mut stop: impl FnMut() -> bool,
    ) -> Result<Self, Error> {
        scoring.on(grid)?;
        let words = words.iter().map(AsRef::as_ref);
        let is_short = |word: &str| word.chars().count() <= MAX_WORD_LEN;
        if !words.clone().is_sorted_by(|a, b| a < b) || !words.clone().all(is_short) {
            return Err(Error::IllegalMove("these are not the words of a solution"));
        }
        // Only a language reads text by its words, so with none an empty dictionary will do.
        let known = words.clone().filter(|_| language.is_some());
        let reader = Lexicon::from_words_in(known, &language.cloned().unwrap_or_default())?;
        let (solution, mut sum) = (Self::new(grid, reader, words.clone(), scoring.into(), 0), 0);
        for (index, word) in words.enumerate() {
            sum += u64::from(if solution.scoring.is_by_length() {
                solution.scoring.for_length(word.chars().count())
            } else {
                solution.found_until(index, &mut stop)?.points
            });
        }
        Ok(Self { score: checked_total(sum)?, ..solution })
    }

    /// The language of the dictionary that the words are from.
    pub fn language(&self) -> Option<Language> {
        self.reader.language()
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

    /// Where `word`, read as the dictionary reads text, is among the words.
    pub fn index_of(&self, word: &str) -> Option<usize> {
        let letters = Vec::from_iter(self.reader.read(word));
        self.words().position(|ours| self.stored(ours).eq(letters.iter().copied()))
    }

    /// One of the words without its final form.
    fn stored(&self, word: &str) -> impl Iterator<Item = char> + Clone {
        let alphabet = (!word.is_ascii()).then(|| self.reader.alphabet());
        word.chars()
            .map(move |letter| alphabet.map_or(text::lower(letter), |known| known.lower(letter)))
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
        let mut grid = Cow::Borrowed(&self.grid);
        if !word.is_ascii() {
            // The dictionary may take a face's letter for another, as it does a final form.
            grid.to_mut().lower(self.reader.alphabet());
        }
        let pricing = self.scoring.on(&grid)?;
        let letters = heapless::Vec::<char, MAX_WORD_LEN>::from_iter(self.stored(word));
        let path = grid.best_path(letters.iter().copied(), Some(pricing), &mut { stop })?;
        let path = path.ok_or(Error::IllegalMove("the word is not on the solution's grid"))?;
        let points = if self.scoring.is_by_length() {
            self.scoring.for_length(letters.len())
        } else {
            pricing.points(path.numbers.iter().copied())
        };
        Ok(Found { word: Word::from_letters(word.chars()), points, path })
    }

    fn identity(&self) -> (&Grid, &str, &[usize], &Scoring) {
        (&self.grid, &self.text, &self.bounds, &self.scoring)
    }
}

/// Equal when the grid, the words and the scoring are, whichever dictionary the words are from.
impl PartialEq for Solution {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Solution {}

impl Hash for Solution {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

pub(super) fn checked_total(sum: u64) -> Result<u32, Error> {
    u32::try_from(sum).ok().filter(|&total| total < u32::MAX).ok_or(TOO_MANY_POINTS)
}
