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
pub(super) type Letters = [Kind; 32];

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

/// The words with one key, which lie together.
#[derive(Clone, Copy, Default)]
pub(super) struct Anagrams {
    key: u64,
    first: u32,
    count: u32,
}

/// The words of one length. Short ones are asked for most, and so have the cache to themselves.
pub(super) struct Shelf {
    len: usize,
    /// Two bits for each key: a Bloom filter.
    filter: Vec<u64>,
    /// For the key of a word less one tile, that tile's kind modulo 32, among others.
    completions: Vec<u32>,
    /// A hash table. A key is at its place among the first `places`, or soon after it.
    anagrams: Vec<Anagrams>,
    places: usize,
    letters: Vec<Kind>,
}

impl Shelf {
    fn new(len: usize, words: &[Kind]) -> Self {
        let keyed = words.chunks_exact(len.max(1)).map(|word| (sum(word), word));
        let mut words = Vec::from_iter(keyed);
        words.sort_unstable_by_key(|&(key, _)| key);
        // Most plays are short, and worth more room for fewer false leads.
        let (count, is_short) = (words.len(), len <= 8);
        let mut shelf = Self {
            len,
            filter: vec![0; count / 3 + 1],
            completions: vec![0; count * if is_short { 2 * len } else { 6 } + 1],
            anagrams: Vec::new(),
            places: count * if is_short { 8 } else { 5 } / 4 + 1,
            letters: Vec::with_capacity(count * len + size_of::<Letters>()),
        };
        let (filters, completions, mut first) = (shelf.filter.len(), shelf.completions.len(), 0);
        for alike in words.chunk_by(|a, b| a.0 == b.0) {
            // Keys ascend and so do their places, so a search can end at any greater key.
            let ((key, word), count) = (alike[0], alike.len() as u32);
            let free = Anagrams { key: u64::MAX, first: 0, count: 0 };
            shelf.anagrams.resize(shelf.anagrams.len().max(place(key, shelf.places)), free);
            shelf.anagrams.push(Anagrams { key, first, count });
            first += count;
            alike.iter().for_each(|(_, word)| shelf.letters.extend_from_slice(word));
            shelf.filter[place(key, filters)] |= filter_bits(key);
            for &kind in word {
                shelf.completions[place(key.wrapping_sub(self::key(kind)), completions)] |=
                    1 << (kind % 32);
            }
        }
        let end = shelf.anagrams.len().max(shelf.places) + 1;
        shelf.anagrams.resize(end, Anagrams { key: u64::MAX, first: 0, count: 0 });
        shelf.anagrams.shrink_to_fit();
        shelf.letters.extend(Letters::default());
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

    /// The table's entry at a key's place, which is usually the key's own.
    #[inline]
    pub(super) fn first_try(&self, key: u64) -> Anagrams {
        self.anagrams[place(key, self.places)]
    }

    #[inline(always)]
    pub(super) fn each_word(&self, key: u64, first_try: Anagrams, mut each: impl FnMut(&Letters)) {
        let (mut found, mut at) = (first_try, place(key, self.places));
        while found.key < key {
            at += 1;
            found = self.anagrams[at];
        }
        let count = if found.key == key { found.count } else { 0 };
        let starts = (found.first..found.first + count).map(|word| word as usize * self.len);
        starts.filter_map(|start| self.letters[start..].first_chunk()).for_each(&mut each);
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.filter)
            + size_of_val(&*self.completions)
            + size_of_val(&*self.anagrams)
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
    /// A number that no other tables of this process have.
    pub salt: u64,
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
        static BUILT: AtomicUsize = AtomicUsize::new(1);
        let salt = key(1).wrapping_mul(2 * BUILT.fetch_add(1, Ordering::Relaxed) as u64 + 1);
        Ok(Self {
            shelves,
            between,
            letters: (1..=tiles.kinds().len() as Kind).map(only).sum(),
            salt,
        })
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

    /// The kinds that make `word` valid in place of its tile `at`, which is 0.
    #[inline]
    pub(super) fn fillers(&self, word: &mut [Kind], at: usize) -> Kinds {
        let shelf = self.shelf(word.len());
        let (others, mut fit) = (sum(word), 0);
        for kind in tile::each(shelf.completions(others) & self.letters) {
            word[at] = kind;
            let key = others.wrapping_add(key(kind));
            shelf.each_word(key, shelf.first_try(key), |letters| {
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
