//! The words that a span's tiles make with subsets of the rack.
//!
//! Most of the time goes to waiting for memory. So each kind of load is made for all the subsets in
//! one loop with no branch, where the processor can have many under way at once.

use std::vec::Vec;

use super::{
    shelf::{Letters, Shelf, key},
    sieve::sieves,
    spans::Span,
    subsets::Subset,
    tables::Tables,
};
use crate::crossword::tile::{self, Kind};

/// With more blanks than this, trying every letter for each is slower than the plain search.
pub(super) const MAX_BLANKS: usize = 3;

/// What each blank stands for, as a byte each in falling order from the lowest, and then zeros.
pub(super) type Blanks = u32;

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub letters: &'a Letters,
    pub blanks: Blanks,
    /// What the rest of the rack adds to a move's equity.
    pub kept: i32,
}

/// A subset with the span's tiles, and letters for some of its blanks.
#[derive(Clone, Copy)]
struct Guess {
    key: u64,
    blanks: Blanks,
    kept: i32,
}

impl Guess {
    #[inline]
    fn with(self, kind: Kind) -> Self {
        Self {
            key: self.key.wrapping_add(key(kind)),
            blanks: self.blanks << 8 | Blanks::from(kind),
            ..self
        }
    }

    /// Blanks get their letters in rising order, so that no choice comes twice.
    #[inline]
    fn next_letters(self, tables: &Tables) -> tile::Kinds {
        tables.letters >> (self.blanks % 64) << (self.blanks % 64)
    }
}

/// Room for the guesses at each stage.
#[derive(Default)]
pub(super) struct Words {
    /// Those with one blank still to choose, and the letters that may complete each.
    open: Vec<(Guess, tile::Kinds)>,
    filled: Vec<Guess>,
    whole: Vec<(Guess, usize)>,
}

impl Words {
    /// Appends to `found` the words of the `subsets` that are `wanted`.
    #[inline(always)]
    pub(super) fn find<'a>(
        &mut self,
        (tables, span): (&'a Tables, &Span),
        subsets: &[Subset],
        wanted: impl Fn(&Subset) -> bool,
        found: &mut Vec<Word<'a>>,
    ) {
        let (shelf, lone) = (tables.shelf(span.sums.len()), span.sums.lone());
        let may_be_word = |subset: &Subset| {
            (subset.blanks > 0) | shelf.may_have(span.sums.key.wrapping_add(subset.key))
        };
        let is_likely = |subset: &Subset| wanted(subset) & (subset.completions & lone == lone);
        for sieve in sieves(subsets, is_likely) {
            for subset in if lone == 0 { sieve.and(may_be_word) } else { sieve }.passed() {
                let guess = Guess {
                    key: span.sums.key.wrapping_add(subset.key),
                    blanks: 0,
                    kept: subset.kept,
                };
                let mut open = |guess: Guess| self.open.push((guess, shelf.completions(guess.key)));
                let letters = |guess: Guess| {
                    tile::each(guess.next_letters(tables)).map(move |kind| guess.with(kind))
                };
                match subset.blanks {
                    0 => self.whole.push((guess, shelf.approach(guess.key))),
                    1 => open(guess),
                    2 => letters(guess).for_each(open),
                    _ => letters(guess).flat_map(letters).for_each(open),
                }
            }
        }
        if !self.open.is_empty() {
            self.fill(tables, shelf, lone != 0);
        }
        for &(Guess { key, blanks, kept }, approach) in &self.whole {
            shelf.each_word(key, approach, |letters| found.push(Word { letters, blanks, kept }));
        }
        self.whole.clear();
    }

    /// Chooses the last blank of each open guess. Where most `are_words`, the filter would not pay.
    fn fill(&mut self, tables: &Tables, shelf: &Shelf, are_words: bool) {
        for (guess, kinds) in self.open.drain(..) {
            tile::each(kinds & guess.next_letters(tables))
                .for_each(|kind| self.filled.push(guess.with(kind)));
        }
        let approached = |&guess: &Guess| (guess, shelf.approach(guess.key));
        if are_words {
            self.whole.extend(self.filled.iter().map(approached));
        } else {
            for sieve in sieves(&self.filled, |guess| shelf.may_have(guess.key)) {
                self.whole.extend(sieve.passed().map(approached));
            }
        }
        self.filled.clear();
    }
}
