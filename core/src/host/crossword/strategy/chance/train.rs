//! Training the network on games of `strong` against itself.
//!
//! That bot ignores the score, so one game tells what would have happened at any lead. Each turn's
//! curve is pulled towards those of the next few turns, as in Sutton's TD(λ), at several leads.

use core::array::from_fn;

use rand_core::Rng;

use super::{
    facts::{FACTS, Facts, Reader, STAGE, STAGES, UNIT},
    network::{self, Curve, Head, Row, SUMS, is_active, signals},
};
use crate::{
    Lexicon,
    crossword::{Engine, Error, Leaves, Move, Position, Rack, Rules, bag::Luck},
    host::crossword::{generator::state::Generator, strategy::series::deal},
};

const EPOCHS: usize = 3;
const LEADS: usize = 8;
/// Each turn ahead counts this much of the one before, up to so many turns.
const LAMBDA: f32 = 0.4;
const TURNS_AHEAD: usize = 6;
const HEAD_RATE: f32 = 0.002;
const ROW_RATE: f32 = 0.0014;
/// A board has so many facts that at the full rate they would drown the rest.
const BOARD_SHARE: f32 = 0.045;
/// How common each fact is comes from so many games.
const COUNTED_GAMES: usize = 3000;

/// The facts after each move but the last, and after every move the lead of the player who is next.
struct Turns {
    facts: Vec<Facts>,
    leads: Vec<f32>,
}

impl Turns {
    fn of(
        (reader, generator): (&Reader<'_, 15>, &mut Generator),
        (rules, luck): (&Rules, Luck),
        moves: &[Move],
    ) -> Result<Self, Error> {
        let (mut state, mut kept) = (deal(rules, luck)?, [Rack::EMPTY; 2]);
        let (mut facts, mut leads) = (Vec::new(), Vec::new());
        for action in moves {
            kept[usize::from(state.table.turn)] =
                state.table.rack().without(action.tiles()).unwrap_or_default();
            state.advance(rules, action);
            let table = &state.table;
            let [own, other] = [0, 1].map(|seat| table.final_score(rules, table.turn ^ seat));
            leads.push((own - other) as f32);
            facts.extend((!table.is_over(rules)).then(|| reader.read(generator, table, kept)));
        }
        Ok(Self { facts, leads })
    }

    /// The chances of a `turn` at some `leads`, going by the curves of the `later` ones, last first.
    fn targets(&self, turn: usize, leads: &[f32; LEADS], later: &[Curve]) -> [f32; LEADS] {
        let (mut targets, mut rest) = ([0.0; LEADS], 1.0);
        let last = TURNS_AHEAD.min(later.len() + 1);
        for ahead in 1..=last {
            let sign = if ahead % 2 == 1 { -1.0 } else { 1.0 };
            let share = if ahead == last { rest } else { rest * (1.0 - LAMBDA) };
            let curve = later.len().checked_sub(ahead).map(|at| &later[at]);
            for (target, lead) in targets.iter_mut().zip(leads) {
                let lead = self.leads[turn + ahead] + sign * (lead - self.leads[turn]);
                let chance = curve.map_or((lead + 0.5).clamp(0.0, 1.0), |it| it.chance(lead));
                *target += share * (0.5 + sign * (chance - 0.5));
            }
            rest -= share;
        }
        targets
    }
}

struct Learner {
    rows: Vec<Row>,
    /// For each row. A rare fact learns more at a time.
    rates: Vec<f32>,
    heads: [Head; STAGES],
    luck: Luck,
}

/// From -0.5 to 0.5.
fn jitter(luck: &mut Luck) -> f32 {
    (luck.next() >> 8) as f32 / (1 << 24) as f32 - 0.5
}

impl Learner {
    /// `shares` has how often each fact is true in a turn.
    fn new(shares: &[f32], mut luck: Luck) -> Self {
        let first_of_tiles = STAGE.end();
        let is_of_board = |fact: usize| fact < first_of_tiles - STAGES;
        let row = |fact| match fact {
            _ if is_of_board(fact) || shares[fact] == 0.0 => [0.0; SUMS],
            _ if fact < first_of_tiles => [0.3; SUMS],
            _ => from_fn(|_| 0.1 * jitter(&mut luck)),
        };
        let rows = (0..FACTS).map(row).collect();
        let rate = |(fact, share): (usize, &f32)| {
            ROW_RATE / (share + 0.01).sqrt() * if is_of_board(fact) { BOARD_SHARE } else { 1.0 }
        };
        let head = [0.4, 0.1, 0.1, 0.1]
            .map(|width| from_fn(|at| if at < SUMS { width * jitter(&mut luck) } else { 0.0 }));
        Self {
            rows,
            rates: shares.iter().enumerate().map(rate).collect(),
            heads: [head; STAGES],
            luck,
        }
    }

    /// Takes a step for each turn of a game, from the last, at this share of the full `pace`.
    fn learn(&mut self, turns: &Turns, pace: f32) {
        let mut later = Vec::with_capacity(turns.facts.len());
        for (turn, facts) in turns.facts.iter().enumerate().rev() {
            let add =
                |sums: Row, &fact: &u16| from_fn(|at| sums[at] + self.rows[usize::from(fact)][at]);
            let sums = facts.true_ones.iter().fold([0.0; SUMS], add);
            let (signals, head) = (signals(&sums, facts), &mut self.heads[facts.stage]);
            let (curve, offset) = (Curve::new(head, &signals, facts), jitter(&mut self.luck) - 3.5);
            let leads = from_fn(|at| 0.9 * (at as f32 + offset) * curve.luck - curve.gain);
            let slopes = gradient(&curve, &leads, &turns.targets(turn, &leads, &later));
            let mut back = [0.0; SUMS];
            for (weights, slope) in head.iter_mut().zip(slopes.map(|slope| slope * pace)) {
                back = from_fn(|at| back[at] + slope * weights[at]);
                *weights = from_fn(|at| weights[at] - HEAD_RATE * slope * signals[at]);
            }
            let back: Row = from_fn(|at| if is_active(at, sums[at]) { back[at] } else { 0.0 });
            for fact in facts.true_ones.iter().map(|&fact| usize::from(fact)) {
                let (row, rate) = (&mut self.rows[fact], self.rates[fact]);
                *row = from_fn(|at| row[at] - rate * back[at]);
            }
            later.push(curve);
        }
    }
}

/// How the cross-entropy changes with each of a head's outputs. None is pushed past its limit.
fn gradient(curve: &Curve, leads: &[f32; LEADS], targets: &[f32; LEADS]) -> [f32; 4] {
    let mut gradient = [0.0; 4];
    for (&lead, target) in leads.iter().zip(targets) {
        let (error, margin) = (curve.chance(lead) - target, curve.margin(lead));
        let (side, push) = (usize::from(margin <= 0.0), error * margin);
        let steepness = curve.slopes[side] + 3.0 * curve.tails * margin * margin;
        gradient[0] += error * steepness * UNIT / curve.luck;
        if curve.slopes[side] > Curve::LEAST_SLOPE || push < 0.0 {
            gradient[1 + side] += push;
        }
        if curve.tails > 0.0 || push < 0.0 {
            gradient[3] += push * margin * margin * Curve::TAILS;
        }
    }
    gradient
}

impl Engine {
    /// The bytes of a network of winning chances, for `examples/train_chances.rs`.
    ///
    /// `progress` gets the number of games played, and then of those studied as well.
    #[doc(hidden)]
    pub fn train_chances<R: Rng + ?Sized>(
        &mut self,
        words: &Lexicon,
        games: usize,
        rng: &mut R,
        mut progress: impl FnMut(usize),
    ) -> Result<Vec<u8>, Error> {
        let (empty, mut work) = (Position::new(words.clone(), Rules::standard()), self.work());
        let (rules, luck) = (&empty.rules, Luck::new(rng));
        let leaves = Leaves::for_tiles(rules.tiles());
        work.expect(&empty, usize::MAX)?;
        let mut played = vec![Vec::new(); games];
        work.play_each(
            played.iter_mut().enumerate(),
            &mut progress,
            |generator, _, (game, moves)| {
                let (mut state, mut seen) =
                    (deal(rules, luck.numbered(game as u64))?, empty.clone());
                while !state.table.is_over(rules) {
                    seen.table = state.table.as_seen();
                    let action = generator.top(&seen, &leaves).0;
                    moves.push(action);
                    state.advance(rules, &action);
                }
                Ok::<_, Error>(())
            },
        )?;

        let reader =
            Reader::new(&empty, &leaves).expect("the game is standard, and has its tables");
        let mut turns_of = |game: usize| {
            Turns::of((&reader, work.generator), (rules, luck.numbered(game as u64)), &played[game])
        };
        let (mut counts, mut turns) = (vec![0.0; FACTS], 0.0);
        for game in 0..games.min(COUNTED_GAMES) {
            for facts in turns_of(game)?.facts {
                facts.true_ones.iter().for_each(|&fact| counts[usize::from(fact)] += 1.0);
                turns += 1.0;
            }
        }
        let mut learner = Learner::new(&Vec::from_iter(counts.iter().map(|it| it / turns)), luck);
        for step in 0..EPOCHS * games {
            learner.learn(&turns_of(step % games)?, 1.0 - step as f32 / (EPOCHS * games) as f32);
            progress(games + step);
        }
        Ok(network::to_bytes(&learner.rows, &learner.heads))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curve_learns_the_results_of_a_game_that_it_studies() {
        let facts = |fact| Facts { true_ones: vec![fact], stage: 3, worth: [0.0; 2], luck: 25.0 };
        let [first, second] = [3, 4].map(|stage| facts(STAGE.of([stage])));
        // The first mover scores 10, and the second 70.
        let turns = Turns { facts: vec![first, second], leads: vec![0.0, -10.0, -60.0] };
        let mut learner = Learner::new(&vec![0.1; FACTS], Luck { key: [1, 2], used: 0 });
        (0..3000).for_each(|step| learner.learn(&turns, 5.0 * (1.0 - step as f32 / 3000.0)));
        let gains = Vec::from_iter(turns.facts.iter().map(|facts| {
            let signals = signals(&learner.rows[usize::from(facts.true_ones[0])], facts);
            Curve::new(&learner.heads[3], &signals, facts).gain
        }));
        assert!((gains[0] + 60.0).abs() < 5.0 && (gains[1] - 70.0).abs() < 5.0, "{gains:?}");
    }
}
