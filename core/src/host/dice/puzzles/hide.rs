//! Grids that hide given words, found by simulated annealing.
//!
//! Placing words one by one fails once they must share cells. So the search changes a whole grid,
//! whose cost is the number of pieces that its words are broken into. Once all are whole, it climbs
//! towards the other conditions.
//!
//! All arithmetic is in integers and the limit is on work, not time, so that a seed gives one result
//! on any platform. Seeded results depend on every draw made here.

use std::collections::BTreeMap;

use rand_core::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

use super::{
    arrangement::{Arrangement, Change},
    conditions::{Judge, Required},
    luck::luck,
    matching::can_show,
    pool::Pool,
};
use crate::{BoggleDie, Conditions, Error, Face, Grid, Scorer, random, text};

// HEAT and MENDS did best on ten words of seven letters in 6×6.

/// A step that raises the cost by one is taken once in 2^(256 / HEAT) tries.
const HEAT: usize = 68;
/// Of every eight steps, this many mend a broken word. The rest are random.
const MENDS: usize = 6;
/// The most unwanted words to watch in every step. Any others are left to the climb.
const MAX_LEARNED: usize = 128;
/// The most work for one grid, in cells tried while tracing: about four seconds.
const MAX_WORK: usize = 400_000_000;
/// The work of a step itself, of judging a cell, of matching a die, and of a word that is counted.
const STEP_WORK: usize = 4;
const CELL_WORK: usize = 16;
const MATCH_WORK: usize = 8;
const WORD_WORK: usize = 12;
/// The climb gives up after this many changes for each cell without progress.
const PATIENCE: usize = 60;
const STEPS_BETWEEN_CHECKS: usize = 1024;

impl Scorer {
    /// A grid of any letters, whether dice could show it or not, that meets the conditions.
    ///
    /// The words to contain may be of any length, and need not be in the dictionary.
    ///
    /// ```
    /// use lexitile::{Conditions, EnglishSize, Lexicon, Scorer};
    /// use rand_xoshiro::{Xoshiro128PlusPlus, rand_core::SeedableRng};
    ///
    /// let mut conditions = Conditions::default();
    /// conditions.also_containing = vec!["coffee".into(), "fork".into(), "frappe".into()];
    /// let mut scorer = Scorer::new(&Lexicon::english(EnglishSize::Small));
    /// let grid = scorer.make_grid(4, 4, &conditions, &mut Xoshiro128PlusPlus::seed_from_u64(7))?;
    /// assert!(conditions.also_containing.iter().all(|word| grid.trace(word).is_some()));
    /// # Ok::<(), lexitile::Error>(())
    /// ```
    ///
    /// # Errors
    /// A shape that is no grid's, or those of [`generate`](Self::generate).
    pub fn make_grid<R: Rng + ?Sized>(
        &mut self,
        rows: usize,
        cols: usize,
        conditions: &Conditions,
        rng: &mut R,
    ) -> Result<Grid, Error> {
        Grid::check_shape(rows, cols)?;
        let required = Required::all(&conditions.also_containing, &self.engine.lexicon)?;
        let words = required.iter().map(split).collect::<Result<Vec<_>, _>>()?;
        let pool = Pool::of(&self.engine.lexicon, &words)?;
        let judge = Judge::new(&mut self.engine, &mut self.stop, conditions, &required)?;
        Hiding::new(judge, pool.grid(rows, cols, rng), &words, pool.0, None)?.search(rng)
    }
}

/// A word as faces: one for each letter with the marks that cannot stand alone, and `QU`.
fn split(word: &Required) -> Result<Vec<Face>, Error> {
    let faces = word.letters.chunk_by(|&a, &b| (a, b) == ('q', 'u') || !text::starts_word(b));
    let faces = faces.map(|letters| Face::spelled(&String::from_iter(letters)));
    faces
        .collect::<Result<_, _>>()
        .map_err(|_| word.refuse("a word to contain must be letters only"))
}

/// One search.
pub(super) struct Hiding<'a> {
    judge: Judge<'a>,
    arrangement: Arrangement,
    /// The faces for new cells: those of the words, and those that fill the rest.
    pools: [Pool; 2],
    /// The dice that must be able to show the grid, if any.
    dice: Option<&'a [BoggleDie]>,
    work: usize,
    steps: usize,
    /// How many unwanted words the arrangement watches.
    learned: usize,
    /// The lowest cost so far, and the word that cost most then.
    closest: (usize, usize),
}

impl<'a> Hiding<'a> {
    /// Starts from `grid`. It refuses words that need more of some letters than there can be.
    pub(super) fn new(
        judge: Judge<'a>,
        grid: Grid,
        words: &[Vec<Face>],
        fillers: Vec<Face>,
        dice: Option<&'a [BoggleDie]>,
    ) -> Result<Self, Error> {
        let mut needed = Vec::new();
        for (faces, word) in words.iter().zip(judge.required) {
            let mut counts = BTreeMap::<Face, usize>::new();
            for &face in faces {
                let count = counts.entry(face).and_modify(|count| *count += 1).or_insert(1);
                if needed.iter().filter(|&&other| other == face).count() < *count {
                    needed.push(face);
                }
            }
            if needed.len() > grid.faces().len() {
                return Err(word
                    .refuse("the grid has too few cells for the letters of the words to contain"));
            }
            if dice.is_some_and(|dice| !can_show(dice, &needed)) {
                return Err(
                    word.refuse("these dice cannot show the letters of all the words to contain")
                );
            }
        }
        let wanted = if words.is_empty() { fillers.clone() } else { needed };
        let mut arrangement = Arrangement::new(grid, [&wanted[..], &fillers].concat());
        words.iter().for_each(|word| arrangement.add(word, true));
        let pools = [Pool(wanted), Pool(fillers)];
        Ok(Self {
            judge,
            arrangement,
            pools,
            dice,
            work: 0,
            steps: 0,
            learned: 0,
            closest: (usize::MAX, 0),
        })
    }

    pub(super) fn search<R: Rng + ?Sized>(mut self, rng: &mut R) -> Result<Grid, Error> {
        // Millions of draws would be slow from some generators, and endless from a stuck one.
        let seed = u64::from(rng.next_u32()) << 32 | u64::from(rng.next_u32());
        let rng = &mut Xoshiro128PlusPlus::seed_from_u64(seed);
        while self.anneal(rng)? {
            if self.climb(rng)? {
                return Ok(self.arrangement.grid().clone());
            }
            self.scramble(rng);
        }
        let no_room =
            "no way was found to fit this word beside the others: try fewer or a larger grid";
        Err(self.judge.unmet().unwrap_or_else(|| match self.judge.required.get(self.closest.1) {
            Some(word) => word.refuse(no_room),
            None => Error::NotFound("no grid that meets the conditions was found"),
        }))
    }

    /// Counts a step, and says whether there is work left for it.
    fn goes_on(&mut self) -> Result<bool, Error> {
        (self.steps, self.work) = (self.steps + 1, self.work + STEP_WORK);
        if self.steps.is_multiple_of(STEPS_BETWEEN_CHECKS) && (self.judge.stop)() {
            return Err(Error::Interrupted);
        }
        Ok(self.work + self.arrangement.work + self.judge.words_seen * WORD_WORK < MAX_WORK)
    }

    /// Changes the grid until it has every wanted word and no watched one. False if work runs out.
    fn anneal(&mut self, rng: &mut impl Rng) -> Result<bool, Error> {
        while self.goes_on()? {
            let cost = self.arrangement.cost();
            if cost == 0 {
                if self.learn()? {
                    continue;
                }
                return Ok(true);
            }
            if cost < self.closest.0 {
                self.closest = (cost, self.arrangement.costliest());
            }
            let mend = (random::below(rng, 8) < MENDS).then(|| self.arrangement.random_mend(rng));
            let change = mend.flatten().unwrap_or_else(|| self.random_change(rng));
            self.try_change(change, cost + ((HEAT * luck(rng) as usize) >> 16));
        }
        Ok(false)
    }

    /// Changes the grid around its words until it meets the other conditions, or gets no closer.
    fn climb(&mut self, rng: &mut impl Rng) -> Result<bool, Error> {
        let (mut shortfall, mut idle) = (self.shortfall()?, 0);
        while shortfall > 0 && idle < PATIENCE * self.cells() && self.goes_on()? {
            idle += 1;
            let change = self.random_change(rng);
            if self.try_change(change, 0) {
                match self.shortfall()? {
                    left if left < shortfall => (shortfall, idle) = (left, 0),
                    left if left > shortfall => self.arrangement.undo(),
                    _ => {}
                }
            }
        }
        Ok(shortfall == 0)
    }

    fn scramble(&mut self, rng: &mut impl Rng) {
        for _ in 0..4 * self.cells() {
            let change = self.random_change(rng);
            self.try_change(change, usize::MAX);
        }
    }

    fn random_change(&self, rng: &mut impl Rng) -> Change {
        let cell = random::below(rng, self.cells());
        match random::below(rng, 8) {
            0..4 => Change::Swap(cell, random::below(rng, self.cells())),
            4..7 => Change::Set(cell, self.pools[0].draw(rng)),
            _ => Change::Set(cell, self.pools[1].draw(rng)),
        }
    }

    /// Makes a change, unless it would cost more than `allowed` or no dice could show it.
    fn try_change(&mut self, change: Change, allowed: usize) -> bool {
        if !self.arrangement.try_change(change, allowed) {
            return false;
        }
        if let (Change::Set(..), Some(dice)) = (change, self.dice) {
            self.work += MATCH_WORK * dice.len();
            if !can_show(dice, self.arrangement.grid().faces()) {
                self.arrangement.undo();
                return false;
            }
        }
        true
    }

    /// Starts to watch an unwanted word that is on the grid, if there is one. Few of them ever turn
    /// up, so this is much quicker than looking for all of them in every step.
    fn learn(&mut self) -> Result<bool, Error> {
        let offender =
            self.judge.unwanted.shortest_offender(self.arrangement.grid(), self.judge.stop)?;
        let Some(path) = offender.filter(|_| self.learned < MAX_LEARNED) else { return Ok(false) };
        // From now on a failure is not for want of room, and the judge can say what it is for.
        self.shortfall()?;
        let word =
            Vec::from_iter(path.numbers.iter().map(|&at| self.arrangement.grid().face_at(at)));
        self.arrangement.add(&word, false);
        self.learned += 1;
        Ok(true)
    }

    fn shortfall(&mut self) -> Result<usize, Error> {
        self.work += CELL_WORK * self.cells();
        self.judge.shortfall(self.arrangement.grid())
    }

    fn cells(&self) -> usize {
        self.arrangement.grid().faces().len()
    }
}
