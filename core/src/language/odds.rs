//! The tiles that spell a word: what they are worth, and how likely they are to be drawn.

use alloc::{vec, vec::Vec};

use super::{TileKind, TileSet};

/// The ways to choose `chosen` of `all`.
fn ways(all: usize, chosen: usize) -> f64 {
    (0..chosen)
        .fold(1.0, |ways, taken| ways * all.saturating_sub(taken) as f64 / (taken + 1) as f64)
}

impl TileSet {
    /// The place among `letters` of each tile that spells them, the longest first, and its kind if
    /// the set has one.
    fn spelling<'a>(
        &'a self,
        letters: &'a [char],
    ) -> impl Iterator<Item = (usize, usize, Option<TileKind>)> {
        let mut at = 0;
        core::iter::from_fn(move || {
            let rest = letters.get(at..).filter(|rest| !rest.is_empty())?;
            let len = |kind: &TileKind| kind.letters().count();
            let fits = |kind: &&TileKind| rest.iter().copied().take(len(kind)).eq(kind.letters());
            let kind = self.kinds().iter().filter(fits).copied().max_by_key(len);
            let (start, len) = (at, kind.as_ref().map_or(1, len));
            at += len;
            Some((start, len, kind))
        })
    }

    /// The points of the tiles that spell `letters`, but for those with a bit in `blanks`.
    pub(crate) fn points_of(&self, letters: &[char], blanks: u64) -> u32 {
        let is_real = |&(at, len, _): &(usize, usize, _)| blanks >> at & ((1 << len) - 1) == 0;
        let kinds = self.spelling(letters).filter(is_real).filter_map(|(_, _, kind)| kind);
        kinds.map(|kind| u32::from(kind.points())).sum()
    }

    /// The chance that as many tiles as `letters` take, drawn from the whole set, can spell them.
    pub(crate) fn chance_of(&self, letters: &[char]) -> f64 {
        let mut needed: Vec<_> = self.spelling(letters).map(|(_, _, kind)| kind).collect();
        needed.sort_by_key(|kind| kind.map(|kind| Vec::from_iter(kind.letters())));
        // For each number of blanks, the ways to draw the other tiles for the kinds so far.
        let mut draws = vec![0.0; usize::from(self.blanks()).min(needed.len()) + 1];
        draws[0] = 1.0;
        for alike in needed.chunk_by(PartialEq::eq) {
            let in_set = alike[0].map_or(0, |kind| kind.count().into());
            for blanks in (0..draws.len()).rev() {
                let with = |own| draws[blanks - own] * ways(in_set, alike.len() - own);
                draws[blanks] = (0..=blanks.min(alike.len())).map(with).sum();
            }
        }
        let with_blanks = |(blanks, draws)| draws * ways(self.blanks().into(), blanks);
        let good: f64 = draws.into_iter().enumerate().map(with_blanks).sum();
        if good == 0.0 { 0.0 } else { good / ways(self.total(), needed.len()) }
    }
}
