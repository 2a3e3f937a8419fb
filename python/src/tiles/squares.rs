//! A board whose letters Python can hold and change.

use std::sync::Mutex;

use super::{letter::Letter, play::CoreBoard};
use crate::value::lock;

/// What a `Board` and its `Entries` share.
pub struct Squares {
    board: CoreBoard,
    /// For each square, the letter that was handed out from it. It stays the square's letter until
    /// the square is assigned to, as an item of a list does.
    lent: Vec<Option<Letter>>,
}

impl Squares {
    pub fn new(board: CoreBoard) -> Self {
        Self { lent: board.entries().iter().map(|_| None).collect(), board }
    }

    /// The board, with every change that was made through a lent letter. Only [`set`](Self::set) may
    /// replace a letter on it.
    pub fn board(&mut self) -> &mut CoreBoard {
        for (entry, lent) in self.board.entries_mut().iter_mut().zip(&self.lent) {
            *entry = lent.as_ref().map(Letter::value).or(*entry);
        }
        &mut self.board
    }

    pub fn set(&mut self, square: usize, entry: Option<lexitile::Letter>) {
        (self.board.entries_mut()[square], self.lent[square]) = (entry, None);
    }
}

/// Each square's own letter, not a copy.
pub fn lend(squares: &Mutex<Squares>) -> Vec<Option<Letter>> {
    let Squares { board, lent } = &mut *lock(squares);
    let entries = board.entries().iter().zip(lent);
    entries.map(|(&entry, lent)| Some(lent.get_or_insert(entry?.into()).share())).collect()
}
