//! Spans with the same tiles and as many holes have the same words, so one search serves them all.

use std::vec::Vec;

use super::spans::Span;

/// A board has about a hundred groups. One that loses its place here is only split in two.
const PLACES: usize = 512;

pub(super) struct Groups<'a> {
    /// Each span, and the index of the next in its group.
    links: Vec<(&'a Span, usize)>,
    firsts: Vec<usize>,
}

impl<'a> Groups<'a> {
    #[inline(always)]
    pub(super) fn of(spans: impl Iterator<Item = &'a Span>) -> Self {
        let (mut links, mut firsts) = (Vec::with_capacity(PLACES), Vec::with_capacity(PLACES));
        let mut places = [(0, 0); PLACES];
        for span in spans {
            let key = span.sums.key.wrapping_add(span.sums.holes() as u64);
            let (known, group) = &mut places[key as usize % PLACES];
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
