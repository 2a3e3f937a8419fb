//! The words that a rack of letters can make.

use core::iter::FusedIterator;

use super::{Alphabet, Letters, MAX_WORD_LEN, Walk, Word, WordGraph};
use crate::Error;

/// The character of the blank tile, which stands for any letter.
pub const BLANK: char = '?';

/// Letters to spend. A blank is spent only on a letter that has run out.
#[derive(Clone)]
pub(crate) struct Rack {
    /// Below zero, a count is the number of blanks that stand for the letter.
    counts: [i8; 256],
    blanks: u8,
    held: Letters,
}

impl Rack {
    /// A rack of at most 64 `letters`. Those outside `alphabet` are of no use.
    pub(crate) fn new(alphabet: Alphabet<'_>, letters: impl Iterator<Item = char>) -> Self {
        let mut rack = Self { counts: [0; 256], blanks: 0, held: Letters::NONE };
        for letter in letters {
            if letter == BLANK {
                rack.blanks += 1;
            } else if let Some(code) = alphabet.code(letter) {
                rack.give_back(code);
            }
        }
        rack
    }

    #[inline]
    pub(crate) fn playable(&self) -> Letters {
        if self.blanks > 0 { Letters::ALL } else { self.held }
    }

    /// Spends `code` or a blank, and says whether it could.
    #[inline]
    pub(crate) fn take(&mut self, code: u8) -> bool {
        let count = &mut self.counts[usize::from(code)];
        let Some(blanks) = self.blanks.checked_sub(u8::from(*count <= 0)) else { return false };
        self.blanks = blanks;
        *count -= 1;
        self.held.0 &= !(u32::from(*count <= 0 && code < Letters::SHARED) << (code % 32));
        true
    }

    #[inline]
    pub(crate) fn give_back(&mut self, code: u8) {
        let count = &mut self.counts[usize::from(code)];
        *count += 1;
        self.blanks += u8::from(*count <= 0);
        self.held.0 |= u32::from(*count > 0) << code.min(Letters::SHARED);
    }
}

/// The words that some letters can make, sorted. See [`WordGraph::anagrams`].
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Anagrams<W> {
    words: W,
    walk: Walk,
    rack: Rack,
    rack_len: usize,
    min_length: usize,
    use_all: bool,
}

impl<W: WordGraph> Anagrams<W> {
    pub(super) fn new(words: W, letters: &str) -> Result<Self, Error> {
        let rack_len = letters.chars().count();
        if rack_len > MAX_WORD_LEN {
            return Err(Error::Capacity { what: "letters to rearrange", limit: MAX_WORD_LEN });
        }
        let rack = Rack::new(words.alphabet(), letters.chars());
        let mut walk = Walk::IDLE;
        walk.start(&words, rack.playable());
        Ok(Self { words, walk, rack, rack_len, min_length: 2, use_all: false })
    }

    /// Keeps only the words that use every letter.
    pub fn use_all(mut self) -> Self {
        self.use_all = true;
        self
    }

    /// Keeps the words of at least `letters` letters, instead of two.
    pub fn min_length(mut self, letters: usize) -> Self {
        self.min_length = letters;
        self
    }
}

impl<W: WordGraph> Iterator for Anagrams<W> {
    type Item = Word;

    fn next(&mut self) -> Option<Word> {
        let shortest = self.min_length.max(if self.use_all { self.rack_len } else { 0 });
        loop {
            let Some(edge) = self.walk.next_sibling(&self.words) else {
                if !self.walk.ascend() {
                    return None;
                }
                self.rack.give_back(*self.walk.codes().last()?);
                continue;
            };
            if !self.rack.take(edge.code) {
                continue;
            }
            let len = self.walk.depth() + 1;
            let word = self.walk.pass(&self.words, edge, len >= shortest, self.rack.playable());
            if self.walk.depth() < len {
                self.rack.give_back(edge.code);
            }
            if word.is_some() {
                return word;
            }
        }
    }
}

impl<W: WordGraph> FusedIterator for Anagrams<W> {}
