//! The word column of a table.

use std::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{Entries, entries::is_word, layout::unquote, quoted};

/// The rows that decide which column holds the words.
const SAMPLE_ROWS: usize = 1000;
/// A header may follow this many rows of title.
const HEADER_ROWS: usize = 6;
const MAX_COLUMNS: usize = 64;

type Row = Vec<String>;

/// Whether `label` is what people call a column or list of words.
pub(super) fn names_words(label: &str) -> bool {
    const LABELS: &str = "word words wordlist word_list term terms lemma entry entries token headword \
        wort wörter mot mots palabra palabras parola palavra woord ord słowo слово";
    let label = unquote(label).trim_end_matches(':').to_lowercase();
    LABELS.split(' ').any(|known| known == label)
}

fn is_number(field: &str) -> bool {
    field.contains(|c: char| c.is_ascii_digit())
        && field.chars().all(|c| c.is_ascii_digit() || ".,+-eE%()' \u{A0}\u{202F}".contains(c))
}

/// Whether a line that is split by spaces has a number for its first or last field.
pub(super) fn has_count(line: &str) -> bool {
    let mut fields = line.split_whitespace();
    matches!((fields.next(), fields.next_back()), (Some(a), Some(b)) if is_number(a) || is_number(b))
}

pub(super) fn read(lines: &[&str], delimiter: char, entries: &mut Entries<'_>) {
    if delimiter == ' ' {
        let is_counted = 2 * lines.iter().filter(|line| has_count(line)).count() > lines.len();
        return read_rows(lines.iter().map(|line| split_at_spaces(line, is_counted)), entries);
    }
    let text = lines.join("\n");
    let records = |quoting| {
        csv::ReaderBuilder::new()
            .delimiter(delimiter as u8)
            .has_headers(false)
            .flexible(true)
            .quoting(quoting)
            .from_reader(text.as_bytes())
            .into_records()
            .map_while(Result::ok)
    };
    // A stray quote, as at the start of a definition, would swallow the lines after it.
    let is_sound = |record: csv::StringRecord| {
        let rest = record.position().and_then(|at| text.get(at.byte() as usize..)).unwrap_or("");
        let mut spanning = record.iter().filter(|field| field.contains('\n'));
        spanning.all(|field| rest.contains(&format!("\"{}\"", field.replace('"', "\"\""))))
    };
    let quoting = text.contains('"') && records(true).all(is_sound);
    let fields = |record: csv::StringRecord| {
        record.iter().take(MAX_COLUMNS).map(|field| unquote(field).to_string()).collect()
    };
    read_rows(records(quoting).map(fields), entries);
}

/// Next to a count, all the words are one entry, so that `ice cream 12` is not read as `ice`.
fn split_at_spaces(line: &str, is_counted: bool) -> Row {
    let mut fields: Vec<&str> = line.split_whitespace().take(MAX_COLUMNS).collect();
    if let Some(phrase) = line.strip_prefix('"').and_then(|rest| rest.split_once('"')) {
        fields = Vec::from([phrase.0, phrase.1.trim()]);
    }
    let is_header = fields.len() <= 3
        && fields.iter().any(|f| names_words(f))
        && !has_count(line)
        && fields.first().is_some_and(|f| names_words(f) || fields.len() == 2);
    let joins = |a: &&str, b: &&str| is_counted && !is_header && !is_number(a) && !is_number(b);
    fields
        .chunk_by(joins)
        .map(|run| unquote(run.join(" ").trim_end_matches(':')).to_string())
        .collect()
}

fn read_rows(mut rows: impl Iterator<Item = Row>, entries: &mut Entries<'_>) {
    let sample: Vec<Row> = rows.by_ref().take(SAMPLE_ROWS).collect();
    let header = header_row(&sample);
    let (above, body) = sample.split_at(header.map_or(0, |row| row + 1));
    if let [title, _, ..] = above {
        entries.warn(format!("skipped the title {}", quoted(title.join(" ").trim())));
    }
    let named = above.last().and_then(|header| header.iter().position(|label| names_words(label)));
    let column = named.or_else(|| columns(body, is_word).next()).unwrap_or(0);

    let width = body.first().map_or(0, Vec::len);
    if header.is_none()
        && width > 1
        && body.iter().all(|row| row.len() == width && row.iter().all(|f| is_word(f)))
    {
        entries.warn("every column holds words, and only the first was read: put one word on each line to read them all");
    }
    for row in sample.into_iter().skip(header.map_or(0, |row| row + 1)).chain(rows) {
        match row.get(column) {
            Some(entry) if !entry.is_empty() => entries.add(entry),
            _ => entries.skip(row.join(" ").trim()),
        }
    }
}

/// The columns in which most rows have a field of some kind.
fn columns(rows: &[Row], is_kind: fn(&str) -> bool) -> impl Iterator<Item = usize> {
    (0..MAX_COLUMNS).filter(move |&column| {
        let of_kind = rows.iter().filter(|row| row.get(column).is_some_and(|field| is_kind(field)));
        2 * of_kind.count() > rows.len()
    })
}

/// A header has labels where the rows below have numbers, or it names the word column.
fn header_row(rows: &[Row]) -> Option<usize> {
    let is_label = |field: &String| !is_number(field) && field.split_whitespace().count() <= 2;
    let is_filled = |row: &Row| row.iter().filter(|field| !field.is_empty()).count() > 1;
    for (at, row) in rows.iter().enumerate().take(HEADER_ROWS) {
        let below = &rows[at + 1..];
        let tops_numbers = columns(below, is_number).any(|column| {
            let is_next_a_number = below[0].get(column).is_some_and(|field| is_number(field));
            is_next_a_number
                && row
                    .get(column)
                    .is_some_and(|label| label.contains(char::is_alphabetic) && !is_number(label))
        });
        let names_column = row.len() <= below.first().map_or(0, Vec::len)
            && row.iter().all(is_label)
            && row.iter().any(|label| names_words(label));
        if (tops_numbers || names_column)
            && (is_filled(row) || row.iter().all(|label| label.is_empty() || names_words(label)))
        {
            return Some(at);
        }
        // Only a title can stand above a header.
        if is_filled(row) && row.iter().any(|field| is_word(field)) {
            break;
        }
    }
    None
}
