//! The search for the highest-scoring grid: simulated annealing, restarted again and again.
//!
//! Each run has its own generator and a fixed length, and all arithmetic is in integers, so that a
//! seed gives one result on any platform and any number of threads.

use core::{cmp::Reverse, time::Duration};
use std::sync::Mutex;

use rand_core::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;
use rustc_hash::FxHashMap;

use super::{arrangement::Change, luck::luck, pool::Pool, unwanted::Unwanted};
use crate::{
    Error, Grid, Scorer,
    host::{
        batch::{self, Stop, lock},
        clock::{self, Deadline},
        dice::scorer::engine::Engine,
    },
    random,
};

/// A run's length, for each cell of the grid.
const STEPS_PER_CELL: u64 = 1200;
/// The temperature at a run's start and at its end, in 65,536ths of one cell's share of the score.
/// These did best on sizes from 3×3 to 5×5.
const HOT: u64 = 22_500;
const COLD: u64 = 14_500;
/// The steps between two reports of a run, and two checks of the time.
const STRETCH: u64 = 64;
/// Scoring the first grid may outlast the time limit by this many checks, a millisecond apart.
const CHECKS_OF_GRACE: u64 = 64;
/// The most cells to draw again, to rid a first grid of rude words.
const REDRAWS: usize = 1000;

/// What [`Scorer::best_grid`] searches, and for how long. Start from [`GridSearch::new`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GridSearch {
    /// The grid's rows.
    pub rows: usize,
    /// The grid's columns.
    pub cols: usize,
    /// Stop after this long.
    pub time: Option<Duration>,
    /// Stop after trying this many grids. A search that ends so is reproducible.
    pub steps: Option<u64>,
    /// Stop at a grid with this score or more.
    pub target: Option<u32>,
}

impl GridSearch {
    /// A search of ten seconds.
    pub fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols, time: Some(Duration::from_secs(10)), steps: None, target: None }
    }

    fn blocked_grid(&self) -> Grid {
        Grid::filled(self.rows, self.cols, core::iter::empty())
    }
}

/// The state of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The best grid so far.
    pub grid: Grid,
    /// Its score.
    pub score: u32,
    /// The grids tried so far, on all threads. It varies between runs that a target ends.
    pub steps: u64,
}

/// What all the runs share.
struct Contest<'a> {
    search: &'a GridSearch,
    deadline: Deadline,
    seed: u64,
    pool: Pool,
    /// The best grid, and the run that found it.
    leader: Mutex<(Progress, u64)>,
}

impl Scorer {
    /// The best grid that a search of all letter grids finds, whether dice could show it or not.
    /// It has no word that the dictionary [holds back](crate::WordGraph::held_back).
    ///
    /// `progress` is called on this thread about ten times a second, and at the end. It returns
    /// whether to go on: `false` ends the search with the best grid so far. If the words make
    /// every grid too slow to score in the time given, the result is a grid of blocked cells.
    ///
    /// # Errors
    /// A shape that is no grid's, [`Error::NotFound`] for a dictionary with no words, or
    /// [`Error::Interrupted`].
    pub fn best_grid<R: Rng + ?Sized>(
        &mut self,
        search: &GridSearch,
        rng: &mut R,
        mut progress: impl FnMut(&Progress) -> bool,
    ) -> Result<Progress, Error> {
        Grid::check_shape(search.rows, search.cols)?;
        let deadline = Deadline::after(search.time)?;
        let pool = Pool::of(&self.engine.lexicon, &[])?;
        let seed = u64::from(rng.next_u32()) << 32 | u64::from(rng.next_u32());
        // A blocked grid leads at first. It counts as the last run's, so that it loses every tie.
        let leader =
            Mutex::new((Progress { grid: search.blocked_grid(), score: 0, steps: 0 }, u64::MAX));
        let contest = Contest { search, deadline, seed, pool, leader };

        let runs = search.steps.map_or(u64::MAX, |steps| steps.div_ceil(contest.run_length()));
        let threads = batch::threads_for(self.threads, runs.try_into().unwrap_or(usize::MAX));
        let jobs = (1..=runs).take_while(|&run| !contest.is_over_for(run));
        let leader = || lock(&contest.leader).0.clone();
        let (mut is_report_due, mut has_had_enough) = (clock::report_timer(), false);
        let mut stop = || {
            if !has_had_enough && is_report_due() {
                has_had_enough = !progress(&leader());
            }
            has_had_enough || (self.stop)()
        };
        let outcome = contest.open(&mut self.engine, &mut stop).and_then(|()| {
            batch::run(&mut self.engine, threads, &mut stop, jobs, |engine, stop, run| {
                // A grid that takes for ever to score must not hold up the deadline.
                let outcome =
                    contest.anneal(engine, &mut || stop() || contest.deadline.has_passed(), run);
                outcome.or_else(|error| contest.excuse(error))
            })
        });
        let best = leader();
        if !has_had_enough {
            outcome?;
            progress(&best);
        }
        Ok(best)
    }
}

impl Contest<'_> {
    fn run_length(&self) -> u64 {
        STEPS_PER_CELL * (self.search.rows * self.search.cols) as u64
    }

    /// A random grid with no rude word, or failing that a blocked one, which a run then fills.
    fn first_grid(&self, unwanted: &mut Unwanted, rng: &mut impl Rng) -> Result<Grid, Error> {
        let mut grid = self.pool.grid(self.search.rows, self.search.cols, rng);
        for _ in 0..REDRAWS {
            let Some(path) = unwanted.shortest_offender(&grid, &mut || false)? else {
                return Ok(grid);
            };
            let cell = path.numbers[random::below(rng, path.len())];
            grid.faces_mut()[usize::from(cell)] = self.pool.draw(rng);
        }
        Ok(self.search.blocked_grid())
    }

    /// Being interrupted by the deadline is no error.
    fn excuse(&self, error: Error) -> Result<(), Error> {
        if error == Error::Interrupted && self.deadline.has_passed() { Ok(()) } else { Err(error) }
    }

    /// Scores a first grid, as run 0, so that a search with no time at all has one to give.
    fn open(&self, engine: &mut Engine, stop: Stop<'_>) -> Result<(), Error> {
        let rng = &mut Xoshiro128PlusPlus::seed_from_u64(self.seed);
        let unwanted = &mut Unwanted::new(&engine.lexicon, &[], &[])?;
        let (grid, mut checks) = (self.first_grid(unwanted, rng)?, 0);
        let mut stop = || {
            checks += 1;
            checks > CHECKS_OF_GRACE && (stop() || self.deadline.has_passed())
        };
        let score = engine.points(&grid, &mut stop);
        score.map(|score| self.report(0, &grid, score, 0)).or_else(|e| self.excuse(e))
    }

    fn reaches_target(&self, score: u32) -> bool {
        self.search.target.is_some_and(|target| score >= target)
    }

    /// An earlier run goes on after a later one has hit the target: on one thread it would have won.
    fn is_over_for(&self, run: u64) -> bool {
        let (best, leading_run) = &*lock(&self.leader);
        self.reaches_target(best.score) && *leading_run <= run || self.deadline.has_passed()
    }

    fn report(&self, run: u64, grid: &Grid, score: u32, steps: u64) {
        let rank =
            |score: u32, run| (score.min(self.search.target.unwrap_or(u32::MAX)), Reverse(run));
        let (best, leading_run) = &mut *lock(&self.leader);
        best.steps += steps;
        if rank(score, run) > rank(best.score, *leading_run) {
            (best.grid, best.score, *leading_run) = (grid.clone(), score, run);
        }
    }

    fn anneal(&self, engine: &mut Engine, stop: Stop<'_>, run: u64) -> Result<(), Error> {
        let allowed =
            self.search.steps.map_or(u64::MAX, |steps| steps - (run - 1) * self.run_length());
        let length = self.run_length().min(allowed);
        let rng = &mut Xoshiro128PlusPlus::seed_from_u64(self.seed.wrapping_add(run));
        let unwanted = &mut Unwanted::new(&engine.lexicon, &[], &[])?;
        let (mut grid, mut score) = (self.first_grid(unwanted, rng)?, 0);
        let (mut best, mut unreported) = (0, 0);
        // A cold run tries the same few neighbours over and over.
        let mut known = FxHashMap::default();
        for step in 0..length {
            let change = random_change(&grid, &self.pool, rng);
            let mut next = grid.clone();
            change.apply(next.faces_mut());
            let next_score = match known.get(&change) {
                Some(&score) => score,
                None => engine.points(&next, stop)?,
            };
            known.insert(change, next_score);
            let heat = (HOT - (HOT - COLD) * step / length) / grid.faces().len() as u64;
            if next != grid
                && is_acceptable(score, next_score, heat, rng)
                && unwanted.offences(&next, stop)? == [0; 2]
            {
                (grid, score) = (next, next_score);
                known.clear();
            }

            unreported += 1;
            if score > best || unreported == STRETCH || step + 1 == length {
                best = best.max(score);
                self.report(run, &grid, score, core::mem::take(&mut unreported));
                if self.is_over_for(run) {
                    break;
                }
                if stop() {
                    return Err(Error::Interrupted);
                }
            }
        }
        Ok(())
    }
}

fn random_change(grid: &Grid, pool: &Pool, rng: &mut impl Rng) -> Change {
    let cells = grid.faces().len();
    let cell = random::below(rng, cells);
    if random::below(rng, 2) == 0 {
        let other = random::below(rng, cells);
        Change::Swap(cell.min(other), cell.max(other))
    } else {
        Change::Set(cell, pool.draw(rng))
    }
}

/// Metropolis's rule on the ratio of the scores: `next_score * (1 + heat * luck) >= score`.
fn is_acceptable(score: u32, next_score: u32, heat: u64, rng: &mut impl Rng) -> bool {
    // Heat is in 65,536ths and luck in 256ths.
    const ONE: u64 = 65_536 * 256;
    u64::from(next_score) * (ONE + heat * u64::from(luck(rng))) >= u64::from(score) * ONE
}
