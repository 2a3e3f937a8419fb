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
    sum: f64,
    total: Option<&'a str>,
}

/// A figure as any country writes it: a last point or comma marks thousands only before three digits.
fn value(figure: &str) -> f64 {
    let digits = figure.bytes().filter(u8::is_ascii_digit);
    let all = digits.fold(0.0, |value, digit| 10.0 * value + f64::from(digit - b'0'));
    let decimals = figure.rsplit_once(['.', ',']).map_or(0, |(whole, rest)| {
        let count = rest.bytes().filter(u8::is_ascii_digit).count();
        if count == 3 && !whole.starts_with('0') { 0 } else { count }
    });
    all / 10_f64.powi(decimals as i32)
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
        let figure = figure.map(value);
        // "total" is a word too, so the row must add up or be written unlike the one above.
        let is_total = !self.previous.is_empty() && names_total(entry) && {
            let is_unlike = case(entry) != case(self.previous);
            match figure {
                None => is_unlike && self.sum > 0.0,
                Some(figure) => {
                    is_unlike || self.sum == 0.0 || (figure / self.sum - 1.0).abs() < 0.01
                }
            }
        };
        (self.previous, self.sum) = (entry, self.sum + figure.unwrap_or(0.0));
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
