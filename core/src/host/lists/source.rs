//! A list inside something else: a Markdown fence, or a program's source.

use super::{
    json_parts,
    lines::{is_word, trim, unquote},
};
use crate::Error;

/// An assignment is looked for in this many bytes at the top, after a licence and imports.
const TOP: usize = 4096;

/// What the first Markdown fence holds, and whether there is any text outside it.
pub(super) fn fenced(text: &str) -> Option<(&str, bool)> {
    let (before, rest) = text.split_once("```")?;
    let starts_line = trim(before.rsplit(['\n', '\r']).next()?).is_empty();
    let (_language, rest) = rest.split_once(['\n', '\r']).filter(|_| starts_line)?;
    let (inside, after) = rest.split_once("```").unwrap_or((rest, ""));
    Some((inside, !trim(before).is_empty() || !trim(after).is_empty()))
}

/// The text from the bracket that opens a program's list, as in `const WORDS = ["owl", ...`.
pub(super) fn list_in(text: &str) -> Option<&str> {
    let text = skip_comments(trim(text));
    if opens_list(text) {
        return Some(text).filter(|text| text.ends_with([']', '}', ')', ';']));
    }
    let mut start = 0;
    for line in text.split_inclusive(['\n', '\r']) {
        if start > TOP || is_word(trim(line)) {
            break;
        }
        let code = line.get(..TOP).unwrap_or(line);
        let assignment = code.find('=').or_else(|| code.find("export default"));
        if let Some(at) = assignment.filter(|_| skip_comments(code) == code.trim_start()) {
            // A type may come first, as in `= new String[] {`.
            let value = code[at..].split(['"', '\'']).next()?;
            let mut brackets = value.match_indices(['[', '{', '(']);
            if let Some(list) = brackets
                .find_map(|(to, _)| Some(&text[start + at + to..]).filter(|t| opens_list(t)))
            {
                return Some(list);
            }
        }
        start += line.len();
    }
    None
}

fn inside_brackets(text: &str) -> &str {
    let mut rest = text;
    while let Some(inside) = rest.strip_prefix(['[', '{', '(']) {
        rest = skip_comments(inside);
    }
    rest
}

fn opens_list(text: &str) -> bool {
    text.starts_with(['[', '{', '(']) && inside_brackets(text).starts_with(['"', '\''])
}

fn skip_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        text = if text.starts_with('#') || text.starts_with("//") {
            text.split_once(['\n', '\r']).map_or("", |(_, rest)| rest)
        } else if text.starts_with("/*") {
            text.split_once("*/").map_or("", |(_, rest)| rest)
        } else {
            return text;
        };
    }
}

/// The string that starts `text`, with its quotes, and what follows it.
fn string(text: &str) -> Option<(&str, &str)> {
    let quote = text.chars().next().filter(|c| matches!(c, '"' | '\''))?;
    let mut is_escaped = false;
    let len = text[1..].find(|c| {
        let closes = c == quote && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        closes
    })?;
    Some(text.split_at(len + 2))
}

/// Hands over the strings of the list that opens `text`, and of any lists assigned after it.
///
/// Returns false at anything in a list but strings, commas and comments.
pub(super) fn strings(
    mut text: &str,
    mut each: impl FnMut(&str) -> Result<(), Error>,
) -> Result<bool, Error> {
    loop {
        text = inside_brackets(text);
        while let Some((string, rest)) = string(text) {
            each(&json_parts::text(string).unwrap_or(unquote(string).into()))?;
            text = skip_comments(rest);
            text = skip_comments(text.strip_prefix(',').unwrap_or(text));
        }
        let Some(after) = text.strip_prefix([']', '}', ')']) else { return Ok(false) };
        if inside_brackets(after.trim_start_matches([',', ' ', '\t', '\r', '\n']))
            .starts_with(['"', '\''])
        {
            return Ok(false);
        }
        let mut values = after.match_indices('=').map(|(at, _)| after[at + 1..].trim_start());
        match values.find(|value| !value.starts_with('(') && opens_list(value)) {
            Some(list) => text = list,
            None => return Ok(true),
        }
    }
}
