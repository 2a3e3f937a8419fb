//! The word column of a table.

use std::{collections::HashSet, format, vec::Vec};

use super::{
    entries::{Entries, quoted},
    error::LoadError,
    labels::{is_same, names_meanings, names_words},
    lines::{Lines, is_number, is_word},
    notes::most,
    options::Column,
    rows::Rows,
};
use crate::Error;

/// The lines at the top that decide how a list is laid out.
pub(super) const SAMPLE_LINES: usize = 1000;
/// A header may follow this many rows of title.
const HEADER_ROWS: usize = 6;
const MAX_COLUMNS: usize = 256;

pub(super) type Row<'a> = Vec<&'a str>;

pub(super) fn read(
    mut lines: Lines<'_>,
    separator: char,
    entries: &mut Entries<'_>,
) -> Result<(), LoadError> {
    let (mut sample, mut row) = (Vec::new(), Row::new());
    while sample.len() < SAMPLE_LINES && next_row(&mut lines, separator, &mut row, entries)? {
        sample.push(row.clone());
    }
    let (header, column) = locate(&sample, entries.column())?;
    let (above, body) = sample.split_at(header.map_or(0, |row| row + 1));
    if let [title, _, ..] = above {
        entries.skip_title(title.join(" ").trim());
    }
    if header.is_none() && entries.column().is_none() {
        warn_of_more_words(body, entries);
    }
    let mut rows = Rows::default();
    for row in body {
        add(row, column, &mut rows, entries)?;
    }
    while next_row(&mut lines, separator, &mut row, entries)? {
        add(&row, column, &mut rows, entries)?;
    }
    rows.finish(entries);
    Ok(())
}

fn next_row<'a>(
    lines: &mut Lines<'a>,
    separator: char,
    row: &mut Row<'a>,
    entries: &mut Entries<'_>,
) -> Result<bool, Error> {
    let Some(line) = lines.next(entries.pace)? else { return Ok(false) };
    let mut cells = line.onward.cells(separator);
    row.clear();
    row.extend(cells.by_ref().take(MAX_COLUMNS));
    cells.by_ref().try_for_each(|_| entries.pace.step())?;
    *lines = cells.rest;
    Ok(true)
}

fn add<'a>(
    row: &Row<'a>,
    column: usize,
    rows: &mut Rows<'a>,
    entries: &mut Entries<'_>,
) -> Result<(), Error> {
    match row.get(column..) {
        Some([entry, after @ ..]) if !entry.is_empty() => {
            return rows.add(entry, after.iter().copied().find(|cell| is_number(cell)), entries);
        }
        _ => row.iter().find(|cell| !cell.is_empty()).into_iter().for_each(|c| entries.skip(c)),
    }
    Ok(())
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
    // A row of one cell may be a title, but one of several with a word in it is a header or data.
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
        entries.warn(
            "every column holds words, and only the first was read: pass column=\"all\" to read \
             them all, or column=1 if that is right",
        );
    }
}
