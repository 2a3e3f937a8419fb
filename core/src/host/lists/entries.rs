//! From entries to words: what is kept, how it is spelled, and what is reported.

use super::{
    lines::{trim, without_tile_brackets},
    options::{Column, ListOptions},
    report::{ListWarning, Remedy, quoted},
};
use crate::{
    Error, Language,
    host::files::total::Totals,
    language::rules::DOT,
    lexicon::{compile::Spelled, memory, pace::AnyPace},
    text,
};

const EXAMPLES: usize = 3;
/// No word is this long, however many marks it hides, so a longer entry is not even copied.
const MAX_ENTRY_BYTES: usize = 4096;

/// A word list in the making.
pub(super) struct Entries<'a> {
    pub pace: &'a mut AnyPace<'a>,
    pub options: &'a ListOptions,
    pub column: Option<Column<'a>>,
    pub words: Spelled,
    /// The entries that are played otherwise than they are written, one on each line.
    pub written: String,
    /// Whether accents are still to be dropped before the language spells a word.
    folds_accents: bool,
    /// With `skip_capitalized`, whether each word's entry had a capital.
    capitalized: Vec<bool>,
    pub skipped: usize,
    examples: Vec<String>,
    /// What to do about the entries that are skipped.
    pub remedies: &'static [Remedy],
    pub warnings: Vec<ListWarning>,
    totals: Totals,
    /// The label of a row that is a total unless another row follows it.
    total: Option<String>,
}

impl<'a> Entries<'a> {
    pub(super) fn new(
        options: &'a ListOptions,
        language: Language,
        column: Option<Column<'a>>,
        pace: &'a mut AnyPace<'a>,
    ) -> Result<Self, Error> {
        // A language keeps its rules, so folding that is one of them holds for typed words too.
        let folds = options.fold_accents;
        let language = if folds { language.respelled(without_accents)? } else { language };
        Ok(Self {
            pace,
            options,
            column,
            folds_accents: folds && language.name().is_none(),
            words: Spelled::new(language),
            written: String::new(),
            capitalized: Vec::new(),
            skipped: 0,
            examples: Vec::new(),
            remedies: &[],
            warnings: Vec::new(),
            totals: Totals::default(),
            total: None,
        })
    }

    pub(super) fn warn(&mut self, problem: impl Into<String>, remedies: &'static [Remedy]) {
        let warning = ListWarning { problem: problem.into(), remedies };
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub(super) fn skip_title(&mut self, title: &str) {
        self.warn(format!("skipped the title {}", quoted(title)), &[]);
    }

    /// Adds the entry of a row, whose first number after the entry is `figure`.
    pub(super) fn add_row(&mut self, entry: &str, figure: Option<f64>) -> Result<(), Error> {
        if let Some(word) = self.total.take() {
            self.add(&word)?;
        }
        if self.totals.is_total(entry, figure) {
            self.total = Some(entry.into());
            return Ok(());
        }
        self.add(entry)
    }

    pub(super) fn add(&mut self, entry: &str) -> Result<(), Error> {
        self.pace.steps(1 + entry.len() / 16)?;
        let entry = trim(entry);
        if entry.len() > MAX_ENTRY_BYTES {
            self.skip(entry);
            return Ok(());
        }
        let word = without_tile_brackets(entry);
        let folded = (self.folds_accents && !word.is_ascii()).then(|| without_accents(&word));
        match self.words.add(folded.as_deref().unwrap_or(&word)) {
            Ok(()) => self.note(&word)?,
            Err(error @ Error::OutOfMemory { .. }) => return Err(error),
            Err(_) if !entry.is_empty() => self.skip(entry),
            _ => {}
        }
        Ok(())
    }

    /// Remembers how the word that was just added is written.
    fn note(&mut self, entry: &str) -> Result<(), Error> {
        if self.options.skip_capitalized {
            let is_capitalized = entry.contains(char::is_uppercase);
            memory::push(&mut self.capitalized, is_capitalized)?;
            if is_capitalized {
                return Ok(());
            }
        }
        let is_one_case = |case: fn(&u8) -> bool| entry.as_bytes().iter().all(case);
        let is_plain = is_one_case(u8::is_ascii_lowercase) || is_one_case(u8::is_ascii_uppercase);
        // The Catalan dot is stored, but dice play without it.
        if !is_plain && (self.words.iter().next_back() != Some(entry) || entry.contains(DOT)) {
            memory::reserve_text(&mut self.written, entry.len() + 1)?;
            self.written.extend([entry, "\n"]);
        }
        Ok(())
    }

    pub(super) fn skip(&mut self, entry: &str) {
        self.skipped += 1;
        if self.examples.len() < EXAMPLES {
            self.examples.push(quoted(entry));
        }
    }

    /// Reports what was skipped, and drops the capitalised entries if that was asked for.
    pub(super) fn finish(&mut self) -> Result<(), Error> {
        if let Some(label) = self.total.take() {
            self.warn(format!("skipped the last row, {}, as a total", quoted(&label)), &[]);
        }
        if self.skipped > 0 {
            let (count, examples) = (self.skipped, self.examples.join(", "));
            let entries = if count == 1 { "entry that is" } else { "entries that are" };
            let such_as = if count > EXAMPLES { ", such as" } else { ":" };
            let what = format!("{count} {entries} not a word of 1 to 64 letters");
            self.warn(format!("skipped {what}{such_as} {examples}"), self.remedies);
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
        self.words.alphabet().map(drop)
    }
}

fn without_accents(text: &str) -> String {
    text.chars().filter_map(text::without_accent).collect()
}
