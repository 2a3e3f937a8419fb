//! The rows of a list, of which the last may be a total.

use std::format;

use super::{
    entries::{Entries, quoted},
    labels::names_total,
};
use crate::Error;

/// Passes each row's entry on, but holds a possible total back until another row follows it.
#[derive(Default)]
pub(super) struct Rows<'a> {
    previous: &'a str,
    sum: u64,
    total: Option<&'a str>,
}

/// A figure's digits, whatever marks its thousands or decimals.
fn digits(figure: &str) -> u64 {
    let digits = figure.bytes().filter(u8::is_ascii_digit);
    digits.fold(0, |value: u64, digit| value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0')))
}

fn case(word: &str) -> (bool, bool) {
    (word.starts_with(char::is_uppercase), word.contains(char::is_lowercase))
}

impl<'a> Rows<'a> {
    /// `figure` is the first number after the entry.
    pub(super) fn add(
        &mut self,
        entry: &'a str,
        figure: Option<&str>,
        entries: &mut Entries<'_>,
    ) -> Result<(), Error> {
        if let Some(word) = self.total.take() {
            entries.add(word)?;
        }
        let figure = figure.map(digits);
        // "total" is a word too, so the row must add up or be written unlike the one above.
        let is_total = figure.is_some_and(|figure| {
            let is_unlike = self.sum == 0 || case(entry) != case(self.previous);
            !self.previous.is_empty() && (figure == self.sum || is_unlike) && names_total(entry)
        });
        (self.previous, self.sum) = (entry, self.sum.wrapping_add(figure.unwrap_or(0)));
        if is_total {
            self.total = Some(entry);
            return Ok(());
        }
        entries.add(entry)
    }

    pub(super) fn finish(self, entries: &mut Entries<'_>) {
        if let Some(label) = self.total {
            entries.warn(format!("skipped the last row, {}, as a total", quoted(label)));
        }
    }
}
