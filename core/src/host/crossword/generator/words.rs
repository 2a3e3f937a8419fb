//! The words that a span's tiles make with subsets of the rack.
//!
//! Waiting for memory would take most of the time. So a search has three stages, each of which
//! prefetches what the next will read, and a caller with many spans keeps three searches under way.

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

    #[inline(always)]
    fn prefetched(self, shelf: &Shelf) -> Self {
        shelf.prefetch_words(self.key);
        self
    }

    /// Blanks get their letters in rising order, so that no choice comes twice.
    #[inline]
    fn next_letters(self, tables: &Tables) -> tile::Kinds {
        tables.letters >> (self.blanks % 64) << (self.blanks % 64)
    }
}

/// One span's search: [`ask`](Self::ask), [`fill`](Self::fill), then [`collect`](Self::collect).
#[derive(Default)]
pub(crate) struct Words {
    /// The guesses with one blank still to choose.
    open: Vec<Guess>,
    unlikely: Vec<Guess>,
    whole: Vec<Guess>,
}

impl Words {
    /// Starts with those `subsets` that are `wanted`.
    #[inline(always)]
    pub(super) fn ask(
        &mut self,
        tables: &Tables,
        span: &Span,
        subsets: &[Subset],
        wanted: impl Fn(&Subset) -> bool,
    ) {
        let (shelf, lone) = (tables.shelf(span.sums.len()), span.sums.lone());
        let key = |subset: &Subset| span.sums.key.wrapping_add(subset.key);
        let may_be_word = |subset: &Subset| (subset.blanks > 0) | shelf.may_have(key(subset));
        let is_likely = |subset: &Subset| wanted(subset) & (subset.completions & lone == lone);
        for sieve in sieves(subsets, is_likely) {
            for subset in if lone == 0 { sieve.and(may_be_word) } else { sieve }.passed() {
                let guess = Guess { key: key(subset), blanks: 0, kept: subset.kept };
                let mut open = |guess: Guess| {
                    shelf.prefetch_completions(guess.key);
                    self.open.push(guess);
                };
                let letters = |guess: Guess| {
                    tile::each(guess.next_letters(tables)).map(move |kind| guess.with(kind))
                };
                match subset.blanks {
                    0 => self.whole.push(guess.prefetched(shelf)),
                    1 => open(guess),
                    2 => letters(guess).for_each(open),
                    _ => letters(guess).flat_map(letters).for_each(open),
                }
            }
        }
    }

    /// Chooses the last blank of each open guess.
    #[inline(always)]
    pub(super) fn fill(&mut self, tables: &Tables, span: &Span) {
        if self.open.is_empty() {
            return;
        }
        // With several tiles on the board, most completions are false leads.
        let (shelf, is_likely) = (tables.shelf(span.sums.len()), span.sums.lone() != 0);
        for guess in self.open.drain(..) {
            for kind in tile::each(shelf.completions(guess.key) & guess.next_letters(tables)) {
                if is_likely {
                    self.whole.push(guess.with(kind).prefetched(shelf));
                } else {
                    self.unlikely.push(guess.with(kind));
                }
            }
        }
        for sieve in sieves(&self.unlikely, |guess| shelf.may_have(guess.key)) {
            sieve.passed().for_each(|guess| self.whole.push(guess.prefetched(shelf)));
        }
        self.unlikely.clear();
    }

    /// Appends the words to `found`.
    #[inline(always)]
    pub(super) fn collect<'a>(
        &mut self,
        tables: &'a Tables,
        span: &Span,
        found: &mut Vec<Word<'a>>,
    ) {
        let shelf = tables.shelf(span.sums.len());
        for &Guess { key, blanks, kept } in &self.whole {
            shelf.each_word(key, |letters| found.push(Word { letters, blanks, kept }));
        }
        self.whole.clear();
    }
}
