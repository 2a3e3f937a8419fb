//! Words in their stored spelling, gathered for compiling.

use alloc::{string::String, vec::Vec};

use crate::{
    Error, Language,
    lexicon::{MAX_WORD_LEN, memory},
    text,
};

const MAX_LETTERS: usize = 255;

/// Words in any order, with repeats, and the letters that they use.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spelled {
    language: Language,
    /// Each word is followed by a line feed.
    lines: String,
    count: usize,
    ascii: u128,
    /// The other letters, sorted. There is one too many if the limit was passed.
    others: Vec<char>,
}

impl Spelled {
    pub(crate) fn new(language: Language) -> Self {
        Self { language, ..Self::default() }
    }

    pub(crate) fn language(&self) -> &Language {
        &self.language
    }

    /// Adds a typed word, or adds nothing and says why it is none.
    pub(crate) fn add(&mut self, typed: &str) -> Result<(), Error> {
        let is_plain = self.language.spelling().changes_nothing();
        let word = if is_plain { text::tidy(typed) } else { self.language.spell(typed).into() };
        if let Some(found) = self.language.first_non_letter(&word) {
            return Err(Error::character(found, "a word of letters only"));
        }
        match word.chars().count() {
            0 => Err(Error::WrongCount { what: "letters", given: 0, allowed: "1 to 64 in a word" }),
            1..=MAX_WORD_LEN => self.add_stored(word.chars().map(text::lower)),
            _ => Err(Error::Capacity { what: "letters in a word", limit: MAX_WORD_LEN }),
        }
    }

    /// Adds a word that is known to be in its stored spelling.
    pub(crate) fn add_stored(&mut self, letters: impl Iterator<Item = char>) -> Result<(), Error> {
        memory::reserve_text(&mut self.lines, 4 * MAX_WORD_LEN + 1)?;
        for letter in letters {
            self.lines.push(letter);
            if letter.is_ascii() {
                self.ascii |= 1 << u32::from(letter);
            } else if let Err(at) = self.others.binary_search(&letter)
                && self.others.len() <= MAX_LETTERS
            {
                self.others.insert(at, letter);
            }
        }
        self.lines.push('\n');
        self.count += 1;
        Ok(())
    }

    pub(crate) fn len(&self) -> usize {
        self.count
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.lines.split_terminator('\n')
    }

    /// The distinct letters, sorted.
    pub(crate) fn alphabet(&self) -> Result<Vec<char>, Error> {
        let ascii = ('\0'..='\x7F').filter(|&letter| self.ascii >> u32::from(letter) & 1 == 1);
        let alphabet: Vec<char> = ascii.chain(self.others.iter().copied()).collect();
        if alphabet.len() > MAX_LETTERS {
            let what = "distinct letters in a dictionary";
            return Err(Error::Capacity { what, limit: MAX_LETTERS });
        }
        Ok(alphabet)
    }
}
