//! Grids from spreadsheets, documents and programs, rewritten in the notation that firmware reads.

use alloc::{
    borrow::Cow,
    format,
    string::{String, ToString},
    vec::Vec,
};

use crate::{
    Error, Grid,
    text::{
        self,
        table::{self, MAX_BYTES, QUOTES, SEPARATORS, is_decoration, is_label},
    },
};

/// Reads `text` with `notation`, after rewriting it if it is in another form.
pub(super) fn read(text: &str, notation: fn(&str) -> Result<Grid, Error>) -> Result<Grid, Error> {
    if text.len() > MAX_BYTES {
        return notation(text);
    }
    if text.is_ascii()
        && !text.contains(SEPARATORS)
        && let Ok(grid) = notation(text)
    {
        return Ok(grid);
    }
    let text = &table::tidied(text);
    let as_typed = notation(text);
    // A quote with no partner opens a spreadsheet's cell, of which this is only a part.
    if QUOTES.iter().any(|&quote| text.matches(quote).count() % 2 == 1) {
        return as_typed;
    }
    let literal = table::literal_rows(text);
    let is_one_line =
        literal.as_ref().map_or(!text.trim().contains(ends_row), |rows| rows.len() == 1);
    let mut lines = literal.unwrap_or_else(|| text.split(ends_row).map(String::from).collect());
    lines.retain(|line| !is_decoration(line));
    let size = lines.first().filter(|_| lines.len() > 1).and_then(|line| size(line));
    let table = Table::new(&lines[usize::from(size.is_some())..]);
    if as_typed.is_ok() && !table.has_blocked_cells || table.rows.is_empty() {
        return as_typed;
    }
    let is_one_line = is_one_line || size.is_some() && table.rows.len() == 1;
    let grid = notation(&(table.written().join("/") + if is_one_line { "" } else { "/" }))?;
    match size {
        Some(size) if ![(grid.rows(), grid.cols()), (grid.cols(), grid.rows())].contains(&size) => {
            Err(Error::BadRow { row: 1, why: "gives a size that the grid does not have" })
        }
        _ => Ok(grid),
    }
}

/// The text of each row, in the notation.
pub(super) fn rows(rows: &[impl AsRef<str>]) -> Vec<String> {
    let lines = Vec::from_iter(rows.iter().map(|row| text::tidy(row.as_ref()).into_owned()));
    Table::new(&lines).written()
}

fn ends_row(character: char) -> bool {
    character == '/' || table::ends_line(character)
}

/// The rows and columns of a line such as `4`, `4 4` or `4x4`.
fn size(line: &str) -> Option<(usize, usize)> {
    let is_gap = |c: char| c.is_whitespace() || SEPARATORS.contains(&c) || "xX×".contains(c);
    let numbers = line.split(is_gap).filter(|part| !part.is_empty()).map(|part| part.parse().ok());
    match numbers.collect::<Option<Vec<usize>>>()?[..] {
        [side] => Some((side, side)),
        [rows, cols] => Some((rows, cols)),
        _ => None,
    }
}

/// Splits letters that run together, each with the marks that follow it.
fn syllables(run: &str) -> impl Iterator<Item = &str> {
    let mut rest = run;
    core::iter::from_fn(move || {
        let next = rest.char_indices().skip(1).find(|&(_, c)| !text::is_mark(c));
        let syllable;
        (syllable, rest) = rest.split_at(next.map_or(rest.len(), |(at, _)| at));
        Some(syllable).filter(|syllable| !syllable.is_empty())
    })
}

/// Rows of cells, each still as it was written.
struct Table<'a> {
    rows: Vec<Vec<&'a str>>,
    has_blocked_cells: bool,
}

impl<'a> Table<'a> {
    fn new(lines: &'a [String]) -> Self {
        let split =
            |line: &'a String| table::cells(line).into_iter().map(table::unquoted).collect();
        let mut rows: Vec<Vec<&str>> = lines.iter().map(split).collect();
        // An empty cell is blocked if its place is sure: the rows are even, and its column is in use.
        let is_even = rows.iter().all(|row| row.len() == rows[0].len());
        let is_used =
            |column| rows.iter().any(|row| row.get(column).is_some_and(|c: &&str| !c.is_empty()));
        let used = Vec::from_iter((0..rows.first().map_or(0, Vec::len)).map(is_used));
        let is_sure = is_even && used.iter().filter(|&&is| is).count() > 1;
        let mut has_blocked_cells = false;
        for row in &mut rows {
            let mut cells = Vec::new();
            for (column, &cell) in row.iter().enumerate() {
                if cell.is_empty() && is_sure && used[column] {
                    has_blocked_cells = true;
                    cells.push("#");
                }
                cells.extend(cell.split_whitespace().map(|part| part.trim_matches(QUOTES)));
            }
            cells.retain(|cell| !cell.is_empty());
            *row = cells;
        }
        Self { rows, has_blocked_cells }
    }

    /// Each row in the notation.
    fn written(&self) -> Vec<String> {
        let cells = || self.rows.iter().flatten().copied();
        let is_single = |cell| syllables(cell).count() == 1;
        // `ab c` could be three cells, unless another row shows the width or it is written `Ab c`.
        let shows_width =
            self.rows.iter().any(|row| row.len() > 1 && row.iter().copied().all(is_single));
        let has_singles = cells().any(is_single);
        let is_cell = |cell| shows_width || is_single(cell) || has_singles && is_capitalized(cell);
        // A virama can be no cell, so where there is one, every mark goes with its letter.
        let has_bare_marks =
            cells().any(|cell| cell.contains(|c| text::is_mark(c) && !text::starts_word(c)));

        let write = |row: &Vec<&'a str>| match row[..] {
            [run] if has_bare_marks && !run.contains('[') => {
                syllables(run).map(bracketed).collect()
            }
            [run] => run.to_string(),
            _ => {
                let face = |&cell| if is_cell(cell) { bracketed(cell) } else { cell.into() };
                Vec::from_iter(row.iter().map(face)).join(" ")
            }
        };
        self.rows.iter().map(write).collect()
    }
}

fn is_capitalized(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase) && cell.ends_with(char::is_lowercase)
}

/// A face of several letters in its brackets. Anything else is left for the notation to judge.
fn bracketed(cell: &str) -> Cow<'_, str> {
    if is_label(cell) && cell.chars().count() > 1 {
        format!("[{cell}]").into()
    } else {
        cell.into()
    }
}
