//! The word column of a table.

use std::{borrow::Cow, collections::HashSet};

use super::{
    entries::Entries,
    labels::{is_same, names_meanings, names_words},
    lines::{is_gap, is_number, is_word, number, trim, unflagged, unquote},
    notes::most,
    options::Column,
    report::{LoadError, Remedy, quoted},
};
use crate::{Error, host::files::rows};

/// The lines at the top that decide how a list is laid out.
pub(super) const SAMPLE_LINES: usize = 1000;
/// A header may follow this many rows of title.
const HEADER_ROWS: usize = 6;
const MAX_COLUMNS: usize = 256;

const WHICH_COLUMNS: &[Remedy] = &[
    Remedy::new("column", "all", "to read them all"),
    Remedy::new("column", "1", "if that is right"),
];

type Row<'a> = Vec<&'a str>;

pub(super) fn read(
    text: &str,
    separator: char,
    entries: &mut Entries<'_>,
) -> Result<(), LoadError> {
    let text = &*as_csv(text, separator);
    let sample = Vec::from_iter(records(text, separator).take(SAMPLE_LINES));
    let sample =
        Vec::from_iter(sample.iter().map(|row| cells(row, separator).take(MAX_COLUMNS).collect()));
    let (header, column) = locate(&sample, entries.column)?;
    let (above, body) = sample.split_at(header.map_or(0, |row| row + 1));
    if let [title, _, ..] = above {
        entries.skip_title(title.join(" ").trim());
    }
    if header.is_none() && entries.column.is_none() {
        warn_of_more_words(body, entries);
    }
    for record in records(text, separator).skip(above.len()) {
        let mut onward = cells(&record, separator).skip(column);
        match onward.next().filter(|entry| !entry.is_empty()) {
            Some(entry) => entries.add_row(entry, onward.find_map(number))?,
            None => entries.skip(cells(&record, separator).find(|c| !c.is_empty()).unwrap_or("")),
        }
        entries.pace.steps(record.len())?;
    }
    Ok(())
}

/// Takes every cell for a word.
pub(super) fn read_all(
    text: &str,
    separator: char,
    entries: &mut Entries<'_>,
) -> Result<(), Error> {
    records(&as_csv(text, separator), separator)
        .try_for_each(|record| cells(&record, separator).try_for_each(|cell| entries.add(cell)))
}

/// People type tabs among spaces, and a space between a comma and a quote. CSV allows neither.
fn as_csv(text: &str, separator: char) -> Cow<'_, str> {
    let (typed, strict) = match separator {
        ' ' => ("\t".into(), " ".into()),
        _ => (format!("{separator} \""), format!("{separator}\"")),
    };
    if text.contains(&typed) { text.replace(&typed, &strict).into() } else { text.into() }
}

/// The rows that are neither empty, nor a rule, nor a comment.
fn records(text: &str, separator: char) -> impl Iterator<Item = rows::Row> {
    rows::rows(text, separator).filter(|row| {
        let is_comment = rows::onward(text, row).trim_start().starts_with('#');
        !is_comment && !row.iter().map(trim).all(is_gap)
    })
}

/// A row's cells, tidied. As a separator, a run of spaces counts as one.
fn cells(row: &rows::Row, separator: char) -> impl Iterator<Item = &str> {
    let cells = row.iter().map(|cell| unflagged(unquote(cell)));
    cells.filter(move |cell| separator != ' ' || !cell.is_empty())
}

/// The header's row, if there is one, and the column of the words.
fn locate(
    rows: &[Row<'_>],
    wanted: Option<Column<'_>>,
) -> Result<(Option<usize>, usize), LoadError> {
    let header = header_row(rows);
    match wanted {
        None => {
            let named = header.and_then(|at| rows[at].iter().position(|cell| names_words(cell)));
            let body = &rows[header.map_or(0, |at| at + 1)..];
            Ok((header, named.or_else(|| columns(body, is_word).next()).unwrap_or(0)))
        }
        Some(Column::Index(index)) if index < width(rows) => Ok((header, index)),
        Some(Column::Index(index)) => {
            let (number, width) = (index + 1, width(rows));
            Err(LoadError::Format(format!("it has no column {number}: the last is {width}")))
        }
        Some(Column::Name(name)) => {
            let place = |row: &Row<'_>| row.iter().position(|cell| is_same(name, cell));
            let mut top = rows.iter().enumerate().take(HEADER_ROWS);
            top.find_map(|(at, row)| Some((Some(at), place(row)?))).ok_or_else(|| {
                let labels = rows.get(header.unwrap_or(0)).into_iter().flatten().take(10);
                let labels = Vec::from_iter(labels.map(|label| quoted(label))).join(", ");
                let name = quoted(name);
                LoadError::Format(format!("it has no column {name}: its top row is {labels}"))
            })
        }
    }
}

fn width(rows: &[Row<'_>]) -> usize {
    rows.iter().map(Vec::len).max().unwrap_or(0)
}

/// The columns in which most rows have a cell of some kind.
fn columns(rows: &[Row<'_>], is_kind: fn(&str) -> bool) -> impl Iterator<Item = usize> {
    let (width, rows) = (width(rows), Vec::from_iter(rows));
    (0..width).filter(move |&at| most(&rows, |row| row.get(at).is_some_and(|cell| is_kind(cell))))
}

/// A header names the word column or its meanings, or has labels where the rows below have numbers.
fn header_row(rows: &[Row<'_>]) -> Option<usize> {
    let filled = |at: usize| rows[at].iter().copied().filter(|cell| !cell.is_empty());
    let has_name = |at: usize| {
        filled(at).any(names_words) || at == 0 && filled(at).nth(1).is_some_and(names_meanings)
    };
    let tops_numbers = |at: usize| {
        let is_text = |cell: &&str| cell.contains(char::is_alphabetic) && !is_number(cell);
        columns(&rows[at + 1..], is_number).any(|column| {
            rows[at].get(column).is_some_and(is_text)
                && rows[at + 1].get(column).is_some_and(|cell| is_number(cell))
        })
    };
    let is_all_labels = |at: usize| {
        rows.get(at + 1).is_some_and(|next| rows[at].len() <= next.len())
            && filled(at).all(|label| !is_number(label) && label.split_whitespace().count() <= 2)
    };
    // Only titles may stand above a header. A row with several cells and a word is no title.
    let is_data = |at: usize| filled(at).count() > 1 && filled(at).any(is_word);
    let mut top = 0..rows.len().min(HEADER_ROWS);
    let first_data = top.clone().find(|&at| is_data(at)).unwrap_or(HEADER_ROWS);
    top.find(|&at| match (has_name(at), tops_numbers(at)) {
        (true, true) => true,
        (true, false) => at <= first_data && is_all_labels(at),
        (false, true) => at <= first_data && filled(at).count() > 1,
        (false, false) => false,
    })
}

/// Warns if the other columns could be more of the list. Definitions are ragged and repeat words.
pub(super) fn warn_of_more_words(rows: &[Row<'_>], entries: &mut Entries<'_>) {
    let cells = || rows.iter().flatten().filter(|cell| !cell.is_empty());
    let count = cells().count();
    let is_nearly_all = |some: usize| 10 * some >= 9 * count;
    let is_even = rows.iter().all(|row| row.len() == rows[0].len());
    if count > rows.len()
        && is_nearly_all(cells().filter(|cell| is_word(cell)).count())
        && (is_even || is_nearly_all(HashSet::<_>::from_iter(cells()).len()))
    {
        entries.warn("every column holds words, and only the first was read", WHICH_COLUMNS);
    }
}
