//! Filtering without a branch for each item.
//!
//! An `if` is slow when the processor cannot guess its outcome, and the generator's tests go either
//! way. So 64 items are tested together, each result becomes a bit, and only the set bits are visited.

use crate::crossword::tile;

/// Up to 64 items, with a bit for each that has passed every test so far.
pub(super) struct Sieve<'a, T> {
    items: &'a [T],
    /// The index of the first item in the whole list.
    start: usize,
    passed: u64,
}

/// Tests `items` 64 at a time, and gives each lot of which some passed.
#[inline(always)]
pub(super) fn sieves<T>(
    items: &[T],
    passes: impl Fn(&T) -> bool,
) -> impl Iterator<Item = Sieve<'_, T>> {
    let mut chunks = items.chunks(64).enumerate();
    core::iter::from_fn(
        #[inline(always)]
        move || loop {
            let (chunk, items) = chunks.next()?;
            let passed =
                items.iter().rev().fold(0, |passed, item| 2 * passed + u64::from(passes(item)));
            if passed != 0 {
                return Some(Sieve { items, start: 64 * chunk, passed });
            }
        },
    )
}

impl<'a, T> Sieve<'a, T> {
    /// Applies a slower test to those that have passed.
    #[inline(always)]
    pub(super) fn and(self, passes: impl Fn(&T) -> bool) -> Self {
        let passing = |at: u8| u64::from(passes(&self.items[usize::from(at)])) << at;
        Self { passed: tile::each(self.passed).map(passing).sum(), ..self }
    }

    #[inline(always)]
    pub(super) fn indices(self) -> impl Iterator<Item = usize> {
        tile::each(self.passed).map(move |at| self.start + usize::from(at))
    }

    #[inline(always)]
    pub(super) fn passed(self) -> impl Iterator<Item = &'a T> {
        tile::each(self.passed).map(|at| &self.items[usize::from(at)])
    }
}
