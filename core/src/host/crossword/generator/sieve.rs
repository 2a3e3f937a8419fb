//! Choosing items by a test that is so even, or waits so long for memory, that a branch would be slow.

use crate::crossword::tile;

/// Up to 64 items, and which of them have passed so far.
pub(super) struct Sieve<'a, T> {
    items: &'a [T],
    /// The index of the first among them all.
    start: usize,
    passed: u64,
}

/// The `items` that pass a test, some at a time.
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
    /// Those that pass a dearer test too.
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
