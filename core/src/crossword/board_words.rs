//! The words that stand on a board, and what is wrong with them.

use core::fmt::{self, Write};

use super::{Direction, Position, Square, board::Board, spelling, text::moves::write_place};
use crate::{Word, WordGraph, text::capital_letter};

/// A word on the board, which displays as `8G CAT`. See [`Position::board_words`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardWord {
    /// Its first square.
    pub start: Square,
    /// The way that it runs.
    pub direction: Direction,
    /// Its letters, in lower case.
    pub word: Word,
    /// Whether the dictionary has it.
    pub is_valid: bool,
    /// Whether a chain of tiles joins it to the centre.
    pub is_attached: bool,
}

impl fmt::Display for BoardWord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_place(f, self.start, self.direction)?;
        self.word.chars().try_for_each(|letter| f.write_char(capital_letter(letter)))
    }
}

impl<W: WordGraph, const N: usize> Position<W, N> {
    /// Every word on the board, in the order of their first squares. A lone tile is one across.
    pub fn board_words(&self) -> impl Iterator<Item = BoardWord> {
        let (board, tiles, attached) = (&self.table.board, self.rules.tiles(), self.attached());
        let both_ways = |square| [(square, Direction::Across), (square, Direction::Down)];
        self.rules.layout().squares().flat_map(both_ways).filter_map(move |(start, direction)| {
            board.get(start).filter(|_| board.word_start(start, direction) == start)?;
            let is_lone = direction == Direction::Across && !board.joins(start, Direction::Down);
            (board.joins(start, direction) || is_lone).then(|| {
                let word = board.word(start, direction, core::iter::empty());
                BoardWord {
                    start,
                    direction,
                    word: self.words.alphabet().write(spelling::letters(tiles, &word)),
                    is_valid: word.len() > 1 && spelling::is_valid(tiles, &self.words, &word),
                    is_attached: attached.get(start).is_some(),
                }
            })
        })
    }

    /// The tiles that are joined to the centre.
    fn attached(&self) -> Board<N> {
        let (board, layout, mut found) = (&self.table.board, self.rules.layout(), Board::EMPTY);
        found.set(layout.centre(), board.get(layout.centre()));
        loop {
            let before = found.len();
            for square in layout.squares() {
                if found.joins(square, Direction::Across) || found.joins(square, Direction::Down) {
                    found.set(square, board.get(square));
                }
            }
            if found.len() == before {
                return found;
            }
        }
    }
}
