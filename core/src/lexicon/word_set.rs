//! A hash set of a dictionary's words. It answers with one cache miss, and a graph with one a letter.

use rustc_hash::FxHashSet;

use super::Word;

/// The words of up to 15 bytes, which is nearly all.
pub(super) struct WordSet(FxHashSet<u128>);

impl WordSet {
    /// A set takes up to 40 bytes a word.
    pub(super) const MAX_WORDS: usize = 1_000_000;

    pub(super) fn new(words: impl Iterator<Item = Word>) -> Self {
        Self(words.filter_map(|word| key(word.as_bytes())).collect())
    }

    /// Whether `word` is a word, if the set can tell: it knows nothing of case.
    #[inline]
    pub(super) fn contains(&self, word: &str) -> Option<bool> {
        let found = self.0.contains(&key(word.as_bytes())?);
        (found || word.bytes().all(|byte| byte.is_ascii_lowercase())).then_some(found)
    }
}

/// The length and every byte, read in overlapping pieces to spare a loop.
#[inline]
fn key(bytes: &[u8]) -> Option<u128> {
    let len = bytes.len();
    let content = match len {
        1..4 => u32::from_le_bytes([bytes[0], bytes[len / 2], bytes[len - 1], 0]).into(),
        4..16 => {
            let piece = |at: usize| {
                let at = at.min(len - 4);
                let four = bytes[at..].first_chunk().map_or(0, |four| u32::from_le_bytes(*four));
                u128::from(four) << (8 * at)
            };
            piece(0) | piece(4) | piece(8) | piece(12)
        }
        _ => return None,
    };
    Some(content | (len as u128) << 120)
}
