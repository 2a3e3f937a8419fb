//! A dictionary as a flat tree of 8-byte nodes, for searches that visit millions of prefixes.
//!
//! No node is shared, so a node's number identifies its word. Nodes lie level by level, which keeps
//! the short prefixes, where searches spend their time, together in the cache.

use core::{
    cmp::Reverse,
    sync::atomic::{AtomicUsize, Ordering},
};
use std::{collections::VecDeque, vec, vec::Vec};

use once_cell::race::OnceBox;

use crate::{
    Lexicon,
    lexicon::{CodeSet, Edges},
};

/// Up to this many grids, searching the stored form is quicker than building the trie first.
const GRIDS_WITHOUT_TRIE: usize = 32;

/// The letters that a node's mask has room for.
pub(super) const KEYS: usize = 32;
/// The bits of a node's number. The seven above them hold a word's length, or a letter's key.
pub(super) const NUMBER_BITS: u32 = 25;
pub(super) const NUMBER_MASK: u32 = (1 << NUMBER_BITS) - 1;

#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub(super) struct Node {
    /// The keys of the letters that can follow.
    pub letters: u32,
    /// The first child's number, and above it the length of the word that ends here, or zero.
    pub link: u32,
}

/// The words that use only the dictionary's 32 commonest letters, each of which has a key.
pub(super) struct Trie {
    nodes: Vec<Node>,
    /// Each node's parent, and above it the key of the letter that leads from there.
    parents: Vec<u32>,
    /// The letter code in each key, ascending.
    codes: Vec<u8>,
    keys: [Option<u8>; 256],
}

/// What a dictionary keeps for the scorer.
#[derive(Default)]
struct Kept {
    grids_searched: AtomicUsize,
    trie: OnceBox<Option<Trie>>,
}

impl Trie {
    /// The dictionary's trie, if it is worth having for this many more `grids`, and not too large.
    #[inline]
    pub(super) fn of(lexicon: &Lexicon, grids: usize) -> Option<&Self> {
        let kept = lexicon.table(|_| true, Kept::default);
        if kept.trie.get().is_none() {
            let before = kept.grids_searched.fetch_add(grids, Ordering::Relaxed);
            if before.saturating_add(grids) <= GRIDS_WITHOUT_TRIE {
                return None;
            }
        }
        kept.trie.get_or_init(|| Self::new(lexicon).into()).as_ref()
    }

    /// Unfolds the dictionary, unless its nodes would be too many to number.
    fn new(lexicon: &Lexicon) -> Option<Self> {
        let counts = lexicon.prefix_counts();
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
        let mut waiting = VecDeque::from([(lexicon.root(), 0_u8, false)]);
        while let Some((mut cursor, len, is_word)) = waiting.pop_front() {
            let word_len = u32::from(len) * u32::from(is_word);
            let mut node =
                Node { letters: 0, link: parents.len() as u32 | word_len << NUMBER_BITS };
            while let Some(edge) = lexicon.next_edge(&mut cursor, CodeSet::ALL) {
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
    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub(super) fn key_count(&self) -> usize {
        self.codes.len()
    }

    #[inline]
    pub(super) fn key(&self, code: u8) -> Option<u8> {
        self.keys[usize::from(code)]
    }

    /// The letter codes on the way to a node, last first.
    pub(super) fn codes_back_from(&self, mut number: u32) -> impl Iterator<Item = u8> {
        core::iter::from_fn(move || {
            let parent = (number != 0).then(|| self.parents[number as usize])?;
            number = parent & NUMBER_MASK;
            Some(self.codes[(parent >> NUMBER_BITS) as usize])
        })
    }
}
