//! The best moves without the rest: spans are taken in falling order of a bound, until none can win.

use core::hint::select_unpredictable;
use std::vec::Vec;

use super::{
    frame,
    holes::Holes,
    ranking::NOTHING,
    sieve::sieves,
    spans::{self, Span},
    state::Generator,
    subsets::{Subset, Subsets},
    tables::Tables,
};
use crate::{
    Lexicon,
    crossword::{Equity, LeaveValues, Leaves, MAX_RACK, Move, Position, equity::Valuer},
};

const POINT: i32 = Equity::POINT;

/// The most that some subsets of one size add to a span, for each word factor.
#[derive(Clone, Copy)]
struct Bound {
    up_to_triple: [i32; 3],
    most_points: i32,
}

impl Bound {
    const NONE: Self = Self { up_to_triple: [NOTHING; 3], most_points: 0 };

    #[inline]
    fn add(&mut self, points: i32, worth: i32) {
        for (most, factor) in self.up_to_triple.iter_mut().zip(1..) {
            *most = (*most).max(factor * POINT * points + worth);
        }
        self.most_points = self.most_points.max(points);
    }

    #[inline]
    fn with_factor(&self, factor: i32) -> i32 {
        match self.up_to_triple.get(factor as usize - 1) {
            Some(&most) => most,
            None => self.up_to_triple[2] + (factor - 3) * POINT * self.most_points,
        }
    }
}

/// For each number of holes: the bound for a span that holds no tiles, where only subsets that are
/// words count, and for one that holds some.
fn bounds(subsets: &Subsets, holes: &Holes, tiles: usize) -> [[Bound; 2]; MAX_RACK + 1] {
    let mut bounds = [[Bound::NONE; 2]; MAX_RACK + 1];
    for (len, [alone, through]) in bounds.iter_mut().enumerate().take(tiles + 1).skip(1) {
        for subset in subsets.of_len(len) {
            let worth = subset.kept + holes.bonuses[len] * POINT;
            through.add(subset.points, worth);
            alone.add(
                subset.points,
                select_unpredictable(subset.completions & 1 == 1, worth, NOTHING),
            );
        }
    }
    bounds
}

impl Generator {
    /// The best `limit` moves, best first: by equity, or without `leaves` the plays by score.
    pub(crate) fn best<const N: usize>(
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
    pub(crate) fn top<const N: usize>(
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
        let Self { holes, runs, subsets, words: [words, ..], ranking, queue, spans, .. } = self;
        let tiles = position.rack().len();
        let (bounds, spans) = (
            bounds(subsets, holes, tiles),
            spans::spans(holes, tiles, &subsets.completions, spans),
        );
        queue.fill(spans.iter().map(|&Span { sums, word_factor, .. }| {
            let bound = &bounds[sums.holes()][usize::from(sums.has_tiles())];
            (sums.certain(word_factor) + sums.extra(word_factor)) * POINT
                + bound.with_factor(word_factor)
        }));

        // The spans that take the whole rack lead, and few have a word. Asking for all at once is quicker.
        let whole = subsets.of_len(tiles)[0];
        let has_no_word = |span: &Span| {
            let (shelf, key) =
                (tables.shelf(span.sums.len()), span.sums.key.wrapping_add(whole.key));
            match whole.blanks {
                0 => !shelf.may_have(key),
                blanks => (blanks == 1) & (shelf.completions(key) == 0),
            }
        };
        for sieve in sieves(spans, |span| span.sums.holes() == tiles) {
            sieve.and(has_no_word).indices().for_each(|span| queue.strike(span));
        }

        let mut found = Vec::new();
        while let Some(span) = queue.next(ranking.floor).map(|span| &spans[span]) {
            if !runs.allow(&tables.trigrams, holes, span) {
                continue;
            }
            let (needed, tight) =
                (ranking.floor - span.points(holes) * POINT, span.tightest(holes));
            let (most, spare) = (span.sums.extra(span.word_factor), span.spare_factors(holes));
            let may_win = |subset: &Subset| {
                let extra = most.min(spare * i32::from(subset.dearest));
                ((span.word_factor * subset.points + extra) * POINT + subset.kept >= needed)
                    & (subset.kinds & tight != 0)
            };
            found.clear();
            words.ask(tables, span, subsets.of_len(span.sums.holes()), may_win);
            words.fill(tables, span);
            words.collect(tables, span, &mut found);
            frame::each_play(holes, span, &found, |play, kept| {
                ranking.consider(play.score() * POINT + kept, play)
            });
        }
    }
}
