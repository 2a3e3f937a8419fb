//! A board drawn in rows of text.

use core::fmt::{self, Write};

use super::{
    scan::{Scan, is_space, parts},
    tiles::{self, Bare, Reader},
};
use crate::{
    crossword::{Error, Rules, Square, Tile, table::Table},
    text::small_letter,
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

/// Reads the rows. A board with no capital letter on it has no blanks.
pub(crate) fn read<const N: usize>(text: &str, rules: &Rules<N>) -> Result<Table<N>, Error> {
    let (reader, layout, mut table) = (Reader::new(rules.tiles()), rules.layout(), Table::EMPTY);
    let line_end = if text.chars().any(|next| next == '\n') { '\n' } else { '\r' };
    let is_row = |line: &&str| !line.chars().all(is_gap) && !is_caption(line, layout.cols());
    let rows = parts(text, line_end).filter(is_row);
    let given = rows.clone().count();
    if given != layout.rows() {
        return Err(Error::count(
            "rows",
            given,
            "one for each of the board's, with . for an empty square",
        ));
    }
    let has_blanks = rows.clone().flat_map(str::chars).any(|next| small_letter(next) != next);
    for (line, row) in rows.zip(0..) {
        let (mut scan, mut squares) = (Scan::new(line), 0);
        // A row may have its number at either end.
        let skip =
            |scan: &mut Scan<'_>| _ = scan.until(|next| !is_gap(next) && !next.is_ascii_digit());
        skip(&mut scan);
        while let Some(next) = scan.peek() {
            let square = Square { row, col: squares.min(N) as u8 };
            if !(is_empty_square(next) && scan.eat(next)) {
                let unknown = |found| Error::UnknownTile { found, square: Some(square) };
                let tile = reader.played(&mut scan, Bare::Apart).map_err(unknown)?;
                let is_blank = tile.is_blank() && (has_blanks || next == '?');
                table.board.set(square, Some(Tile::played(tile.kind(), is_blank)));
            }
            squares += 1;
            skip(&mut scan);
        }
        if squares != layout.cols() {
            return Err(Error::RowLength {
                row: usize::from(row) + 1,
                squares,
                expected: layout.cols(),
            });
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
        Some(tile) => tiles::write(f, rules.tiles(), tile, false),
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
