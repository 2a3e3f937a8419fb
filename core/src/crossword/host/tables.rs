//! A dictionary as the fast generator asks it: which words have exactly these tiles?
//!
//! Each kind of tile has a random number, and a word's key is their sum, so anagrams share it and a
//! rack's key adds to a board's. Two different sets of tiles share a key with a chance of 2⁻⁶⁴.

use core::sync::atomic::{AtomicUsize, Ordering};
use std::{boxed::Box, vec, vec::Vec};

use once_cell::race::OnceBox;

use crate::{
    Error, Lexicon, TileSet, WordGraph,
    batch::Stop,
    crossword::{
        spelling::Codes,
        tile::{self, KINDS, Kind, Kinds, only},
    },
    lexicon::{CodeSet, NO_LETTER, Walk},
};

/// The longest word that fits any board.
pub(super) const MAX_LEN: usize = 26;

/// A word's kinds of tile, and then others that mean nothing.
pub(super) type Letters = [Kind; MAX_LEN];

/// Building the tables takes about as long as one plain search for this many words.
const WORDS_PER_SEARCH: usize = 2000;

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

/// A key's place among `len`.
#[inline]
fn place(key: u64, len: usize) -> usize {
    ((u128::from(key) * len as u128) >> 64) as usize
}

#[inline]
fn filter_bits(key: u64) -> u64 {
    1 << (key & 63) | 1 << (key >> 6 & 63)
}

/// The words of one length. Short ones are asked for most, and so have the cache to themselves.
pub(super) struct Shelf {
    len: usize,
    /// Two bits for each key: a Bloom filter.
    filter: Vec<u64>,
    /// For the key of a word less one tile, that tile's kind modulo 32, among others.
    completions: Vec<u32>,
    /// Where the words of each place start.
    starts: Vec<u32>,
    keys: Vec<u64>,
    letters: Vec<Kind>,
}

impl Shelf {
    fn new(len: usize, words: &[Kind]) -> Self {
        let words = words.chunks_exact(len.max(1));
        let count = words.len();
        let keys: Vec<u64> = words
            .clone()
            .map(|word| word.iter().fold(0, |sum, &kind| key(kind).wrapping_add(sum)))
            .collect();
        let mut shelf = Self {
            len,
            filter: vec![0; count / 3 + 1],
            completions: vec![0; count * if len <= 8 { 2 * len } else { 8 } + 1],
            starts: vec![0; count + 2],
            keys: vec![0; count],
            letters: vec![0; count * len + MAX_LEN],
        };
        keys.iter().for_each(|&sum| shelf.starts[place(sum, count + 1)] += 1);
        (1..count + 2).for_each(|at| shelf.starts[at] += shelf.starts[at - 1]);
        let (filters, completions) = (shelf.filter.len(), shelf.completions.len());
        for (word, &sum) in words.zip(&keys) {
            let start = &mut shelf.starts[place(sum, count + 1)];
            *start -= 1;
            let at = *start as usize;
            shelf.keys[at] = sum;
            shelf.letters[at * len..][..len].copy_from_slice(word);
            shelf.filter[place(sum, filters)] |= filter_bits(sum);
            for &kind in word {
                shelf.completions[place(sum.wrapping_sub(key(kind)), completions)] |=
                    1 << (kind % 32);
            }
        }
        shelf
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

    #[inline]
    pub(super) fn each_word(&self, key: u64, mut each: impl FnMut(&Letters)) {
        let at = place(key, self.keys.len() + 1);
        for at in self.starts[at] as usize..self.starts[at + 1] as usize {
            if self.keys[at] == key
                && let Some(letters) = self.letters[at * self.len..].first_chunk()
            {
                each(letters);
            }
        }
    }

    fn bytes(&self) -> usize {
        8 * (self.filter.len() + self.keys.len())
            + 4 * (self.completions.len() + self.starts.len())
            + self.letters.len()
    }
}

pub(super) struct Tables {
    /// By length, from 0.
    shelves: Vec<Shelf>,
    /// For a tile or none on each side of a square, the kinds that make a word there.
    between: Vec<[Kinds; KINDS]>,
    /// Every kind that the set has.
    pub letters: Kinds,
}

/// What a dictionary keeps for one alphabet of tiles.
struct Kept {
    tiles: TileSet,
    searches: AtomicUsize,
    tables: OnceBox<Tables>,
}

impl Kept {
    #[inline]
    fn of<'a>(words: &'a Lexicon, tiles: &TileSet) -> &'a Self {
        let new = || Self { tiles: *tiles, searches: AtomicUsize::new(0), tables: OnceBox::new() };
        words.table(|kept: &Self| kept.tiles.has_letters_of(tiles), new)
    }
}

impl Tables {
    /// The tables, if they have been built.
    #[inline]
    pub(super) fn ready<'a>(words: &'a Lexicon, tiles: &TileSet) -> Option<&'a Self> {
        Kept::of(words, tiles).tables.get()
    }

    /// Builds the tables if they are worth having for this many more `searches`.
    #[inline]
    pub(super) fn expect(
        words: &Lexicon,
        tiles: &TileSet,
        searches: usize,
        stop: Stop<'_>,
    ) -> Result<(), Error> {
        let kept = Kept::of(words, tiles);
        if kept.tables.get().is_none() {
            let before = kept.searches.fetch_add(searches.min(1 << 20), Ordering::Relaxed);
            if before.saturating_add(searches) > words.len() / WORDS_PER_SEARCH {
                kept.tables.get_or_try_init(|| Self::new(words, tiles, stop).map(Box::new))?;
            }
        }
        Ok(())
    }

    fn new(words: &Lexicon, tiles: &TileSet, stop: Stop<'_>) -> Result<Self, Error> {
        let by_length = spell_in_tiles(words, tiles, stop)?;
        let mut between = vec![[0; KINDS]; KINDS];
        let mut allow = |before: Kind, kind, after: Kind| {
            between[usize::from(before)][usize::from(after)] |= only(kind)
        };
        for &[first, second] in by_length[2].as_chunks().0 {
            allow(0, first, second);
            allow(first, second, 0);
        }
        by_length[3].as_chunks().0.iter().for_each(|&[first, kind, last]| allow(first, kind, last));
        let shelf = |(len, words): (usize, Vec<Kind>)| {
            if stop() { Err(Error::Interrupted) } else { Ok(Shelf::new(len, &words)) }
        };
        let shelves = by_length.into_iter().enumerate().map(shelf).collect::<Result<_, _>>()?;
        Ok(Self { shelves, between, letters: (1..=tiles.kinds().len() as Kind).map(only).sum() })
    }

    #[inline]
    pub(super) fn shelf(&self, len: usize) -> &Shelf {
        &self.shelves[len]
    }

    /// The kinds that make a word with at most one tile on each side, where 0 is none.
    #[inline]
    pub(super) fn between(&self, before: Kind, after: Kind) -> Kinds {
        self.between[usize::from(before) % KINDS][usize::from(after) % KINDS]
    }

    /// Those of `kinds` that make `word` valid in place of its tile `at`, which is 0.
    #[inline]
    pub(super) fn fillers(&self, word: &mut [Kind], at: usize, kinds: Kinds) -> Kinds {
        let shelf = self.shelf(word.len());
        let (others, mut fit) = (word.iter().fold(0, |sum, &kind| key(kind).wrapping_add(sum)), 0);
        for kind in tile::each(shelf.completions(others) & kinds) {
            word[at] = kind;
            shelf.each_word(others.wrapping_add(key(kind)), |letters| {
                fit |= Kinds::from(word.iter().zip(letters).all(|(a, b)| a == b)) << kind;
            });
        }
        fit
    }

    pub(super) fn bytes(&self) -> usize {
        self.shelves.iter().map(Shelf::bytes).sum::<usize>() + 8 * KINDS * KINDS
    }
}

/// The words that the tiles can spell, end to end for each length.
fn spell_in_tiles(
    words: &Lexicon,
    tiles: &TileSet,
    stop: Stop<'_>,
) -> Result<Vec<Vec<Kind>>, Error> {
    // For each letter, the tiles that start with it, longest first.
    let mut starting = vec![Vec::new(); 256];
    let codes = Codes::new(tiles, words);
    for (codes, kind) in codes.0.iter().zip(0..).filter(|(codes, _)| codes[0] != NO_LETTER) {
        let tiles: &mut Vec<(&[u8], Kind)> = &mut starting[usize::from(codes[0])];
        tiles.push((&codes[..codes.iter().take_while(|&&code| code != NO_LETTER).count()], kind));
        tiles.sort_by_key(|(codes, _)| core::cmp::Reverse(codes.len()));
    }
    let (mut by_length, mut walk, mut word) =
        (vec![Vec::new(); MAX_LEN + 1], Walk::IDLE, Vec::new());
    walk.start(words, CodeSet::ALL);
    for step in 1_usize.. {
        let Some(edge) = walk.next(words) else { break };
        if step % (1 << 16) == 0 && stop() {
            return Err(Error::Interrupted);
        }
        let mut rest = if edge.ends_word { walk.codes() } else { &[] };
        word.clear();
        while let Some(&first) = rest.first()
            && let Some(&(codes, kind)) = starting[usize::from(first)]
                .iter()
                .find(|(codes, _)| codes.len() == 1 || rest.starts_with(codes))
        {
            word.push(kind);
            rest = &rest[codes.len()..];
        }
        if rest.is_empty() && (2..=MAX_LEN).contains(&word.len()) {
            by_length[word.len()].extend_from_slice(&word);
        }
        walk.descend(edge, CodeSet::ALL);
    }
    Ok(by_length)
}
