//! The lines of a text, and what a cell of one looks like.

use std::borrow::Cow;

use super::labels::is_same;
use crate::{
    Error, language::rules::DOT, lexicon::pace::AnyPace, text, text::unicode::is_invisible,
};

/// What sets cells apart, the surest first.
pub(super) const SEPARATORS: [char; 6] = ['\t', ';', ',', '|', ':', '='];
/// Those that also stand between the words of a list.
pub(super) const LIST_MARKS: [char; 4] = ['\t', ';', ',', '|'];

/// The tiles of several letters, which wolges and Macondo put in brackets: `PE[RR]O`.
const LONG_TILES: &str =
    "ch cs dd dz dzs dž ff gy ij l·l lj ll ly ng nj ny ph qu rh rr sz th ty zs";

/// Without the spaces and invisible marks that editors leave around text. DOS ends a file with 0x1A.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c) || c == '\x1A')
}

pub(super) fn unquote(cell: &str) -> &str {
    let cell = trim(cell);
    let inside = |quote| cell.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).map_or(cell, trim)
}

/// Tournament lists flag a word's source or age with a mark or two, as in `CWM#` and `EMOJI+`.
pub(super) fn unflagged(cell: &str) -> &str {
    let word = cell.trim_end_matches(['#', '$', '+', '*', '%']);
    let is_flag = match cell.as_bytes()[word.len()..] {
        [_] => true,
        [first, second] => first != second,
        _ => false,
    };
    if is_flag && word.chars().nth(1).is_some() && is_word(word) { word } else { cell }
}

/// The tile whose brackets start `text`, and what follows them.
pub(super) fn long_tile(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?;
    let len = inside.bytes().take(5).position(|byte| byte == b']')?;
    let is_tile = LONG_TILES.split(' ').any(|tile| is_same(tile, &inside[..len]));
    is_tile.then(|| (&inside[..len], &inside[len + 1..]))
}

pub(super) fn without_tile_brackets(mut entry: &str) -> Cow<'_, str> {
    let mut word = String::new();
    while let Some(at) = entry.find('[')
        && let Some((tile, rest)) = long_tile(&entry[at..])
    {
        word.extend([&entry[..at], tile]);
        entry = rest;
    }
    if word.is_empty() { entry.into() } else { (word + entry).into() }
}

/// Whether a cell looks like a word. Its spelling has the last say.
pub(super) fn is_word(cell: &str) -> bool {
    let is_letter = |c| text::is_letter(c) || is_invisible(c) || c == DOT;
    !cell.is_empty() && without_tile_brackets(cell).chars().all(is_letter)
}

pub(super) fn is_number(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
        && cell.chars().all(|c| c.is_ascii_digit() || ".,+-eE%()' \u{A0}\u{202F}".contains(c))
}

/// A number as any country writes it: a last point or comma marks thousands only before three digits.
pub(super) fn number(cell: &str) -> Option<f64> {
    let digits = cell.bytes().filter(u8::is_ascii_digit);
    let all = digits.fold(0.0, |value, digit| 10.0 * value + f64::from(digit - b'0'));
    let decimals = cell.rsplit_once(['.', ',']).map_or(0, |(whole, rest)| {
        let count = rest.bytes().filter(u8::is_ascii_digit).count();
        if count == 3 && !whole.starts_with('0') { 0 } else { count }
    });
    is_number(cell).then(|| all / 10_f64.powi(decimals as i32))
}

pub(super) fn is_capitalized(line: &str) -> bool {
    let word = line.trim_start_matches(['"', '\'']).split(|c| !text::is_letter(c)).next();
    word.is_some_and(|word| {
        word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase)
    })
}

/// A line that is neither empty, nor a rule, nor a comment.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    /// Whether an empty line or a rule stands between it and the line before.
    pub follows_gap: bool,
    /// The text from the start of this line to the end of the file.
    pub onward: Lines<'a>,
}

/// The part of a text that has not been read.
#[derive(Clone, Copy)]
pub(super) struct Lines<'a>(pub &'a str);

impl<'a> Lines<'a> {
    pub(super) fn next(&mut self, pace: &mut AnyPace<'_>) -> Result<Option<Line<'a>>, Error> {
        let mut follows_gap = false;
        while !self.0.is_empty() {
            let onward = *self;
            let (line, rest) = self.0.split_at(self.0.find(['\n', '\r']).unwrap_or(self.0.len()));
            self.0 = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest);
            pace.steps(1 + line.len() / 16)?;
            let text = trim(line);
            if is_gap(text) {
                follows_gap = true;
            } else if !is_comment(text) {
                return Ok(Some(Line { text, follows_gap, onward }));
            }
        }
        Ok(None)
    }
}

/// Whether a line or a cell is empty, or a rule such as `-----`.
pub(super) fn is_gap(text: &str) -> bool {
    text.chars().all(|c| SEPARATORS.contains(&c) || "-*_+ ".contains(c))
}

/// Excel's `sep=;` counts as one.
fn is_comment(line: &str) -> bool {
    line.starts_with('#') || line.strip_prefix("sep=").is_some_and(|rest| rest.len() <= 1)
}
