//! What takes Unicode's tables.

use alloc::{borrow::Cow, string::String};

pub(crate) use unicode_normalization::char::is_combining_mark as is_mark;
use unicode_normalization::{
    IsNormalized, UnicodeNormalization,
    char::{decompose_canonical, decompose_compatible},
    is_nfc, is_nfc_quick,
};

use super::{is_letter, lower};

/// `text` with its accents composed (Unicode's NFC), as dictionaries store them.
///
/// Where only the small letter has a composed form, as with `ΐ`, the text comes back in lower case.
#[inline]
pub fn compose(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let text: Cow<'_, str> = if is_nfc(text) { text.into() } else { text.nfc().collect() };
    let lowered = || text.chars().map(lower);
    if text.contains(is_mark) && lowered().ne(lowered().nfc()) {
        return lowered().nfc().collect();
    }
    text
}

/// Typed or pasted text as it was meant: trimmed, without invisible marks, with plain letters for
/// full-width ones and for a printer's ligatures, and with its accents [composed](compose).
#[inline]
pub(crate) fn tidy(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || !text.contains(|c| is_invisible(c) || is_styled(c)) {
        return compose(text.trim());
    }
    let mut plain = String::new();
    for character in text.chars().filter(|&c| !is_invisible(c)) {
        if is_styled(character) {
            decompose_compatible(character, |part| plain.push(part));
        } else {
            plain.push(character);
        }
    }
    compose(plain.trim()).into_owned().into()
}

/// The first character of a rack or a pattern that is no letter, no space and none of `wildcards`.
///
/// A search takes it for a letter that no word has, so whoever typed it may want to be told.
#[doc(hidden)]
pub fn stray_character(text: &str, wildcards: &str) -> Option<char> {
    tidy(text).chars().find(|&c| !is_letter(c) && !c.is_whitespace() && !wildcards.contains(c))
}

/// Soft hyphens, joiners, marks of direction and byte order, and variation selectors.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}')
}

/// Ligatures such as `ﬁ`, and full-width, half-width and mathematical letters.
fn is_styled(character: char) -> bool {
    matches!(character,
        '\u{FB00}'..='\u{FB06}' | '\u{FF01}'..='\u{FF9F}' | '\u{1D400}'..='\u{1D7FF}')
}

/// Whether composing could join this letter to the one before it, or change their order.
pub(crate) fn may_join(letter: char) -> bool {
    !letter.is_ascii()
        && (is_nfc_quick([letter].into_iter()) != IsNormalized::Yes
            || unicode_normalization::char::canonical_combining_class(letter) != 0)
}

/// A letter without its accent or stroke, or `None` for an accent that stands alone.
pub(crate) fn without_accent(letter: char) -> Option<char> {
    let is_accent = |mark: &char| ('\u{300}'..='\u{36F}').contains(mark);
    let mut has_accent = false;
    decompose_canonical(letter, |part| has_accent |= is_accent(&part));
    let parts = || [letter].into_iter().nfd().filter(|part| !is_accent(part));
    let bare = if has_accent { parts().nfc().next()? } else { letter };
    // Unicode does not decompose the letters with a stroke.
    Some(match bare {
        'ø' | 'Ø' => 'o',
        'ł' | 'Ł' => 'l',
        'đ' | 'Đ' => 'd',
        'ħ' | 'Ħ' => 'h',
        _ => bare,
    })
}
