//! Step 4: the words that a span's tiles make with subsets of the rack.
//!
//! Waiting for memory would take most of the time. So a lookup has three stages, each of which
//! prefetches what the next will read, and a caller with many spans keeps three lookups under way.

use super::{
    shelf::{Letters, Shelf, key},
    sieve::sieves,
    spans::Span,
    subsets::Subset,
    tables::Tables,
};
use crate::crossword::tile::{self, Kind};

/// With more blanks than this, trying every letter for each is slower than the portable search.
pub(super) const MAX_BLANKS: usize = 3;

/// The kinds that blanks stand for, a byte each. The greatest is in the lowest byte.
pub(super) type Blanks = u32;

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub letters: &'a Letters,
    pub blanks: Blanks,
    /// What the rest of the rack adds to a move's equity.
    pub kept: i32,
}

/// Tiles that may make a word: a span's and a subset's, with letters for some of the blanks.
#[derive(Clone, Copy)]
struct Guess {
    key: u64,
    blanks: Blanks,
    kept: i32,
}

impl Guess {
    /// With a letter for one more blank.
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
        let last_chosen = self.blanks % 64;
        tables.letters >> last_chosen << last_chosen
    }
}

/// One span's lookup: [`ask`](Self::ask), [`fill`](Self::fill), then [`collect`](Self::collect).
#[derive(Default)]
pub(super) struct Lookup {
    /// The guesses with one blank still to choose.
    open: Vec<Guess>,
    /// Those with every blank chosen, which have yet to pass the shelf's filter.
    unlikely: Vec<Guess>,
    /// Those that are worth a search of the shelf.
    likely: Vec<Guess>,
}

impl Lookup {
    /// Starts with those `subsets` that are `wanted`.
    #[inline(always)]
    pub(super) fn ask(
        &mut self,
        tables: &Tables,
        span: &Span,
        subsets: &[Subset],
        wanted: impl Fn(&Subset) -> bool,
    ) {
        let (shelf, needed) = (tables.shelf(span.sums.len()), span.sums.lone_kind());
        let key = |subset: &Subset| span.sums.key.wrapping_add(subset.key);
        let may_be_word = |subset: &Subset| (subset.blanks > 0) | shelf.may_have(key(subset));
        let may_do = |subset: &Subset| wanted(subset) & (subset.completions & needed == needed);
        for sieve in sieves(subsets, may_do) {
            // Completions say nothing of a span with several tiles, so there the filter is asked.
            for subset in if needed == 0 { sieve.and(may_be_word) } else { sieve }.passed() {
                let guess = Guess { key: key(subset), blanks: 0, kept: subset.kept };
                let mut open = |guess: Guess| {
                    shelf.prefetch_completions(guess.key);
                    self.open.push(guess);
                };
                let letters = |guess: Guess| {
                    tile::each(guess.next_letters(tables)).map(move |kind| guess.with(kind))
                };
                match subset.blanks {
                    0 => self.likely.push(guess.prefetched(shelf)),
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
        // With several tiles in the span, most of the completions that the shelf offers are false.
        let (shelf, is_likely) = (tables.shelf(span.sums.len()), span.sums.lone_kind() != 0);
        for guess in self.open.drain(..) {
            for kind in tile::each(shelf.completions(guess.key) & guess.next_letters(tables)) {
                if is_likely {
                    self.likely.push(guess.with(kind).prefetched(shelf));
                } else {
                    self.unlikely.push(guess.with(kind));
                }
            }
        }
        for sieve in sieves(&self.unlikely, |guess| shelf.may_have(guess.key)) {
            sieve.passed().for_each(|guess| self.likely.push(guess.prefetched(shelf)));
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
        for &Guess { key, blanks, kept } in &self.likely {
            shelf.each_word(key, |letters| found.push(Word { letters, blanks, kept }));
        }
        self.likely.clear();
    }
}
