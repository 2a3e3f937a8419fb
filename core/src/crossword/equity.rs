//! What a move is worth beyond its score, and the search for the best one.

use core::{cmp::Reverse, fmt, task::Poll};

use super::{MAX_RACK, Move, Position, Rack, Rules, Search, table::Table};
use crate::WordGraph;

/// What a move is worth, in hundredths of a point. It displays in points, as `-12.50`.
///
/// The figures that lexitile gives may improve between releases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Equity(pub i32);

impl Equity {
    /// One point.
    pub const POINT: i32 = 100;
}

impl fmt::Display for Equity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, size) = (if self.0 < 0 { "-" } else { "" }, self.0.unsigned_abs());
        write!(f, "{sign}{}.{}{}", size / 100, size / 10 % 10, size % 10)
    }
}

/// What the tiles that a player keeps are worth.
pub trait LeaveValues {
    /// How much more than usual a player can expect to score after keeping these.
    fn value(&self, leave: Rack) -> Equity;
}

/// A pass keeps the rack, but a bot that valued it so would wait for ever with good tiles.
const PASS: i32 = -50 * Equity::POINT;
/// Beyond the tiles' own points, what it costs not to go out once the bag is empty.
const STAYING_IN: i32 = 10;

/// How to value the moves of one position.
#[derive(Clone, Copy)]
pub(crate) struct Valuer<'a, const N: usize> {
    rules: &'a Rules<N>,
    /// With none, a move is worth its score.
    pub(crate) leaves: Option<&'a dyn LeaveValues>,
    pub(crate) rack: Rack,
    /// Once the bag is empty, the points on the other racks.
    pub(crate) others: Option<i32>,
    pub most_to_exchange: usize,
}

impl<'a, const N: usize> Valuer<'a, N> {
    pub(crate) fn new(
        rules: &'a Rules<N>,
        table: &Table<N>,
        leaves: Option<&'a dyn LeaveValues>,
    ) -> Self {
        let in_bag = table.bag_len(rules);
        let unseen_points = || table.unseen(rules).tiles().map(|tile| rules.points(tile)).sum();
        Self {
            rules,
            leaves,
            rack: table.rack(),
            others: (in_bag == 0 && leaves.is_some()).then(unseen_points),
            most_to_exchange: rules.most_to_exchange(in_bag),
        }
    }

    /// What keeping these tiles adds to a score, in hundredths.
    pub(crate) fn kept(&self, leave: Rack) -> i32 {
        match (self.leaves, self.others) {
            (None, _) => 0,
            (Some(_), None) if leave == self.rack => PASS,
            (Some(leaves), None) => leaves.value(leave).0,
            (Some(_), Some(others)) if leave.is_empty() => 2 * others * Equity::POINT,
            (Some(_), Some(_)) => {
                -(2 * leave.points(self.rules.tiles()) + STAYING_IN) * Equity::POINT
            }
        }
    }

    pub(crate) fn equity(&self, action: &Move) -> Equity {
        let leave = self.rack.without(action.tiles()).unwrap_or_default();
        with_leave(action, self.kept(leave))
    }
}

/// A search for the best move, which runs in slices. It takes about 4 KB.
///
/// With leave values it is the `strong` bot, and without them `greedy`. It borrows nothing, so give
/// each call the same position.
///
/// ```
/// use core::task::Poll;
/// use lexitile::{PackedLexicon, crossword::{Chooser, LeaveModel, Position, Rules}};
///
/// let empty: Position<_> = Position::new(PackedLexicon::english_small(), Rules::standard());
/// let position = empty.with_rack("AEGLLRY")?;
/// let mut chooser = Chooser::new();
/// let best = loop {
///     if let Poll::Ready(best) = chooser.resume(&position, Some(&LeaveModel::ENGLISH), 50) {
///         break best;
///     }
///     // A device would answer its buttons here.
/// };
/// assert_eq!(best.tiles().count(), 7);
/// # Ok::<(), lexitile::crossword::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use = "a search does nothing until it is resumed"]
pub struct Chooser<const N: usize = 15> {
    best: Option<Ranked>,
    /// For each number of tiles laid, the most that the leave can add. Few plays then need a value.
    ceilings: Option<[i32; MAX_RACK + 1]>,
    search: Search<N>,
}

impl<const N: usize> Chooser<N> {
    /// A search that has not begun.
    #[inline(always)]
    pub const fn new() -> Self {
        Self { best: None, ceilings: None, search: Search::new() }
    }

    /// Begins again, for any position, without building another search on the stack.
    pub const fn restart(&mut self) {
        (self.best, self.ceilings) = (None, None);
        self.search.restart();
    }

    /// Takes up to `steps` of [`Search`]'s steps, and gives the best move once it is known.
    ///
    /// Of moves with the same equity it is the first in [`Move`]'s order. Without `leaves` it is the
    /// play with the top score, or else the largest exchange, or else the pass.
    pub fn resume<W: WordGraph>(
        &mut self,
        position: &Position<W, N>,
        leaves: Option<&dyn LeaveValues>,
        steps: u32,
    ) -> Poll<Move> {
        let (valuer, best) =
            (Valuer::new(&position.rules, &position.table, leaves), &mut self.best);
        let ceilings = self.ceilings.get_or_insert_with(|| Self::weigh_leaves(&valuer, best));
        core::task::ready!(self.search.resume(position, steps, |play| {
            let ceiling = ceilings.get(play.tiles().count()).copied().unwrap_or(i32::MAX);
            if best.as_ref().is_none_or(|best| with_leave(&play, ceiling) >= best.0.0) {
                keep_better(best, valuer.equity(&play), play);
            }
        }));
        Poll::Ready(
            self.best.map_or_else(|| last_resort(&position.rules, &position.table), |best| best.1),
        )
    }

    /// Finds the ceilings, and on the way the best exchange or pass.
    #[inline(never)]
    fn weigh_leaves(valuer: &Valuer<'_, N>, best: &mut Option<Ranked>) -> [i32; MAX_RACK + 1] {
        let mut ceilings = [i32::MIN; MAX_RACK + 1];
        for spent in valuer.rack.subsets() {
            let action = Move::exchange(spent);
            let equity = valuer.equity(&action);
            if let Some(ceiling) = ceilings.get_mut(spent.len()) {
                *ceiling = equity.0.max(*ceiling);
            }
            if valuer.leaves.is_some() && spent.len() <= valuer.most_to_exchange {
                keep_better(best, equity, action);
            }
        }
        ceilings
    }
}

/// The better of two is the smaller.
type Ranked = (Reverse<Equity>, Move);

fn keep_better(best: &mut Option<Ranked>, equity: Equity, action: Move) {
    let ranked = (Reverse(equity), action);
    if best.as_ref().is_none_or(|best| ranked < *best) {
        *best = Some(ranked);
    }
}

/// A move's equity, if its leave is worth `kept`.
#[inline]
fn with_leave(action: &Move, kept: i32) -> Equity {
    Equity(action.score().saturating_mul(Equity::POINT).saturating_add(kept))
}

/// What a bot that looks only at scores does when it has no play.
pub(crate) fn last_resort<const N: usize>(rules: &Rules<N>, table: &Table<N>) -> Move {
    Move::exchange(Rack::of(
        table.rack().tiles().take(rules.most_to_exchange(table.bag_len(rules))),
    ))
}

impl<W: WordGraph, const N: usize> Position<W, N> {
    /// A move's score, plus what `leaves` say of the tiles that it keeps. A pass is worth -50.
    ///
    /// Once the bag is empty, going out adds twice the unseen tiles' points instead, and any other
    /// move loses 10 and twice the points that it keeps.
    pub fn equity(&self, action: &Move, leaves: &dyn LeaveValues) -> Equity {
        Valuer::new(&self.rules, &self.table, Some(leaves)).equity(action)
    }

    /// The move that a [`Chooser`] gives, found in one go.
    #[inline(never)] // The search should leave the stack afterwards.
    pub fn best_move(&self, leaves: Option<&dyn LeaveValues>) -> Move {
        let mut chooser = Chooser::new();
        loop {
            if let Poll::Ready(best) = chooser.resume(self, leaves, u32::MAX) {
                return best;
            }
        }
    }
}
