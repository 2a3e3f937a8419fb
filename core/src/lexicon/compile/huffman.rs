//! Canonical Huffman codes for bytes.

use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::cmp::Reverse;

use crate::lexicon::packed::MAX_CODE_LEN;

/// How often each symbol occurs.
pub(super) type Counts = [u32; 256];

#[derive(Clone)]
pub(super) struct Code {
    /// Each symbol's bits and their number, which is zero for a symbol with no code.
    pub words: [(u16, u8); 256],
    /// The stored form: for each length from 1, a count and that many symbols.
    pub table: Vec<u8>,
}

impl Code {
    pub(super) fn new(counts: &Counts) -> Self {
        let symbols: Vec<u8> = (0..=255).filter(|&s| counts[usize::from(s)] > 0).collect();
        let mut weights: Vec<u64> =
            symbols.iter().map(|&s| counts[usize::from(s)].into()).collect();
        let (lengths, longest) = loop {
            let lengths = optimal_lengths(&weights);
            let longest = lengths.iter().copied().max().unwrap_or(0);
            if u32::from(longest) <= MAX_CODE_LEN {
                break (lengths, longest);
            }
            // Flatter weights make a shallower tree.
            weights.iter_mut().for_each(|weight| *weight = *weight / 2 + 1);
        };
        let mut code = Self { words: [(0, 0); 256], table: Vec::new() };
        let mut bits = 0;
        for length in 1..=longest {
            bits <<= 1;
            let count_at = code.table.len();
            code.table.push(0);
            for (&symbol, _) in symbols.iter().zip(&lengths).filter(|(_, l)| **l == length) {
                code.words[usize::from(symbol)] = (bits, length);
                code.table[count_at] += 1;
                code.table.push(symbol);
                bits += 1;
            }
        }
        code
    }
}

/// Even a lone symbol gets one bit, so that every edge moves a reader forward.
fn optimal_lengths(weights: &[u64]) -> Vec<u8> {
    let mut parents = vec![None; weights.len()];
    let mut trees: BinaryHeap<_> = weights.iter().copied().zip(0_usize..).map(Reverse).collect();
    while let (Some(Reverse(a)), Some(Reverse(b))) = (trees.pop(), trees.pop()) {
        let parent = parents.len();
        (parents[a.1], parents[b.1]) = (Some(parent), Some(parent));
        parents.push(None);
        trees.push(Reverse((a.0 + b.0, parent)));
    }
    let depth = |leaf: usize| core::iter::successors(parents[leaf], |&tree| parents[tree]).count();
    (0..weights.len()).map(|leaf| depth(leaf).max(1) as u8).collect()
}
