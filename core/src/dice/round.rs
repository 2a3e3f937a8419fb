//! One player's round on one grid.

use super::{Grid, MinLength, Path, ROUND_MS, Sheet, rules, sheet};
use crate::{Error, Reason, Word, WordGraph};

/// One player's sheet of words, with a time limit. It reads no clock: the caller reports the time.
///
/// The default [`Sheet`] has room for about 60 words.
///
/// ```
/// use lexitile::{Error, PackedLexicon, Reason, Round};
///
/// let grid = "pers latg sine ters".parse()?;
/// let mut round = Round::new(grid, PackedLexicon::english_small());
/// assert_eq!(round.submit("Plaster")?, 5);
/// assert_eq!(round.submit("plaster"), Err(Error::Rejected(Reason::Repeated)));
/// round.set_elapsed_ms(180_000);
/// assert_eq!(round.submit("late"), Err(Error::Rejected(Reason::TimeUp)));
/// # Ok::<(), lexitile::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round<W, S = heapless::Vec<u8, 256>> {
    pub(super) grid: Grid,
    pub(super) words: W,
    pub(super) sheet: S,
    pub(super) min_length: MinLength,
    pub(super) limit_ms: Option<u32>,
    pub(super) elapsed_ms: u32,
}

impl<W: WordGraph> Round<W> {
    /// A round of three minutes, for words of three letters or more.
    pub fn new(grid: Grid, words: W) -> Self {
        Self::with_rules(grid, words, Some(ROUND_MS), MinLength::THREE)
    }
}

impl<W: WordGraph, S: Sheet> Round<W, S> {
    /// A round on any [`Sheet`], with another time limit, or none, and another shortest word.
    pub fn with_rules(
        mut grid: Grid,
        words: W,
        limit_ms: Option<u32>,
        min_length: MinLength,
    ) -> Self {
        // Without Unicode's tables a face keeps a capital such as É, which the dictionary knows.
        grid.faces_mut().iter_mut().for_each(|face| face.lower(words.alphabet()));
        Self { grid, words, sheet: S::default(), min_length, limit_ms, elapsed_ms: 0 }
    }

    /// The grid.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The dictionary.
    pub fn words(&self) -> &W {
        &self.words
    }

    /// The shortest word that counts.
    pub fn min_length(&self) -> MinLength {
        self.min_length
    }

    /// The time limit, if there is one.
    pub fn limit_ms(&self) -> Option<u32> {
        self.limit_ms
    }

    /// The time played, as last reported. An untimed round keeps none.
    pub fn elapsed_ms(&self) -> u32 {
        self.elapsed_ms
    }

    /// Reports the time played so far, that before a save included. Time never runs backwards.
    pub fn set_elapsed_ms(&mut self, elapsed_ms: u32) {
        self.elapsed_ms = self.elapsed_ms.max(elapsed_ms).min(self.limit_ms.unwrap_or(0));
    }

    /// The time left, if the round is timed. At zero it is over.
    pub fn remaining_ms(&self) -> Option<u32> {
        self.limit_ms.map(|limit| limit.saturating_sub(self.elapsed_ms))
    }

    /// Adds a word to the sheet, and returns its points.
    ///
    /// # Errors
    /// [`Error::Rejected`] with the first [`Reason`] that applies, or [`Error::Capacity`] if the
    /// sheet is full.
    pub fn submit(&mut self, word: &str) -> Result<u32, Error> {
        let path = self.check(word, || false)?;
        self.record(&path)
    }

    /// [`submit`](Self::submit) for a word that was entered cell by cell.
    ///
    /// # Errors
    /// Those of `submit`.
    pub fn submit_path(&mut self, path: &Path) -> Result<u32, Error> {
        let path = self.grid.retrace(path).map_err(|_| NOT_ON_GRID)?;
        let word = Word::from_letters(self.grid.letters_along(&path.numbers));
        self.judge(&word, &mut || Ok(Some(path.clone())))?;
        self.record(&path)
    }

    /// Judges a word without adding it, and returns its path. `stop` is as for [`Grid::trace_until`].
    ///
    /// # Errors
    /// [`Error::Rejected`] or [`Error::Interrupted`].
    pub fn check(&self, word: &str, mut stop: impl FnMut() -> bool) -> Result<Path, Error> {
        let lower = |letter| self.words.alphabet().lower(letter);
        self.judge(word, &mut || self.grid.trace_folded(word, &lower, &mut stop))
    }

    fn judge(
        &self,
        word: &str,
        trace: &mut dyn FnMut() -> Result<Option<Path>, Error>,
    ) -> Result<Path, Error> {
        let refuse_if =
            |applies, reason| if applies { Err(Error::Rejected(reason)) } else { Ok(()) };
        refuse_if(self.remaining_ms() == Some(0), Reason::TimeUp)?;
        refuse_if(word.chars().nth(self.min_length.get() - 1).is_none(), Reason::TooShort)?;
        refuse_if(self.has_found(word), Reason::Repeated)?;
        let path = trace()?.ok_or(NOT_ON_GRID)?;
        let is_word = self.words.spells_word(self.grid.letters_along(&path.numbers));
        refuse_if(!is_word, Reason::NotAWord)?;
        Ok(path)
    }

    fn record(&mut self, path: &Path) -> Result<u32, Error> {
        if !self.sheet.add_path(&path.numbers) {
            return Err(Error::Capacity { what: "cells on the round's sheet", limit: S::CAPACITY });
        }
        Ok(rules::points(self.grid.letters_along(&path.numbers).count()))
    }

    /// The letters of each word on the sheet.
    fn spellings(&self) -> impl Iterator<Item = impl Iterator<Item = char> + Clone> {
        let letters = |number| self.grid.face_at(number).letters();
        sheet::paths(self.sheet.as_ref()).map(move |path| path.flat_map(letters))
    }

    fn holds(&self, letters: impl Iterator<Item = char> + Clone) -> bool {
        let alphabet = self.words.alphabet();
        let same = |(ours, theirs)| ours == theirs || ours == alphabet.lower(theirs);
        self.spellings().any(|ours| {
            ours.clone().zip(letters.clone()).all(same) && ours.count() == letters.clone().count()
        })
    }

    /// Whether `word`, in either case, is on the sheet.
    pub fn has_found(&self, word: &str) -> bool {
        self.holds(word.chars())
    }

    /// The words on the sheet, in the order that they were found.
    pub fn found(&self) -> impl Iterator<Item = Word> {
        self.spellings().map(Word::from_letters)
    }

    /// The total points on the sheet.
    pub fn score(&self) -> u32 {
        self.spellings().map(|letters| rules::points(letters.count())).sum()
    }
}

const NOT_ON_GRID: Error = Error::Rejected(Reason::NotOnGrid);
