//! From entries to words: what is kept, how it is spelled, and what is reported.

use std::{borrow::Cow, format, string::String, vec::Vec};

use unicode_normalization::UnicodeNormalization;

use super::{Content, ListOptions, WordList, quoted};
use crate::{Error, lexicon::compile, text};

const EXAMPLES: usize = 3;

/// A word list in the making.
pub(super) struct Entries<'a> {
    options: &'a ListOptions,
    lines: String,
    /// For each line, whether its entry had a capital.
    capitalized: Vec<bool>,
    bytes_seen: usize,
    skipped: usize,
    examples: Vec<String>,
    warnings: Vec<String>,
}

/// Without the spaces and invisible marks that editors leave around text.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\x1A'))
}

pub(super) fn is_word(text: &str) -> bool {
    !text.is_empty() && text.chars().all(text::is_letter)
}

impl<'a> Entries<'a> {
    pub(super) fn new(options: &'a ListOptions) -> Self {
        Self {
            options,
            lines: String::new(),
            capitalized: Vec::new(),
            bytes_seen: 0,
            skipped: 0,
            examples: Vec::new(),
            warnings: Vec::new(),
        }
    }

    pub(super) fn warn(&mut self, warning: impl Into<String>) {
        self.warnings.push(warning.into());
    }

    pub(super) fn bytes_seen(&self) -> usize {
        self.bytes_seen
    }

    pub(super) fn add(&mut self, entry: &str) {
        self.bytes_seen += entry.len() + 1;
        let entry = trim(entry);
        let spelling =
            if self.options.fold_accents { without_accents(entry) } else { entry.into() };
        if text::push_word(&mut self.lines, &spelling).is_ok() {
            self.lines.push('\n');
            self.capitalized
                .push(self.options.skip_capitalized && entry.contains(char::is_uppercase));
        } else if !entry.is_empty() {
            self.skip(entry);
        }
    }

    pub(super) fn skip(&mut self, entry: &str) {
        self.skipped += 1;
        if self.examples.len() < EXAMPLES {
            self.examples.push(quoted(entry));
        }
    }

    pub(super) fn finish(mut self) -> Result<WordList, Error> {
        if self.skipped > 0 {
            let (count, examples) = (self.skipped, self.examples.join(", "));
            let entries = if count == 1 { "entry that is" } else { "entries that are" };
            let such_as = if count > EXAMPLES { ", such as" } else { ":" };
            self.warn(format!(
                "skipped {count} {entries} not a word of 1 to 64 letters{such_as} {examples}"
            ));
        }
        // Where nearly every entry has a capital, capitals do not mark names.
        let capitalized = self.capitalized.iter().filter(|&&is| is).count();
        if capitalized > 0 && capitalized * 10 <= self.capitalized.len() * 9 {
            let lines = self.lines.split_inclusive('\n').zip(&self.capitalized);
            self.lines = lines.filter(|(_, is)| !**is).map(|(line, _)| line).collect();
            self.skipped += capitalized;
        }
        compile::alphabet_of(&self.lines)?;
        Ok(WordList {
            content: Content::Lines(self.lines),
            skipped: self.skipped,
            warnings: self.warnings,
        })
    }
}

fn without_accents(entry: &str) -> Cow<'_, str> {
    if entry.is_ascii() {
        return entry.into();
    }
    // Unicode does not decompose the letters with a stroke.
    let unstroked = |letter| match text::lower(letter) {
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        'ħ' => 'h',
        _ => letter,
    };
    entry.nfd().filter(|mark| !('\u{300}'..='\u{36F}').contains(mark)).map(unstroked).collect()
}
