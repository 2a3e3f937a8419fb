//! One player's round on one grid.

use super::{
    Found, Grid, MinLength, Path, ROUND_MS, ScoredSheet, Scoring, Sheet, rules,
    scoring::{Pricing, TOO_MANY_POINTS},
    sheet::{self, Storage},
};
use crate::{Error, Reason, Word, WordGraph, text};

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

impl<W: WordGraph, S: Sheet> Round<W, ScoredSheet<S>> {
    /// The round with its own scoring, which its saves keep.
    ///
    /// A typed word counts on its best path, and one entered cell by cell on those cells.
    ///
    /// ```
    /// use lexitile::{MinLength, PackedLexicon, Round, ScoredSheet, Scoring, heapless};
    ///
    /// let (grid, words) = ("cat/xxs".parse()?, PackedLexicon::english_small());
    /// let round: Round<_, ScoredSheet<heapless::Vec<u8, 256>>> =
    ///     Round::with_rules(grid, words, None, MinLength::THREE);
    /// assert_eq!(round.with_scoring(Scoring::WORD_HUNT)?.submit("cats")?, 400);
    /// # Ok::<(), lexitile::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::OutOfRange`] for a bonus cell that the grid lacks, or [`Error::IllegalMove`] if a
    /// word has been found already.
    pub fn with_scoring(mut self, scoring: Scoring) -> Result<Self, Error> {
        if !self.sheet.cells().is_empty() {
            return Err(Error::IllegalMove("a round's scoring must be set before its first word"));
        }
        self.set_scoring(scoring)?;
        Ok(self)
    }

    /// What words are worth.
    pub fn scoring(&self) -> &Scoring {
        static STANDARD: Scoring = Scoring::BOGGLE;
        self.sheet.scoring().unwrap_or(&STANDARD)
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
        grid.lower(words.alphabet());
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
    /// The word is read as the dictionary reads text, so in French `été` is found on `ETE`.
    ///
    /// # Errors
    /// [`Error::Rejected`] with the first [`Reason`] that applies, or [`Error::Capacity`] if the
    /// sheet is full.
    #[inline(never)] // Its paths should leave the stack afterwards.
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
        self.judge(self.grid.letters_along(&path.numbers), &mut || Ok(Some(path.clone())))?;
        self.record(&path)
    }

    /// Judges a word without adding it, and returns its path. `stop` is as for [`Grid::trace_until`].
    ///
    /// # Errors
    /// [`Error::Rejected`] or [`Error::Interrupted`].
    pub fn check(&self, word: &str, mut stop: impl FnMut() -> bool) -> Result<Path, Error> {
        let word = text::tidy(word);
        let letters = self.words.read(&word);
        let trace = &mut || self.grid.best_path(letters.clone(), self.pricing(), &mut stop);
        self.judge(letters.clone(), trace)
    }

    fn judge(
        &self,
        letters: impl Iterator<Item = char> + Clone,
        trace: &mut dyn FnMut() -> Result<Option<Path>, Error>,
    ) -> Result<Path, Error> {
        let refuse_if =
            |applies, reason| if applies { Err(Error::Rejected(reason)) } else { Ok(()) };
        refuse_if(self.remaining_ms() == Some(0), Reason::TimeUp)?;
        refuse_if(letters.clone().nth(self.min_length.get() - 1).is_none(), Reason::TooShort)?;
        refuse_if(self.holds(letters), Reason::Repeated)?;
        let path = trace()?.ok_or(NOT_ON_GRID)?;
        let is_word = self.words.spells_word(self.grid.letters_along(&path.numbers));
        refuse_if(!is_word, Reason::NotAWord)?;
        Ok(path)
    }

    pub(super) fn record(&mut self, path: &Path) -> Result<u32, Error> {
        let points = self.points(path.numbers.iter().copied());
        if self.pricing().is_some() && self.score().saturating_add(points) == u32::MAX {
            return Err(TOO_MANY_POINTS);
        }
        if !self.sheet.add_path(&path.numbers) {
            return Err(Error::Capacity { what: "cells on the round's sheet", limit: S::CAPACITY });
        }
        Ok(points)
    }

    pub(super) fn set_scoring(&mut self, scoring: Scoring) -> Result<(), Error> {
        scoring.on(&self.grid)?;
        if let Some(room) = self.sheet.room_for_scoring() {
            *room = Some(scoring).filter(|scoring| *scoring != Scoring::BOGGLE);
        }
        Ok(())
    }

    /// The round's scoring, unless it is the standard one.
    #[inline(always)]
    pub(super) fn pricing(&self) -> Option<Pricing<'_>> {
        self.sheet.scoring().map(|scoring| Pricing { scoring, grid: &self.grid })
    }

    fn points(&self, path: impl Iterator<Item = u8>) -> u32 {
        match self.pricing() {
            Some(pricing) => pricing.points(path),
            None => rules::points(self.letters(path).count()),
        }
    }

    fn letters(&self, path: impl Iterator<Item = u8>) -> impl Iterator<Item = char> {
        path.flat_map(|number| self.grid.face_at(number).letters())
    }

    pub(super) fn spell(&self, path: impl Iterator<Item = u8>) -> Word {
        self.words.alphabet().write(self.letters(path))
    }

    fn holds(&self, letters: impl Iterator<Item = char> + Clone) -> bool {
        sheet::paths(self.sheet.cells()).any(|path| self.letters(path).eq(letters.clone()))
    }

    /// Whether `word`, read as [`submit`](Self::submit) reads it, is on the sheet.
    pub fn has_found(&self, word: &str) -> bool {
        self.holds(self.words.read(&text::tidy(word)))
    }

    /// The words on the sheet, in the order that they were found.
    pub fn found(&self) -> impl Iterator<Item = Word> {
        sheet::paths(self.sheet.cells()).map(|path| self.spell(path))
    }

    /// The words that were [`found`](Self::found), with their points and paths.
    pub fn entries(&self) -> impl Iterator<Item = Found> {
        sheet::paths(self.sheet.cells()).map(|numbers| {
            let mut path = Path::new(self.grid.cols(), &[]);
            numbers.clone().for_each(|number| _ = path.numbers.push(number));
            Found { word: self.spell(numbers.clone()), points: self.points(numbers), path }
        })
    }

    /// The total points on the sheet.
    pub fn score(&self) -> u32 {
        sheet::paths(self.sheet.cells()).map(|path| self.points(path)).sum()
    }
}

const NOT_ON_GRID: Error = Error::Rejected(Reason::NotOnGrid);
