//! A dictionary's edges for a to z as a double array, which looks up a letter with one small load.
//!
//! Each node has a base, and its edge for letter `n` is the unit at `base + n`. The nodes' units
//! interleave, so a unit names its letter: no two nodes share a base, and that tells whose it is.

use super::index::Index;
use crate::lexicon::{Alphabet, CodeSet};

/// The target's base, one bit for `ends_word`, and the letter, from 1 for a.
type Unit = u32;
const LETTER: Unit = 31;
const ENDS_WORD: Unit = 32;
const BASE_SHIFT: u32 = 6;

pub(super) struct Lookup {
    units: Vec<Unit>,
    /// An edge to the root.
    start: Unit,
}

impl Lookup {
    /// `None` if a base would not fit its unit.
    pub(super) fn new(index: &Index, alphabet: Alphabet<'_>) -> Option<Self> {
        let mut lookup = Self { units: Vec::new(), start: 0 };
        // Base 0 is the end of a path, and has no edges.
        let mut window = Window { first: 0, bases: 1, units: 0 };
        let (mut edges_to, mut edges) = (vec![0; index.edge_count()], Vec::new());
        for node in index.nodes_from_last() {
            let mut cursor = node;
            while let Some(edge) = index.next_edge(&mut cursor, CodeSet::ALL) {
                if let letter @ 'a'..='z' = alphabet.letter(edge.code) {
                    let link =
                        if edge.target.is_end() { 0 } else { edges_to[edge.target.at as usize] };
                    let ends_word = ENDS_WORD * Unit::from(edge.ends_word);
                    edges.push(link | ends_word | Unit::from(letter) & LETTER);
                }
            }
            let base = window.take(edges.iter().map(|unit| unit & LETTER));
            lookup.units.resize(window.first as usize + 128, 0);
            for unit in edges.drain(..) {
                lookup.units[(base + (unit & LETTER)) as usize] = unit;
            }
            lookup.start = base.checked_mul(1 << BASE_SHIFT)?;
            edges_to[node.at as usize] = lookup.start;
        }
        Some(lookup)
    }

    /// Whether `word` is a word, unless that takes more than a to z to tell.
    #[inline]
    pub(super) fn contains(&self, word: &str) -> Option<bool> {
        let mut unit = self.start;
        for byte in word.bytes() {
            if !byte.is_ascii_alphabetic() {
                return None;
            }
            let letter = Unit::from(byte) & LETTER;
            unit = *self.units.get(((unit >> BASE_SHIFT) + letter) as usize)?;
            if unit & LETTER != letter {
                return Some(false);
            }
        }
        Some(unit & ENDS_WORD != 0)
    }
}

/// What is taken of the array's last 128 places. Filling only these keeps a word's units close.
struct Window {
    first: u32,
    bases: u128,
    units: u128,
}

impl Window {
    /// Takes the first base that has room for `letters`.
    fn take(&mut self, letters: impl Iterator<Item = u32> + Clone) -> u32 {
        let taken = letters.clone().fold(self.bases, |taken, letter| taken | self.units >> letter);
        let offset = taken.trailing_ones();
        self.bases |= 1 << offset;
        letters.for_each(|letter| self.units |= 1 << (offset + letter));
        // Bases stay below 64 and units below 90, so the next node fits in any case.
        let (base, slide) = (self.first + offset, offset.saturating_sub(63));
        *self = Self {
            first: self.first + slide,
            bases: self.bases >> slide,
            units: self.units >> slide,
        };
        base
    }
}
