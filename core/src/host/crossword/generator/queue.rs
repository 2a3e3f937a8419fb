//! Spans in falling order of the most that a play there can be worth, roughly.

use std::vec::Vec;

/// Bounds are sorted only into this many steps, of about two and a half points each.
const STEPS: usize = 64;
const STEP_BITS: u32 = 8;
const NO_SPAN: u32 = u32::MAX;

pub(crate) struct Queue {
    /// For each span, its bound and the next span in its step.
    links: Vec<(i32, u32)>,
    firsts: [u32; STEPS],
    step: usize,
}

impl Default for Queue {
    fn default() -> Self {
        Self { links: Vec::new(), firsts: [NO_SPAN; STEPS], step: 0 }
    }
}

#[inline]
fn step_of(bound: i32) -> usize {
    (bound >> STEP_BITS).clamp(0, STEPS as i32 - 1) as usize
}

impl Queue {
    #[inline(always)]
    pub(super) fn fill(&mut self, bounds: impl ExactSizeIterator<Item = i32>) {
        (self.firsts, self.step) = ([NO_SPAN; STEPS], STEPS - 1);
        self.links.resize(bounds.len(), (0, NO_SPAN));
        for ((link, bound), at) in self.links.iter_mut().zip(bounds).zip(0..) {
            *link = (bound, core::mem::replace(&mut self.firsts[step_of(bound)], at));
        }
    }

    /// Passes over a span when its turn comes.
    #[inline]
    pub(super) fn strike(&mut self, span: usize) {
        self.links[span].0 = i32::MIN;
    }

    /// The index of the next span whose bound reaches `floor`, which never falls.
    #[inline]
    pub(super) fn next(&mut self, floor: i32) -> Option<usize> {
        loop {
            let first = &mut self.firsts[self.step];
            let span = *first as usize;
            match self.links.get(span) {
                Some(&(bound, next)) => {
                    *first = next;
                    if bound >= floor {
                        return Some(span);
                    }
                }
                None if self.step > step_of(floor) => self.step -= 1,
                None => return None,
            }
        }
    }
}
