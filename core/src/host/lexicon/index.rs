//! A dictionary's graph, expanded in memory so that any edge is one step away.

use crate::{
    language::rules::DOT,
    lexicon::{
        CodeSet, Edge, MAX_WORD_LEN, PackedLexicon,
        compile::{MAX_EDGES, MAX_WORDS, summary::Summary},
        edge::Cursor,
        packed::{self, ENDS_WORD},
    },
    text,
};

/// An edge in eight bytes, so that more of them stay in the cache.
#[derive(Clone, Copy)]
struct Entry {
    /// The [`CodeSet`] of the target's edges.
    letters: u32,
    /// The target's first entry, and then two bits: `ends_word` and `is_last`.
    link: u32,
}

impl Entry {
    fn target(self) -> Cursor {
        Cursor { at: self.link >> 2, state: self.letters }
    }

    fn ends_word(self) -> bool {
        self.link & 2 != 0
    }

    fn is_last(self) -> bool {
        self.link & 1 != 0
    }
}

/// Each node's edges lie together, and before those of the nodes that they lead to.
pub(super) struct Index {
    entries: Vec<Entry>,
    /// Each edge's letter. A cursor already knows it, unless it shares its bit.
    codes: Vec<u8>,
    pub root: Cursor,
}

impl Index {
    pub(super) const EMPTY: Self =
        Self { entries: Vec::new(), codes: Vec::new(), root: Cursor::END };

    /// Expands `packed`, unless its graph is malformed or disagrees with its header.
    pub(super) fn new(packed: &PackedLexicon<'_>) -> Option<Self> {
        let alphabet = packed.alphabet;
        let letters: Vec<char> =
            (0..alphabet.0.len()).map(|code| alphabet.letter(code as u8)).collect();
        let language = packed.language().language();
        if language.is_none() && !packed.language().0.is_empty() {
            return None;
        }
        let has_dot = language.is_some_and(|language| language.keeps_dot());
        let is_letter = |&letter: &char| text::is_letter(letter) || has_dot && letter == DOT;
        if !letters.is_sorted_by(|a, b| a < b) || !letters.iter().all(is_letter) {
            return None;
        }
        let (edges, nodes, starts) = read(packed)?;

        let mut entries = vec![Entry { letters: 0, link: 0 }; edges.len()];
        let mut summaries = vec![Summary::default(); nodes.len()];
        let mut end = edges.len();
        for (node, cursor) in nodes.iter().enumerate().rev() {
            for at in cursor.at as usize..end {
                let Edge { code, ends_word, mut target } = edges[at];
                let mut below = Summary::default();
                if !target.is_end() {
                    let number = starts.number(target.at).filter(|&number| number > node)?;
                    (target, below) = (nodes[number], summaries[number]);
                }
                summaries[node].add(letters[usize::from(code)], ends_word, below);
                let link = target.at << 2 | u32::from(ends_word) << 1 | u32::from(at + 1 == end);
                entries[at] = Entry { letters: target.state, link };
            }
            end = cursor.at as usize;
        }
        let whole = summaries.first().copied().unwrap_or_default();
        let is_sound = (whole.words, whole.fingerprint) == (packed.word_count, packed.fingerprint)
            && whole.words as usize <= MAX_WORDS
            && usize::from(whole.longest) <= MAX_WORD_LEN;
        let codes = edges.iter().map(|edge| edge.code).collect();
        let root = *nodes.first().unwrap_or(&Cursor::END);
        is_sound.then_some(Self { entries, codes, root })
    }

    #[inline]
    pub(super) fn next_edge(&self, cursor: &mut Cursor, wanted: CodeSet) -> Option<Edge> {
        let choices = cursor.state & wanted.0;
        if choices == 0 {
            return None;
        }
        // A node has one entry for each bit of its state, in order. So the first wanted letter's
        // entry is as far on as there are bits below that letter's.
        let mut code = choices.trailing_zeros() as u8;
        let earlier_letters = !choices & (choices - 1);
        let later_letters = !(earlier_letters << 1 | 1);
        let at = cursor.at + count_ones(cursor.state & earlier_letters);
        let entry = *self.entries.get(at as usize)?;
        *cursor = Cursor { at: at + 1, state: cursor.state & later_letters };
        if code == CodeSet::OVERFLOW {
            // The last bit stands for all the letters that share it, so it stays until they run out.
            code = *self.codes.get(at as usize)?;
            cursor.state = u32::from(!entry.is_last()) << CodeSet::OVERFLOW;
        }
        Some(Edge { code, ends_word: entry.ends_word(), target: entry.target() })
    }

    pub(super) fn edge_count(&self) -> usize {
        self.entries.len()
    }

    /// Every node, after those that it leads to. The root comes last.
    pub(super) fn nodes_from_last(&self) -> impl Iterator<Item = Cursor> {
        let mut state = 0;
        (0..self.entries.len()).rev().filter_map(move |at| {
            state |= CodeSet::of(self.codes[at]).0;
            let is_first = at == 0 || self.entries[at - 1].is_last();
            is_first.then(|| Cursor { at: at as u32, state: core::mem::take(&mut state) })
        })
    }

    /// For each entry, how many words lie along it and the later edges of its node.
    pub(super) fn word_counts(&self) -> Vec<u32> {
        let mut counts = vec![0; self.entries.len()];
        for (at, entry) in self.entries.iter().enumerate().rev() {
            let below =
                if entry.target().is_end() { 0 } else { counts[entry.target().at as usize] };
            let later = if entry.is_last() { 0 } else { counts[at + 1] };
            counts[at] = u32::from(entry.ends_word()) + below + later;
        }
        counts
    }

    /// For each letter code, how many distinct prefixes of words end in it.
    pub(super) fn prefix_counts(&self) -> [u64; 256] {
        let mut counts = [0; 256];
        let mut arrivals = vec![0; self.entries.len()];
        let mut prefixes = 1;
        for (at, entry) in self.entries.iter().enumerate() {
            prefixes += arrivals[at];
            counts[usize::from(self.codes[at])] += prefixes;
            if !entry.target().is_end() {
                arrivals[entry.target().at as usize] += prefixes;
            }
            if entry.is_last() {
                prefixes = 0;
            }
        }
        counts
    }
}

/// Every step through the graph waits for this. Portable x86-64 has no instruction for it, and a
/// table has half the delay of the arithmetic that stands in.
#[inline]
fn count_ones(bits: u32) -> u32 {
    static ONES: [u8; 256] = {
        let (mut ones, mut byte) = ([0; 256], 0);
        while byte < 256 {
            ones[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        ones
    };
    if cfg!(all(target_arch = "x86_64", not(target_feature = "popcnt"))) {
        let [a, b, c, d] = bits.to_le_bytes().map(|byte| u32::from(ONES[usize::from(byte)]));
        (a + b) + (c + d)
    } else {
        bits.count_ones()
    }
}

/// The stream's edges, with their targets still as bit positions, and its nodes.
fn read(packed: &PackedLexicon<'_>) -> Option<(Vec<Edge>, Vec<Cursor>, Starts)> {
    let (mut edges, mut nodes, mut starts) = (Vec::new(), Vec::new(), Starts::default());
    let (mut at, mut furthest) = (0, 0);
    while packed.word_count > 0 && at <= furthest {
        starts.add(at, nodes.len());
        let mut node = Cursor { at: edges.len() as u32, state: 0 };
        let (mut cursor, mut previous) = (packed::node(at), None);
        while !cursor.is_end() {
            let edge = packed.read_edge(&mut cursor)?;
            let (target, ends_word) = (packed.target(edge)?, edge.link & ENDS_WORD != 0);
            let is_useless = target.is_end() && !ends_word;
            if previous >= Some(edge.code) || is_useless || edges.len() == MAX_EDGES {
                return None;
            }
            edges.push(Edge { code: edge.code, ends_word, target });
            node.state |= CodeSet::of(edge.code).0;
            (at, furthest, previous) = (edge.end, furthest.max(target.at), Some(edge.code));
        }
        nodes.push(node);
    }
    (at.div_ceil(8) * 8 == packed.stream_bits()).then_some((edges, nodes, starts))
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
