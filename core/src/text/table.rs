//! Tables as spreadsheets, documents and programs write them. Grids and boards are read from these.

use alloc::{format, string::String, vec::Vec};

use super::{first_non_letter, tidy};

/// What draws the lines between cells.
pub(crate) const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// What sets cells apart, the surest first.
pub(crate) const SEPARATORS: [char; 7] = ['|', '│', '┃', '║', ';', '\t', ','];
pub(crate) const QUOTES: [char; 2] = ['"', '\''];
/// No grid or board takes this much text, however it is drawn.
pub(crate) const MAX_BYTES: usize = 1 << 16;

/// [`tidy`] without its trimming, since spaces and tabs at either end may be empty cells.
pub(crate) fn tidied(text: &str) -> String {
    let guarded = tidy(&format!("/{text}/")).into_owned();
    guarded[1..guarded.len() - 1].into()
}

pub(crate) fn ends_line(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}')
}

/// An empty line, a table's rule or a Markdown fence.
pub(crate) fn is_decoration(line: &str) -> bool {
    let is_drawn = |c| "-=+:".contains(c) || ('\u{2500}'..='\u{257F}').contains(&c);
    line.trim_start().starts_with("```")
        || line.chars().all(|c| c.is_whitespace() || SEPARATORS.contains(&c) || is_drawn(c))
}

/// A line's cells, as they were written. With no separator it is one cell.
pub(crate) fn cells(line: &str) -> Vec<&str> {
    let separator = SEPARATORS.iter().find(|&&mark| line.contains(mark));
    separator.map_or(Vec::from([line]), |&separator| line.split(separator).collect())
}

pub(crate) fn unquoted(cell: &str) -> &str {
    cell.trim().trim_matches(QUOTES)
}

/// Whether one face or tile could show this text.
pub(crate) fn is_label(cell: &str) -> bool {
    first_non_letter(cell).is_none() && (1..=3).contains(&cell.chars().count())
}

/// The innermost lists of a program's literal, such as `[['a', 't'], ['e', 'n']]`.
pub(crate) fn literal_rows(text: &str) -> Option<Vec<String>> {
    let (opens, closes) = (['[', '(', '{'], [']', ')', '}']);
    let text = text.trim().trim_end_matches(';');
    let inside = text.strip_prefix(opens)?.strip_suffix(closes)?;
    // `[th]e/a[n]` is our own notation.
    let is_own =
        text.starts_with('[') && inside.split_once(']').is_some_and(|(label, _)| is_label(label));
    let (mut rows, mut is_quoted) = (Vec::from([String::new()]), false);
    for character in inside.chars() {
        is_quoted ^= QUOTES.contains(&character);
        match character {
            _ if !is_quoted && closes.contains(&character) => rows.push(String::new()),
            _ if !is_quoted && opens.contains(&character) => rows.last_mut()?.clear(),
            _ => rows.last_mut()?.push(if character.is_whitespace() { ' ' } else { character }),
        }
    }
    rows.retain(|row| !is_decoration(row));
    (!is_own).then_some(rows)
}
