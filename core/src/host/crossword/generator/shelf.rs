//! The words of one length, as the fast generator asks for them: which have exactly these tiles?
//!
//! Each kind of tile has a random number, and a word's key is their sum, so anagrams share it and a
//! rack's key adds to a board's. Two different sets of tiles share a key with a chance of 2⁻⁶⁴.

use std::{vec, vec::Vec};

use crate::{
    crossword::tile::{KINDS, Kind, Kinds},
    host::prefetch::prefetch,
};

/// A word's kinds of tile, and then others that mean nothing.
pub(super) type Letters = [Kind; 32];

const KEY_LEN: usize = size_of::<u64>();

/// What each kind of tile adds to a key. An unplayed blank adds nothing.
static KEYS: [u64; KINDS] = {
    let (mut keys, mut kind, mut state) = ([0; KINDS], 1, 0x2545_F491_4F6C_DD1D_u64);
    while kind < KINDS {
        state = (state ^ state >> 29).wrapping_mul(0xD134_2543_DE82_EF95).wrapping_add(1);
        keys[kind] = (state ^ state >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        kind += 1;
    }
    keys
};

#[inline]
pub(super) fn key(kind: Kind) -> u64 {
    KEYS[usize::from(kind) % KINDS]
}

fn sum(word: &[Kind]) -> u64 {
    word.iter().fold(0, |sum, &kind| key(kind).wrapping_add(sum))
}

/// A key's place among `len`.
#[inline]
fn place(key: u64, len: usize) -> usize {
    ((u128::from(key) * len as u128) >> 64) as usize
}

#[inline]
fn filter_bits(key: u64) -> u64 {
    1 << (key & 63) | 1 << (key >> 6 & 63)
}

/// The key and the word in the first of some slots.
#[inline(always)]
fn slot(slots: &[u8]) -> (u64, &Letters) {
    let whole = slots.split_first_chunk().and_then(|(key, rest)| Some((key, rest.first_chunk()?)));
    let (key, letters) = whole.expect("a shelf ends with a free slot of the greatest size");
    (u64::from_ne_bytes(*key), letters)
}

pub(super) struct Shelf {
    /// Two bits for each key: a Bloom filter.
    filter: Vec<u64>,
    /// For the key of a word less one tile, that tile's kind modulo 32, among others.
    completions: Vec<u32>,
    /// A hash table, with each word after its key so that one wait for memory brings both. A key is
    /// at its place among the first `places`, or soon after it. A free slot has the greatest key.
    slots: Vec<u8>,
    slot_len: usize,
    places: usize,
}

impl Shelf {
    pub(super) fn new(len: usize, words: &[Kind]) -> Self {
        let keyed = words.chunks_exact(len.max(1)).map(|word| (sum(word), word));
        let mut words = Vec::from_iter(keyed);
        words.sort_unstable_by_key(|&(key, _)| key);
        // Most plays are short, and worth more room for fewer false leads.
        let (count, is_short, slot_len) = (words.len(), len <= 8, KEY_LEN + len);
        let places = count * if is_short { 7 } else { 5 } / 4 + 1;
        let mut filter = vec![0; count / 3 + 1];
        let mut completions = vec![0; count * if is_short { 3 * len / 2 } else { 5 } + 1];
        let mut slots = Vec::with_capacity((places + 64) * slot_len);
        let (filter_len, completions_len) = (filter.len(), completions.len());
        for (whole, word) in words {
            // Keys ascend and so do their places, so a search can end at any greater key.
            slots.resize(slots.len().max(place(whole, places) * slot_len), u8::MAX);
            slots.extend(whole.to_ne_bytes());
            slots.extend(word);
            filter[place(whole, filter_len)] |= filter_bits(whole);
            for &kind in word {
                completions[place(whole.wrapping_sub(key(kind)), completions_len)] |=
                    1 << (kind % 32);
            }
        }
        slots.resize(slots.len().max(places * slot_len) + KEY_LEN + size_of::<Letters>(), u8::MAX);
        Self { filter, completions, slots, slot_len, places }
    }

    /// False only if no word has this key.
    #[inline]
    pub(super) fn may_have(&self, key: u64) -> bool {
        let bits = filter_bits(key);
        self.filter[place(key, self.filter.len())] & bits == bits
    }

    /// The kinds that make a word's key of this one, and perhaps others.
    #[inline]
    pub(super) fn completions(&self, key: u64) -> Kinds {
        let kinds = Kinds::from(self.completions[place(key, self.completions.len())]);
        kinds | kinds << 32
    }

    /// Readies [`completions`](Self::completions) for this key.
    #[inline(always)]
    pub(super) fn prefetch_completions(&self, key: u64) {
        prefetch(&self.completions, place(key, self.completions.len()));
    }

    /// Readies [`each_word`](Self::each_word) for this key.
    #[inline(always)]
    pub(super) fn prefetch_words(&self, key: u64) {
        let start = place(key, self.places) * self.slot_len;
        prefetch(&self.slots, start);
        prefetch(&self.slots, start + 3 * self.slot_len);
    }

    #[inline(always)]
    pub(super) fn each_word<'a>(&'a self, key: u64, mut each: impl FnMut(&'a Letters)) {
        let mut slots = &self.slots[place(key, self.places) * self.slot_len..];
        // Most keys are among the first three, and are reached with no branch to mispredict.
        for _ in 0..2 {
            slots = &slots[usize::from(slot(slots).0 < key) * self.slot_len..];
        }
        while slot(slots).0 < key {
            slots = &slots[self.slot_len..];
        }
        while slot(slots).0 == key {
            each(slot(slots).1);
            slots = &slots[self.slot_len..];
        }
    }

    /// Whether a `word` with this key is here.
    #[inline]
    pub(super) fn has(&self, key: u64, word: &[Kind]) -> bool {
        let mut is_here = false;
        if self.may_have(key) {
            self.each_word(key, |letters| {
                is_here |= word.iter().zip(letters).fold(true, |same, (a, b)| same & (a == b));
            });
        }
        is_here
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.filter) + size_of_val(&*self.completions) + self.slots.len()
    }
}
