//! The state of the annealing in `hide`: a grid, the words that it should or should not have, and
//! the cost of each. A change of a cell or two traces only the words that it can affect.

use rand_core::Rng;

use crate::{Face, Grid, random};

/// The most cells to try for one word. Only a word of very few distinct letters needs more.
const FUEL: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Change {
    Swap(usize, usize),
    Set(usize, Face),
}

impl Change {
    /// Makes the change, and returns the one that undoes it.
    pub(super) fn apply(self, faces: &mut [Face]) -> Self {
        match self {
            Self::Swap(a, b) => {
                faces.swap(a, b);
                self
            }
            Self::Set(cell, face) => Self::Set(cell, core::mem::replace(&mut faces[cell], face)),
        }
    }
}

/// A face's place among all those that the grid may show.
type Kind = usize;

/// A kind as one bit of a set. Kinds 64 apart share a bit, which only costs needless tracing.
fn bit(kind: Kind) -> u64 {
    1 << (kind % 64)
}

/// A word that should be on the grid, or that should not.
struct Target {
    is_wanted: bool,
    /// Its faces, forwards and backwards.
    ways: [Vec<Kind>; 2],
    kinds: u64,
    cost: usize,
}

/// Sets of cells, as bits.
struct Cells {
    touching: Vec<u64>,
    of_kind: Vec<u64>,
    kinds: Vec<Kind>,
}

impl Cells {
    fn set(&mut self, cell: usize, kind: Kind) {
        self.of_kind[self.kinds[cell]] &= !(1 << cell);
        self.of_kind[kind] |= 1 << cell;
        self.kinds[cell] = kind;
    }

    /// How much of the start of `word` can be traced.
    fn reach(&self, word: &[Kind], work: &mut usize) -> usize {
        let mut fuel = FUEL;
        let reach = self.reach_from(word, u64::MAX, u64::MAX, &mut fuel);
        *work += 1 + FUEL - fuel;
        reach
    }

    fn reach_from(&self, word: &[Kind], next: u64, free: u64, fuel: &mut usize) -> usize {
        let Some((&kind, rest)) = word.split_first() else { return 0 };
        let (mut choices, mut best) = (next & free & self.of_kind[kind], 0);
        while choices != 0 && best < word.len() && *fuel > 0 {
            let cell = choices.trailing_zeros() as usize;
            (choices, *fuel) = (choices & (choices - 1), *fuel - 1);
            best = best.max(1 + self.reach_from(rest, self.touching[cell], free ^ 1 << cell, fuel));
        }
        best
    }

    /// A wanted word costs nothing if it is whole, and else one for each piece that it falls into. An
    /// unwanted word costs one.
    fn cost(&self, target: &Target, work: &mut usize) -> usize {
        let (mut rest, mut breaks) = (target.ways[0].as_slice(), 0);
        if !target.is_wanted {
            return usize::from(self.reach(rest, work) == rest.len());
        }
        loop {
            let run = self.reach(rest, work);
            if run == rest.len() {
                return if breaks == 0 { 0 } else { breaks + 1 };
            }
            (rest, breaks) = (&rest[run.max(1)..], breaks + 1);
        }
    }
}

pub(super) struct Arrangement {
    grid: Grid,
    /// The face of each kind, sorted.
    faces: Vec<Face>,
    targets: Vec<Target>,
    cells: Cells,
    cost: usize,
    /// What undoes the last change.
    undo: Change,
    /// The place and the earlier cost of each target that the last change altered.
    altered: Vec<(usize, usize)>,
    /// About the number of cells tried so far while tracing.
    pub work: usize,
}

impl Arrangement {
    /// `faces` are all that `grid` shows now, and that changes and words will bring.
    pub(super) fn new(grid: Grid, mut faces: Vec<Face>) -> Self {
        faces.sort_unstable();
        faces.dedup();
        let around = |cell| grid.neighbours(cell).fold(0, |all, other| all | 1 << other);
        let cells = Cells {
            touching: grid.cells().map(around).collect(),
            of_kind: vec![0; faces.len()],
            kinds: vec![0; grid.faces().len()],
        };
        let (targets, undo, altered) = (Vec::new(), Change::Swap(0, 0), Vec::new());
        let mut arrangement = Self { grid, faces, targets, cells, cost: 0, undo, altered, work: 0 };
        for cell in 0..arrangement.grid.faces().len() {
            arrangement.cells.set(cell, arrangement.kind(arrangement.grid.faces()[cell]));
        }
        arrangement
    }

    /// Adds a word that should be on the grid, or that should not.
    pub(super) fn add(&mut self, word: &[Face], is_wanted: bool) {
        let forwards = Vec::from_iter(word.iter().map(|&face| self.kind(face)));
        let kinds = forwards.iter().fold(0, |all, &kind| all | bit(kind));
        let backwards = forwards.iter().rev().copied().collect();
        let mut target = Target { is_wanted, ways: [forwards, backwards], kinds, cost: 0 };
        target.cost = self.cells.cost(&target, &mut self.work);
        self.cost += target.cost;
        self.targets.push(target);
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Zero if every wanted word is on the grid, and no unwanted one.
    pub(super) fn cost(&self) -> usize {
        self.cost
    }

    /// The place, in the order that they were added, of the word that costs most.
    pub(super) fn costliest(&self) -> usize {
        (0..self.targets.len()).max_by_key(|&at| self.targets[at].cost).unwrap_or(0)
    }

    /// A change that may mend some word. For a wanted word it joins the two faces at a break, and for
    /// an unwanted one it moves a face away.
    pub(super) fn random_mend(&mut self, rng: &mut impl Rng) -> Option<Change> {
        let mut costly = self.targets.iter().filter(|target| target.cost > 0);
        let target = costly.nth(random::below(rng, costly.clone().count().max(1)))?;
        let word = &target.ways[random::below(rng, 2)];
        let Cells { touching, of_kind, .. } = &self.cells;
        if !target.is_wanted {
            let cell = any_of(of_kind[word[random::below(rng, word.len())]], rng)?;
            return Some(Change::Swap(cell, random::below(rng, touching.len())));
        }
        let run = self.cells.reach(word, &mut self.work);
        let mut pair = [word[run.checked_sub(1)?], *word.get(run)?];
        random::shuffle(rng, &mut pair);
        let [stays, comes] = pair;
        let to = any_of(touching[any_of(of_kind[stays], rng)?], rng)?;
        Some(match any_of(of_kind[comes], rng).filter(|_| random::below(rng, 2) == 0) {
            Some(from) => Change::Swap(from, to),
            None => Change::Set(to, self.faces[comes]),
        })
    }

    /// Makes a change, unless it does nothing or costs more than `allowed`. Says whether it did.
    pub(super) fn try_change(&mut self, change: Change, allowed: usize) -> bool {
        let faces = self.grid.faces();
        let is_idle = match change {
            Change::Swap(a, b) => faces[a] == faces[b],
            Change::Set(cell, face) => faces[cell] == face,
        };
        if is_idle {
            return false;
        }
        let moved = self.apply(change);
        let is_touched = |target: &Target| target.kinds & moved != 0;
        // The cost can fall by at most this much, if every word still to be traced is mended.
        let mut to_gain: usize =
            self.targets.iter().filter(|t| is_touched(t)).map(|t| t.cost).sum();
        self.work += self.targets.len() / 4;
        self.altered.clear();
        for (at, target) in self.targets.iter_mut().enumerate().filter(|(_, t)| is_touched(t)) {
            let before = target.cost;
            self.altered.push((at, before));
            target.cost = self.cells.cost(target, &mut self.work);
            self.cost = self.cost + target.cost - before;
            to_gain -= before;
            if self.cost - to_gain > allowed {
                break;
            }
        }
        let is_allowed = self.cost <= allowed;
        if !is_allowed {
            self.undo();
        }
        is_allowed
    }

    /// Takes back the last change.
    pub(super) fn undo(&mut self) {
        self.apply(self.undo);
        for (at, before) in self.altered.drain(..) {
            self.cost = self.cost + before - self.targets[at].cost;
            self.targets[at].cost = before;
        }
    }

    /// Changes the cells, and returns the kinds that moved.
    fn apply(&mut self, change: Change) -> u64 {
        self.undo = change.apply(self.grid.faces_mut());
        let (cell, kind) = match change {
            Change::Swap(a, b) => (a, self.cells.kinds[b]),
            Change::Set(cell, face) => (cell, self.kind(face)),
        };
        let before = self.cells.kinds[cell];
        self.cells.set(cell, kind);
        if let Change::Swap(_, other) = change {
            self.cells.set(other, before);
        }
        bit(before) | bit(kind)
    }

    fn kind(&self, face: Face) -> Kind {
        self.faces.partition_point(|&other| other < face)
    }
}

/// One of a set of cells, at random.
fn any_of(mut cells: u64, rng: &mut impl Rng) -> Option<usize> {
    for _ in 0..random::below(rng, cells.count_ones().max(1) as usize) {
        cells &= cells - 1;
    }
    (cells != 0).then(|| cells.trailing_zeros() as usize)
}
