//! What a letter is, its two cases, and how typed text is tidied.
//!
//! Unicode's tables take about 25 KB of flash, so only `alloc` builds use them. Other builds know
//! ASCII, and a dictionary brings the capitals of its own letters.

mod european;
pub(crate) mod list_name;
#[cfg(feature = "alloc")]
pub(crate) mod table;
#[cfg(feature = "alloc")]
pub(crate) mod unicode;

pub(crate) use european::{capital_letter, small_letter};
#[cfg(feature = "alloc")]
pub use unicode::{compose, stray_character};
#[cfg(feature = "alloc")]
pub(crate) use unicode::{is_mark, may_join, tidy, without_accent};

/// The character of the blank tile, which stands for any letter.
pub const BLANK: char = '?';

/// [`char::is_whitespace`] without its table, which takes 256 bytes of flash.
pub(crate) const fn is_whitespace(character: char) -> bool {
    matches!(
        character as u32,
        0x09..=0x0D | 0x20 | 0x85 | 0xA0 | 0x1680 | 0x2000..=0x200A
            | 0x2028 | 0x2029 | 0x202F | 0x205F | 0x3000
    )
}

/// A byte-order mark counts as a space, so that a pasted or piped file reads like its text.
#[cfg_attr(not(target_os = "none"), inline)]
#[cfg_attr(target_os = "none", inline(never))]
pub(crate) fn is_space(character: char) -> bool {
    is_whitespace(character) || character == '\u{FEFF}'
}

/// Whether a word or a face may start with this character.
#[inline]
pub(crate) fn starts_word(character: char) -> bool {
    character.is_alphabetic()
}

/// Whether a word or a face may hold this character. Many scripts write vowels and tones as marks.
#[cfg(feature = "alloc")]
#[inline]
pub(crate) fn is_letter(character: char) -> bool {
    starts_word(character) || is_mark(character)
}

/// The first character that keeps `letters` from being a word or a face.
#[inline]
pub(crate) fn first_non_letter(letters: &str) -> Option<char> {
    let mut may_be_mark = false;
    letters
        .chars()
        .find(|&c| !(core::mem::replace(&mut may_be_mark, true) && is_mark(c) || starts_word(c)))
}

/// Firmware knows only the marks that Unicode calls alphabetic, which leaves out viramas and tones.
#[cfg(not(feature = "alloc"))]
fn is_mark(_character: char) -> bool {
    false
}

/// Tidying takes Unicode's tables and an allocator, so firmware reads text as it is.
#[cfg(not(feature = "alloc"))]
#[inline]
pub(crate) fn tidy(text: &str) -> impl core::ops::Deref<Target = str> {
    text
}

#[cfg(not(feature = "alloc"))]
pub(crate) fn may_join(_letter: char) -> bool {
    false
}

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

#[test]
fn whitespace_is_unicodes() {
    assert!((char::MIN..=char::MAX).all(|it| is_whitespace(it) == it.is_whitespace()));
}
