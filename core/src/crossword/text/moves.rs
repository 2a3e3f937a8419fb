//! Moves as text: `8D WORD` across, `D8 WORD` down, `-ABC` and `-`.

use core::fmt::{self, Write};

use super::{
    scan::Scan,
    tiles::{self, Bare, Reader},
};
use crate::{
    TileSet, WordGraph,
    crossword::{
        Direction, Error, Illegal, MAX_RACK, Move, Rules, Square, Tile,
        board::Board,
        moves::{Tiles, gathered},
        spelling::push,
        table::Table,
    },
    text::{capital_letter, is_space, small_letter},
};

const NO_MOVE: Illegal = Illegal::Notation(
    "write a move as 8D WORD (across), D8 WORD (down), -ABC (exchange) or - (pass)",
);

/// Reads and scores a move that fits the board, whatever the rack holds.
pub(crate) fn read<const N: usize>(
    text: &str,
    rules: &Rules<N>,
    board: &Board<N>,
) -> Result<Move, Error> {
    let mut scan = Scan::new(text);
    scan.skip_spaces();
    if scan.eat('-') {
        return match rules.rack(scan.0.as_str()) {
            Ok(tiles) => Ok(Move::exchange(tiles)),
            Err(Error::UnknownTile { found, .. }) => Err(Illegal::UnknownTile(found).into()),
            Err(_) => Err(Illegal::TooManyTiles.into()),
        };
    }
    let (start, direction) = read_place(&mut scan).ok_or(NO_MOVE)?;
    let word = Some(scan.field()).filter(|word| !word.is_empty() && scan.field().is_empty());
    let (first, tiles) = read_word(word.ok_or(NO_MOVE)?, start, direction, rules, board)?;
    board.fit(rules, first, direction, tiles)
}

/// [`read`] for what a person types at a prompt.
pub(crate) fn read_typed<const N: usize>(
    text: &str,
    rules: &Rules<N>,
    table: &Table<N>,
    words: &impl WordGraph,
) -> Result<Move, Error> {
    // A letter that starts no tile may be one with an accent that the language drops.
    let mut plain = heapless::String::<160>::new();
    let on_a_tile = |letter| {
        let mut letters = rules.tiles().kinds().iter().flat_map(|kind| kind.letters());
        letters.any(|known| known == tiles::stored(letter))
    };
    for typed in text.chars() {
        let case =
            |letter| if small_letter(typed) == typed { letter } else { capital_letter(letter) };
        let mut push = |letter| push(&mut plain, letter).ok_or(NO_MOVE);
        if typed.is_ascii() || is_space(typed) || on_a_tile(typed) {
            push(typed)?;
        } else {
            for letter in words.read(typed.encode_utf8(&mut [0; 4])) {
                push(case(letter))?;
            }
        }
    }
    let action = read(&plain, rules, &table.board)?;
    let Some((first, direction)) = action.place() else { return Ok(action) };
    let mut scan = Scan::new(&plain);
    scan.field();
    if scan.0.any(|letter| letter == '?' || small_letter(letter) != letter) {
        return Ok(action);
    }
    let mut rack = table.rack();
    let held = action.tiles().map(|blank| {
        let real = Tile::of(blank.kind());
        let spent = [real, blank]
            .into_iter()
            .find_map(|tile| rack.without(core::iter::once(tile)).ok().map(|left| (tile, left)));
        rack = spent.map_or(rack, |(_, left)| left);
        spent.map_or(real, |(tile, _)| tile)
    });
    table.board.fit(rules, first, direction, gathered(held))
}

fn read_place(scan: &mut Scan<'_>) -> Option<(Square, Direction)> {
    let mut place = Scan::new(scan.field());
    let row_first = place.number();
    let letter = place.pass().filter(char::is_ascii_alphabetic)?;
    let (row, direction) = match row_first {
        Some(row) => (row, Direction::Across),
        None => (place.number()?, Direction::Down),
    };
    let row = u8::try_from(row.wrapping_sub(1)).unwrap_or(u8::MAX);
    let col = (letter.to_ascii_uppercase() as u8).wrapping_sub(b'A');
    place.peek().is_none().then_some((Square { row, col }, direction))
}

/// The tiles that a word lays, and the square of the first.
fn read_word<const N: usize>(
    word: &str,
    start: Square,
    direction: Direction,
    rules: &Rules<N>,
    board: &Board<N>,
) -> Result<(Square, Tiles), Illegal> {
    let (reader, mut scan) = (Reader::new(rules.tiles()), Scan::new(word));
    let (mut square, mut first, mut is_through) = (start, None, false);
    let mut laid = heapless::Vec::<Tile, MAX_RACK>::new();
    while let Some(next) = scan.peek() {
        if next == if is_through { ')' } else { '(' } {
            is_through = scan.pass() == Some('(');
            continue;
        }
        rules.layout().premium(square).ok_or(Illegal::OffBoard)?;
        match board.get(square) {
            Some(_) if scan.eat('.') => {}
            Some(there) => pass(&reader, &mut scan, there, square)?,
            None if is_through || next == '.' => return Err(Illegal::Gap(square)),
            None => {
                let tile = reader.played(&mut scan, Bare::Joined).map_err(Illegal::UnknownTile)?;
                laid.push(tile)
                    .ok()
                    .filter(|()| laid.len() <= rules.rack_size())
                    .ok_or(Illegal::TooManyTiles)?;
                first.get_or_insert(square);
            }
        }
        square = square.step(direction, 1);
    }
    if is_through {
        return Err(Illegal::Notation("a ( has no )"));
    }
    match [start.step(direction, -1), square].into_iter().find(|&end| board.get(end).is_some()) {
        Some(left_out) => Err(Illegal::Incomplete(left_out)),
        None => Ok((first.ok_or(Illegal::NoTiles)?, gathered(laid.iter().copied()))),
    }
}

/// Reads the tile that is `there` already, in either case.
fn pass(
    reader: &Reader<'_>,
    scan: &mut Scan<'_>,
    there: Tile,
    square: Square,
) -> Result<(), Illegal> {
    for bare in [Bare::Joined, Bare::Apart] {
        let mut ahead = scan.clone();
        if reader.played(&mut ahead, bare).map_err(Illegal::UnknownTile)?.kind() == there.kind() {
            *scan = ahead;
            return Ok(());
        }
    }
    Err(Illegal::Occupied(square))
}

/// `8D ` across, or `D8 ` down.
pub(crate) fn write_place(f: &mut dyn Write, start: Square, direction: Direction) -> fmt::Result {
    match direction {
        Direction::Across => write!(f, "{}{} ", u32::from(start.row) + 1, start.column_letter()),
        Direction::Down => write!(f, "{start} "),
    }
}

/// A move on the board that it is yet to be made on.
pub(crate) struct Notation<'a, const N: usize> {
    pub tiles: &'a TileSet,
    pub board: &'a Board<N>,
    pub action: Move,
    /// Whether the letters that are played through are dots.
    pub has_dots: bool,
}

impl<const N: usize> fmt::Display for Notation<'_, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, direction)) = self.action.place() else {
            return write!(f, "-{}", tiles::Loose(self.tiles, self.action.tiles()));
        };
        let mut square = self.board.word_start(first, direction);
        write_place(f, square, direction)?;
        let word = self.board.word(first, direction, self.action.tiles());
        for at in 0..word.len() {
            if self.has_dots && self.board.get(square).is_some() {
                f.write_char('.')?;
            } else {
                tiles::write_first(f, self.tiles, word.get(at..).unwrap_or_default())?;
            }
            square = square.step(direction, 1);
        }
        Ok(())
    }
}
