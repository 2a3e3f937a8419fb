//! The best moves without the rest: spans are taken in falling order of a bound, until none can win.

use core::cmp::Reverse;
use std::{collections::BinaryHeap, vec::Vec};

use super::{
    Leaves,
    generator::{Frame, Generator, each_word, select},
    holes::Span,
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
/// Below any equity, and safe to add to.
const NOTHING: i32 = i32::MIN / 2;

/// The best moves so far, and the spans that may hold better ones.
#[derive(Default)]
pub(super) struct Ranking {
    best: BinaryHeap<(Reverse<Equity>, Move)>,
    limit: usize,
    /// The least equity that can still be among the best.
    floor: i32,
    /// Each with its bound, and the next in its step.
    spans: Vec<(Span, i32, u16)>,
    likely: Vec<u32>,
}

impl Ranking {
    #[inline]
    fn consider(&mut self, equity: i32, action: Move) {
        if equity >= self.floor {
            self.best.push((Reverse(Equity(equity)), action));
            if self.best.len() > self.limit {
                self.best.pop();
            }
            if self.best.len() == self.limit {
                self.floor = self.best.peek().map_or(i32::MAX, |(Reverse(worst), _)| worst.0);
            }
        }
    }
}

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

/// For each number of holes: the bound with tiles to play through, and without, where only subsets
/// that are words count.
fn bounds(tables: &Tables, subsets: &Subsets, tiles: usize) -> [[Bound; 2]; MAX_RACK + 1] {
    let mut bounds = [[Bound::NONE; 2]; MAX_RACK + 1];
    for (len, [through, alone]) in bounds.iter_mut().enumerate().take(tiles + 1).skip(1) {
        let shelf = tables.shelf(len);
        for subset in subsets.of_len(len) {
            through.add(subset, true);
            alone.add(
                subset,
                match subset.blanks {
                    0 => shelf.may_have(subset.key),
                    1 => shelf.completions(subset.key) != 0,
                    _ => true,
                },
            );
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
    ) -> impl Iterator<Item = (Move, Equity)> + use<N> {
        self.rank(position, limit, leaves);
        let best = core::mem::take(&mut self.ranking.best).into_sorted_vec();
        best.into_iter().map(|(Reverse(equity), action)| (action, equity))
    }

    /// The move with the top equity, of which there is always one.
    pub(super) fn top<const N: usize>(
        &mut self,
        position: &Position<Lexicon, N>,
        leaves: &Leaves,
    ) -> (Move, Equity) {
        self.rank(position, 1, Some(leaves));
        self.ranking
            .best
            .pop()
            .map_or((Move::PASS, Equity(0)), |(Reverse(equity), action)| (action, equity))
    }

    fn rank<const N: usize>(
        &mut self,
        position: &Position<Lexicon, N>,
        limit: usize,
        leaves: Option<&Leaves>,
    ) {
        let valuer = Valuer::new(
            &position.rules,
            &position.table,
            leaves.map(|leaves| leaves as &dyn LeaveValues),
        );
        self.ranking.best.clear();
        (self.ranking.limit, self.ranking.floor) = (limit, NOTHING / 2);
        let Some(tables) = self.survey(position) else {
            let mut consider =
                |action: Move| self.ranking.consider(valuer.equity(&action).0, action);
            position.each_play(&mut consider);
            return valuer.scoreless_moves().filter(|_| leaves.is_some()).for_each(consider);
        };
        let rack = position.rack();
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
        let Self { holes, subsets, ranking, .. } = self;
        let (mut spans, mut likely) =
            (core::mem::take(&mut ranking.spans), core::mem::take(&mut ranking.likely));
        let (tiles, mut steps) = (position.rack().len(), [NO_SPAN; STEPS]);
        let bounds = bounds(tables, subsets, tiles);
        spans.clear();
        holes.each_span(&position.rules, tiles, |span| {
            let bound = &bounds[usize::from(span.holes)][usize::from(span.len == span.holes)];
            let bound = (span.points + span.extra) * POINT + bound.with_factor(span.word_factor);
            let step = &mut steps[(bound / STEP).clamp(0, STEPS as i32 - 1) as usize];
            spans.push((span, bound, core::mem::replace(step, spans.len() as u16)));
        });

        for (step, &first) in steps.iter().enumerate().rev() {
            if step + 1 < STEPS && (step as i32 + 1) * STEP <= ranking.floor {
                break;
            }
            let mut next = first;
            while let Some((span, bound, after)) = spans.get(usize::from(next)) {
                next = *after;
                if *bound < ranking.floor {
                    continue;
                }
                let (shelf, subsets) =
                    (tables.shelf(span.len.into()), subsets.of_len(span.holes.into()));
                let needed = ranking.floor - (span.points + span.extra) * POINT;
                let is_likely = |subset: &Subset| {
                    (span.word_factor * POINT * subset.points + subset.kept >= needed)
                        & ((subset.blanks > 0) | shelf.may_have(span.key.wrapping_add(subset.key)))
                };
                let likely = select(subsets, &mut likely, is_likely);
                if likely.is_empty() {
                    continue;
                }
                let frame = Frame::new(holes, span);
                for subset in likely.iter().map(|&at| &subsets[at as usize]) {
                    if frame.may_take(subset, ranking.floor) {
                        each_word(shelf, tables.letters, span.key, subset, |word, blanks| {
                            if frame.may_fit(word) {
                                frame.each_play(word, blanks, |play| {
                                    ranking.consider(play.score() * POINT + subset.kept, play)
                                });
                            }
                        });
                    }
                }
            }
        }
        (ranking.spans, ranking.likely) = (spans, likely);
    }
}
