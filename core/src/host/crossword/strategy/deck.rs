//! The order of the unseen tiles in one trial of a simulation.
//!
//! Two things keep luck out of the comparison of moves. The mover draws from one end and the others
//! from the other, so that each gets the same tiles whatever the moves were. And the trials come in
//! blocks that form a Latin square: each tile lies once in each place.

use std::collections::VecDeque;

use crate::{
    FnRng,
    crossword::{Move, Rules, Tile, bag::Luck, table::Table},
    random,
};

#[derive(Clone)]
pub(super) struct Deck {
    tiles: VecDeque<Tile>,
    /// Where exchanged tiles go.
    luck: Luck,
}

impl Deck {
    /// Fills the short racks of a `table` for the trial with this `number`, and gives the bag.
    pub(super) fn deal<const N: usize>(
        rules: &Rules<N>,
        table: &mut Table<N>,
        luck: Luck,
        number: u64,
    ) -> Self {
        let mut unseen = Vec::from_iter(table.rest(rules).into_iter().flat_map(|it| it.tiles()));
        let (mut places, len) = (Vec::from_iter(0..unseen.len()), unseen.len().max(1) as u64);
        let (mut block, shift) = (luck.numbered(number / len), (number % len) as usize);
        random::shuffle(&mut FnRng(|| block.next()), &mut unseen);
        random::shuffle(&mut FnRng(|| block.next()), &mut places);
        let tiles = places.iter().map(|place| unseen[(place + shift) % unseen.len()]).collect();
        let mut deck = Self { tiles, luck: block.numbered(number) };

        // A game's own deal knows how long each rack must be.
        let mut filled = table.clone();
        block.deal(rules, &mut filled);
        (0..table.players).for_each(|seat| deck.fill(table, seat, filled.seat(seat).rack.len()));
        deck
    }

    /// Makes a move that is known to be legal, and draws.
    pub(super) fn advance<const N: usize>(
        &mut self,
        rules: &Rules<N>,
        table: &mut Table<N>,
        action: &Move,
    ) {
        let seat = table.turn;
        table.apply(rules, action);
        self.fill(table, seat, rules.rack_size());
        for tile in action.tiles().filter(|_| action.is_exchange()) {
            let place = random::below(&mut FnRng(|| self.luck.next()), self.tiles.len() + 1);
            self.tiles.insert(place, tile);
        }
    }

    fn fill<const N: usize>(&mut self, table: &mut Table<N>, seat: u8, len: usize) {
        let rack = &mut table.seat_mut(seat).rack;
        while rack.len() < len
            && let Some(tile) =
                if seat == 0 { self.tiles.pop_front() } else { self.tiles.pop_back() }
        {
            rack.add(tile);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::crossword::{Rack, tile::Counts};

    /// A skewed deal would only shift a simulation's means, which no result shows.
    #[test]
    fn a_block_of_trials_deals_each_tile_equally_often_and_loses_none() {
        let (rules, luck): (Rules, _) = (Rules::standard(), Luck { key: [1, 2], used: 0 });
        let mut start = Table::EMPTY;
        start.seat_mut(0).rack = rules.rack("AEQSUV?").unwrap();
        let (unseen, mut held) = (start.rest(&rules).unwrap(), Vec::new());
        for number in 93..2 * 93 {
            let mut table = start.clone();
            let mut deck = Deck::deal(&rules, &mut table, luck, number);
            held.extend(table.seat(1).rack.tiles());
            deck.advance(&rules, &mut table, &Move::exchange(rules.rack("QV").unwrap()));
            assert_eq!(Counts::of(deck.tiles.into_iter()).0, table.rest(&rules).unwrap().0);
            assert!(table.seats().iter().map(|seat| seat.rack).map(Rack::len).eq([7, 7]));
        }
        assert_eq!(Counts::of(held.into_iter()).0, unseen.0.map(|count| 7 * count));
    }
}
