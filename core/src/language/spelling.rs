//! Reading text by a table of rules, which takes no Unicode tables and no allocator.

use core::str::Chars;

use crate::wire::Reader;

/// How text is spelled for play. `docs/formats.md` describes the rules' bytes.
#[derive(Clone, Copy)]
pub(crate) struct Spelling<'a> {
    rules: &'a [u8],
    /// Whether a letter that no rule names loses its accent. A chip knows only the rules.
    #[cfg(feature = "alloc")]
    drops_accents: bool,
}

impl<'a> Spelling<'a> {
    pub(crate) fn new(rules: &'a [u8], drops_accents: bool) -> Self {
        #[cfg(not(feature = "alloc"))]
        let _ = drops_accents;
        Self {
            rules,
            #[cfg(feature = "alloc")]
            drops_accents,
        }
    }

    #[inline]
    pub(crate) fn changes_nothing(self) -> bool {
        #[cfg(feature = "alloc")]
        if self.drops_accents {
            return false;
        }
        self.rules.is_empty()
    }

    /// The letters of `text`. Those that no rule names keep their case.
    pub(crate) fn apply<'t>(self, text: &'t str) -> Respelled<'a, 't> {
        Respelled { spelling: self, rest: text.chars(), pending: Reader::new(&[]) }
    }

    /// What follows the first rule that starts `text`, and that rule's letters.
    fn rule<'t>(self, text: &'t str) -> Option<(&'t str, Reader<'a>)> {
        let (mut rules, first) = (Reader::new(self.rules), text.as_bytes().first()?);
        loop {
            let (from, to) = (rules.counted()?, rules.counted()?);
            // The rules are in the order of their first bytes.
            if from.first()? > first {
                return None;
            }
            if text.bytes().take(from.len()).eq(from.iter().copied()) {
                return Some((text.get(from.len()..)?, Reader::new(to)));
            }
        }
    }
}

/// See [`Spelling::apply`].
#[derive(Clone)]
pub(crate) struct Respelled<'a, 't> {
    spelling: Spelling<'a>,
    rest: Chars<'t>,
    /// What is left of the latest rule's letters.
    pending: Reader<'a>,
}

impl Iterator for Respelled<'_, '_> {
    type Item = char;

    #[inline]
    fn next(&mut self) -> Option<char> {
        if self.spelling.changes_nothing() { self.rest.next() } else { self.next_by_rule() }
    }
}

impl Respelled<'_, '_> {
    #[inline(never)]
    fn next_by_rule(&mut self) -> Option<char> {
        loop {
            if let Some(letter) = self.pending.character() {
                return Some(letter);
            }
            if let Some((rest, letters)) = self.spelling.rule(self.rest.as_str()) {
                (self.rest, self.pending) = (rest.chars(), letters);
                continue;
            }
            let letter = self.rest.next()?;
            #[cfg(feature = "alloc")]
            if self.spelling.drops_accents && !letter.is_ascii() {
                let Some(bare) = crate::text::without_accent(letter) else { continue };
                // Without its accent, `ǣ` is a ligature that has a rule.
                let bare = crate::text::lower(bare);
                match self.spelling.rule(bare.encode_utf8(&mut [0; 4])) {
                    Some((_, letters)) => self.pending = letters,
                    None => return Some(bare),
                }
                continue;
            }
            return Some(letter);
        }
    }
}
