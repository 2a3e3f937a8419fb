//! The rows of CSV, with any separator.

use csv::ReaderBuilder;
pub(crate) use csv::StringRecord as Row;

use super::text::line_at;

/// The rows of `text`, which may differ in length. `separator` is ASCII.
pub(crate) fn rows(text: &str, separator: char) -> impl Iterator<Item = Row> {
    let read = |has_quoting| {
        let mut reader = ReaderBuilder::new();
        reader.delimiter(separator as u8).has_headers(false).flexible(true).quoting(has_quoting);
        // Rows of any length, read from memory that is valid UTF-8, cannot fail.
        reader.from_reader(text.as_bytes()).into_records().flatten()
    };
    // A definition may open a quote and never close it, which would swallow the rows below.
    read(text.contains('"') && read(true).all(|row| closes_its_quotes(text, &row)))
}

/// The number, from 1, of the line of `text` on which `row` starts.
pub(crate) fn line_of(text: &str, row: &Row) -> usize {
    line_at(text, text.len() - onward(text, row).len())
}

/// The rest of `text`, from the start of `row`.
pub(crate) fn onward<'a>(text: &'a str, row: &Row) -> &'a str {
    let start = row.position().map_or(0, |position| position.byte() as usize);
    text[start..].trim_start_matches(['\n', '\r'])
}

/// Whether each cell of several lines stands in `text` just as a writer of CSV would quote it.
fn closes_its_quotes(text: &str, row: &Row) -> bool {
    let mut rest = onward(text, row);
    row.iter().filter(|cell| cell.contains(['\n', '\r'])).all(|cell| {
        let opened = format!("\"{}", cell.trim_end_matches(' ').replace('"', "\"\""));
        rest = rest.split_once(&opened).map_or("", |(_, after)| after.trim_start_matches(' '));
        rest.starts_with('"')
    })
}
