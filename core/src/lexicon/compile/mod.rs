//! From words to the stored form. The same words give the same bytes.

mod huffman;
mod minimal;
mod pack;
mod shared;
mod summary;
mod unshare;

use alloc::{string::String, vec::Vec};

#[cfg(feature = "std")]
pub(super) use summary::Summary;

use crate::{Error, text};

/// A small graph can spell billions of words, and searches take time by the word.
pub(super) const MAX_WORDS: usize = 50_000_000;
/// This many edges keep every bit position below 2³¹.
pub(super) const MAX_EDGES: usize = 1 << 25;
const MAX_LETTERS: usize = 255;

/// Compiles words, in any order and case, to the bytes that [`PackedLexicon`](crate::PackedLexicon) reads.
///
/// # Errors
/// An entry that is not 1 to 64 letters, or more than 255 distinct letters. `WordList` (feature
/// `std`) skips bad entries instead.
pub fn compile(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Vec<u8>, Error> {
    let mut lines = String::new();
    for word in words {
        text::push_word(&mut lines, word.as_ref())?;
        lines.push('\n');
    }
    compile_lines(&lines)
}

/// Compiles words that are already in their stored spelling, each followed by a line feed.
pub(super) fn compile_lines(lines: &str) -> Result<Vec<u8>, Error> {
    let alphabet = alphabet_of(lines)?;
    // Code points sort as their UTF-8 does, so this is also the order of the letter codes.
    let mut words: Vec<&str> = lines.split_terminator('\n').collect();
    words.sort();
    words.dedup();
    if words.len() > MAX_WORDS {
        return Err(Error::Capacity { what: "words in a dictionary", limit: MAX_WORDS });
    }
    let graph = minimal::Graph::new(&words, &alphabet)?;
    drop(words);
    Ok(pack::pack(&unshare::unshare(graph, alphabet.len()), &alphabet))
}

/// The distinct letters, sorted.
pub(super) fn alphabet_of(lines: &str) -> Result<Vec<char>, Error> {
    let mut alphabet = Vec::new();
    let mut seen = alloc::vec![false; char::MAX as usize + 1];
    for letter in lines.chars().filter(|&letter| letter != '\n') {
        if !core::mem::replace(&mut seen[letter as usize], true) {
            if alphabet.len() == MAX_LETTERS {
                let what = "distinct letters in a dictionary";
                return Err(Error::Capacity { what, limit: MAX_LETTERS });
            }
            alphabet.push(letter);
        }
    }
    alphabet.sort_unstable();
    Ok(alphabet)
}
