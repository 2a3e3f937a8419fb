//! What a puzzle maker asks of a grid, and how far a grid is from it.

use std::{string::String, vec::Vec};

use super::screen::Screen;
use crate::{
    Error, Grid, MAX_WORD_LEN, WordGraph,
    host::{batch::Stop, dice::scorer::engine::Engine},
    lexicon::Edges,
    text,
};

/// How many words too many or too few are as bad as one unwanted word.
const WORDS_PER_OFFENCE: usize = 16;

/// What [`Scorer::generate`](super::Scorer::generate) and [`make_grid`](super::Scorer::make_grid)
/// look for. Start from `Conditions::default()`.
///
/// With a family list, no word that it drops can be traced on the grid either, except within a word
/// to contain.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conditions {
    /// The fewest words of the dictionary on the grid.
    pub min_words: Option<usize>,
    /// The most words of the dictionary on the grid.
    pub max_words: Option<usize>,
    /// A word that must be on the grid.
    pub containing: Option<String>,
    /// Whether every cell that is not blocked must lie on the path of some word.
    pub no_dead_cells: bool,
    /// More words that must be on the grid. [`Error::CannotContain`] gives a place in this list.
    pub also_containing: Vec<String>,
    /// Words of any length that must not be traceable, whether the dictionary has them or not.
    pub avoiding: Vec<String>,
}

/// A word to contain.
pub(super) struct Required {
    /// As the dictionary stores them.
    pub letters: Vec<char>,
    /// Its place in [`Conditions::also_containing`].
    index: Option<usize>,
}

impl Required {
    pub(super) fn refuse(&self, why: &'static str) -> Error {
        self.index.map_or(Error::NotFound(why), |index| Error::CannotContain { index, why })
    }
}

impl Conditions {
    /// The words to contain, each once.
    pub(super) fn required(&self, words: &impl WordGraph) -> Result<Vec<Required>, Error> {
        let first = self.containing.iter().map(|word| (word, None));
        let mut required = Vec::<Required>::new();
        let mut seen = rustc_hash::FxHashSet::default();
        for (word, index) in first.chain(self.also_containing.iter().zip((0..).map(Some))) {
            let word = Required { letters: words.read(&text::tidy(word)).collect(), index };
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

/// How far a grid is from the conditions, and the message for the one that it most needs to meet.
#[derive(Clone, Copy)]
struct Shortfall(usize, &'static str);

/// Holds grids that have the required words to the other conditions.
pub(super) struct Judge<'a> {
    engine: &'a mut Engine,
    pub stop: Stop<'a>,
    conditions: &'a Conditions,
    pub required: &'a [Required],
    pub screen: Screen,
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
        let screen = Screen::new(lexicon, &conditions.avoiding, &spellings)?;
        if let Some(word) = required.iter().find(|word| screen.forbids(&word.letters)) {
            return Err(
                word.refuse("the word to contain holds a word to avoid, forwards or backwards")
            );
        }
        Ok(Self { engine, stop, conditions, required, screen, closest: None, words_seen: 0 })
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
        let [avoided, dropped] = self.screen.offences(grid, self.stop)?;
        let dropped = dropped + self.screen.strays(grid, self.stop)?;
        let faults = [
            (too_few, "no grid with as many words as min_words was found"),
            (too_many, "no grid with as few words as max_words was found"),
            (avoided * WORDS_PER_OFFENCE, "no grid without the words to avoid was found"),
            (
                dropped * WORDS_PER_OFFENCE,
                "no grid without words that the family list drops was found",
            ),
        ];
        if let Some(&(_, why)) = faults.iter().filter(|fault| fault.0 > 0).max() {
            // Worse than any number of dead cells, which take longer to count.
            let sum =
                faults.iter().map(|fault| fault.0).fold(grid.faces().len(), usize::saturating_add);
            return Ok(Shortfall(sum, why));
        }
        let dead = if self.conditions.no_dead_cells { self.dead_cells(grid)? } else { 0 };
        Ok(Shortfall(dead, "no grid with every cell in some word (no_dead_cells) was found"))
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
