//! A dictionary as a flat tree of 8-byte nodes, for searches that visit millions of prefixes.
//!
//! No node is shared, so a node's number identifies its word. Nodes lie level by level, which keeps
//! the short prefixes, where searches spend their time, together in the cache.

use core::cmp::Reverse;
use std::{collections::VecDeque, vec, vec::Vec};

use super::{CodeSet, index::Index};

/// The letters that a node's mask has room for.
pub(crate) const KEYS: usize = 32;
/// The bits of a node's number. The seven above them hold a word's length, or a letter's key.
pub(crate) const NUMBER_BITS: u32 = 25;
pub(crate) const NUMBER_MASK: u32 = (1 << NUMBER_BITS) - 1;

#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub(crate) struct Node {
    /// The keys of the letters that can follow.
    pub letters: u32,
    /// The first child's number, and above it the length of the word that ends here, or zero.
    pub link: u32,
}

/// The words that use only the dictionary's 32 commonest letters, each of which has a key.
pub(crate) struct Trie {
    nodes: Vec<Node>,
    /// Each node's parent, and above it the key of the letter that leads from there.
    parents: Vec<u32>,
    /// The letter code in each key, ascending.
    codes: Vec<u8>,
    keys: [Option<u8>; 256],
}

impl Trie {
    /// Unfolds `index`, unless its nodes would be too many to number.
    pub(super) fn new(index: &Index) -> Option<Self> {
        let counts = index.prefix_counts();
        let size = usize::try_from(1 + counts.iter().sum::<u64>()).ok();
        let size = size.filter(|&size| size <= NUMBER_MASK as usize)?;
        let mut codes: Vec<u8> = (0..=255).filter(|&code| counts[usize::from(code)] > 0).collect();
        codes.sort_by_key(|&code| Reverse(counts[usize::from(code)]));
        codes.truncate(KEYS);
        codes.sort_unstable();
        let mut keys = [None; 256];
        codes.iter().zip(0..).for_each(|(&code, key)| keys[usize::from(code)] = Some(key));

        let (mut nodes, mut parents) = (Vec::with_capacity(size), vec![0]);
        parents.reserve(size);
        // Nodes that have a number but no children yet, with the length of their prefix.
        let mut waiting = VecDeque::from([(index.root, 0_u8, false)]);
        while let Some((mut cursor, len, is_word)) = waiting.pop_front() {
            let word_len = u32::from(len) * u32::from(is_word);
            let mut node =
                Node { letters: 0, link: parents.len() as u32 | word_len << NUMBER_BITS };
            while let Some(edge) = index.next_edge(&mut cursor, CodeSet::ALL) {
                if let Some(key) = keys[usize::from(edge.code)] {
                    node.letters |= 1 << key;
                    parents.push(nodes.len() as u32 | u32::from(key) << NUMBER_BITS);
                    waiting.push_back((edge.target, len + 1, edge.ends_word));
                }
            }
            nodes.push(node);
        }
        Some(Self { nodes, parents, codes, keys })
    }

    /// The root first. Every child that a node's `letters` and `link` promise is among them.
    pub(crate) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub(crate) fn key_count(&self) -> usize {
        self.codes.len()
    }

    #[inline]
    pub(crate) fn key(&self, code: u8) -> Option<u8> {
        self.keys[usize::from(code)]
    }

    /// The letter codes on the way to a node, last first.
    pub(crate) fn codes_back_from(&self, mut number: u32) -> impl Iterator<Item = u8> {
        core::iter::from_fn(move || {
            let parent = (number != 0).then(|| self.parents[number as usize])?;
            number = parent & NUMBER_MASK;
            Some(self.codes[(parent >> NUMBER_BITS) as usize])
        })
    }
}
