//! The best moves so far.

use core::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::crossword::{Equity, LeaveValues, Move, equity::Valuer};

/// Below any equity, and safe to add to.
pub(super) const NOTHING: i32 = i32::MIN / 2;

#[derive(Default)]
pub(super) struct Ranking {
    best: BinaryHeap<(Reverse<Equity>, Move)>,
    limit: usize,
    /// The least equity that can still be among the best.
    pub floor: i32,
}

impl Ranking {
    pub(super) fn start(&mut self, limit: usize) {
        self.best.clear();
        (self.limit, self.floor) = (limit, NOTHING / 2);
    }

    #[inline]
    pub(super) fn consider(&mut self, equity: i32, action: Move) {
        if equity >= self.floor {
            self.best.push((Reverse(Equity(equity)), action));
            if self.best.len() > self.limit {
                self.best.pop();
            }
            if self.best.len() == self.limit {
                self.floor = self.best.peek().map_or(-NOTHING, |(Reverse(worst), _)| worst.0);
            }
        }
    }

    /// Takes out the worst move that is left.
    pub(super) fn pop(&mut self) -> Option<(Move, Equity)> {
        self.best.pop().map(|(Reverse(equity), action)| (action, equity))
    }
}

impl<'a, const N: usize> Valuer<'a, N> {
    /// The leave values that count here, which is while the bag has tiles.
    pub(crate) fn leaves(&self) -> Option<&'a dyn LeaveValues> {
        self.leaves.filter(|_| self.others.is_none())
    }

    /// The pass and every exchange.
    pub(crate) fn scoreless_moves(&self) -> impl Iterator<Item = Move> + use<N> {
        let most = self.most_to_exchange;
        self.rack.subsets().filter(move |tiles| tiles.len() <= most).map(Move::exchange)
    }
}
