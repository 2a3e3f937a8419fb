//! A dictionary's graph, expanded in memory so that any edge is one step away.

use std::{vec, vec::Vec};

use super::{
    Edge, Letters, MAX_WORD_LEN, PackedLexicon,
    compile::{MAX_WORDS, Summary},
    graph::Cursor,
    packed::{self, ENDS_WORD},
};
use crate::text;

#[derive(Clone, Copy)]
struct Entry {
    /// The target's first entry, and the [`Letters`] of its edges.
    target: Cursor,
    code: u8,
    ends_word: bool,
    is_last: bool,
}

/// Each node's edges lie together, and before those of the nodes that they lead to.
pub(super) struct Index {
    entries: Vec<Entry>,
    pub root: Cursor,
}

impl Index {
    pub(super) const EMPTY: Self = Self { entries: Vec::new(), root: Cursor::END };

    /// Expands `packed`, unless its graph is malformed or disagrees with its header.
    pub(super) fn new(packed: &PackedLexicon<'_>) -> Option<Self> {
        let alphabet = packed.alphabet;
        let letters: Vec<char> =
            (0..alphabet.len()).map(|code| alphabet.letter(code as u8)).collect();
        if !letters.is_sorted_by(|a, b| a < b) || !letters.iter().all(|&c| text::is_letter(c)) {
            return None;
        }
        let (mut entries, nodes, starts) = read(packed)?;

        let mut summaries = vec![Summary::default(); nodes.len()];
        let mut end = entries.len();
        for (node, cursor) in nodes.iter().enumerate().rev() {
            for entry in &mut entries[cursor.at as usize..end] {
                let mut below = Summary::default();
                if !entry.target.is_end() {
                    let target = starts.number(entry.target.at).filter(|&target| target > node)?;
                    (entry.target, below) = (nodes[target], summaries[target]);
                }
                summaries[node].add(letters[usize::from(entry.code)], entry.ends_word, below);
            }
            end = cursor.at as usize;
        }
        let whole = summaries.first().copied().unwrap_or_default();
        let is_sound = (whole.words, whole.fingerprint) == (packed.word_count, packed.fingerprint)
            && whole.words as usize <= MAX_WORDS
            && usize::from(whole.longest) <= MAX_WORD_LEN;
        is_sound.then(|| Self { entries, root: nodes.first().copied().unwrap_or(Cursor::END) })
    }

    #[inline]
    pub(super) fn next_edge(&self, cursor: &mut Cursor, wanted: Letters) -> Option<Edge> {
        let choices = cursor.state & wanted.0;
        if choices == 0 {
            return None;
        }
        let up_to_choice = choices ^ (choices - 1);
        let next = cursor.at + (cursor.state & up_to_choice).count_ones();
        let entry = self.entries.get(next as usize - 1)?;
        // The last bit stands for all the letters that share it, so it stays until they run out.
        let shared = u32::from(entry.code >= Letters::SHARED && !entry.is_last) << Letters::SHARED;
        *cursor = Cursor { at: next, state: cursor.state & !up_to_choice | shared };
        Some(Edge { code: entry.code, ends_word: entry.ends_word, target: entry.target })
    }

    /// For each letter code, how many distinct prefixes of words end in it.
    pub(super) fn prefix_counts(&self) -> [u64; 256] {
        let mut counts = [0; 256];
        let mut arrivals = vec![0; self.entries.len()];
        let mut prefixes = 1;
        for (at, entry) in self.entries.iter().enumerate() {
            prefixes += arrivals[at];
            counts[usize::from(entry.code)] += prefixes;
            if !entry.target.is_end() {
                arrivals[entry.target.at as usize] += prefixes;
            }
            if entry.is_last {
                prefixes = 0;
            }
        }
        counts
    }
}

/// The stream's edges, with their targets still as bit positions, and its nodes.
fn read(packed: &PackedLexicon<'_>) -> Option<(Vec<Entry>, Vec<Cursor>, Starts)> {
    let (mut entries, mut nodes, mut starts) = (Vec::new(), Vec::new(), Starts::default());
    let (mut at, mut furthest) = (0, 0);
    while packed.word_count > 0 && at <= furthest {
        starts.add(at, nodes.len());
        let mut node = Cursor { at: entries.len() as u32, state: 0 };
        let (mut cursor, mut previous) = (packed::node(at), None);
        while !cursor.is_end() {
            let edge = packed.read_edge(&mut cursor)?;
            let (target, ends_word) = (packed.target(edge)?, edge.link & ENDS_WORD != 0);
            if previous >= Some(edge.code) || target.is_end() && !ends_word {
                return None;
            }
            entries.push(Entry { target, code: edge.code, ends_word, is_last: cursor.is_end() });
            node.state |= Letters::of(edge.code).0;
            (at, furthest, previous) = (edge.end, furthest.max(target.at), Some(edge.code));
        }
        nodes.push(node);
    }
    (at.div_ceil(8) * 8 == packed.stream_bits()).then_some((entries, nodes, starts))
}

/// The bit positions at which nodes start: for each 64, a bit set and the number of the first.
#[derive(Default)]
struct Starts(Vec<(u64, usize)>);

impl Starts {
    fn add(&mut self, at: u32, number: usize) {
        self.0.resize(at as usize / 64 + 1, (0, number));
        self.0[at as usize / 64].0 |= 1 << (at % 64);
    }

    fn number(&self, at: u32) -> Option<usize> {
        let &(bits, first) = self.0.get(at as usize / 64)?;
        let bit = 1 << (at % 64);
        (bits & bit != 0).then(|| first + (bits & (bit - 1)).count_ones() as usize)
    }
}
