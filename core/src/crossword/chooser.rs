//! The bots' search for a move, which runs anywhere.

use core::{cmp::Reverse, task::Poll};

use super::{
    Equity, LeaveValues, MAX_RACK, Move, Position, Rack, Rules, Search, Style,
    equity::{Valuer, with_leave},
    table::Table,
};
use crate::WordGraph;

/// A search for the best move, which runs in slices. It takes about 4 KB.
///
/// With leave values it is the `strong` bot, and without them `greedy`. A [`Style`] gives the
/// gentle bots. It borrows nothing, so give each call the same position.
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
    /// play with the top score, or else the largest exchange, or else the pass. While it has a
    /// play, it never ends a game that it would lose by exchanging or passing.
    pub fn resume<W: WordGraph>(
        &mut self,
        position: &Position<W, N>,
        leaves: Option<&dyn LeaveValues>,
        steps: u32,
    ) -> Poll<Move> {
        self.advance(position, leaves, steps, |_, equity, _| Some(equity))
    }

    /// [`resume`](Self::resume) for a bot of any [`Style`]. Give each call the same one.
    pub fn resume_in<W: WordGraph>(
        &mut self,
        style: &Style<'_>,
        position: &Position<W, N>,
        steps: u32,
    ) -> Poll<Move> {
        self.advance(position, style.leaves, steps, |play, equity, to_beat| {
            style.appeal(position, play, equity, to_beat)
        })
    }

    /// `appeal` is [`Style::appeal`]. It is a parameter so that `resume` links none of that.
    #[inline]
    fn advance<W: WordGraph>(
        &mut self,
        position: &Position<W, N>,
        leaves: Option<&dyn LeaveValues>,
        steps: u32,
        appeal: impl Fn(&Move, Equity, Equity) -> Option<Equity>,
    ) -> Poll<Move> {
        let (valuer, best) =
            (Valuer::new(&position.rules, &position.table, leaves), &mut self.best);
        let ceilings =
            self.ceilings.get_or_insert_with(|| Self::weigh_leaves(position, &valuer, best));
        core::task::ready!(self.search.resume(position, steps, |play| {
            let ceiling = ceilings.get(play.tiles().count()).copied().unwrap_or(i32::MAX);
            let to_beat = to_beat(best);
            if with_leave(&play, ceiling) >= to_beat
                && let Some(appeal) = appeal(&play, valuer.equity(&play), to_beat)
            {
                keep_better(best, appeal, play);
            }
        }));
        Poll::Ready(
            self.best.map_or_else(|| last_resort(&position.rules, &position.table), |best| best.1),
        )
    }

    /// Finds the ceilings, and on the way the best exchange or pass.
    #[inline(never)]
    fn weigh_leaves<W>(
        position: &Position<W, N>,
        valuer: &Valuer<'_, N>,
        best: &mut Option<Ranked>,
    ) -> [i32; MAX_RACK + 1] {
        let mut ceilings = [i32::MIN; MAX_RACK + 1];
        for spent in valuer.rack.subsets() {
            let action = Move::exchange(spent);
            let equity = valuer.equity(&action);
            if let Some(ceiling) = ceilings.get_mut(spent.len()) {
                *ceiling = equity.0.max(*ceiling);
            }
            if valuer.leaves.is_some()
                && spent.len() <= valuer.most_to_exchange
                && equity >= to_beat(best)
                && !position.gives_up(&action)
            {
                keep_better(best, equity, action);
            }
        }
        ceilings
    }
}

/// The better of two is the smaller.
pub(crate) type Ranked = (Reverse<Equity>, Move);

pub(crate) fn to_beat(best: &Option<Ranked>) -> Equity {
    best.as_ref().map_or(Equity(i32::MIN), |best| best.0.0)
}

pub(crate) fn keep_better(best: &mut Option<Ranked>, equity: Equity, action: Move) {
    let ranked = (Reverse(equity), action);
    if best.as_ref().is_none_or(|best| ranked < *best) {
        *best = Some(ranked);
    }
}

/// What a bot that looks only at scores does when it has no play.
pub(crate) fn last_resort<const N: usize>(rules: &Rules<N>, table: &Table<N>) -> Move {
    Move::exchange(Rack::of(
        table.rack().tiles().take(rules.most_to_exchange(table.bag_len(rules))),
    ))
}

impl<W, const N: usize> Position<W, N> {
    /// Whether a move lays no tile, and so ends a game that its player loses.
    pub(crate) fn gives_up(&self, action: &Move) -> bool {
        let may_end = action.place().is_none() && self.table.stalls(&self.rules, true);
        may_end
            && self.final_scores(action).is_some_and(|scores| {
                scores.iter().take(self.table.players.into()).any(|&other| other > scores[0])
            })
    }
}

impl<W: WordGraph, const N: usize> Position<W, N> {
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
