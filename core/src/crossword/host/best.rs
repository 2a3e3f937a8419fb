//! The best moves without the rest: spans are taken in falling order of a bound, until none can win.

use std::vec::Vec;

use super::{
    Leaves, frame,
    generator::Generator,
    ranking::NOTHING,
    subsets::{Subset, Subsets},
    tables::Tables,
};
use crate::{
    Lexicon,
    crossword::{Equity, LeaveValues, MAX_RACK, Move, Position, equity::Valuer},
};

const POINT: i32 = Equity::POINT;
/// Spans are sorted only roughly, into this many steps of two points each.
const STEPS: usize = 64;
const STEP: i32 = 2 * POINT;
const NO_SPAN: u16 = u16::MAX;

/// The most that some subsets of one size add to a span, for each word factor.
#[derive(Clone, Copy)]
struct Bound {
    up_to_triple: [i32; 3],
    most_points: i32,
}

impl Bound {
    const NONE: Self = Self { up_to_triple: [NOTHING; 3], most_points: 0 };

    #[inline]
    fn add(&mut self, subset: &Subset, counts: bool) {
        let kept = if counts { subset.kept } else { NOTHING };
        for (most, factor) in self.up_to_triple.iter_mut().zip(1..) {
            *most = (*most).max(factor * POINT * subset.points + kept);
        }
        self.most_points = self.most_points.max(subset.points);
    }

    #[inline]
    fn with_factor(&self, factor: i32) -> i32 {
        self.up_to_triple[factor.clamp(1, 3) as usize - 1]
            + (factor - 3).max(0) * POINT * self.most_points
    }
}

/// For each number of holes: the bound for a span that holds tiles, and for one that holds none,
/// where only subsets that are words count.
fn bounds(subsets: &Subsets, tiles: usize) -> [[Bound; 2]; MAX_RACK + 1] {
    let mut bounds = [[Bound::NONE; 2]; MAX_RACK + 1];
    for (len, [through, alone]) in bounds.iter_mut().enumerate().take(tiles + 1).skip(1) {
        for subset in subsets.of_len(len) {
            through.add(subset, true);
            alone.add(subset, subset.completions & 1 == 1);
        }
    }
    bounds
}

impl Generator {
    /// The best `limit` moves, best first: by equity, or without `leaves` the plays by score.
    pub(super) fn best<const N: usize>(
        &mut self,
        position: &Position<Lexicon, N>,
        limit: usize,
        leaves: Option<&Leaves>,
    ) -> Vec<(Move, Equity)> {
        self.rank(position, limit, leaves);
        let mut best = Vec::from_iter(core::iter::from_fn(|| self.ranking.pop()));
        best.reverse();
        best
    }

    /// The move with the top equity, of which there is always one.
    pub(super) fn top<const N: usize>(
        &mut self,
        position: &Position<Lexicon, N>,
        leaves: &Leaves,
    ) -> (Move, Equity) {
        self.rank(position, 1, Some(leaves));
        self.ranking.pop().unwrap_or((Move::PASS, Equity(0)))
    }

    fn rank<const N: usize>(
        &mut self,
        position: &Position<Lexicon, N>,
        limit: usize,
        leaves: Option<&Leaves>,
    ) {
        let values = leaves.map(|leaves| leaves as &dyn LeaveValues);
        let (valuer, rack) =
            (Valuer::new(&position.rules, &position.table, values), position.rack());
        self.ranking.start(limit);
        let Some(tables) = self.survey(position) else {
            let mut consider =
                |action: Move| self.ranking.consider(valuer.equity(&action).0, action);
            position.each_play(&mut consider);
            return valuer.scoreless_moves().filter(|_| leaves.is_some()).for_each(consider);
        };
        if leaves.is_some() {
            self.subsets.value(rack, &valuer, valuer.leaves().and(leaves).and_then(Leaves::model));
        }
        self.subsets.sort();
        self.rank_plays(position, tables);
        for len in (0..=rack.len().min(valuer.most_to_exchange)).filter(|_| leaves.is_some()) {
            for subset in self.subsets.of_len(len) {
                if subset.kept >= self.ranking.floor {
                    self.ranking.consider(
                        subset.kept,
                        Move::exchange(rack.at_places(subset.places.into())),
                    );
                }
            }
        }
    }

    fn rank_plays<const N: usize>(&mut self, position: &Position<Lexicon, N>, tables: &Tables) {
        let Self { holes, subsets, words, ranking, spans, room, .. } = self;
        let (tiles, mut steps) = (position.rack().len(), [NO_SPAN; STEPS]);
        let (bounds, spans) =
            (bounds(subsets, tiles), holes.spans(tiles, &subsets.completions, spans));
        for (span, at) in spans.iter_mut().zip(0..) {
            let bound = &bounds[usize::from(span.holes)][usize::from(span.len == span.holes)];
            span.bound =
                (holes.points(span) + span.extra()) * POINT + bound.with_factor(span.word_factor);
            let step = &mut steps[(span.bound / STEP).clamp(0, STEPS as i32 - 1) as usize];
            span.next = core::mem::replace(step, at);
        }
        for (step, &first) in steps.iter().enumerate().rev() {
            if step + 1 < STEPS && (step as i32 + 1) * STEP <= ranking.floor {
                break;
            }
            let mut next = first;
            while let Some(span) = spans.get(usize::from(next)) {
                next = span.next;
                if span.bound < ranking.floor {
                    continue;
                }
                let (needed, tight) =
                    (ranking.floor - holes.points(span) * POINT, holes.tightest(span));
                let (most, spare) = (span.extra(), holes.spare_factors(span));
                let may_win = |subset: &Subset| {
                    let extra = most.min(spare * i32::from(subset.dearest));
                    ((span.word_factor * subset.points + extra) * POINT + subset.kept >= needed)
                        & (subset.kinds & tight != 0)
                };
                words.found.clear();
                words.find(tables, span, subsets.of_len(span.holes.into()), may_win);
                frame::each_play(holes, span, &words.found, room, |play, kept| {
                    ranking.consider(play.score() * POINT + kept, play)
                });
            }
        }
    }
}
