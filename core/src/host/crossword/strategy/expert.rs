//! The strongest bot: it simulates the best moves in rounds, and solves the last turns.
//!
//! Each round has fewer candidates than the last, and later ones look further. A candidate's merit
//! is a mean over its rounds, each of which counts by its trials, up to how far it can be trusted.

use super::{
    chance::luck_left,
    endgame::Goal,
    simulate::{Depth, MERIT_OF_EQUITY, Tally, Trials},
};
use crate::{
    Lexicon,
    crossword::{Error, Move, Position, bag::Luck},
    host::{
        clock::Deadline,
        crossword::{
            engine::{Limits, Work},
            leaves::Leaves,
        },
    },
};

/// A round's most candidates, its depth, and how many trials of two plies it is worth at most.
///
/// That worth is the variance of a trial over the square of the depth's error, as measured against
/// much longer simulations. Rounds of one depth share it.
struct Round(usize, Depth, f64);

const fn plies(count: usize) -> Depth {
    Depth { plies: count, solves_endgames: false }
}

/// While the bag has three racks or more. Equity is then a good guide.
const EARLY: &[Round] = &[
    Round(40, plies(0), 33.0),
    Round(10, plies(2), 100.0),
    Round(5, plies(2), 150.0),
    Round(4, plies(2), 150.0),
    Round(3, plies(3), 400.0),
    Round(2, plies(4), 1000.0),
];
/// Until it has one rack. It now matters who will play last.
const MIDDLE: &[Round] = &[
    Round(120, plies(0), 14.0),
    Round(24, plies(2), 20.0),
    Round(10, plies(2), 30.0),
    Round(5, plies(3), 60.0),
    Round(3, plies(3), 80.0),
    Round(2, plies(4), 300.0),
];
/// From then on the best move may be far down by equity, and the endgame decides.
const LATE: &[Round] = &[
    Round(300, plies(0), 8.0),
    Round(24, plies(2), 20.0),
    Round(12, Depth::TO_THE_END, 1000.0),
    Round(8, Depth::TO_THE_END, 1000.0),
    Round(5, Depth::TO_THE_END, 1000.0),
    Round(3, Depth::TO_THE_END, 1000.0),
    Round(2, Depth::TO_THE_END, 1000.0),
];

/// A step of the limits is so many play-outs in each round.
const PER_STEP: u64 = 6;
/// The solver needs longer than so many steps of simulation to get far with two tiles in the bag.
const STEPS_BEFORE_SOLVING: u64 = 24;
/// How far the difference of two moves strays in a trial of two plies, in points.
const STRAY: f64 = 28.0;
/// A candidate drops out when it is so many standard errors behind.
const HOPELESS: f64 = 2.5;

impl Work<'_> {
    /// The best of the moves that it `would_make`, if there is one.
    pub(super) fn think<const N: usize>(
        &mut self,
        limits: Limits,
        leaves: &Leaves,
        position: &Position<Lexicon, N>,
        luck: Luck,
        would_make: &dyn Fn(&Move) -> bool,
    ) -> Result<Option<Move>, Error> {
        let limits = limits.or_a_second();
        let deadline = limits.deadline()?;
        self.expect(position, usize::MAX)?;
        let for_solvers = (limits.nodes(), deadline);
        if position.is_endgame() {
            let first_moves = (self.endgame_moves(position, would_make), 1);
            let solved = self.endgames(position, first_moves, for_solvers, &mut |_| true)?;
            return Ok(solved.first().map(|endgame| endgame.moves[0]));
        }
        let rounds = match position.bag_len() {
            _ if position.is_late() => LATE,
            bag if bag < 3 * position.rules.rack_size() => MIDDLE,
            _ => EARLY,
        };
        let simulated = |work: &mut Self, steps| {
            let best = work.best_where(position, rounds[0].0, Some(leaves), would_make);
            let moves = best.into_iter().map(|(action, _)| action);
            work.race((position, leaves, luck), moves, rounds, (steps, deadline))
        };
        if !position.is_pre_endgame() {
            return simulated(self, limits.steps);
        }
        let steps = limits.steps.unwrap_or(u64::MAX).min(STEPS_BEFORE_SOLVING);
        let favourite = if position.bag_len() > 1 { simulated(self, Some(steps))? } else { None };
        let mut moves = Vec::from_iter(favourite);
        moves.extend(self.endgame_moves(position, &|it| Some(*it) != favourite && would_make(it)));
        let goal = if favourite.is_some() { Goal::BETTER_THAN_THE_FIRST } else { Goal::A_BEST };
        let found = self.pre_endgame(position, (&moves, goal), for_solvers, &mut |_| true)?;
        Ok(found.first().map(|prospect| prospect.action).or(favourite))
    }

    /// The best of some `moves`, by simulation.
    fn race<const N: usize>(
        &mut self,
        (position, leaves, luck): (&Position<Lexicon, N>, &Leaves, Luck),
        moves: impl Iterator<Item = Move>,
        rounds: &[Round],
        (steps, deadline): (Option<u64>, Deadline),
    ) -> Result<Option<Move>, Error> {
        // Each with the sum of its merits, by their weights.
        let mut candidates = Vec::from_iter(moves.map(|action| (action, 0.0)));
        let mut weights = 0.0;
        for (number, &Round(most, depth, trust)) in rounds.iter().enumerate() {
            candidates.truncate(most);
            if candidates.len() <= 1 {
                break;
            }
            let rounds_left = (rounds.len() - number) as u32;
            let trials = Trials { position, leaves, depth, luck: luck.numbered(number as u64) };
            let count = match depth.plies {
                0 => Some(1),
                _ => steps.map(|it| it.saturating_mul(PER_STEP).div_ceil(candidates.len() as u64)),
            };
            let mut tallies = Vec::from_iter(candidates.iter().map(|it| Tally::new(it.0)));
            trials
                .run(self, &mut tallies, (count, deadline.first_of(rounds_left)), &mut |_| true)?;

            let leader = tallies[0].outcome();
            let weight = 1.0 / (depth.noise() / leader.trials as f64 + 1.0 / trust);
            weights += weight;
            candidates
                .iter_mut()
                .zip(&tallies)
                .for_each(|(it, tally)| it.1 += weight * tally.merit());
            candidates.sort_by(|a, b| b.1.total_cmp(&a.1));
            // Late in a game, a rare draw can turn a lost cause, and its error is not known.
            if !position.is_late() {
                let luck = luck_left(position.rules.tiles().total() - position.table.board.len());
                let point = leader.win * (1.0 - leader.win) / f64::from(luck) + MERIT_OF_EQUITY;
                let least = candidates[0].1 - HOPELESS * STRAY * point * weights.sqrt();
                candidates.retain(|it| it.1 >= least);
            }
        }
        Ok(candidates.first().map(|it| it.0))
    }
}
