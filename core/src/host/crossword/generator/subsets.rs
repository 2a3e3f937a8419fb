//! The different choices of tiles from a rack, by their number of tiles.

use std::vec::Vec;

use super::{shelf::key, tables::Tables};
use crate::{
    TileSet,
    crossword::{
        LeaveModel, MAX_RACK, Rack, Tile,
        equity::Valuer,
        leaves::Partial,
        tile::{Kinds, only},
    },
};

#[derive(Clone, Copy, Default)]
pub(super) struct Subset {
    pub key: u64,
    /// The kinds that it can supply: all of them if it has a blank.
    pub kinds: Kinds,
    /// The kinds that may make a word with it, and the kind 0 if it may be one.
    pub completions: Kinds,
    pub points: i32,
    /// What the rest of the rack adds to a move's equity.
    pub kept: i32,
    /// The places of its tiles on the rack, as bits.
    pub places: u16,
    pub len: u8,
    pub blanks: u8,
    /// The points of its dearest tile.
    pub dearest: u8,
}

#[derive(Default)]
pub(crate) struct Subsets {
    /// In an order in which each is as far from the start as its complement is from the end.
    counted: Vec<Subset>,
    partials: Vec<Partial>,
    by_len: Vec<Subset>,
    starts: [usize; MAX_RACK + 2],
    /// For each size, the completions of all its subsets.
    pub completions: [Kinds; MAX_RACK + 1],
}

/// Each place on the rack with its kind, how many equal tiles precede it, and the run of earlier
/// subsets that it extends: all of them, or for a repeat those that have its twin.
fn steps(rack: Rack) -> impl Iterator<Item = (usize, u8, usize, core::ops::Range<usize>)> {
    let (mut last, mut before, mut run, mut len) = (None, 0, 1, 1);
    rack.tiles().enumerate().map(move |(place, tile)| {
        (before, run) = if last.replace(tile) == Some(tile) { (before + 1, run) } else { (0, len) };
        len += run;
        (place, tile.kind(), before, len - 2 * run..len - run)
    })
}

impl Subsets {
    pub(super) fn count(&mut self, tables: &Tables, tiles: &TileSet, rack: Rack) {
        self.counted.clear();
        self.counted.push(Subset::default());
        for (place, kind, _, run) in steps(rack) {
            let (kinds, start) =
                (if kind == 0 { Kinds::MAX } else { only(kind) }, self.counted.len());
            let points = Tile::of(kind).points(tiles);
            self.counted.extend_from_within(run);
            for subset in &mut self.counted[start..] {
                subset.key = subset.key.wrapping_add(key(kind));
                subset.kinds |= kinds;
                subset.points += points;
                subset.dearest = subset.dearest.max(points as u8);
                subset.places |= 1 << place;
                subset.len += 1;
                subset.blanks += u8::from(kind == 0);
            }
        }
        self.completions = [0; MAX_RACK + 1];
        for subset in &mut self.counted {
            let len = usize::from(subset.len);
            subset.completions = match subset.blanks {
                0 => {
                    tables.shelf(len + 1).completions(subset.key) & !1
                        | Kinds::from(tables.shelf(len).may_have(subset.key))
                }
                1 => !1 | Kinds::from(tables.shelf(len).completions(subset.key) != 0),
                _ => Kinds::MAX,
            };
            self.completions[len] |= subset.completions;
        }
    }

    /// Gives each subset its `kept`. A `model` gives the same values as `valuer`, sooner.
    pub(super) fn value<const N: usize>(
        &mut self,
        rack: Rack,
        valuer: &Valuer<'_, N>,
        model: Option<&LeaveModel>,
    ) {
        let leave = |subset: &Subset| rack.at_places((!subset.places).into());
        let Some(model) = model else {
            return self
                .counted
                .iter_mut()
                .for_each(|subset| subset.kept = valuer.kept(leave(subset)));
        };
        self.partials.clear();
        self.partials.push(model.start());
        for (_, kind, before, run) in steps(rack) {
            let start = self.partials.len();
            self.partials.extend_from_within(run);
            self.partials[start..]
                .iter_mut()
                .for_each(|partial| *partial = model.add(*partial, kind, before));
        }
        let pairs = self.counted.iter_mut().zip(self.partials.iter().rev());
        pairs.for_each(|(subset, rest)| subset.kept = model.finish(rest).0);
        for at in [0, self.counted.len() - 1] {
            self.counted[at].kept = valuer.kept(leave(&self.counted[at]));
        }
    }

    /// Makes [`of_len`](Self::of_len) ready.
    pub(super) fn sort(&mut self) {
        let mut ends = [0; MAX_RACK + 2];
        self.counted.iter().for_each(|subset| ends[usize::from(subset.len)] += 1);
        (1..ends.len()).for_each(|len| ends[len] += ends[len - 1]);
        self.by_len.resize(self.counted.len(), Subset::default());
        for subset in &self.counted {
            let end = &mut ends[usize::from(subset.len)];
            *end -= 1;
            self.by_len[*end] = *subset;
        }
        self.starts = ends;
    }

    #[inline]
    pub(super) fn of_len(&self, len: usize) -> &[Subset] {
        &self.by_len[self.starts[len]..self.starts[len + 1]]
    }
}
