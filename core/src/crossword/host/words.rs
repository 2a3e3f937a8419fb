//! The words that a span's tiles make with subsets of the rack.
//!
//! Most of the time goes to waiting for memory. So each kind of load is made for all the subsets in
//! one loop with no branch, where the processor can have many under way at once.

use std::vec::Vec;

use super::{
    holes::Span,
    subsets::Subset,
    tables::{Anagrams, Letters, Tables, key},
};
use crate::crossword::tile::{self, Kind};

/// With more blanks than this, trying every letter for each is slower than the plain search.
pub(super) const MAX_BLANKS: usize = 3;

/// What each blank stands for, as a byte each in falling order from the lowest, and then zeros.
pub(super) type Blanks = u32;

#[derive(Clone, Copy)]
pub(super) struct Word {
    pub letters: Letters,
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

#[derive(Default)]
pub(super) struct Words {
    pub found: Vec<Word>,
    /// Those with one blank still to choose, and the letters that may complete each.
    open: Vec<(Guess, tile::Kinds)>,
    filled: Vec<Guess>,
    whole: Vec<(Guess, Anagrams)>,
    likely: Vec<u32>,
}

impl Words {
    /// Appends the words of the `subsets` that are `wanted`.
    #[inline(always)]
    pub(super) fn find(
        &mut self,
        tables: &Tables,
        span: &Span,
        subsets: &[Subset],
        wanted: impl Fn(&Subset) -> bool,
    ) {
        let shelf = tables.shelf(span.len.into());
        let may_be_word = |subset: &Subset| {
            (subset.blanks > 0) | shelf.may_have(span.key.wrapping_add(subset.key))
        };
        let likely = match span.lone() {
            0 => select(subsets, &mut self.likely, |subset| wanted(subset) & may_be_word(subset)),
            lone => select(subsets, &mut self.likely, |subset| {
                wanted(subset) & (subset.completions & lone != 0)
            }),
        };
        if likely.is_empty() {
            return;
        }
        self.open.clear();
        self.whole.clear();
        for subset in likely.iter().map(|&at| &subsets[at as usize]) {
            let guess =
                Guess { key: span.key.wrapping_add(subset.key), blanks: 0, kept: subset.kept };
            let mut open = |guess: Guess| self.open.push((guess, shelf.completions(guess.key)));
            let letters = |guess: Guess| {
                tile::each(guess.next_letters(tables)).map(move |kind| guess.with(kind))
            };
            match subset.blanks {
                0 => self.whole.push((guess, shelf.first_try(guess.key))),
                1 => open(guess),
                2 => letters(guess).for_each(open),
                _ => letters(guess).flat_map(letters).for_each(open),
            }
        }
        self.filled.clear();
        for &(guess, kinds) in &self.open {
            tile::each(kinds & guess.next_letters(tables))
                .for_each(|kind| self.filled.push(guess.with(kind)));
        }
        let likely = select(&self.filled, &mut self.likely, |guess| shelf.may_have(guess.key));
        let filled = likely.iter().map(|&at| self.filled[at as usize]);
        self.whole.extend(filled.map(|guess| (guess, shelf.first_try(guess.key))));
        for &(Guess { key, blanks, kept }, first_try) in &self.whole {
            shelf.each_word(key, first_try, |&letters| {
                self.found.push(Word { letters, blanks, kept })
            });
        }
    }
}

/// The indices of the `items` that pass a test, which is so even that a branch on it would be slow.
#[inline(always)]
pub(super) fn select<'a, T>(
    items: &[T],
    room: &'a mut Vec<u32>,
    passes: impl Fn(&T) -> bool,
) -> &'a [u32] {
    if room.len() < items.len() {
        room.resize(items.len(), 0);
    }
    let (room, mut len) = (room.as_mut_slice(), 0);
    for (item, at) in items.iter().zip(0..) {
        room[len] = at;
        len += usize::from(passes(item));
    }
    &room[..len]
}
