//! The words that a kernel finds, once for each path that spells them.

use super::trie::{NUMBER_BITS, NUMBER_MASK, Trie};

/// A trie node's number, and above it the length of its word.
pub(super) type Hit = u32;

/// The first `len` items of a list that grows to have them.
#[inline(always)]
pub(super) fn at_least<T: Copy + Default>(list: &mut Vec<T>, len: usize) -> &mut [T] {
    if list.len() < len {
        list.resize(len, T::default());
    }
    &mut list[..len]
}

#[derive(Default)]
pub(super) struct Hits {
    list: Vec<Hit>,
    pub len: usize,
    /// A bit for each node of the trie, all clear between grids.
    seen: Vec<u32>,
}

impl Hits {
    /// Room for `more` hits after the last.
    #[inline(always)]
    pub(super) fn spare(&mut self, more: usize) -> &mut [Hit] {
        &mut at_least(&mut self.list, self.len + more)[self.len..]
    }

    /// Calls `each` once for each word, with the number of its node and its length.
    #[inline]
    pub(super) fn each_word(&mut self, trie: &Trie, mut each: impl FnMut(u32, usize)) {
        // The size of `seen` is a power of two. So one mask removes the length from a hit, and also
        // spares the bounds check.
        let mask = trie.nodes().len().div_ceil(32).next_power_of_two() - 1;
        let place = |hit: Hit| (hit as usize / 32) & mask;
        let (seen, list) = (at_least(&mut self.seen, mask + 1), &mut self.list[..self.len]);
        let mut kept = 0;
        for at in 0..list.len() {
            let hit = list[at];
            let (bits, bit) = (seen[place(hit)], 1 << (hit % 32));
            seen[place(hit)] = bits | bit;
            list[kept] = hit;
            kept += usize::from(bits & bit == 0);
        }
        for &hit in &list[..kept] {
            seen[place(hit)] = 0;
            each(hit & NUMBER_MASK, (hit >> NUMBER_BITS) as usize);
        }
    }
}
