//! Boards from spreadsheets, documents and other programs' screens.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{
    diagram::{self, Drawn},
    tiles::Reader,
};
use crate::{
    crossword::{Error, Rules, table::Table},
    text::table::{self, BARS, QUOTES, unquoted},
};

/// What a cell may say of a square with no tile.
const EMPTY_CELLS: &[&str] = &[
    "", "#", "★", "☆", "null", "none", "dl", "tl", "ql", "dw", "tw", "qw", "2l", "3l", "4l", "2w",
    "3w", "4w",
];

/// In characters, where spaces set the squares in line.
const WIDEST_COLUMN: usize = 4;

pub(crate) fn read<const N: usize>(text: &str, rules: &Rules<N>) -> Result<Table<N>, Error> {
    let as_typed = diagram::read(text, rules);
    if as_typed.is_ok() || text.len() > table::MAX_BYTES {
        return as_typed;
    }
    let (rows, cols) = (rules.layout().rows(), rules.layout().cols());
    let (text, reader) = (table::tidied(text), Reader::new(rules.tiles()));
    let lines = lines(&text, rows);
    let found = match &lines[..] {
        [line] => {
            let whole = Sheet { reader, cols: rows * cols, heading: None }.row(line).squares;
            if whole.len() != rows * cols {
                let allowed = "one for each of the board's, with . for an empty square";
                return Err(Error::count("squares in one line", whole.len(), allowed));
            }
            whole.chunks(cols).map(Vec::from).collect()
        }
        _ => {
            let heading = lines.iter().find_map(|line| Heading::of(line, cols));
            Sheet { reader, cols, heading }.rows(&lines, rows)
        }
    };
    diagram::lay(found.iter().map(|row| row.iter().copied()), rules)
}

/// The lines of the text, or the `rows` parts of its only line.
fn lines(text: &str, rows: usize) -> Vec<String> {
    let mut lines = table::literal_rows(text)
        .unwrap_or_else(|| text.split(table::ends_line).map(String::from).collect());
    lines.retain(|line| !line.is_empty() && !line.trim_start().starts_with("```"));
    let [line] = &lines[..] else { return lines };
    let ways = [
        line.trim_end_matches('/').split('/').collect(),
        table::cells(line.trim_end_matches([',', ' '])),
        line.split_whitespace().collect(),
    ];
    let parts = ways.into_iter().find(|parts| parts.len() == rows);
    parts.map_or(lines.clone(), |parts| parts.into_iter().map(String::from).collect())
}

/// A line's cells, without the margins outside a frame.
fn framed_cells(line: &str) -> Vec<&str> {
    let Some(bar) = line.chars().find(|it| BARS.contains(it)) else { return table::cells(line) };
    let line = line.trim();
    line.strip_prefix(bar).unwrap_or(line).split_terminator(bar).collect()
}

fn row_number(cell: &str) -> Option<usize> {
    unquoted(cell).trim_end_matches([':', ')']).parse().ok()
}

/// The line that names the columns, by letters or by numbers.
struct Heading<'a> {
    line: &'a str,
    /// How many cells it has, and which of them each of the board's columns is.
    width: usize,
    places: Vec<usize>,
}

impl<'a> Heading<'a> {
    fn of(line: &'a str, cols: usize) -> Option<Self> {
        let mut labels = framed_cells(line);
        if labels.len() < cols {
            labels =
                line.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
        }
        let place =
            |name: String| labels.iter().position(|it| unquoted(it).eq_ignore_ascii_case(&name));
        let letters: Option<Vec<_>> = ('A'..='Z').take(cols).map(|it| place(it.into())).collect();
        let numbers =
            |first| (first..first + cols).map(|it: usize| place(it.to_string())).collect();
        // On a narrow board, the first letters in another order may be a word.
        let places = letters.filter(|places| cols > 9 || places.is_sorted());
        let places = places.or_else(|| numbers(1)).or_else(|| numbers(0))?;
        Some(Self { line, width: labels.len(), places })
    }
}

struct Row {
    number: Option<usize>,
    squares: Vec<Drawn>,
}

struct Sheet<'a> {
    reader: Reader<'a>,
    cols: usize,
    heading: Option<Heading<'a>>,
}

impl Sheet<'_> {
    /// The board's rows, without titles, rules and captions. Faulty ones stay, for an error to name.
    fn rows(&self, lines: &[String], wanted: usize) -> Vec<Vec<Drawn>> {
        let is_drawn = |line: &&String| Heading::of(line, self.cols).is_none();
        let mut rows = Vec::from_iter(lines.iter().filter(is_drawn).map(|it| (it, self.row(it))));
        let is_whole = |row: &Row| self.fits(&row.squares);

        let mut numbers = Vec::from_iter(rows.iter().filter_map(|(_, row)| row.number));
        numbers.sort_unstable();
        if [0, 1].iter().any(|&first| numbers.iter().copied().eq(first..first + wanted)) {
            rows.retain(|(_, row)| row.number.is_some());
            rows.sort_by_key(|(_, row)| row.number);
        }
        let is_rule =
            |line: &str| table::is_decoration(line) && table::cells(line).concat().trim() != "";
        rows.retain(|(line, row)| is_whole(row) || !(is_rule(line) || line.trim().is_empty()));
        while rows.len() > wanted && rows.last().is_some_and(|(_, row)| !is_whole(row)) {
            rows.pop();
        }
        let titles = rows.iter().take_while(|(_, row)| !is_whole(row)).count();
        rows.drain(..titles.min(rows.len().saturating_sub(wanted)));
        // Dashes are a row of empty squares only if the board needs it.
        if rows.len() > wanted {
            rows.retain(|(line, _)| !(table::is_decoration(line) && line.contains('-')));
        }
        rows.into_iter().map(|(_, row)| row.squares).collect()
    }

    fn fits(&self, squares: &[Drawn]) -> bool {
        squares.len() == self.cols && squares.iter().all(Result::is_ok)
    }

    fn row(&self, line: &str) -> Row {
        let cells = framed_cells(line);
        let mut filled = cells.iter().filter(|cell| !unquoted(cell).is_empty());
        let number = [filled.next(), filled.next_back()].into_iter().find_map(|it| row_number(it?));
        let in_one_piece =
            cells.iter().find(|it| cells.len() == 1 || it.chars().count() >= self.cols);
        let row = match (&self.heading, in_one_piece) {
            (Some(heading), _) if cells.len() == heading.width => {
                Row { number, squares: self.squares(heading.places.iter().map(|&at| cells[at])) }
            }
            (_, Some(text)) if cells.len() < self.cols => {
                let inside =
                    text.trim().strip_prefix(QUOTES).and_then(|it| it.strip_suffix(QUOTES));
                let row = match (self.text(text), inside) {
                    (row, Some(inside)) if !self.fits(&row.squares) => {
                        self.text(&inside.replace("\"\"", "\""))
                    }
                    (row, _) => row,
                };
                let is_open = number.or(row.number).is_some() && !self.fits(&row.squares);
                let aligned = is_open.then(|| self.under_heading(line)).flatten();
                Row { squares: aligned.unwrap_or(row.squares), ..row }
            }
            _ => self.numbered(&cells),
        };
        Row { number: number.or(row.number), ..row }
    }

    /// The letter above a square says which it is, even where the empty ones are spaces.
    fn under_heading(&self, line: &str) -> Option<Vec<Drawn>> {
        let heading = self.heading.as_ref()?.line;
        let place = |letter| heading.chars().position(|c| c.eq_ignore_ascii_case(&letter));
        let pitch = place('B')?.checked_sub(place('A')?).filter(|&it| it <= WIDEST_COLUMN)?;
        self.aligned(&String::from_iter(line.chars().skip(place('A')?)), pitch)
    }

    /// A row that has a cell for each square, and perhaps its number before or after them.
    fn numbered(&self, cells: &[&str]) -> Row {
        let number = cells.first().and_then(|cell| row_number(cell));
        let mut cells = &cells[usize::from(number.is_some())..];
        if let [squares @ .., last] = cells
            && (row_number(last).is_some() || squares.len() == self.cols && last.trim().len() > 3)
        {
            cells = squares;
        }
        Row { number, squares: self.squares(cells.iter().copied()) }
    }

    /// A row in one piece, whose squares are apart, run together, or in columns of one width.
    fn text(&self, text: &str) -> Row {
        let apart = self.numbered(&Vec::from_iter(text.split_whitespace()));
        let digits = text.trim_start().split(|c: char| !c.is_ascii_digit()).next();
        if self.fits(&apart.squares) {
            return apart;
        }
        let width = text.chars().count();
        let pitch = (width + 1) / self.cols;
        let margin = usize::from(width > pitch * self.cols);
        let aligned = (pitch <= WIDEST_COLUMN && width.abs_diff(pitch * self.cols) < pitch)
            .then(|| self.aligned(&String::from_iter(text.chars().skip(margin)), pitch));
        Row {
            number: digits.and_then(row_number),
            squares: aligned.flatten().unwrap_or(apart.squares),
        }
    }

    /// The squares that stand `pitch` characters apart. A row that has dots must have them all.
    fn aligned(&self, text: &str, pitch: usize) -> Option<Vec<Drawn>> {
        let padded = text.chars().map(|c| if BARS.contains(&c) { ' ' } else { c });
        let padded = Vec::from_iter(padded.chain(core::iter::repeat(' ')).take(pitch * self.cols));
        let cells = Vec::from_iter(padded.chunks(pitch.max(1)).map(String::from_iter));
        let squares = self.squares(cells.iter().map(String::as_str));
        (!padded.contains(&'.') && self.fits(&squares)).then_some(squares)
    }

    fn squares<'c>(&self, cells: impl Iterator<Item = &'c str>) -> Vec<Drawn> {
        let read = |text: &str| Vec::from_iter(diagram::squares(text, &self.reader));
        let one = |text: &str| Some(read(text)).filter(|it| matches!(it[..], [Ok(_)]));
        let of_cell = |cell| {
            let label = unquoted(cell).trim();
            if EMPTY_CELLS.iter().any(|it| it.eq_ignore_ascii_case(label)) {
                return Vec::from([Ok(None)]);
            }
            one(&format!("[{label}]")).or_else(|| one(label)).unwrap_or_else(|| read(cell))
        };
        cells.flat_map(of_cell).collect()
    }
}
