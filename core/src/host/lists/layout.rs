//! Where the words are in a text: one a line, in a column, or in every cell.

use super::{
    entries::Entries,
    labels::{is_header, is_same, names_words},
    lines::{
        LIST_MARKS, Line, Lines, SEPARATORS, is_capitalized, is_word, number, trim, unflagged,
        unquote,
    },
    notes::{LineStyle, most},
    options::Column,
    report::{LoadError, Remedy},
    table::{self, SAMPLE_LINES},
};
use crate::Error;

const RARE_LINE_ENDS: [char; 5] = ['\x0B', '\x0C', '\u{85}', '\u{2028}', '\u{2029}'];
const FIRST_WORDS: &[Remedy] = &[Remedy::new("column", "1", "if those are words with notes")];
const MAX_TITLE_LINES: usize = 4;
/// The characters of a line that are looked at to decide the layout.
const SAMPLE_WIDTH: usize = 1000;

pub(super) fn read(text: &str, entries: &mut Entries<'_>) -> Result<(), LoadError> {
    if text.contains(RARE_LINE_ENDS) {
        return read(&text.replace(RARE_LINE_ENDS, "\n"), entries);
    }
    let top = sample(Lines(text), entries)?;
    refuse_hunspell(&top, entries)?;
    let (title, top) = top.split_at(title_len(&top, entries.column));
    if let Some(title) = title.first() {
        entries.skip_title(title.text);
    }
    let Some(lines) = top.first().map(|line| line.onward) else { return Ok(()) };
    let sample = Vec::from_iter(top.iter().map(|line| line.text));
    let separator = separator(&sample);
    let between_words = separator.or_else(|| any_separator(&sample)).unwrap_or(' ');
    let words = || sample.iter().flat_map(|line| cells(line, between_words));
    // One line of words, or one sorted list that was broken to fit a page.
    let is_one_run = sample.len() == 1
        || words().all(is_word) && words().is_sorted() && words().count() > 2 * sample.len();

    match (entries.column, separator) {
        (Some(Column::Name("all")), _) => table::read_all(lines.0, between_words, entries)?,
        (Some(Column::Index(0)), None) => read_lines(lines, LineStyle::first_words(), entries)?,
        (Some(_), _) => table::read(lines.0, separator.unwrap_or(' '), entries)?,
        (None, _) if is_one_run && is_header(words()) => {}
        (None, _) if is_one_run => table::read_all(lines.0, between_words, entries)?,
        (None, Some(separator)) => table::read(lines.0, separator, entries)?,
        (None, None) => {
            let style = LineStyle::of(&sample);
            if style.takes_first_words() && !is_header(cells(sample[0], ' ')) {
                let rows = sample.iter().map(|line| cells(line, ' ').collect());
                table::warn_of_more_words(&Vec::from_iter(rows), entries);
            }
            read_lines(lines, style, entries)?;
        }
    }
    Ok(())
}

fn cells(line: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    line.split(separator).map(|cell| unflagged(unquote(cell))).filter(|cell| !cell.is_empty())
}

fn sample<'a>(mut lines: Lines<'a>, entries: &mut Entries<'_>) -> Result<Vec<Line<'a>>, Error> {
    let mut sample = Vec::new();
    while sample.len() < SAMPLE_LINES
        && let Some(line) = lines.next(entries.pace)?
    {
        let cut = line.text.char_indices().nth(SAMPLE_WIDTH);
        sample.push(Line { text: cut.map_or(line.text, |(at, _)| &line.text[..at]), ..line });
    }
    Ok(sample)
}

/// A Hunspell file is a count, and then stems with flags, as in `owl/SM`.
///
/// A plain list may start with a number and hold `and/or`, so the count must fit or flags be common.
fn refuse_hunspell(top: &[Line<'_>], entries: &mut Entries<'_>) -> Result<(), LoadError> {
    let [first, second, ..] = top else { return Ok(()) };
    let Ok(count) = first.text.parse::<usize>() else { return Ok(()) };
    let (mut lines, mut stems, mut flagged) = (second.onward, 0, 0);
    while let Some(line) = lines.next(entries.pace)? {
        stems += 1;
        flagged += usize::from(line.text.split_once('/').is_some_and(|(stem, _)| is_word(stem)));
    }
    if flagged > 0 && (count == stems || 10 * flagged >= stems) {
        let why = "it is a Hunspell dictionary, which holds stems and must be expanded first \
                   (Hunspell's unmunch does that)";
        return Err(LoadError::Format(why.into()));
    }
    Ok(())
}

/// How many lines at the top could be taken for words, but are a title.
///
/// Other titles need no search: they are skipped like any entry that is no word.
fn title_len(lines: &[Line<'_>], column: Option<Column<'_>>) -> usize {
    let [first, second, ..] = lines else { return 0 };
    let first = unquote(first.text.trim_end_matches(SEPARATORS));
    if let Some(Column::Name(name)) = column
        && first.split(|c| c == ' ' || SEPARATORS.contains(&c)).any(|c| is_same(name, unquote(c)))
    {
        return 0;
    }
    let texts = |from: usize| lines[from..].iter().map(|line| line.text);
    let stands_out_from = |below| is_capitalized(first) && !texts(below).any(is_capitalized);

    let is_out_of_order = |below: usize| first > lines[below].text && texts(below).is_sorted();
    let has_several_words = first.contains(' ') && !first.contains(LIST_MARKS);

    // A title may stand above the list's only empty line or rule.
    let mut gaps = (1..lines.len()).filter(|&at| lines[at].follows_gap);
    if let (Some(gap), None) = (gaps.next(), gaps.next())
        && gap <= MAX_TITLE_LINES.min(lines.len() / 2)
        && (stands_out_from(gap) || names_words(first) || has_several_words && is_out_of_order(gap))
        && !texts(1).take(gap - 1).any(is_word)
        && !separator(&[first]).is_some_and(|mark| cells(first, mark).any(names_words))
    {
        return gap;
    }
    // Otherwise it is one line: "Words", or a phrase that would pass for a word and its note.
    let stands_out = stands_out_from(1) || lines.len() > 10 && is_out_of_order(1);
    if names_words(first) {
        return usize::from(stands_out);
    }
    let is_phrase = has_several_words && !first.contains(char::is_numeric);
    let tops_one_line = lines.len() == 2
        && second.text.split([',', ';']).filter(|part| is_word(trim(part))).count() > 2;
    usize::from(is_phrase && (stands_out || tops_one_line))
}

/// What ends the first cell of most lines, if anything does.
fn separator(lines: &[&str]) -> Option<char> {
    SEPARATORS.into_iter().find(|&separator| {
        let holding = Vec::from_iter(lines.iter().filter_map(|line| line.split_once(separator)));
        // In `cat a small, furry animal` and `cat:small, furry` the comma is the definition's.
        let is_text = |(first, _): (&str, &str)| {
            let first = trim(first);
            let has_note = first.split_once([':', '=']).is_some_and(|(word, _)| is_word(word));
            !first.starts_with('"') && (first.contains(' ') || has_note)
        };
        let is_plain = match lines {
            [_] => LIST_MARKS.contains(&separator),
            _ => {
                separator == '\t'
                    || is_header(cells(lines[0], separator))
                    || !most(&holding, is_text)
            }
        };
        2 * holding.len() > lines.len() && is_plain
    })
}

fn any_separator(lines: &[&str]) -> Option<char> {
    LIST_MARKS.into_iter().find(|&mark| lines.iter().any(|line| line.contains(mark)))
}

fn read_lines(
    mut lines: Lines<'_>,
    style: LineStyle,
    entries: &mut Entries<'_>,
) -> Result<(), Error> {
    let mut after_first = lines;
    if after_first.next(entries.pace)?.is_some_and(|first| is_line_of_labels(first.text, style)) {
        lines = after_first;
    }
    while let Some(line) = lines.next(entries.pace)? {
        let (entry, note) = style.split(line.text);
        if entry.contains(' ') {
            entries.remedies = FIRST_WORDS;
        }
        let figure = note.trim_start_matches(SEPARATORS).split_whitespace().next();
        entries.add_row(entry, figure.and_then(number))?;
    }
    Ok(())
}

/// Whether a line is a header with spaces between its labels, as `rank word count` is.
fn is_line_of_labels(line: &str, style: LineStyle) -> bool {
    let labels = || cells(line, ' ');
    is_header(labels())
        || style.has_figures()
            && labels().nth(1).is_some()
            && labels().any(names_words)
            && labels().all(|label| label.starts_with(char::is_alphabetic))
}
