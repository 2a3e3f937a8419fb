//! Endgames, where both racks are known: negamax, ever deeper, with a table of positions.

use core::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::{
    Lexicon,
    crossword::{Engine, Error, Limits, Move, Position, Rack},
    host::{clock::Deadline, crossword::engine::Work},
    lexicon::compile::summary::mix,
};

const INFINITY: i32 = i32::MAX / 2;
/// The depth of a value that no deeper search would change.
const PROVEN: u8 = u8::MAX;
const NODES_BETWEEN_CHECKS: u64 = 32;

/// The best play to the end of a game. See [`Engine::endgame`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Endgame {
    /// What the mover gains on the opponent from here, the end's own points included.
    pub spread: i32,
    /// The moves of both in turn. Unless it is exact, they may stop short of the end.
    pub moves: Vec<Move>,
    /// Whether the search was finished, so that neither player can do better.
    pub is_exact: bool,
    /// The position that was solved has this rack for the opponent.
    pub opponent: Rack,
}

/// What is known of a position's value.
#[derive(Clone, Copy)]
struct Known {
    key: u64,
    at_least: i32,
    at_most: i32,
    depth: u8,
    best: Move,
}

/// Why a search ends early.
enum Halt {
    Limit,
    Interrupted,
}

/// A value, and whether no guess at the horizon went into it.
type Value = (i32, bool);

struct Solver<'a, 'b, const N: usize> {
    work: &'a mut Work<'b>,
    position: Position<Lexicon, N>,
    board_key: u64,
    /// Whether the last turn was a pass, so that another ends the search.
    has_passed: bool,
    /// The key of the position to solve, and the moves that are tried there.
    root: (u64, Vec<Move>),
    /// The moves of every position on the way here.
    moves: Vec<Move>,
    known: Vec<Option<Known>>,
    nodes: u64,
    limits: (Option<u64>, Deadline),
}

impl<const N: usize> Solver<'_, '_, N> {
    fn key(&self) -> u64 {
        let table = &self.position.table;
        let rest =
            (table.rack(), table.seat(table.turn ^ 1).rack, self.has_passed, self.passing_ends());
        mix(self.board_key ^ FxBuildHasher.hash_one(rest))
    }

    fn passing_ends(&self) -> bool {
        self.has_passed || self.position.table.stalls(&self.position.rules, true)
    }

    fn place(&self, key: u64) -> usize {
        key as usize & (self.known.len() - 1)
    }

    /// The points on the mover's rack and on the other.
    fn points(&self) -> (i32, i32) {
        let (table, tiles) = (&self.position.table, self.position.rules.tiles());
        (table.rack().points(tiles), table.seat(table.turn ^ 1).rack.points(tiles))
    }

    /// What a move gains if it ends the game.
    fn ending(&self, action: &Move) -> Option<i32> {
        let (own, other) = self.points();
        if action.is_pass() {
            return self.passing_ends().then_some(other - own);
        }
        (action.tiles().count() == self.position.rack().len()).then(|| action.score() + 2 * other)
    }

    /// Makes a move, and returns what `then` does, and the position to as it was.
    fn after<T>(&mut self, action: &Move, then: impl FnOnce(&mut Self) -> T) -> T {
        let before = (self.position.table.clone(), self.board_key, self.has_passed);
        for (square, tile) in self.position.placements(action) {
            self.board_key ^=
                mix(u64::from_le_bytes([square.row, square.col, tile.to_byte(), 1, 0, 0, 0, 0]));
        }
        self.position.table.apply(&self.position.rules, action);
        self.has_passed = action.is_pass();
        let result = then(self);
        (self.position.table, self.board_key, self.has_passed) = before;
        result
    }

    fn search(&mut self, depth: u8, mut alpha: i32, beta: i32) -> Result<Value, Halt> {
        let key = self.key();
        let known = self.known[self.place(key)].filter(|known| known.key == key);
        if let Some(known) = known.filter(|known| known.depth >= depth) {
            if known.at_least >= beta || known.at_least == known.at_most {
                return Ok((known.at_least, known.depth == PROVEN));
            } else if known.at_most <= alpha {
                return Ok((known.at_most, known.depth == PROVEN));
            }
        }
        self.count_node(depth)?;
        let (start, first_alpha) = (self.moves.len(), alpha);
        if key == self.root.0 {
            self.moves.extend(&self.root.1);
        } else {
            self.work.generator.plays(&self.position, &mut self.moves);
            self.moves.push(Move::PASS);
        }
        self.order(start, known.map(|known| known.best));

        let (mut best, mut is_proven) = ((-INFINITY, Move::PASS), true);
        for at in start..self.moves.len() {
            let action = self.moves[at];
            let (value, is_sure) = self.try_move(&action, depth, (alpha, beta), at == start)?;
            is_proven &= is_sure;
            if value > best.0 {
                (best, alpha) = ((value, action), alpha.max(value));
            }
            if value >= beta {
                // One move proves a lower bound, whatever was guessed of the others.
                is_proven = is_sure;
                break;
            }
        }
        self.moves.truncate(start);
        let (value, place) = (best.0, self.place(key));
        self.known[place] = Some(Known {
            key,
            at_least: if value > first_alpha { value } else { -INFINITY },
            at_most: if value < beta { value } else { INFINITY },
            depth: if is_proven { PROVEN } else { depth },
            best: best.1,
        });
        Ok((value, is_proven))
    }

    fn try_move(
        &mut self,
        action: &Move,
        depth: u8,
        (alpha, beta): (i32, i32),
        is_first: bool,
    ) -> Result<Value, Halt> {
        if let Some(value) = self.ending(action) {
            return Ok((value, true));
        }
        let score = action.score();
        if depth <= 1 {
            let (own, other) = self.points();
            let laid: i32 = action.tiles().map(|tile| self.position.rules.points(tile)).sum();
            return Ok((score + other - 2 * (own - laid), false));
        }
        self.after(action, |solver| {
            let mut within = |alpha, beta| {
                solver
                    .search(depth - 1, score - beta, score - alpha)
                    .map(|(value, is_sure)| (score - value, is_sure))
            };
            // Most later moves are no better, which a window of one point shows cheaply.
            if !is_first && beta - alpha > 1 {
                let found = within(alpha, alpha + 1)?;
                if found.0 <= alpha || found.0 >= beta {
                    return Ok(found);
                }
            }
            within(alpha, beta)
        })
    }

    /// The move that was best before, then those that go out, then those that score and shed most.
    fn order(&mut self, start: usize, hint: Option<Move>) {
        let (rules, held) = (&self.position.rules, self.position.rack().len());
        self.moves[start..].sort_by_cached_key(|action| {
            let (count, laid) = action
                .tiles()
                .fold((0, 0), |(count, laid), tile| (count + 1, laid + rules.points(tile)));
            let promise = action.score() + 2 * laid + 3 * count as i32;
            (Some(*action) != hint, count != held, -promise, *action)
        });
    }

    fn count_node(&mut self, depth: u8) -> Result<(), Halt> {
        self.nodes += 1;
        let is_first = self.nodes == 1 && depth == 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) && (self.work.stop)() {
            Err(Halt::Interrupted)
        } else if !is_first
            && (self.limits.0.is_some_and(|most| self.nodes > most) || self.limits.1.has_passed())
        {
            Err(Halt::Limit)
        } else {
            Ok(())
        }
    }

    /// Appends the moves that give the value of a search of this depth, as far as the limits allow.
    fn line(&mut self, depth: u8, moves: &mut Vec<Move>) -> Result<(), Halt> {
        self.search(depth, -INFINITY, INFINITY)?;
        let key = self.key();
        let Some(known) = self.known[self.place(key)].filter(|known| known.key == key) else {
            return Ok(());
        };
        moves.push(known.best);
        let depth = if known.depth == PROVEN { PROVEN - 1 } else { depth - 1 };
        if depth == 0 || self.ending(&known.best).is_some() {
            return Ok(());
        }
        self.after(&known.best, |solver| solver.line(depth, moves))
    }

    /// The best of the root's moves, by ever deeper searches. It has no moves if none was finished.
    fn deepen(&mut self) -> Result<Endgame, Error> {
        let (opponent, root) = (self.position.table.seat(1).rack, self.place(self.root.0));
        // What is known of the root may hold for other first moves.
        self.known[root] = None;
        self.moves.clear();
        let mut best = Endgame { spread: 0, moves: Vec::new(), is_exact: false, opponent };
        for depth in 1..PROVEN {
            let mut moves = Vec::new();
            let outcome = self.search(depth, -INFINITY, INFINITY).and_then(|(spread, is_exact)| {
                (best.spread, best.is_exact) = (spread, is_exact);
                self.line(depth, &mut moves)
            });
            if !moves.is_empty() {
                best.moves = moves;
            }
            match outcome {
                Err(Halt::Interrupted) => return Err(crate::Error::Interrupted.into()),
                Ok(()) if !best.is_exact => {}
                _ => break,
            }
        }
        Ok(best)
    }
}

impl Work<'_> {
    /// The plays and the pass, as far as they are `wanted`.
    pub(super) fn endgame_moves<const N: usize>(
        &mut self,
        position: &Position<Lexicon, N>,
        wanted: &dyn Fn(&Move) -> bool,
    ) -> Vec<Move> {
        let mut moves = vec![Move::PASS];
        self.generator.plays(position, &mut moves);
        moves.retain(wanted);
        moves
    }

    /// What follows each of the best `count` of `first_moves`. Only the first can be an estimate.
    pub(super) fn endgames<const N: usize>(
        &mut self,
        position: &Position<Lexicon, N>,
        first_moves: Vec<Move>,
        count: usize,
        limits: (Option<u64>, Deadline),
    ) -> Result<Vec<Endgame>, Error> {
        position.why_no_endgame().map_or(Ok(()), Err)?;
        let mut position = position.clone();
        position.table = position.with_other_rack();
        let tiles = position.racks().map(Rack::len).sum::<usize>();
        self.expect(&position, 4 << tiles)?;
        let mut solver = Solver {
            work: self,
            position,
            board_key: 0,
            has_passed: false,
            root: (0, first_moves),
            moves: Vec::new(),
            known: vec![None; 1 << (7 + tiles).min(18)],
            nodes: 0,
            limits,
        };
        solver.root.0 = solver.key();
        let mut solved = Vec::new();
        while solved.len() < count && !solver.root.1.is_empty() {
            let next = solver.deepen()?;
            let (first, is_exact) = (next.moves.first().copied(), next.is_exact);
            solver.root.1.retain(|&other| Some(other) != first);
            solved.extend(first.filter(|_| is_exact || solved.is_empty()).map(|_| next));
            if !is_exact {
                break;
            }
        }
        Ok(solved)
    }
}

impl Engine {
    /// Solves a position for two players whose bag is empty, so that the unseen tiles are the other
    /// rack. Two passes in a row end the search. A step is one position searched.
    ///
    /// With no `limits` it goes on until it is exact. It runs on one thread.
    ///
    /// # Errors
    /// [`Error::Malformed`] for any other position, a game that is over, or an interruption.
    pub fn endgame<const N: usize>(
        &mut self,
        position: &Position<Lexicon, N>,
        limits: Limits,
    ) -> Result<Endgame, Error> {
        let (mut work, limits) = (self.work(), (limits.steps, limits.deadline()?));
        let moves = work.endgame_moves(position, &|_| true);
        Ok(work.endgames(position, moves, 1, limits)?.swap_remove(0))
    }

    /// The [`endgame`](Self::endgame) that follows each of the best `count` first moves, best first.
    ///
    /// If `limits` end the search, it stops at the last move that was solved, or gives one estimate.
    /// A step is a hundred positions.
    ///
    /// # Errors
    /// Those of `endgame`.
    pub fn endgames<const N: usize>(
        &mut self,
        position: &Position<Lexicon, N>,
        count: usize,
        limits: Limits,
    ) -> Result<Vec<Endgame>, Error> {
        let (mut work, limits) = (self.work(), (limits.nodes(), limits.deadline()?));
        let moves = work.endgame_moves(position, &|_| true);
        work.endgames(position, moves, count, limits)
    }
}
