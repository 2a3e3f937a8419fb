//! The word on a line that is no row of a table: `owl`, `3. owl`, `owl 12` or `OWL a night bird`.

use super::lines::{
    LIST_MARKS, SEPARATORS, is_number, is_word, long_tile, trim, unflagged, unquote,
};

/// What may follow a list's words. A space alone sets nothing apart, since phrases have spaces too.
#[derive(Clone, Copy, PartialEq)]
enum Note {
    /// Nothing: a line is one entry.
    None,
    /// A note that shows itself, by a separator, a dash, a bracket or its small letters.
    Marked,
    /// Also a number.
    Count,
    /// Anything after a space.
    Any,
}

/// How the lines of one list are written.
#[derive(Clone, Copy)]
pub(super) struct LineStyle {
    /// How many ranks, counts or bullets stand before the word.
    leading: usize,
    note: Note,
    in_capitals: bool,
}

pub(super) fn most<T: Copy>(items: &[T], test: impl Fn(T) -> bool) -> bool {
    2 * items.iter().filter(|&&item| test(item)).count() > items.len()
}

fn is_figure_or_bullet(token: &str) -> bool {
    token.contains(|c: char| c.is_ascii_digit()) || !token.contains(char::is_alphabetic)
}

fn ends_in_number(line: &str) -> bool {
    line.rsplit_once(char::is_whitespace).is_some_and(|(_, last)| is_number(last))
}

/// A line's first word, and the rest.
fn split_word(line: &str) -> (&str, &str) {
    let ends_word = |&(at, c): &(usize, char)| {
        c.is_whitespace() || SEPARATORS.contains(&c) || c == '[' && opens_note(&line[at..])
    };
    let quoted = line.strip_prefix('"').and_then(|rest| rest.find('"')).map(|len| len + 2);
    let end = quoted.or_else(|| line.char_indices().find(ends_word).map(|(at, _)| at));
    line.split_at(end.unwrap_or(line.len()))
}

/// Whether the bracket that starts `text` opens a note, as in `owl[n]`, and is no part of a word.
fn opens_note(text: &str) -> bool {
    let after = text[1..].split_once(['[', ']']).map(|(_, after)| after);
    long_tile(text).is_none() && after.is_some_and(|after| !after.starts_with(char::is_alphabetic))
}

/// Whether `rest`, which follows a word, starts as a note does.
fn starts_note(rest: &str) -> bool {
    let mut note = rest.trim_start_matches(' ').chars();
    let (first, after) = (note.next(), note.as_str());
    let is_remark = |part: &str| is_number(part) || trim(part).contains(' ');
    match first {
        Some('\t' | '[' | '(' | '{' | '<' | '"' | '/' | '#') => true,
        Some('-' | '–' | '—' | ':' | '=' | '|') => after.contains(' ') || is_number(after),
        // In `cat, dog` the rest may be more of the list.
        Some(separator @ (',' | ';')) => after.split(separator).any(is_remark),
        _ => false,
    }
}

impl LineStyle {
    pub(super) fn of(sample: &[&str]) -> Self {
        let is_lead = |place| {
            most(sample, |line| {
                let mut tokens = line.split_whitespace().skip(place);
                tokens.next().is_some_and(is_figure_or_bullet) && tokens.next().is_some()
            })
        };
        let leading = (0..4).take_while(|&place| is_lead(place)).count();
        let mut style = Self { leading, note: Note::Marked, in_capitals: false };
        let count = |test: &dyn Fn(&str) -> bool| {
            sample.iter().filter(|line| test(style.without_lead(line))).count()
        };
        let in_capitals = count(&|line| line.starts_with(char::is_lowercase)) == 0
            && 2 * count(&|line| split_word(line).0.contains(char::is_lowercase)) < sample.len();
        let marked = Self { in_capitals, ..style };
        let note = if 2 * count(&ends_in_number) > sample.len() {
            Note::Count
        } else if 10 * count(&|line| line.contains(char::is_whitespace)) >= 9 * sample.len()
            && 2 * count(&|line| starts_note(split_word(line).1)) <= sample.len()
        {
            Note::Any
        } else if count(
            &|line| matches!(marked.split(line), (word, note) if is_word(word) && !note.is_empty()),
        ) > 1
        {
            Note::Marked
        } else {
            // One line with a note is likelier a title or a remark.
            Note::None
        };
        (style.note, style.in_capitals) = (note, in_capitals);
        style
    }

    /// Takes the first word of every line.
    pub(super) fn first_words() -> Self {
        Self { leading: 0, note: Note::Any, in_capitals: false }
    }

    pub(super) fn has_figures(self) -> bool {
        self.note == Note::Count || self.leading > 0
    }

    pub(super) fn takes_first_words(self) -> bool {
        self.note == Note::Any
    }

    fn without_lead(self, mut line: &str) -> &str {
        for _ in 0..self.leading {
            match line.split_once(char::is_whitespace) {
                Some((first, rest)) if is_figure_or_bullet(first) => line = rest.trim_start(),
                _ => break,
            }
        }
        line
    }

    fn is_note(self, (word, rest): (&str, &str)) -> bool {
        let next = rest.split_whitespace().next().unwrap_or("");
        let is_phrase_in_capitals =
            is_word(next) && next.chars().nth(1).is_some() && !next.contains(char::is_lowercase);
        let changes_case = self.in_capitals
            && !word.contains(char::is_lowercase)
            && rest.contains(char::is_lowercase)
            && !is_phrase_in_capitals;
        match self.note {
            Note::None => false,
            Note::Any => true,
            Note::Count if is_number(next) => true,
            _ => starts_note(rest) || rest.contains(" [") || changes_case,
        }
    }

    /// A line's entry and its note. Where no note can be told, the whole line is the entry.
    pub(super) fn split(self, line: &str) -> (&str, &str) {
        let line = self.without_lead(line).trim_end_matches(LIST_MARKS);
        let (word, rest) = split_word(line);
        let (entry, note) = if self.is_note((word, rest)) { (word, rest) } else { (line, "") };
        (unflagged(unquote(entry)), note)
    }
}
