//! Each move is tried in every world that the last tiles of the bag may be.
//!
//! Each round searches deeper, and the last goes to the end. A move meets its worst worlds first, and
//! is dropped once it has lost too many to be the best.

use core::{cmp::Reverse, hash::BuildHasher};
use std::collections::BTreeMap;

use super::{
    value::TO_THE_END,
    watch::{Halt, STEP, Watch},
    world::{Fate, Setting, WIN, World, wins_of},
};
use crate::{crossword::Move, host::crossword::generator::state::Generator};

/// The turns that each round searches.
const DEPTHS: [u8; 4] = [2, 4, 6, TO_THE_END];
/// Moves are tried in groups, to give threads work. The first groups are smaller.
const LARGEST_GROUP: usize = 64;

/// How a move does with one or two tiles in the bag. See
/// [`Engine::pre_endgame`](crate::crossword::Engine::pre_endgame).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prospect {
    /// The move.
    pub action: Move,
    /// The chance to win from 0 to 1, where a tie is half a win.
    pub win: f64,
    /// An estimate of the mean of what the mover gains on the opponent from here.
    pub spread: f64,
    /// Whether `win` is proved.
    pub is_exact: bool,
}

/// By their places among the moves.
type Prospects = BTreeMap<usize, Prospect>;
/// A move's wins in all worlds. The greater standing is the better.
type Standing = (u32, Reverse<Move>);

/// Which moves must be followed into every world.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    /// So many of the first moves that are given.
    given: usize,
    /// So many of the likeliest, in the first round and in later ones.
    likeliest: [usize; 2],
    ties: Ties,
    /// Whether it wants a mere guess while no move has been searched in every world.
    takes_a_guess: bool,
}

/// What becomes of moves that can at most equal the best chance so far.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ties {
    Kept,
    Dropped,
    /// The first in `Move`'s order is the best.
    InOrder,
}

impl Goal {
    /// One best move. The first round chooses among a few by their spreads.
    pub(crate) const A_BEST: Self =
        Self { given: 0, likeliest: [5, 1], ties: Ties::Dropped, takes_a_guess: true };
    /// That, and the first move that is given.
    pub(crate) const A_BEST_AND_THE_FIRST: Self = Self { given: 1, ..Self::A_BEST };
    /// The first move that is given, and any that a search shows to be better.
    pub(crate) const BETTER_THAN_THE_FIRST: Self =
        Self { likeliest: [1; 2], takes_a_guess: false, ..Self::A_BEST_AND_THE_FIRST };
    const FIRST_OF_THE_BEST: Self = Self { likeliest: [1; 2], ties: Ties::InOrder, ..Self::A_BEST };
    pub(super) const EVERY_MOVE: Self = Self { given: usize::MAX, ..Self::all_the_best(1) };

    /// The best so many moves, and any more that equal the very best.
    pub(super) const fn all_the_best(listed: usize) -> Self {
        Self { likeliest: [listed; 2], ties: Ties::Kept, ..Self::A_BEST }
    }

    /// Whether a move that can at most have this `hope` is out, beside the `best` so far.
    fn drops(&self, hope: Standing, best: &[Standing]) -> bool {
        best.get(self.likeliest[1] - 1).is_some_and(|&last| match self.ties {
            Ties::Kept => hope.0 <= last.0 && hope.0 < best[0].0,
            Ties::Dropped => hope.0 <= last.0,
            Ties::InOrder => hope < last,
        })
    }

    /// Those of some prospects that it asks for, best first.
    pub(super) fn list(&self, prospects: &Prospects) -> Vec<Prospect> {
        let mut all = Vec::from_iter(prospects.values().copied());
        all.sort_by(|a, b| b.win.total_cmp(&a.win).then(b.spread.total_cmp(&a.spread)));
        if self.given == 0 {
            all.truncate(all.partition_point(|it| it.win == all[0].win).max(self.likeliest[1]));
        }
        all
    }
}

/// What is known of one move in one world.
#[derive(Clone, Copy)]
struct Cell {
    fate: Fate,
    /// Of the search that found the fate.
    depth: u8,
    spread: i32,
    /// Whether a search found the spread.
    has_spread: bool,
}

impl Cell {
    const fn is_searched(&self, depth: u8) -> bool {
        self.fate.is_sure || self.depth >= depth
    }

    /// The spread, moved as little as agrees with the fate.
    fn spread_with(&self, lead: i32) -> i32 {
        match self.fate.wins {
            0 => self.spread.min(-lead - 1),
            WIN => self.spread.max(1 - lead),
            _ => self.spread,
        }
    }
}

struct Column<'a, const N: usize> {
    world: World<'a, N>,
    weight: u32,
    /// For each move.
    cells: Vec<Cell>,
    /// The moves to search next: for its fate, or once that is known, for its spread.
    asked: Vec<usize>,
}

/// Every move in every world.
struct Table<'a, const N: usize> {
    moves: &'a [Move],
    lead: i32,
    columns: Vec<Column<'a, N>>,
    /// How each move did when it last met every world, unless it was dropped since.
    prospects: Prospects,
}

impl<const N: usize> Table<'_, N> {
    fn sum<T: core::iter::Sum>(&self, at: usize, value: impl Fn(u32, &Cell) -> T) -> T {
        self.columns.iter().map(|column| value(column.weight, &column.cells[at])).sum()
    }

    /// The most wins that a move can have, after the searches of `depth` so far.
    fn most_wins(&self, at: usize, depth: u8) -> u32 {
        self.sum(at, |weight, cell| {
            weight * if cell.is_searched(depth) { cell.fate.wins } else { WIN }
        })
    }

    fn prospect(&self, at: usize) -> Prospect {
        let mean = |value: &dyn Fn(&Cell) -> i32| {
            let total = self.sum(at, |weight, cell| f64::from(weight) * f64::from(value(cell)));
            total / self.sum(at, |weight, _| f64::from(weight))
        };
        Prospect {
            action: self.moves[at],
            win: mean(&|cell| cell.fate.wins as i32) / f64::from(WIN),
            spread: mean(&|cell| cell.spread_with(self.lead)),
            is_exact: self.columns.iter().all(|column| column.cells[at].fate.is_sure),
        }
    }

    /// The moves, likeliest first. A narrow win or loss that is not proved counts for less.
    fn order(&self) -> Vec<usize> {
        let hope = |weight: u32, cell: &Cell| {
            let margin = i64::from(self.lead + cell.spread_with(self.lead));
            let decided = if cell.fate.is_sure {
                40
            } else if cell.depth > 0 {
                10
            } else {
                0
            };
            let chance = (margin + decided * (i64::from(cell.fate.wins) / 2 - 1)).clamp(-30, 30);
            i64::from(weight) * (32 * chance + margin)
        };
        let mut order = Vec::from_iter(0..self.moves.len());
        order.sort_by_cached_key(|&at| {
            let standing = self.prospects.get(&at).map(|_| self.most_wins(at, 0));
            Reverse((standing, self.sum(at, hope)))
        });
        order
    }

    /// Has each world search the moves that were asked of it.
    fn search(&mut self, depth: u8, watch: &mut Watch<'_>) -> Result<(), Halt> {
        let busy = Vec::from_iter(self.columns.iter_mut().filter(|it| !it.asked.is_empty()));
        let moves = self.moves;
        watch.share(&mut (), (busy.into_iter(), true), |(), watch, column| {
            for at in column.asked.drain(..) {
                let (cell, action) = (&mut column.cells[at], &moves[at]);
                if cell.is_searched(depth) {
                    (cell.spread, cell.has_spread) = (column.world.spread(action, watch)?, true);
                } else {
                    (cell.fate, cell.depth) = (column.world.fate(action, depth, watch)?, depth);
                }
            }
            Ok(())
        })
    }

    /// Asks for the searches that a move needs next, and says whether there are any.
    fn ask(&mut self, at: usize, depth: u8, (may_drop, wants_spread): (bool, bool)) -> bool {
        let unsearched = self.columns.iter_mut().filter(|it| !it.cells[at].is_searched(depth));
        let mut asked = Vec::from_iter(unsearched);
        if may_drop {
            asked.sort_by_key(|it| {
                (it.cells[at].fate.wins, it.cells[at].spread / 8, Reverse(it.weight))
            });
            asked.truncate(1);
        }
        if asked.is_empty() && wants_spread {
            asked = self.columns.iter_mut().filter(|it| !it.cells[at].has_spread).collect();
        }
        asked.iter_mut().for_each(|column| column.asked.push(at));
        !asked.is_empty()
    }

    fn round(
        &mut self,
        depth: u8,
        goal: Goal,
        watch: &mut Watch<'_>,
        publish: &mut dyn FnMut(&Prospects),
    ) -> Result<(), Halt> {
        let (order, likeliest) = (self.order(), goal.likeliest[usize::from(depth > DEPTHS[0])]);
        let may_drop = |(place, at): (usize, usize)| (at, place >= likeliest && at >= goal.given);
        let mut order = Vec::from_iter(order.into_iter().enumerate().map(may_drop));
        order.sort_by_key(|&(at, may_drop)| (at >= goal.given, may_drop));
        let (mut best, mut done) = (Vec::new(), 0);
        while done < order.len() {
            let end = order.len().min(done + (done / 2).clamp(1, LARGEST_GROUP));
            let mut group = order[done..end].to_vec();
            while !group.is_empty() {
                let mut has_changed = false;
                group.retain(|&(at, may_drop)| {
                    let hope = (self.most_wins(at, depth), Reverse(self.moves[at]));
                    if may_drop && goal.drops(hope, &best) {
                        has_changed |= self.prospects.remove(&at).is_some();
                    } else if self.ask(at, depth, (may_drop, goal.ties != Ties::InOrder)) {
                        return true;
                    } else {
                        best.insert(best.partition_point(|&other| other > hope), hope);
                        self.prospects.insert(at, self.prospect(at));
                        has_changed = true;
                    }
                    false
                });
                if has_changed {
                    publish(&self.prospects);
                }
                watch.spend(STEP)?;
                self.search(depth, watch)?;
            }
            done = end;
        }
        Ok(())
    }
}

/// Finds the prospects of `moves`, of which there must be one, and gives them to `publish` as they change.
pub(super) fn solve<const N: usize>(
    setting: &Setting<'_, N>,
    moves: &[Move],
    goal: Goal,
    watch: &mut Watch<'_>,
    publish: &mut dyn FnMut(&Prospects),
) -> Result<(), Halt> {
    let (mut bags, lead) = (setting.bags(), setting.lead());
    let mut table = Table { moves, lead, columns: Vec::new(), prospects: Prospects::new() };
    // If time runs out here, the worlds so far should be a fair sample.
    bags.sort_by_key(|&(bag, weight)| (Reverse(weight), rustc_hash::FxBuildHasher.hash_one(bag)));
    let started = bags.iter().try_for_each(|&(bag, weight)| {
        let world = World::new(setting, bag, setting.memory / bags.len(), watch);
        let cell = |spread| {
            let fate = Fate { wins: wins_of(lead + spread), is_sure: false };
            Cell { fate, depth: 0, spread, has_spread: false }
        };
        let cells = world.guesses(moves).into_iter().map(cell).collect();
        table.columns.push(Column { world, weight, cells, asked: Vec::new() });
        watch.spend(STEP)
    });
    let likeliest = table.order().into_iter().take(goal.likeliest[1]);
    for at in (0..goal.given.min(moves.len())).chain(likeliest).filter(|_| goal.takes_a_guess) {
        table.prospects.insert(at, table.prospect(at));
    }
    publish(&table.prospects);
    started?;
    DEPTHS.iter().try_for_each(|&depth| table.round(depth, goal, watch, publish))
}

/// The move with the best chance, and of several the first in `Move`'s order.
pub(super) fn choose<const N: usize>(
    setting: &Setting<'_, N>,
    watch: &mut Watch<'_>,
) -> Result<Move, Halt> {
    let (mut moves, mut best) = (vec![Move::PASS], Move::PASS);
    Generator::default().plays(setting.position, &mut moves);
    solve(setting, &moves, Goal::FIRST_OF_THE_BEST, watch, &mut |prospects| {
        let by_chance =
            |a: &&Prospect, b: &&Prospect| a.win.total_cmp(&b.win).then(b.action.cmp(&a.action));
        best = prospects.values().max_by(by_chance).map_or(best, |it| it.action);
    })?;
    Ok(best)
}
