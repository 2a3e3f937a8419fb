//! The word column of a table.

use std::{
    collections::HashSet,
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

fn names_meanings(label: &str) -> bool {
    let labels = ["clue", "definition", "description", "meaning", "translation"];
    labels.iter().any(|known| known.eq_ignore_ascii_case(label))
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
    let is_header = match fields.as_slice() {
        [first, second] => names_words(first) || names_words(second),
        [first, _, _] => names_words(first),
        _ => false,
    };
    let is_counted = is_counted && (has_count(line) || !is_header);
    let joins = |a: &&str, b: &&str| is_counted && !is_number(a) && !is_number(b);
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

    if header.is_none() && may_be_all_words(body) {
        entries.warn(
            "every column holds words, and only the first was read: put one word on each line to \
             read them all",
        );
    }
    for row in sample.into_iter().skip(header.map_or(0, |row| row + 1)).chain(rows) {
        match row.get(column) {
            Some(entry) if !entry.is_empty() => entries.add(entry),
            _ => entries.skip(row.join(" ").trim()),
        }
    }
}

/// Whether the other columns could be more of the list. Definitions are ragged and repeat words.
fn may_be_all_words(rows: &[Row]) -> bool {
    let fields = || rows.iter().flatten().filter(|field| !field.is_empty());
    let count = fields().count();
    let is_nearly_all = |some: usize| 10 * some >= 9 * count;
    let is_even = rows.iter().all(|row| row.len() == rows[0].len());
    count > rows.len()
        && is_nearly_all(fields().filter(|field| is_word(field)).count())
        && (is_even || is_nearly_all(HashSet::<_>::from_iter(fields()).len()))
}

/// The columns in which most rows have a field of some kind.
fn columns(rows: &[Row], is_kind: fn(&str) -> bool) -> impl Iterator<Item = usize> {
    (0..MAX_COLUMNS).filter(move |&column| {
        let of_kind = rows.iter().filter(|row| row.get(column).is_some_and(|field| is_kind(field)));
        2 * of_kind.count() > rows.len()
    })
}

/// A header names the word column or its meanings, or has labels where the rows below have numbers.
fn header_row(rows: &[Row]) -> Option<usize> {
    let filled = |at: usize| rows[at].iter().filter(|field| !field.is_empty());
    let has_name = |at: usize| {
        filled(at).any(|label| names_words(label))
            || at == 0 && filled(at).nth(1).is_some_and(|label| names_meanings(label))
    };
    let tops_numbers = |at: usize| {
        let is_text = |field: &String| field.contains(char::is_alphabetic) && !is_number(field);
        columns(&rows[at + 1..], is_number).any(|column| {
            rows[at].get(column).is_some_and(is_text)
                && rows[at + 1].get(column).is_some_and(|field| is_number(field))
        })
    };
    let is_all_labels = |at: usize| {
        rows.get(at + 1).is_some_and(|next| rows[at].len() <= next.len())
            && filled(at).all(|label| !is_number(label) && label.split_whitespace().count() <= 2)
    };
    // A row of one field may be a title, but one of several with a word in it is a header or data.
    let is_data = |at: usize| filled(at).count() > 1 && filled(at).any(|field| is_word(field));
    let top = 0..rows.len().min(HEADER_ROWS);
    let first_data = top.clone().find(|&at| is_data(at)).unwrap_or(HEADER_ROWS);
    top.into_iter().find(|&at| match (has_name(at), tops_numbers(at)) {
        (true, true) => true,
        (true, false) => at <= first_data && is_all_labels(at),
        (false, true) => at <= first_data && filled(at).count() > 1,
        (false, false) => false,
    })
}
