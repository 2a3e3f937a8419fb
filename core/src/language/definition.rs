//! A language: how it is spelled for play, and its tiles.

use alloc::{
    borrow::Cow,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use super::{
    Spelling, TileSet,
    rows::{LIGATURES, ROWS},
    rules::{DOT, Rules},
};
use crate::{Error, text};

/// These keep a language's rules within the 64 KB that a dictionary has for them.
pub(crate) const MAX_PAIRS: usize = 128;
const MAX_PAIR_LEN: usize = 4;

/// How a language is spelled for play, and its tiles.
///
/// A dictionary that is compiled in a language keeps it, and reads typed words, racks and patterns
/// as its list was read. The default language changes no letter and has no tiles.
///
/// ```
/// use lexitile::{Language, Lexicon, WordGraph};
///
/// let german = Language::named("german").unwrap();
/// assert_eq!(german.spell("Größe"), "grösse");
/// let swiss = german.with_spelling("ö", "oe")?;
/// let words = Lexicon::from_words_in(["Größe"], &swiss)?;
/// assert!(words.iter().eq(["groesse"]) && words.contains("größe"));
/// # Ok::<(), lexitile::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Language {
    /// Empty unless it is, or is based on, a named language.
    name: String,
    /// What is written otherwise for play. The first pair for a text holds.
    pub(crate) pairs: Vec<(String, String)>,
    /// How many of the first pairs the user gave.
    own: usize,
    tiles: Option<TileSet>,
    rules: Vec<u8>,
}

/// The first character that a word could not hold. A dot may stand between two Ls.
fn stray_in_word(word: &str) -> Option<char> {
    text::first_non_letter(&word.replace("l·l", "ll"))
}

pub(crate) fn check_pair(from: &str, to: &str) -> Result<(), Error> {
    let (from_len, to_len) = (from.chars().count(), to.chars().count());
    if !(1..=MAX_PAIR_LEN).contains(&from_len) {
        let (what, allowed) = ("characters to respell", "1 to 4");
        return Err(Error::WrongCount { what, given: from_len, allowed });
    }
    if to_len > MAX_PAIR_LEN {
        let (what, allowed) = ("letters for one spelling", "0 to 4");
        return Err(Error::WrongCount { what, given: to_len, allowed });
    }
    let is_reserved = |c: &char| c.is_whitespace() || c.is_control() || "?*[]^#".contains(*c);
    if let Some(found) = from.chars().find(is_reserved) {
        return Err(Error::character(found, "text to respell, with no space or wildcard"));
    }
    stray_in_word(to).map_or(Ok(()), |found| Err(Error::character(found, "a spelling of letters")))
}

impl Language {
    /// One of the [`names`](Self::names), in any case.
    pub fn named(name: &str) -> Option<Self> {
        let row = ROWS.iter().find(|row| row.name.eq_ignore_ascii_case(name))?;
        let kept = row.keeps.chars().map(|letter| (letter.to_string(), letter.to_string()));
        let dropped = row.drops.chars().map(|mark| (mark.to_string(), String::new()));
        let respelled =
            row.respells.iter().chain(LIGATURES).filter(|pair| !row.keeps.contains(pair.0));
        let pairs = kept.chain(dropped).chain(respelled.map(|&(a, b)| (a.into(), b.into())));
        Some(Self::of(row.name, pairs.collect(), 0, row.tiles.copied()))
    }

    /// The languages that lexitile knows, such as `french`.
    pub fn names() -> impl Iterator<Item = &'static str> + Clone {
        ROWS.iter().map(|row| row.name)
    }

    pub(crate) fn of(
        name: &str,
        pairs: Vec<(String, String)>,
        own: usize,
        tiles: Option<TileSet>,
    ) -> Self {
        Self { name: name.into(), rules: Rules::of(&pairs).to_bytes(), pairs, own, tiles }
    }

    /// The same language, in which `from`, in either case, is played as `to`.
    ///
    /// A letter that is spelled as itself keeps its accent, and one that is spelled as nothing is
    /// dropped. The longest `from` that fits is taken, and `to` is not respelled. Only `I` and `İ`
    /// stand for the capital alone, since languages disagree about their small letters.
    ///
    /// # Errors
    /// `from` is not 1 to 4 characters, `to` is not 0 to 4 letters, or there are 128 spellings.
    pub fn with_spelling(mut self, from: &str, to: &str) -> Result<Self, Error> {
        let small = |text| String::from_iter(text::compose(text).chars().map(text::lower));
        let from = match &*text::compose(from) {
            capital @ ("I" | "İ") => capital.into(),
            _ => small(from),
        };
        let to = small(to);
        check_pair(&from, &to)?;
        if let Some(earlier) = self.pairs.iter().position(|pair| pair.0 == from) {
            self.pairs.remove(earlier);
            self.own -= usize::from(earlier < self.own);
        }
        if self.pairs.len() == MAX_PAIRS {
            return Err(Error::Capacity { what: "spellings in a language", limit: MAX_PAIRS });
        }
        self.pairs.insert(self.own, (from, to));
        Ok(Self::of(&self.name, self.pairs, self.own + 1, self.tiles))
    }

    /// The same language with other tiles.
    #[must_use]
    pub fn with_tiles(self, tiles: TileSet) -> Self {
        Self { tiles: Some(tiles), ..self }
    }

    /// The name of the language that this is, or is based on.
    pub fn name(&self) -> Option<&str> {
        Some(&*self.name).filter(|name| !name.is_empty())
    }

    /// What [`with_spelling`](Self::with_spelling) added, in order.
    pub fn own_spellings(&self) -> impl Iterator<Item = (&str, &str)> {
        self.pairs.iter().take(self.own).map(|(from, to)| (&**from, &**to))
    }

    /// The tiles, if the language has a set.
    pub fn tiles(&self) -> Option<&TileSet> {
        self.tiles.as_ref()
    }

    /// Typed text as it is played: trimmed, in small letters, with no invisible marks or final forms.
    pub fn spell(&self, typed: &str) -> String {
        self.spelling().apply(&text::tidy(typed)).map(text::lower).collect()
    }

    /// The capital of a small letter, which for Turkish `i` is `İ`.
    pub fn capital(&self, letter: char) -> char {
        let mut special = ['I', 'İ'].into_iter();
        let found = special
            .find(|&capital| self.respells(capital).is_some_and(|to| to.chars().eq([letter])));
        found.unwrap_or_else(|| text::capital(letter))
    }

    fn respells(&self, letter: char) -> Option<&str> {
        self.pairs.iter().find(|(from, _)| from.chars().eq([letter])).map(|(_, to)| &**to)
    }

    /// How a stored letter is written at a word's end, if that is otherwise. Unicode has each of
    /// Hebrew's final forms just before its letter.
    pub(crate) fn final_form(&self, letter: char) -> Option<char> {
        let is_hebrew = ('\u{5DB}'..='\u{5E6}').contains(&letter);
        let before = char::from_u32(u32::from(letter).wrapping_sub(1)).filter(|_| is_hebrew)?;
        self.respells(before)?.chars().eq([letter]).then_some(before)
    }

    /// `text` without the marks that this language drops, and with its own small letters for `I`
    /// and `İ`. Each letter is still one character, as a grid's text needs.
    pub(crate) fn cell_by_cell<'t>(&self, text: &'t str) -> Cow<'t, str> {
        if text.is_ascii() && self.respells('I').is_none() {
            return text.into();
        }
        let mut cells = String::new();
        for character in text::compose(text).chars() {
            match character {
                'I' | 'İ' if self.respells(character).is_some() => {
                    cells.extend(self.respells(character))
                }
                _ if text::is_mark(character) && self.spell(&character.to_string()).is_empty() => {}
                _ => cells.push(character),
            }
        }
        cells.into()
    }

    pub(crate) fn spelling(&self) -> Spelling<'_> {
        Spelling::new(&self.rules, !self.name.is_empty())
    }

    pub(crate) fn keeps_dot(&self) -> bool {
        self.pairs.iter().any(|(_, to)| to.contains(DOT))
    }

    /// The first character that keeps a spelled word from being one.
    pub(crate) fn first_non_letter(&self, word: &str) -> Option<char> {
        match text::first_non_letter(word) {
            Some(DOT) if self.keeps_dot() => stray_in_word(word),
            found => found,
        }
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Language({}", self.name)?;
        self.own_spellings().try_for_each(|(from, to)| write!(f, " {from}={to}"))?;
        f.write_str(")")
    }
}
