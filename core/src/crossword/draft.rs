//! A move in the making, one tile at a time.

use super::{
    Direction, Error, Illegal, MAX_RACK, Move, Position, Rack, Square, Tile, moves::gathered,
};
use crate::{WordGraph, lexicon::BLANK};

/// The tiles that a player has laid, or marked for an exchange, before making the move.
///
/// It borrows nothing, so give each call the same position. Laying a tile clears the marks, and
/// marking one takes back those that were laid.
///
/// ```
/// use lexitile::{PackedLexicon, crossword::{Draft, Position, Rules, Square}};
///
/// let empty: Position<_> = Position::new(PackedLexicon::english_small(), Rules::standard());
/// let position = empty.with_rack("ACEIOU?")?;
/// let mut draft = Draft::new();
/// for (col, tile) in [(7, "C"), (8, "A"), (9, "t")] {
///     draft.lay(&position, Square { row: 7, col }, position.rules().tile(tile)?)?;
/// }
/// let play = draft.judge(&position)?;
/// assert_eq!((position.notation(&play).to_string().as_str(), play.score()), ("8H CAt", 8));
/// # Ok::<(), lexitile::crossword::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    laid: heapless::Vec<(Square, Tile), MAX_RACK>,
    marked: Rack,
}

impl Draft {
    /// A draft with no tiles, which makes a pass.
    pub const fn new() -> Self {
        Self { laid: heapless::Vec::new(), marked: Rack::EMPTY }
    }

    /// Lays a tile of the rack on an empty square. For a blank, give [`Tile::as_blank`] of its letter.
    ///
    /// # Errors
    /// [`Error::Illegal`] if the square is off the board or taken, the rack has no such tile to
    /// spare, or it is a blank with no letter.
    pub fn lay<W: WordGraph, const N: usize>(
        &mut self,
        position: &Position<W, N>,
        square: Square,
        tile: Tile,
    ) -> Result<(), Error> {
        position.rules.layout().premium(square).ok_or(Illegal::OffBoard)?;
        if position.tile(square).or(self.tile(square)).is_some() {
            return Err(Illegal::Occupied(square).into());
        }
        tile.kind_in(position.rules.tiles()).ok_or(Illegal::UnknownTile(BLANK))?;
        check_spare(position, self.laid.iter().map(|&(_, tile)| tile), tile)?;
        self.laid.push((square, tile)).map_err(|_| Illegal::TooManyTiles)?;
        self.marked = Rack::EMPTY;
        Ok(())
    }

    /// Takes back the tile that was laid on a square, if any.
    pub fn take_back(&mut self, square: Square) -> Option<Tile> {
        let tile = self.tile(square)?;
        let others = self.laid.iter().copied().filter(|&(at, _)| at != square);
        self.laid = others.fold(heapless::Vec::new(), |mut laid, other| {
            _ = laid.push(other);
            laid
        });
        Some(tile)
    }

    /// Marks a tile of the rack for an exchange.
    ///
    /// # Errors
    /// [`Illegal::NotOnRack`].
    pub fn mark<W: WordGraph, const N: usize>(
        &mut self,
        position: &Position<W, N>,
        tile: Tile,
    ) -> Result<(), Error> {
        check_spare(position, self.marked.tiles(), tile)?;
        self.marked.add(tile);
        self.laid.clear();
        Ok(())
    }

    /// Keeps a tile after all, and says whether one was marked.
    pub fn unmark(&mut self, tile: Tile) -> bool {
        self.marked.without([tile].into_iter()).map(|rest| self.marked = rest).is_ok()
    }

    /// The tile that was laid on a square, if any.
    pub fn tile(&self, square: Square) -> Option<Tile> {
        self.laid.iter().find(|&&(at, _)| at == square).map(|&(_, tile)| tile)
    }

    /// The tiles with their squares, in the order that they were laid.
    pub fn laid(&self) -> &[(Square, Tile)] {
        &self.laid
    }

    /// The tiles that are marked for an exchange.
    pub const fn marked(&self) -> Rack {
        self.marked
    }

    /// The tiles of the rack that are neither laid nor marked.
    pub fn leave<W: WordGraph, const N: usize>(&self, position: &Position<W, N>) -> Rack {
        let used = self.laid.iter().map(|&(_, tile)| tile).chain(self.marked.tiles());
        position.rack().without(used).unwrap_or_default()
    }

    /// The move with its score, whatever its words. With no tiles it is a pass.
    ///
    /// # Errors
    /// [`Error::Illegal`], with the reason.
    pub fn to_move<W: WordGraph, const N: usize>(
        &self,
        position: &Position<W, N>,
    ) -> Result<Move, Error> {
        let action = match self.laid.iter().map(|&(square, _)| square).min() {
            Some(first) => self.play_from(position, first)?,
            None => Move::exchange(self.marked),
        };
        position.table.check(&position.rules, &action).map(|()| action)
    }

    /// The move with its score, if every word of it is valid.
    ///
    /// # Errors
    /// [`Error::Illegal`], with the reason.
    pub fn judge<W: WordGraph, const N: usize>(
        &self,
        position: &Position<W, N>,
    ) -> Result<Move, Error> {
        let action = self.to_move(position)?;
        position.check_words(&action).map(|()| action)
    }

    fn play_from<W: WordGraph, const N: usize>(
        &self,
        position: &Position<W, N>,
        first: Square,
    ) -> Result<Move, Error> {
        let direction = if self.laid.iter().all(|(square, _)| square.row == first.row) {
            Direction::Across
        } else if self.laid.iter().all(|(square, _)| square.col == first.col) {
            Direction::Down
        } else {
            return Err(Illegal::NotInLine.into());
        };
        let (mut square, mut in_order) = (first, heapless::Vec::<Tile, MAX_RACK>::new());
        while in_order.len() < self.laid.len() {
            match self.tile(square) {
                Some(tile) => _ = in_order.push(tile),
                None if position.tile(square).is_none() => return Err(Illegal::Gap(square).into()),
                None => {}
            }
            square = square.step(direction, 1);
        }
        let tiles = gathered(in_order.iter().copied());
        position.table.board.fit(&position.rules, first, direction, tiles)
    }
}

/// Refuses a tile that the rack lacks once it has given up those that are `used`.
fn check_spare<W: WordGraph, const N: usize>(
    position: &Position<W, N>,
    used: impl Iterator<Item = Tile>,
    tile: Tile,
) -> Result<(), Illegal> {
    let lacking = |tile: Tile| Illegal::NotOnRack(tile.kind_in(position.rules.tiles()));
    position.rack().without(used.chain([tile])).map(drop).map_err(lacking)
}
