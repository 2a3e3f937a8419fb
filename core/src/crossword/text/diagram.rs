//! A board drawn in rows of text.

use core::fmt::{self, Write};

use super::{
    scan::{Scan, parts},
    tiles::{self, Bare, Brackets, Reader},
};
use crate::{
    crossword::{Error, Rules, Square, Tile, table::Table},
    text::is_space,
};

/// How an empty square is drawn, for each premium's own symbol.
const EMPTY: [(char, char); 7] =
    [('.', '.'), ('d', '\''), ('t', '"'), ('q', '^'), ('D', '-'), ('T', '='), ('Q', '~')];

fn is_empty_square(character: char) -> bool {
    EMPTY.iter().any(|&(_, drawn)| drawn == character) || matches!(character, '_' | '*' | '+' | '·')
}

fn is_gap(character: char) -> bool {
    is_space(character) || matches!(character, '|' | ',' | ';')
}

/// Whether a line is the columns' letters, the racks and scores below the board, or a Markdown fence.
fn is_caption(line: &str, cols: usize) -> bool {
    let letters = line.chars().filter(|&next| !is_gap(next)).map(|next| next.to_ascii_uppercase());
    letters.eq(('A'..='Z').take(cols)) || line.chars().any(|next| matches!(next, ':' | '`'))
}

/// A square as it is drawn: its tile if it has one, or else the character that starts none.
pub(super) type Drawn = Result<Option<Written>, char>;

#[derive(Clone, Copy)]
pub(super) struct Written {
    tile: Tile,
    /// Whether a `?` says that it is a blank, whatever its case.
    is_marked: bool,
}

/// The squares of a row, which may have its number at either end.
pub(super) fn squares<'a>(row: &'a str, reader: &'a Reader<'a>) -> impl Iterator<Item = Drawn> {
    let mut scan = Scan::new(row);
    core::iter::from_fn(move || {
        scan.until(|next| !is_gap(next) && !next.is_ascii_digit());
        let next = scan.peek()?;
        if is_empty_square(next) && scan.eat(next) {
            return Some(Ok(None));
        }
        let tile = reader.played(&mut scan, Bare::Apart).inspect_err(|_| scan = Scan::new(""));
        Some(tile.map(|tile| Some(Written { tile, is_marked: next == '?' })))
    })
}

/// Reads rows that have a mark for each empty square, which is all that firmware reads.
pub(crate) fn read<const N: usize>(text: &str, rules: &Rules<N>) -> Result<Table<N>, Error> {
    let (reader, cols) = (Reader::new(rules.tiles()), rules.layout().cols());
    let line_end = if text.chars().any(|next| next == '\n') { '\n' } else { '\r' };
    let is_row = |line: &&str| !line.chars().all(is_gap) && !is_caption(line, cols);
    lay(parts(text, line_end).filter(is_row).map(|row| squares(row, &reader)), rules)
}

/// A board with no capital letter on it has no blanks.
pub(super) fn lay<const N: usize>(
    rows: impl Iterator<Item = impl Iterator<Item = Drawn>> + Clone,
    rules: &Rules<N>,
) -> Result<Table<N>, Error> {
    let (given, expected, mut table) = (rows.clone().count(), rules.layout().cols(), Table::EMPTY);
    if given != rules.layout().rows() {
        let allowed = "one for each of the board's, with . for an empty square";
        return Err(Error::count("rows", given, allowed));
    }
    let has_capitals = rows.clone().flatten().flatten().flatten().any(|it| !it.tile.is_blank());
    for (drawn, row) in rows.zip(0..) {
        let mut squares = 0;
        for drawn in drawn {
            let square = Square { row, col: squares.min(N) as u8 };
            let written =
                drawn.map_err(|found| Error::UnknownTile { found, square: Some(square) })?;
            if let Some(Written { tile, is_marked }) = written {
                let is_blank = tile.is_blank() && (has_capitals || is_marked);
                table.board.set(square, Some(Tile::played(tile.kind(), is_blank)));
            }
            squares += 1;
        }
        if squares != expected {
            return Err(Error::RowLength { row: usize::from(row) + 1, squares, expected });
        }
    }
    table.rest(rules)?;
    Ok(table)
}

/// Counts the characters that are written to it.
struct Width(usize);

impl Write for Width {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().for_each(|_| self.0 += 1);
        Ok(())
    }
}

/// Each column is as wide as its widest tile.
pub(crate) fn write<const N: usize>(
    f: &mut dyn Write,
    table: &Table<N>,
    rules: &Rules<N>,
) -> fmt::Result {
    let layout = rules.layout();
    let draw = |f: &mut dyn Write, square| match table.board.get(square) {
        Some(tile) => tiles::write(f, rules.tiles(), tile, Brackets::AroundSeveral),
        None => {
            let symbol = layout.premium(square).unwrap_or_default().symbol();
            f.write_char(EMPTY.iter().find(|pair| pair.0 == symbol).map_or('.', |pair| pair.1))
        }
    };
    let width = |square| {
        let mut width = Width(0);
        draw(&mut width, square).map_or(0, |()| width.0)
    };
    let mut widths = [0; N];
    for square in layout.squares() {
        if let Some(widest) = widths.get_mut(usize::from(square.col)) {
            *widest = width(square).max(*widest);
        }
    }
    // A space, and what else it takes to put something `own` wide at the right of the column.
    let pad = |f: &mut dyn Write, col: u8, own| {
        let widest = widths.get(usize::from(col)).copied().unwrap_or(0);
        (own..widest + 1).try_for_each(|_| f.write_char(' '))
    };
    f.write_str("  ")?;
    for col in 0..layout.cols() as u8 {
        pad(f, col, 1)?;
        f.write_char(Square { row: 0, col }.column_letter())?;
    }
    for square in layout.squares() {
        if square.col == 0 {
            write!(f, "\n{}{}", if square.row < 9 { " " } else { "" }, square.row + 1)?;
        }
        pad(f, square.col, width(square))?;
        draw(f, square)?;
    }
    Ok(())
}
