//! The lines of a text, and the cells of a line.

use crate::{
    Error, language::rules::DOT, lexicon::pace::AnyPace, text, text::unicode::is_invisible,
};

/// What sets cells apart, the surest first.
pub(super) const SEPARATORS: [char; 6] = ['\t', ';', ',', '|', ':', '='];
/// Those that also stand between the words of a list.
pub(super) const LIST_MARKS: [char; 4] = ['\t', ';', ',', '|'];

fn ends_line(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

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

/// Whether a cell looks like a word. Its spelling has the last say.
pub(super) fn is_word(cell: &str) -> bool {
    !cell.is_empty() && cell.chars().all(|c| text::is_letter(c) || is_invisible(c) || c == DOT)
}

pub(super) fn is_number(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
        && cell.chars().all(|c| c.is_ascii_digit() || ".,+-eE%()' \u{A0}\u{202F}".contains(c))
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
            let (line, rest) = self.0.split_at(self.0.find(ends_line).unwrap_or(self.0.len()));
            self.0 = after_line_end(rest);
            pace.steps(1 + line.len() / 16)?;
            let text = trim(line);
            if text.chars().all(|c| SEPARATORS.contains(&c) || "-*_+ ".contains(c)) {
                follows_gap = true;
            } else if !text.starts_with('#') && !is_separator_hint(text) {
                return Ok(Some(Line { text, follows_gap, onward }));
            }
        }
        Ok(None)
    }

    /// The cells of the line that starts here. A space as `separator` means any run of spaces.
    pub(super) fn cells(self, separator: char) -> Cells<'a> {
        Cells { rest: self, separator, is_done: false }
    }
}

fn after_line_end(text: &str) -> &str {
    text.strip_prefix("\r\n").or_else(|| text.strip_prefix(ends_line)).unwrap_or(text)
}

/// Excel's `sep=;`.
fn is_separator_hint(line: &str) -> bool {
    line.strip_prefix("sep=").is_some_and(|rest| rest.len() <= 1)
}

/// The cells of one row, trimmed and without their quotes.
#[derive(Clone)]
pub(super) struct Cells<'a> {
    /// After the last cell, the lines that follow the row.
    pub rest: Lines<'a>,
    separator: char,
    is_done: bool,
}

impl Cells<'_> {
    fn ends_cell(&self, c: char) -> bool {
        c == self.separator || ends_line(c) || self.separator == ' ' && c.is_whitespace()
    }

    /// The length of a quoted cell at the start of `text`, which may hold separators and line ends.
    ///
    /// A quote whose partner does not end a cell is only text. Readers of CSV let it swallow the
    /// rows below, and definitions often have one.
    fn quoted_len(&self, text: &str) -> Option<usize> {
        let mut rest = text.strip_prefix('"')?;
        loop {
            rest = rest.split_once('"')?.1;
            let Some(after_doubled) = rest.strip_prefix('"') else { break };
            rest = after_doubled;
        }
        let next = rest.chars().find(|&c| c != ' ' || self.ends_cell(c));
        next.is_none_or(|c| self.ends_cell(c)).then_some(text.len() - rest.len())
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        if self.is_done {
            return None;
        }
        let is_padding =
            |c| c == ' ' || self.ends_cell(c) && self.separator == ' ' && !ends_line(c);
        let text = self.rest.0.trim_start_matches(is_padding);
        let quoted = self.quoted_len(text).unwrap_or(0);
        let len = text[quoted..].find(|c| self.ends_cell(c)).map_or(text.len(), |at| quoted + at);
        let (cell, rest) = text.split_at(len);
        let after_separator = rest.strip_prefix(|c| !ends_line(c));
        self.is_done = after_separator.is_none();
        self.rest.0 = after_separator.unwrap_or_else(|| after_line_end(rest));
        Some(unflagged(unquote(cell)))
    }
}
