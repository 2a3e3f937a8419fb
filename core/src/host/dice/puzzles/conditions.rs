//! What a puzzle maker asks of a grid, and how far a grid is from it.

use super::unwanted::{Unwanted, played};
use crate::{
    Error, Grid, Lexicon, MAX_WORD_LEN, WordGraph,
    host::{batch::Stop, dice::scorer::engine::Engine},
    lexicon::Edges,
};

/// One unwanted word on a grid is as bad as missing the count of words by this many.
const WORDS_PER_OFFENCE: usize = 16;

/// What [`Scorer::generate`](crate::Scorer::generate) and [`make_grid`](crate::Scorer::make_grid)
/// look for. Start from `Conditions::default()`.
///
/// No word that the dictionary [holds back](WordGraph::held_back) can be traced on the grid either,
/// except within a word to contain.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conditions {
    /// The fewest words of the dictionary on the grid.
    pub min_words: Option<usize>,
    /// The most words of the dictionary on the grid.
    pub max_words: Option<usize>,
    /// Whether every cell that is not blocked must lie on the path of some word.
    pub no_dead_cells: bool,
    /// Words that must be on the grid. [`Error::CannotContain`] gives a place in this list.
    #[doc(alias = "containing")]
    pub also_containing: Vec<String>,
    /// Words of any length that must not be traceable, whether the dictionary has them or not.
    pub avoiding: Vec<String>,
}

/// A word to contain.
pub(super) struct Required {
    /// As the dictionary stores them.
    pub letters: Vec<char>,
    /// Its place in the caller's list.
    pub index: usize,
}

impl Required {
    pub(super) fn refuse(&self, why: &'static str) -> Error {
        Error::CannotContain { index: self.index, why }
    }

    /// The words that were `typed`, each once.
    pub(super) fn all(typed: &[String], words: &Lexicon) -> Result<Vec<Self>, Error> {
        let mut required = Vec::new();
        let mut seen = rustc_hash::FxHashSet::default();
        for (index, word) in typed.iter().enumerate() {
            let word = Self { letters: played(words, word), index };
            if !(1..=MAX_WORD_LEN).contains(&word.letters.len()) {
                return Err(word.refuse("a word to contain must have 1 to 64 letters"));
            }
            if seen.insert(word.letters.clone()) {
                required.push(word);
            }
        }
        Ok(required)
    }
}

/// How far a grid is from the conditions, and a message about the one that it misses by most.
#[derive(Clone, Copy)]
struct Shortfall(usize, &'static str);

/// Checks every condition but the words to contain, which a grid must have already.
pub(super) struct Judge<'a> {
    engine: &'a mut Engine,
    pub stop: Stop<'a>,
    conditions: &'a Conditions,
    pub required: &'a [Required],
    pub unwanted: Unwanted,
    closest: Option<Shortfall>,
    /// The words that it has counted or traced, as a measure of its work.
    pub words_seen: usize,
}

impl<'a> Judge<'a> {
    /// Refuses conditions that plainly contradict each other.
    pub(super) fn new(
        engine: &'a mut Engine,
        stop: Stop<'a>,
        conditions: &'a Conditions,
        required: &'a [Required],
    ) -> Result<Self, Error> {
        let lexicon = &engine.lexicon;
        let counts = |word: &&Required| {
            word.letters.len() >= engine.min_length.get()
                && lexicon.spells_word(word.letters.iter().copied())
        };
        let fewest = conditions.min_words.unwrap_or(0).max(required.iter().filter(counts).count());
        if conditions.max_words.is_some_and(|most| most < fewest) {
            return Err(Error::NotFound("the most words allowed are fewer than the fewest needed"));
        }
        if fewest > lexicon.len() {
            return Err(Error::NotFound("the dictionary has fewer words than the grid must hold"));
        }
        let spellings = Vec::from_iter(required.iter().map(|word| word.letters.as_slice()));
        let unwanted = Unwanted::new(lexicon, &conditions.avoiding, &spellings)?;
        if let Some(word) = required.iter().find(|word| unwanted.forbids(&word.letters)) {
            return Err(
                word.refuse("the word to contain holds a word to avoid, forwards or backwards")
            );
        }
        Ok(Self { engine, stop, conditions, required, unwanted, closest: None, words_seen: 0 })
    }

    /// How far a grid is from the conditions: zero if it meets them.
    pub(super) fn shortfall(&mut self, grid: &Grid) -> Result<usize, Error> {
        if (self.stop)() {
            return Err(Error::Interrupted);
        }
        let shortfall = self.measure(grid)?;
        if self.closest.is_none_or(|closest| shortfall.0 < closest.0) {
            self.closest = Some(shortfall);
        }
        Ok(shortfall.0)
    }

    /// The condition that the closest grid failed, if any grid was judged.
    pub(super) fn unmet(&self) -> Option<Error> {
        self.closest.map(|Shortfall(_, why)| Error::NotFound(why))
    }

    fn measure(&mut self, grid: &Grid) -> Result<Shortfall, Error> {
        let words = self.engine.count(grid, self.stop)?;
        self.words_seen += words;
        let too_few = self.conditions.min_words.unwrap_or(0).saturating_sub(words);
        let too_many = words.saturating_sub(self.conditions.max_words.unwrap_or(usize::MAX));
        let [avoided, rude] = self.unwanted.offences(grid, self.stop)?;
        let rude = rude + self.unwanted.strays(grid, self.stop)?;
        let faults = [
            (too_few, "no grid with enough words was found"),
            (too_many, "no grid with so few words was found"),
            (avoided * WORDS_PER_OFFENCE, "no grid without the words to avoid was found"),
            (rude * WORDS_PER_OFFENCE, "no grid without rude words was found"),
        ];
        if let Some(&(_, why)) = faults.iter().filter(|fault| fault.0 > 0).max() {
            // Dead cells are slow to count, so assume the worst: that every cell is dead.
            let sum =
                faults.iter().map(|fault| fault.0).fold(grid.faces().len(), usize::saturating_add);
            return Ok(Shortfall(sum, why));
        }
        let dead = if self.conditions.no_dead_cells { self.dead_cells(grid)? } else { 0 };
        Ok(Shortfall(dead, "no grid with every cell in some word was found"))
    }

    /// The cells that are on no word's first path, which is the one that an answer key shows.
    fn dead_cells(&mut self, grid: &Grid) -> Result<usize, Error> {
        let open = (0..).zip(grid.faces()).filter(|(_, face)| !face.is_blocked());
        let mut dead: Vec<u8> = open.map(|(cell, _)| cell).collect();
        let found = self.engine.spellings(grid, self.stop)?;
        self.words_seen += 4 * found.len();
        for word in found.iter().chain(self.required.iter().map(|word| &word.letters)) {
            let might_use = |&cell: &u8| grid.face_at(cell).letters().all(|c| word.contains(&c));
            if dead.iter().any(might_use)
                && let Some(path) = grid.best_path(word.iter().copied(), None, self.stop)?
            {
                dead.retain(|cell| !path.numbers.contains(cell));
            }
        }
        Ok(dead.len())
    }
}
