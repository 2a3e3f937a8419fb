//! Spans, from the highest bound down. A rough order is enough, so they are only put in buckets.

/// Each bucket covers about two and a half points, and the last takes all that are higher.
const BUCKETS: usize = 64;
const BUCKET_BITS: u32 = 8;
const NO_SPAN: u32 = u32::MAX;

pub(super) struct Queue {
    /// For each span, its bound and the next span in its bucket.
    links: Vec<(i32, u32)>,
    /// The first span in each bucket.
    firsts: [u32; BUCKETS],
    /// The one that is being emptied.
    bucket: usize,
}

impl Default for Queue {
    fn default() -> Self {
        Self { links: Vec::new(), firsts: [NO_SPAN; BUCKETS], bucket: 0 }
    }
}

#[inline]
fn bucket_of(bound: i32) -> usize {
    (bound >> BUCKET_BITS).clamp(0, BUCKETS as i32 - 1) as usize
}

impl Queue {
    #[inline(always)]
    pub(super) fn fill(&mut self, bounds: impl ExactSizeIterator<Item = i32>) {
        (self.firsts, self.bucket) = ([NO_SPAN; BUCKETS], BUCKETS - 1);
        self.links.resize(bounds.len(), (0, NO_SPAN));
        for ((link, bound), at) in self.links.iter_mut().zip(bounds).zip(0..) {
            *link = (bound, core::mem::replace(&mut self.firsts[bucket_of(bound)], at));
        }
    }

    /// Makes [`next`](Self::next) pass over a span.
    #[inline]
    pub(super) fn skip(&mut self, span: usize) {
        self.links[span].0 = i32::MIN;
    }

    /// The index of the next span whose bound reaches `floor`. A later call must not lower that.
    #[inline]
    pub(super) fn next(&mut self, floor: i32) -> Option<usize> {
        loop {
            let first = &mut self.firsts[self.bucket];
            let span = *first as usize;
            match self.links.get(span) {
                Some(&(bound, next)) => {
                    *first = next;
                    if bound >= floor {
                        return Some(span);
                    }
                }
                None if self.bucket > bucket_of(floor) => self.bucket -= 1,
                None => return None,
            }
        }
    }
}
