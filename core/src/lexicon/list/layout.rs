//! Where the words are in a text: one a line, all on one line, or in a column.

use std::{format, vec::Vec};

use super::{
    Entries, LoadError,
    entries::{is_word, trim},
    quoted,
    table::{self, names_words},
};

/// A space comes last, because it also stands inside the fields that the others split.
const DELIMITERS: [char; 5] = ['\t', ';', ',', '|', ' '];
const MAX_TITLE_LINES: usize = 4;

pub(super) fn read(text: &str, entries: &mut Entries<'_>) -> Result<(), LoadError> {
    let (lines, gaps) = content_lines(text);
    if let [count, stems @ ..] = lines.as_slice()
        && count.bytes().all(|byte| byte.is_ascii_digit())
        && stems.iter().any(|line| line.split_once('/').is_some_and(|(stem, _)| is_word(stem)))
    {
        let why = "it is a Hunspell dictionary, which holds stems and must be expanded first \
                   (Hunspell's unmunch does that)";
        return Err(LoadError::Format(why.into()));
    }
    let (title, lines) = lines.split_at(title_len(&lines, &gaps));
    if let Some(title) = title.first() {
        entries.warn(format!("skipped the title {}", quoted(title)));
    }
    match (lines, delimiter(lines)) {
        (_, None) => lines.iter().for_each(|line| entries.add(unquote(line))),
        ([_], Some(delimiter)) => add_all(lines, delimiter, entries),
        (_, Some(delimiter)) if is_wrapped(lines, delimiter) => add_all(lines, delimiter, entries),
        (_, Some(delimiter)) => table::read(lines, delimiter, entries),
    }
    Ok(())
}

/// The lines that are neither empty nor comments, and which of them follow an empty line or a rule.
fn content_lines(text: &str) -> (Vec<&str>, Vec<usize>) {
    let (mut lines, mut gaps) = (Vec::new(), Vec::new());
    let other_ends = ['\r', '\x0B', '\x0C', '\u{85}', '\u{2028}', '\u{2029}'];
    for line in text.lines().flat_map(|line| line.split(other_ends)) {
        let content = trim(line);
        let is_rule = content.len() >= 3 && content.chars().all(|c| "-=*_".contains(c));
        if is_rule || content.chars().all(|c| DELIMITERS.contains(&c)) {
            if !lines.is_empty() && gaps.last() != Some(&lines.len()) {
                gaps.push(lines.len());
            }
        } else if !content.starts_with('#') {
            // A leading tab may be an empty first column.
            lines.push(if line.starts_with('\t') { line.trim_end() } else { content });
        }
    }
    gaps.retain(|&gap| gap < lines.len());
    (lines, gaps)
}

/// How many lines at the top could be taken for words, but are a title.
///
/// Other titles need no search: they are skipped like any entry that is no word.
fn title_len(lines: &[&str], gaps: &[usize]) -> usize {
    let [first, second, ..] = lines else { return 0 };
    let first = first.trim_end_matches(DELIMITERS);
    let is_title_case = |line: &str| {
        let word = unquote(line.split(DELIMITERS).next().unwrap_or(line));
        word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase)
    };
    let stands_out = is_title_case(first) && !lines[1..].iter().any(|line| is_title_case(line));
    let is_set_apart = matches!(gaps, &[gap] if gap <= MAX_TITLE_LINES && 2 * gap <= lines.len());
    let is_phrase = first.contains(' ') && !first.contains(&DELIMITERS[..4]);
    let is_listing = |line: &str| line.split(DELIMITERS).filter(|part| is_word(part)).count() > 2;
    let is_out_of_order = || lines.len() > 10 && first > *second && lines[1..].is_sorted();

    if is_set_apart
        && (names_words(first) || stands_out)
        && lines[..gaps[0]].iter().skip(1).all(|line| !is_word(line))
    {
        gaps[0]
    } else if names_words(first) {
        usize::from(stands_out || is_out_of_order())
    } else {
        let tops_one_line = lines.len() == 2 && is_listing(second) && second.contains([',', ';']);
        usize::from(is_phrase && (stands_out || tops_one_line) && !first.contains(char::is_numeric))
    }
}

/// What splits nearly every line, if anything does.
fn delimiter(lines: &[&str]) -> Option<char> {
    let splits = |line: &str, delimiter: char| {
        let line = trim(line);
        // In `cat a small, furry animal` the comma is the definition's.
        line.split_once(delimiter).is_some_and(|(first, _)| {
            delimiter == ' ' || first.starts_with('"') || !trim(first).contains(' ')
        })
    };
    let count = |delimiter| lines.iter().filter(|line| splits(line, delimiter)).count();
    let holds = |delimiter| lines.iter().filter(|line| trim(line).contains(delimiter)).count();
    let is_most = |count: usize| 2 * count > lines.len();
    let marked = DELIMITERS[..4].iter().copied().find(|&delimiter| {
        is_most(holds(delimiter)) && 2 * count(delimiter) >= holds(delimiter)
            || lines.len() == 1 && holds(delimiter) == 1
    });
    // Phrases have spaces too, so a space must be on nine lines in ten, or come before numbers.
    let counted = || lines.iter().filter(|line| table::has_count(line)).count();
    marked.or_else(|| {
        let spaced = count(' ');
        (is_most(spaced) && (10 * spaced >= 9 * lines.len() || is_most(counted()))).then_some(' ')
    })
}

/// Whether the lines are one sorted list that was broken to fit a page.
fn is_wrapped(lines: &[&str], delimiter: char) -> bool {
    let words = || lines.iter().flat_map(|line| parts(line, delimiter));
    words().all(is_word) && words().is_sorted() && words().count() > 2 * lines.len()
}

fn add_all(lines: &[&str], delimiter: char, entries: &mut Entries<'_>) {
    lines.iter().flat_map(|line| parts(line, delimiter)).for_each(|entry| entries.add(entry));
}

fn parts(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    line.split(delimiter).map(unquote).filter(|part| !part.is_empty())
}

pub(super) fn unquote(field: &str) -> &str {
    let field = trim(field);
    let inside = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).map_or(field, trim)
}
