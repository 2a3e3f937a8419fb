//! Where the words are in a text: one a line, all on one line, or in a column.

use std::{format, vec::Vec};

use super::{
    Entries, LoadError,
    entries::{is_word, trim},
    quoted,
    table::{self, names_words},
};

/// What may split fields. A space is tried last, because it also stands inside fields.
const MARKS: [char; 4] = ['\t', ';', ',', '|'];
const DELIMITERS: [char; 5] = ['\t', ';', ',', '|', ' '];
const MAX_TITLE_LINES: usize = 4;

pub(super) fn read(text: &str, entries: &mut Entries<'_>) -> Result<(), LoadError> {
    let (lines, gaps) = content_lines(text);
    if is_hunspell(&lines) {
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

/// A count, and then stems with flags. A plain list too can start with a number and hold `and/or`.
fn is_hunspell(lines: &[&str]) -> bool {
    let Some((Ok(count), stems)) = lines.split_first().map(|(n, rest)| (n.parse::<usize>(), rest))
    else {
        return false;
    };
    let has_flags = |line: &&&str| line.split_once('/').is_some_and(|(stem, _)| is_word(stem));
    let flagged = stems.iter().filter(has_flags).count();
    flagged > 0 && (count == stems.len() || 10 * flagged >= stems.len())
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

    // A block that an empty line or a rule sets apart.
    if let &[gap] = gaps
        && gap <= MAX_TITLE_LINES.min(lines.len() / 2)
        && (stands_out || names_words(first))
        && !lines[1..gap].iter().any(|line| is_word(line))
    {
        return gap;
    }
    // The label "words", where it is plainly not one of them.
    if names_words(first) {
        let is_out_of_order = lines.len() > 10 && first > *second && lines[1..].is_sorted();
        return usize::from(stands_out || is_out_of_order);
    }
    // A phrase, which could pass for a word and its definition.
    let is_phrase =
        first.contains(' ') && !first.contains(MARKS) && !first.contains(char::is_numeric);
    let tops_one_line =
        lines.len() == 2 && second.split([',', ';']).filter(|part| is_word(trim(part))).count() > 2;
    usize::from(is_phrase && (stands_out || tops_one_line))
}

/// What splits most lines, if anything does.
fn delimiter(lines: &[&str]) -> Option<char> {
    let count = |test: &dyn Fn(&str) -> bool| lines.iter().filter(|line| test(trim(line))).count();
    let is_most = |count: usize| 2 * count > lines.len();
    let splits_most = |&mark: &char| {
        let holding = count(&|line| line.contains(mark));
        // In `cat a small, furry animal` the comma is the definition's.
        let follows_word = |line: &str| {
            let first = line.split_once(mark).map(|(first, _)| trim(first));
            first.is_some_and(|first| first.starts_with('"') || !first.contains(' '))
        };
        is_most(holding)
            && (mark == '\t' || lines.len() == 1 || 2 * count(&follows_word) >= holding)
    };
    MARKS.into_iter().find(splits_most).or_else(|| {
        // Phrases have spaces too, so a space must be on nine lines in ten, or stand by a number.
        let spaced = count(&|line| line.contains(' '));
        let is_nearly_all = 10 * spaced >= 9 * lines.len();
        (is_most(spaced) && (is_nearly_all || is_most(count(&table::has_count)))).then_some(' ')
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
