//! The chance to win a game that has not ended.
//!
//! The standard game has a small network, which has learned from self-play:
//!
//! 1. `facts` lists what is true just after a move: the bag's size, the tiles that each player
//!    kept, and those that are left. `footholds` adds every place where a word could join the board.
//! 2. `network` adds up a row of weights for each fact, and gets a curve from the lead to the chance.
//!    The curve's middle says who will gain. Its steepness says how much luck is left.
//!
//! Tiles that were just drawn are no facts, so their luck adds no noise to a simulation.
//! `train` makes the weights. Every other game has a formula, which knows only the lead and the leaves.

mod facts;
mod family;
mod footholds;
mod logistic;
mod network;
mod train;

pub(super) use self::logistic::{logistic, luck_left};
use self::{facts::Reader, network::Curve};
use crate::{
    Lexicon,
    crossword::{Leaves, MAX_PLAYERS, Position, Rack, table::Table},
    host::crossword::generator::state::Generator,
};

/// The points that having the turn is worth in the formula.
const TURN: f32 = 19.0;

/// The chances of the player who is to move in a position, in the games that may follow from it.
pub(super) struct Chances<'a, const N: usize> {
    position: &'a Position<Lexicon, N>,
    /// For a game that the network knows.
    reader: Option<Reader<'a, N>>,
}

impl<'a, const N: usize> Chances<'a, N> {
    /// The generator's tables must have been built.
    pub(super) fn new(position: &'a Position<Lexicon, N>, leaves: &'a Leaves) -> Self {
        Self { position, reader: Reader::new(position, leaves) }
    }

    /// The first seat's chance at a `table`, where each player `kept` these tiles at their last turn.
    ///
    /// `leads` are that seat's lead in points, without and with what the kept tiles are worth.
    pub(super) fn at(
        &self,
        generator: &mut Generator,
        (table, kept): (&Table<N>, &[Rack; MAX_PLAYERS]),
        [lead, with_leaves]: [f32; 2],
    ) -> f32 {
        let has_turn = table.turn == 0;
        let Some(reader) = &self.reader else {
            let luck = luck_left(self.position.rules.tiles().total() - table.board.len());
            return logistic((with_leaves + if has_turn { TURN } else { -TURN }) / luck);
        };
        let curve = Curve::built_in(&reader.read(generator, table, [kept[0], kept[1]]));
        if has_turn { curve.chance(lead) } else { 1.0 - curve.chance(-lead) }
    }
}
