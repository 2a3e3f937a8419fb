//! What a letter is, and its two cases.
//!
//! Unicode's case tables take about 25 KB of flash, so only `alloc` builds use them. Other builds
//! know ASCII, and a dictionary brings the capitals of its own letters.

/// The form in which letters are stored and compared.
#[inline]
pub(crate) fn lower(letter: char) -> char {
    match letter {
        'ς' => 'σ',
        #[cfg(feature = "alloc")]
        _ if !letter.is_ascii() => letter.to_lowercase().next().unwrap_or(letter),
        _ => letter.to_ascii_lowercase(),
    }
}

/// The one character that is the capital of a small letter, or else the letter itself.
pub(crate) fn capital(letter: char) -> char {
    match letter {
        'ß' => 'ẞ',
        #[cfg(feature = "alloc")]
        _ if !letter.is_ascii() => {
            let mut upper = letter.to_uppercase();
            match (upper.next(), upper.next()) {
                (Some(upper), None) if lower(upper) == letter => upper,
                _ => letter,
            }
        }
        _ => letter.to_ascii_uppercase(),
    }
}

#[cfg(feature = "alloc")]
pub use unicode::compose;
#[cfg(feature = "std")]
pub(crate) use unicode::is_letter;
#[cfg(feature = "alloc")]
pub(crate) use unicode::push_word;

#[cfg(feature = "alloc")]
mod unicode {
    use alloc::{borrow::Cow, string::String};

    use unicode_normalization::{UnicodeNormalization, char::is_combining_mark, is_nfc};

    use crate::{Error, lexicon::MAX_WORD_LEN};

    /// `text` with its accents composed (Unicode's NFC), as dictionaries store them.
    ///
    /// Use it on grids and words from a keyboard or a file, where `é` may be two characters. Where
    /// only the small letter has a composed form, as with `ΐ`, the text comes back in lower case.
    #[inline]
    pub fn compose(text: &str) -> Cow<'_, str> {
        if text.is_ascii() {
            return text.into();
        }
        let text: Cow<'_, str> = if is_nfc(text) { text.into() } else { text.nfc().collect() };
        let lowered = || text.chars().map(super::lower);
        if text.contains(is_combining_mark) && lowered().ne(lowered().nfc()) {
            return lowered().nfc().collect();
        }
        text
    }

    /// Marks count, because many scripts write vowels and tones with them.
    pub(crate) fn is_letter(character: char) -> bool {
        character.is_alphabetic() || is_combining_mark(character)
    }

    /// Appends `entry` as a dictionary stores it, or appends nothing and says why it is no word.
    pub(crate) fn push_word(out: &mut String, entry: &str) -> Result<(), Error> {
        let entry = compose(entry);
        let misplaced = |(at, c): &(usize, char)| !is_letter(*c) || *at == 0 && !c.is_alphabetic();
        if let Some((_, found)) = entry.char_indices().find(misplaced) {
            return Err(Error::character(found, "a word of letters only"));
        }
        match entry.chars().count() {
            0 => Err(Error::WrongCount { what: "letters", given: 0, allowed: "1 to 64 in a word" }),
            1..=MAX_WORD_LEN => {
                out.extend(entry.chars().map(super::lower));
                Ok(())
            }
            _ => Err(Error::Capacity { what: "letters in a word", limit: MAX_WORD_LEN }),
        }
    }
}
