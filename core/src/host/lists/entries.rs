//! From entries to words: what is kept, how it is spelled, and what is reported.

use std::{format, string::String, vec::Vec};

use super::{
    lines::trim,
    options::{Column, ListOptions},
};
use crate::{
    Error, Language,
    lexicon::{compile::Spelled, memory, pace::AnyPace},
    text,
    text::unicode::is_invisible,
};

const EXAMPLES: usize = 3;
/// No word is this long, however many marks it hides, so a longer entry is not even copied.
const MAX_ENTRY_BYTES: usize = 4096;

/// A word list in the making.
pub(super) struct Entries<'a> {
    pub pace: &'a mut AnyPace<'a>,
    options: &'a ListOptions,
    column: Option<Column<'a>>,
    words: Spelled,
    /// Whether accents are still to be dropped before the language spells a word.
    folds_accents: bool,
    /// With `skip_capitalized`, whether each word's entry had a capital.
    capitalized: Vec<bool>,
    skipped: usize,
    examples: Vec<String>,
    advice: Option<&'static str>,
    warnings: Vec<String>,
}

/// The start of `text` in quotes, for a message. Only what cannot be seen is escaped.
pub(super) fn quoted(text: &str) -> String {
    let mut shown = String::from('"');
    let mut characters = text.chars();
    for character in characters.by_ref().take(30) {
        if character == '\'' || text::is_letter(character) && !is_invisible(character) {
            shown.push(character);
        } else {
            shown.extend(character.escape_debug());
        }
    }
    shown + if characters.next().is_some() { "\"..." } else { "\"" }
}

impl<'a> Entries<'a> {
    pub(super) fn new(
        options: &'a ListOptions,
        column: Option<Column<'a>>,
        pace: &'a mut AnyPace<'a>,
    ) -> Self {
        Self {
            pace,
            options,
            column,
            words: Spelled::default(),
            folds_accents: false,
            capitalized: Vec::new(),
            skipped: 0,
            examples: Vec::new(),
            advice: None,
            warnings: Vec::new(),
        }
    }

    /// Sets the language, before any word is added.
    pub(super) fn spell_in(&mut self, language: Language) -> Result<(), Error> {
        // A language keeps its rules, so folding that is one of them holds for typed words too.
        let folds = self.options.fold_accents;
        self.words =
            Spelled::new(if folds { language.respelled(without_accents)? } else { language });
        self.folds_accents = folds && self.words.language().name().is_none();
        Ok(())
    }

    pub(super) fn column(&self) -> Option<Column<'a>> {
        self.column
    }

    /// Reads the part of a file that the column has already picked.
    pub(super) fn without_column<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let column = self.column.take();
        let outcome = read(self);
        self.column = column;
        outcome
    }

    pub(super) fn warn(&mut self, warning: impl Into<String>) {
        let warning = warning.into();
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Says what to do about the entries that are skipped.
    pub(super) fn advise(&mut self, advice: &'static str) {
        self.advice = Some(advice);
    }

    pub(super) fn skip_title(&mut self, title: &str) {
        self.warn(format!("skipped the title {}", quoted(title)));
    }

    pub(super) fn add(&mut self, entry: &str) -> Result<(), Error> {
        self.pace.steps(1 + entry.len() / 16)?;
        let entry = trim(entry);
        if entry.len() > MAX_ENTRY_BYTES {
            self.skip(entry);
            return Ok(());
        }
        let folded = (self.folds_accents && !entry.is_ascii()).then(|| without_accents(entry));
        match self.words.add(folded.as_deref().unwrap_or(entry)) {
            Ok(()) if self.options.skip_capitalized => {
                memory::push(&mut self.capitalized, entry.contains(char::is_uppercase))?;
            }
            Err(error @ Error::OutOfMemory { .. }) => return Err(error),
            Err(_) if !entry.is_empty() => self.skip(entry),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn skip(&mut self, entry: &str) {
        self.skipped += 1;
        if self.examples.len() < EXAMPLES {
            self.examples.push(quoted(entry));
        }
    }

    /// The words, how many entries were left out, and the warnings.
    pub(super) fn finish(mut self) -> Result<(Spelled, usize, Vec<String>), Error> {
        if self.skipped > 0 {
            let (count, examples) = (self.skipped, self.examples.join(", "));
            let entries = if count == 1 { "entry that is" } else { "entries that are" };
            let such_as = if count > EXAMPLES { ", such as" } else { ":" };
            let advice = self.advice.map(|advice| format!("; {advice}")).unwrap_or_default();
            self.warn(format!(
                "skipped {count} {entries} not a word of 1 to 64 letters{such_as} {examples}{advice}"
            ));
        }
        // Where nearly every entry has a capital, capitals do not mark names.
        let capitalized = self.capitalized.iter().filter(|&&is| is).count();
        if capitalized > 0 && capitalized * 10 <= self.capitalized.len() * 9 {
            let fewer = Spelled::new(self.words.language().clone());
            let all = core::mem::replace(&mut self.words, fewer);
            for (word, _) in all.iter().zip(&self.capitalized).filter(|(_, is)| !**is) {
                self.pace.step()?;
                self.words.add_stored(word.chars())?;
            }
            self.skipped += capitalized;
        }
        self.words.alphabet()?;
        Ok((self.words, self.skipped, self.warnings))
    }
}

fn without_accents(text: &str) -> String {
    text.chars().filter_map(text::without_accent).collect()
}
