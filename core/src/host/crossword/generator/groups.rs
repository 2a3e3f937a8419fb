//! Groups of spans that can share a lookup: those with the same tiles and as many empty squares.

use super::spans::Span;

/// The size of the hash table that finds a span's group. A board has about a hundred groups, and a
/// collision only splits one in two.
const SLOTS: usize = 512;

pub(super) struct Groups<'a> {
    /// Each span, and the index of the next in its group.
    links: Vec<(&'a Span, usize)>,
    /// The index of each group's first span.
    firsts: Vec<usize>,
}

impl<'a> Groups<'a> {
    #[inline(always)]
    pub(super) fn of(spans: impl Iterator<Item = &'a Span>) -> Self {
        let (mut links, mut firsts) = (Vec::with_capacity(SLOTS), Vec::with_capacity(SLOTS));
        let mut slots = [(0, 0); SLOTS];
        for span in spans {
            let key = span.sums.key.wrapping_add(span.sums.empty_squares() as u64);
            let (known, group) = &mut slots[key as usize % SLOTS];
            if *known != key {
                (*known, *group) = (key, firsts.len());
                firsts.push(usize::MAX);
            }
            let next = core::mem::replace(&mut firsts[*group], links.len());
            links.push((span, next));
        }
        Self { links, firsts }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.firsts.len()
    }

    #[inline]
    pub(super) fn first(&self, group: usize) -> &'a Span {
        self.links[self.firsts[group]].0
    }

    #[inline]
    pub(super) fn spans(&self, group: usize) -> impl Iterator<Item = &'a Span> {
        let first = self.links.get(self.firsts[group]);
        core::iter::successors(first, |(_, next)| self.links.get(*next)).map(|&(span, _)| span)
    }
}
