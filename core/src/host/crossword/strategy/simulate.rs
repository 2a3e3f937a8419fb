//! Simulation: each candidate move is played out a few turns, against the same random racks.
//!
//! Trials are numbered and summed in integers, so that threads change no result.

use std::sync::Mutex;

use rand_core::Rng;

use super::{
    chance::{Chances, logistic},
    deck::Deck,
    endgame,
};
use crate::{
    Lexicon,
    crossword::{
        Engine, Equity, Error, LeaveValues, Leaves, Limits, MAX_PLAYERS, Move, Position, Rack,
        bag::Luck,
    },
    host::{
        batch::{self, lock},
        clock::{self, Deadline},
        crossword::{
            engine::Work,
            generator::{state::Generator, tables::Tables},
        },
    },
};

/// How many of the best moves are tried when none are given.
const CANDIDATES: usize = 10;
/// A chance is summed in these parts of 1.
const CERTAIN: f64 = 1e6;
/// What a point adds to a merit.
pub(super) const MERIT_OF_EQUITY: f64 = 1.0 / 5000.0;
/// The points of an endgame's estimate that change the odds of winning by a factor of e.
const DOUBT_OF_AN_ESTIMATE: f32 = 4.0;
/// An opponent has kept good tiles, so their rack is so many points better than a random one.
const USUAL_LEAVE: f32 = 3.0;

/// What [`Engine::simulate`] tries, and for how long. Start from `Simulation::default()`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Simulation {
    /// The candidates. With `None` they are the ten best by equity.
    pub moves: Option<Vec<Move>>,
    /// How many turns are played after the candidate: 2 by default.
    pub plies: usize,
    /// A step is one trial of every candidate. With no limit it takes a second.
    pub limits: Limits,
    /// The leave values, or `None` for the tiles' own.
    pub leaves: Option<Leaves>,
}

impl Default for Simulation {
    fn default() -> Self {
        Self { moves: None, plies: 2, limits: Limits::default(), leaves: None }
    }
}

/// How a candidate did in a simulation.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// The candidate.
    pub action: Move,
    /// The mean of what the mover gained on the best opponent, in points, kept tiles included.
    pub equity: f64,
    /// The standard error of that mean, as if the trials were independent. They are a little better.
    pub error: f64,
    /// The mean chance to win from 0 to 1, which is an estimate unless the game ended.
    pub win: f64,
    /// How many times it was played out.
    pub trials: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub action: Move,
    trials: u64,
    gains: i128,
    squares: i128,
    wins: u128,
}

impl Tally {
    pub(super) fn new(action: Move) -> Self {
        Self { action, trials: 0, gains: 0, squares: 0, wins: 0 }
    }

    fn add(&mut self, (gain, win): (i64, u32)) {
        self.trials += 1;
        self.gains += i128::from(gain);
        self.squares += i128::from(gain) * i128::from(gain);
        self.wins += u128::from(win);
    }

    /// The chance to win, with a little for equity to tell apart the moves of a game that is decided.
    pub(super) fn merit(&self) -> f64 {
        let outcome = self.outcome();
        outcome.win + outcome.equity * MERIT_OF_EQUITY
    }

    pub(super) fn outcome(&self) -> Outcome {
        let (trials, point) = (self.trials.max(1) as f64, f64::from(Equity::POINT));
        let mean = self.gains as f64 / trials;
        let variance =
            (self.squares as f64 / trials - mean * mean).max(0.0) / (trials - 1.0).max(1.0);
        let win = self.wins as f64 / trials / CERTAIN;
        Outcome {
            action: self.action,
            equity: mean / point,
            error: variance.sqrt() / point,
            win,
            trials: self.trials,
        }
    }
}

/// How far a play-out goes.
#[derive(Clone, Copy)]
pub(super) struct Depth {
    /// The turns after the candidate.
    pub plies: usize,
    /// Whether it ends with the solver's estimate, once two players have emptied the bag.
    pub solves_endgames: bool,
}

impl Depth {
    pub(super) const TO_THE_END: Self = Self { plies: usize::MAX, solves_endgames: true };

    /// So many plies, with the solver if the game is late.
    pub(super) fn of<const N: usize>(position: &Position<Lexicon, N>, plies: usize) -> Self {
        Self { plies, solves_endgames: plies > 0 && position.is_late() }
    }

    /// The variance of a trial, where that of two plies is 1.
    pub(super) fn noise(self) -> f64 {
        if self.solves_endgames { 1.25 } else { (self.plies * self.plies) as f64 / 4.0 }
    }
}

/// What all the trials of a position share.
pub(super) struct Trials<'a, const N: usize> {
    pub position: &'a Position<Lexicon, N>,
    pub leaves: &'a Leaves,
    pub depth: Depth,
    pub luck: Luck,
}

impl<const N: usize> Trials<'_, N> {
    /// Gives each of some new `tallies` up to `steps` trials, and at least one. `report` may end them.
    pub(super) fn run(
        &self,
        work: &mut Work<'_>,
        tallies: &mut [Tally],
        (steps, deadline): (Option<u64>, Deadline),
        report: &mut dyn FnMut(&[Tally]) -> bool,
    ) -> Result<(), Error> {
        // Chances and endgames need the tables.
        work.expect(self.position, usize::MAX)?;
        let chances = &Chances::new(self.position, self.leaves);
        let steps = steps.unwrap_or(u64::MAX).max(1);
        let moves: Vec<Move> = tallies.iter().map(|tally| tally.action).collect();
        let threads = batch::threads_for(work.threads, steps.try_into().unwrap_or(usize::MAX));
        let jobs = (0..steps).take_while(|&trial| trial == 0 || !deadline.has_passed());
        let tallies = Mutex::new(tallies);
        let (mut is_report_due, mut has_had_enough) = (clock::report_timer(), false);
        let mut stop = || {
            if !has_had_enough && is_report_due() {
                let so_far = lock(&tallies).to_vec();
                has_had_enough = so_far.iter().all(|tally| tally.trials > 0) && !report(&so_far);
            }
            has_had_enough || (work.stop)()
        };
        let outcome =
            batch::run(work.generator, threads, &mut stop, jobs, |generator, stop, trial| {
                let mut start = self.position.table.clone();
                let deck = Deck::deal(&self.position.rules, &mut start, self.luck, trial);
                let mut seen = self.position.clone();
                let mut results = vec![(0, 0); moves.len()];
                for (chunk, results) in moves.chunks(16).zip(results.chunks_mut(16)) {
                    if stop() {
                        return Err(crate::Error::Interrupted);
                    }
                    seen.table.clone_from(&start);
                    seen.table.turn = 1;
                    let replies = match self.depth.plies {
                        0 => Vec::new(),
                        _ => generator.replies(&seen, chunk, self.leaves),
                    };
                    for (at, (&action, result)) in chunk.iter().zip(results).enumerate() {
                        let known = (action, replies.get(at).copied().flatten());
                        seen.table.clone_from(&start);
                        *result =
                            self.play_out((generator, chances), (&mut seen, deck.clone()), known);
                    }
                }
                lock(&tallies)
                    .iter_mut()
                    .zip(results)
                    .for_each(|(tally, result)| tally.add(result));
                Ok(())
            });
        if has_had_enough { Ok(()) } else { Ok(outcome?) }
    }

    /// What the mover gains in hundredths of a point, and the chance to win in millionths.
    ///
    /// The first reply may be known already.
    fn play_out(
        &self,
        (generator, chances): (&mut Generator, &Chances<'_, N>),
        (now, mut deck): (&mut Position<Lexicon, N>, Deck),
        (mut action, mut reply): (Move, Option<Move>),
    ) -> (i64, u32) {
        let (rules, mut kept) = (&self.position.rules, [Rack::EMPTY; MAX_PLAYERS]);
        let lead = |worth: &dyn Fn(u8) -> i64| {
            worth(0) - (1..self.position.table.players).map(worth).max().unwrap_or(0)
        };
        for ply in 0.. {
            kept[usize::from(now.table.turn)] = now.leave(&action);
            deck.advance(rules, &mut now.table, &action);
            if now.table.is_over(rules) {
                break;
            } else if let Some(result) = self.by_endgame(now) {
                return result;
            } else if ply == self.depth.plies {
                break;
            }
            action = reply.take().unwrap_or_else(|| generator.top(now, self.leaves).0);
        }
        let (table, point) = (&now.table, i64::from(Equity::POINT));
        let leave = |player: u8| match kept[usize::from(player)] {
            // A passed rack has no leave value.
            leave if table.is_over(rules) || leave.len() == rules.rack_size() => 0,
            leave if table.bag_len(rules) == 0 => self.leaves.value(leave).0.clamp(-1500, 1500),
            leave => self.leaves.value(leave).0,
        };
        let after = lead(&|player| {
            i64::from(table.final_score(rules, player)) * point + i64::from(leave(player))
        });
        let before = lead(&|player| i64::from(self.position.table.seat(player).score) * point);
        let win = if table.is_over(rules) {
            0.5 + 0.5 * after.signum() as f64
        } else {
            let bare = lead(&|player| i64::from(table.seat(player).score) * point);
            let leads = [bare, after].map(|lead| lead as f32 / point as f32 - self.handicap());
            chances.at(generator, (table, &kept), leads).into()
        };
        (after - before, (win * CERTAIN) as u32)
    }

    /// The points by which the play-outs flatter the mover, if they give the opponent random tiles.
    fn handicap(&self) -> f32 {
        let table = &self.position.table;
        let has_kept_some = table.board.len() > 0 && self.position.bag_len() > 0;
        if has_kept_some && table.seat(1).rack.is_empty() { USUAL_LEAVE } else { 0.0 }
    }

    /// What [`play_out`](Self::play_out) gives, if two players have `now` emptied the bag.
    fn by_endgame(&self, now: &Position<Lexicon, N>) -> Option<(i64, u32)> {
        if !self.depth.solves_endgames || now.table.players != 2 || now.bag_len() > 0 {
            return None;
        }
        let tables = Tables::ready(&now.words, now.rules.tiles())?;
        let lead = |it: &Position<Lexicon, N>| {
            i64::from(it.table.seat(0).score) - i64::from(it.table.seat(1).score)
        };
        let gain = i64::from(endgame::estimate(now, tables));
        let after = lead(now) + if now.table.turn == 0 { gain } else { -gain };
        let win = f64::from(logistic(after as f32 / DOUBT_OF_AN_ESTIMATE));
        Some(((after - lead(self.position)) * i64::from(Equity::POINT), (win * CERTAIN) as u32))
    }
}

impl Engine {
    /// Plays each candidate out against random racks, with `strong` on both sides. The best is first.
    ///
    /// Once two players have a rack or less in the bag, the endgame solver estimates the endgames
    /// that come up.
    /// `progress` is called on this thread about ten times a second, and at the end. It returns
    /// whether to go on.
    ///
    /// # Errors
    /// A candidate that cannot be made here, leaves for other tiles, or an interruption.
    pub fn simulate<const N: usize, R: Rng + ?Sized>(
        &mut self,
        position: &Position<Lexicon, N>,
        simulation: &Simulation,
        rng: &mut R,
        mut progress: impl FnMut(&[Outcome]) -> bool,
    ) -> Result<Vec<Outcome>, Error> {
        let limits = simulation.limits.or_a_second();
        let (deadline, tiles, mut work) = (limits.deadline()?, position.rules.tiles(), self.work());
        let leaves = &Leaves::chosen(simulation.leaves.as_ref(), tiles)?;
        simulation
            .moves
            .iter()
            .flatten()
            .try_for_each(|action| position.table.check(&position.rules, action))?;
        work.expect(position, usize::MAX)?;
        let best = || {
            work.generator
                .best(position, CANDIDATES, Some(leaves))
                .into_iter()
                .map(|(action, _)| action)
                .collect()
        };
        let mut tallies: Vec<Tally> =
            simulation.moves.clone().unwrap_or_else(best).into_iter().map(Tally::new).collect();
        let ranked = |tallies: &[Tally]| {
            let mut tallies = tallies.to_vec();
            tallies.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
            Vec::from_iter(tallies.iter().map(Tally::outcome))
        };
        let depth = Depth::of(position, simulation.plies);
        let trials = Trials { position, leaves, depth, luck: Luck::new(rng) };
        if !tallies.is_empty() {
            trials.run(&mut work, &mut tallies, (limits.steps, deadline), &mut |tallies| {
                progress(&ranked(tallies))
            })?;
        }
        let outcomes = ranked(&tallies);
        progress(&outcomes);
        Ok(outcomes)
    }
}
