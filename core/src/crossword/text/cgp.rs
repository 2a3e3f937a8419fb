//! CGP, a position in one line: `BOARD RACKS SCORES ZEROS [opcodes]`.

use core::fmt::{self, Write};

use super::{
    scan::{Scan, parts, whole_number},
    tiles::{self, Bare, Reader},
};
use crate::{
    TileSet,
    crossword::{Challenge, Error, Layout, Rules, Square, board::Board, table::Table},
};

/// The largest score that a position may start with, either way.
const MAX_SCORE: u32 = 1_000_000_000;

const fn malformed(part: &'static str, why: &'static str) -> Error {
    Error::Malformed { part, why }
}

pub(crate) fn read<const N: usize>(text: &str, rules: &Rules<N>) -> Result<Table<N>, Error> {
    let mut scan = Scan::new(text);
    let [board, racks, scores, zeros] = [(); 4].map(|()| scan.field());
    if zeros.is_empty() {
        return Err(malformed("CGP", "it needs four parts, as in 15/15/.../15 AEINRST/ 0/0 0"));
    }
    let mut table = Table::new(parts(racks, '/').count())
        .map_err(|_| malformed("racks", "there must be 2 to 4, joined by /, as in AEINRST/"))?;
    if parts(scores, '/').count() != usize::from(table.players) {
        return Err(malformed("scores", "there must be one for each rack, joined by /"));
    }
    read_board(board, rules, &mut table.board)?;
    for ((rack, score), player) in parts(racks, '/').zip(parts(scores, '/')).zip(0..) {
        let wrong = malformed("scores", "each must be a whole number, of a billion at most");
        let seat = table.seat_mut(player);
        (seat.rack, seat.score) = (rules.rack(rack)?, read_score(score).ok_or(wrong)?);
    }
    let zeros = whole_number(zeros).and_then(|zeros| u8::try_from(zeros).ok());
    table.zeros =
        zeros.ok_or(malformed("scoreless turns", "they must be a number from 0 to 255"))?;
    table.rest(rules)?;
    Ok(table)
}

fn read_score(text: &str) -> Option<i32> {
    let mut scan = Scan::new(text);
    let sign = if scan.eat('-') { -1 } else { 1 };
    Some(sign * whole_number(scan.0.as_str()).filter(|&score| score <= MAX_SCORE)? as i32)
}

fn read_board<const N: usize>(
    text: &str,
    rules: &Rules<N>,
    board: &mut Board<N>,
) -> Result<(), Error> {
    let (reader, mut scan) = (Reader::new(rules.tiles()), Scan::new(text));
    let (rows, expected) = (rules.layout().rows(), rules.layout().cols());
    let given = 1 + text.bytes().filter(|&byte| byte == b'/').count();
    if given != rows {
        return Err(Error::count("rows", given, "as many as the board has, which bdn can name"));
    }
    for row in 0..rows {
        let mut squares = 0_usize;
        while scan.peek().is_some() && !scan.eat('/') {
            let taken = match scan.number() {
                Some(empty) => empty as usize,
                None => {
                    let square = Square { row: row as u8, col: squares.min(N) as u8 };
                    let unknown = |found| Error::UnknownTile { found, square: Some(square) };
                    board
                        .set(square, Some(reader.played(&mut scan, Bare::Apart).map_err(unknown)?));
                    1
                }
            };
            squares = squares.saturating_add(taken);
        }
        if squares != expected {
            return Err(Error::RowLength { row: row + 1, squares, expected });
        }
    }
    Ok(())
}

impl TileSet {
    /// The published set with this name, in either case: one of [`NAMED`](Self::NAMED).
    ///
    /// # Errors
    /// [`Error::UnknownName`].
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        let found = Self::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        let allowed = "english, french, german, spanish, catalan, dutch, polish, norwegian, swedish, \
                       italian, portuguese, english_super or english_friends";
        found.map(|&(_, tiles)| tiles).ok_or(Error::UnknownName { what: "tile set", allowed })
    }

    /// The name of this set, if it is a published one.
    pub fn name(&self) -> Option<&'static str> {
        Self::NAMED.iter().find(|(_, known)| *known == self).map(|&(name, _)| name)
    }
}

impl<const N: usize> Rules<N> {
    /// The rules that the opcodes `ld`, `bdn`, `bb`, `etl` and `cr` of a line of CGP name.
    ///
    /// Without `ld` the tiles are those of [`for_language`](Self::for_language).
    ///
    /// # Errors
    /// Those of an opcode's value. Other opcodes are ignored.
    pub fn from_cgp(text: &str, language: Option<&TileSet>) -> Result<Self, Error> {
        let mut tail = Scan::new(text);
        (0..4).for_each(|_| _ = tail.field());
        let value = |wanted: &str| {
            let mut opcodes = parts(tail.0.as_str(), ';').map(Scan::new);
            opcodes.find_map(|mut opcode| (opcode.field() == wanted).then(|| opcode.field()))
        };
        let number = |name| {
            let number =
                |text| whole_number(text).ok_or(malformed(name, "it needs a whole number"));
            value(name).map(number).transpose()
        };
        let layout = Layout::named(value("bdn").unwrap_or("standard"))?;
        let mut rules = match value("ld") {
            Some(name) => Self::new(*TileSet::named(name)?, layout)?,
            None => Self::for_language(language, layout)?,
        };
        if let Some(points) = number("bb")? {
            rules = rules.with_bingo(points as usize)?;
        }
        if let Some(tiles) = number("etl")? {
            rules = rules.with_exchange_limit(tiles as usize)?;
        }
        Ok(rules.with_challenge(value("cr").map_or(Ok(Challenge::Void), Challenge::named)?))
    }
}

pub(crate) struct Line<'a, const N: usize>(pub &'a Table<N>, pub &'a Rules<N>);

impl<const N: usize> fmt::Display for Line<'_, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(table, rules) = *self;
        let (last_col, mut empty) = (rules.layout().cols() as u8 - 1, 0_u32);
        for square in rules.layout().squares() {
            f.write_str(if square.col == 0 && square.row > 0 { "/" } else { "" })?;
            let tile = table.board.get(square);
            empty += u32::from(tile.is_none());
            if empty > 0 && (tile.is_some() || square.col == last_col) {
                write!(f, "{}", core::mem::take(&mut empty))?;
            }
            tile.map_or(Ok(()), |tile| tiles::write(f, rules.tiles(), tile, false))?;
        }
        let seats = || table.seats().iter().zip([' ', '/', '/', '/']);
        seats()
            .try_for_each(|(seat, mark)| write!(f, "{mark}{}", rules.show(seat.rack.tiles())))?;
        seats().try_for_each(|(seat, mark)| write!(f, "{mark}{}", seat.score))?;
        write!(f, " {}", table.zeros)?;
        write_opcodes(f, rules)
    }
}

/// A board, a tile set or a rack size of one's own has no opcode.
fn write_opcodes<const N: usize>(f: &mut dyn Write, rules: &Rules<N>) -> fmt::Result {
    let board = rules.layout().published();
    if rules.bingo() != i32::from(rules.layout().bingo()) {
        write!(f, " bb {};", rules.bingo())?;
    }
    match board.map(|board| board.names) {
        None | Some(["standard", ..]) | Some([]) => {}
        Some([_, name, ..] | [name]) => write!(f, " bdn {name};")?,
    }
    if rules.challenge() != Challenge::Void {
        write!(f, " cr {};", rules.challenge().name())?;
    }
    if rules.exchange_limit() != 7 {
        write!(f, " etl {};", rules.exchange_limit())?;
    }
    let is_default = rules.tiles() == board.map_or(&TileSet::ENGLISH, |board| board.english);
    rules.tiles().name().filter(|_| !is_default).map_or(Ok(()), |name| write!(f, " ld {name};"))
}
