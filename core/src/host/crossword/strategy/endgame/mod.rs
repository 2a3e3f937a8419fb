//! Endgames, where both racks are known, and the turns just before them.
//!
//! `line` finds the best play by ever deeper searches, and asks `search` whether other moves do
//! better. Three things make that quick:
//!
//! - `solver` seldom makes a `list` of plays. It keeps an old one, and adds what has changed.
//! - Most lines end when a player goes out, so `threats` rules out most moves unseen.
//! - `race` guesses well what lies past the horizon, and so `rank` which move will do.
//!
//! For the `pre_endgame`, `prospects` asks the same search about each `world` that the bag may hold.

mod known;
mod line;
mod list;
mod pre_endgame;
mod prospects;
mod race;
mod rank;
mod search;
mod solver;
mod threats;
mod value;
mod watch;
mod world;

pub(super) use self::prospects::Goal;
use self::{known::MEMORY, line::Line, solver::Solver, threats::Threats, value::TO_THE_END};
pub use self::{pre_endgame::Candidates, prospects::Prospect};
use crate::{
    Lexicon,
    crossword::{Engine, Error, Limits, Move, Position, Rack},
    host::{
        clock::Deadline,
        crossword::{
            engine::Work,
            generator::{near::Play, tables::Tables},
        },
    },
};

/// The turns that each search of an endgame looks ahead.
const DEPTHS: [u8; 6] = [1, 2, 3, 4, 6, TO_THE_END];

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

/// What the mover of an endgame seems to gain, where both racks are on the table.
///
/// It weighs every play against what both racks can then do, and so plans and blocks.
pub(super) fn estimate<const N: usize>(position: &Position<Lexicon, N>, tables: &Tables) -> i32 {
    let table = &position.table;
    let tiles = [table.turn, table.turn ^ 1].map(|seat| table.seat(seat).rack.tiles().collect());
    let (solver, root) = Solver::new((position, tables), tiles, MEMORY);
    let threats = Threats::of(&solver, &root);
    let guess = |play| solver.guess(&root, &threats, play);
    solver.lists[root.mover.list].plays.iter().map(guess).fold(guess(&Play::PASS), i32::max)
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
        (first_moves, count): (Vec<Move>, usize),
        limits: (Option<u64>, Deadline),
        report: &mut dyn FnMut(&[Endgame]) -> bool,
    ) -> Result<Vec<Endgame>, Error> {
        position.why_no_endgame().map_or(Ok(()), Err)?;
        let tables = Tables::built(&position.words, position.rules.tiles(), self.stop)?;
        let opponent = Rack::of(position.unseen());
        let tiles = [position.rack(), opponent].map(|rack| rack.tiles().collect());
        let (mut solver, root) = Solver::new((position, tables), tiles, MEMORY);
        let mut plays = Vec::from_iter(first_moves.into_iter().map(|it| solver.play_of(it)));
        self.watch(limits, report, |watch, solved| {
            for place in 0..count.min(plays.len()) {
                for depth in DEPTHS {
                    let Line { value, mut moves } =
                        solver.best_of(&root, plays.clone(), depth, watch)?;
                    moves.reverse();
                    let (spread, is_exact, first) = (value.points, value.is_sure, moves[0]);
                    if is_exact || place == 0 {
                        let mut solved = solved.borrow_mut();
                        solved.truncate(place);
                        solved.push(Endgame { spread, moves, is_exact, opponent });
                    }
                    if is_exact {
                        plays.retain(|play| play.action != first);
                        break;
                    }
                }
            }
            Ok(())
        })
    }
}

impl Engine {
    /// Solves a position for two players whose bag is empty, so that the unseen tiles are the other
    /// rack. Two passes in a row end the search. A step is about as long as listing a position's plays.
    ///
    /// With no `limits` it goes on until it is exact. An exact result is the same on any number of
    /// threads, and a search that is limited by steps uses one.
    ///
    /// # Errors
    /// [`Error::Malformed`] for any other position, a game that is over, or an interruption.
    pub fn endgame<const N: usize>(
        &mut self,
        position: &Position<Lexicon, N>,
        limits: Limits,
    ) -> Result<Endgame, Error> {
        self.endgame_with_progress(position, limits, |_| true)
    }

    /// [`endgame`](Self::endgame), which calls `progress` on this thread about ten times a second,
    /// and at the end. That returns whether to go on.
    ///
    /// # Errors
    /// Those of `endgame`.
    pub fn endgame_with_progress<const N: usize>(
        &mut self,
        position: &Position<Lexicon, N>,
        limits: Limits,
        mut progress: impl FnMut(&Endgame) -> bool,
    ) -> Result<Endgame, Error> {
        let (mut work, limits) = (self.work(), (limits.steps, limits.deadline()?));
        let first = (work.endgame_moves(position, &|_| true), 1);
        let best =
            work.endgames(position, first, limits, &mut |best| progress(&best[0]))?.remove(0);
        progress(&best);
        Ok(best)
    }

    /// The [`endgame`](Self::endgame) that follows each of the best `count` first moves, best first.
    ///
    /// If `limits` end the search, it stops at the last move that was solved, or gives one estimate.
    /// A step is a hundred of those of `endgame`. `progress` gets the list so far, as in
    /// [`endgame_with_progress`](Self::endgame_with_progress).
    ///
    /// # Errors
    /// Those of `endgame`.
    pub fn endgames<const N: usize>(
        &mut self,
        position: &Position<Lexicon, N>,
        count: usize,
        limits: Limits,
        mut progress: impl FnMut(&[Endgame]) -> bool,
    ) -> Result<Vec<Endgame>, Error> {
        let (mut work, limits) = (self.work(), (limits.nodes(), limits.deadline()?));
        let moves = work.endgame_moves(position, &|_| true);
        let solved = work.endgames(position, (moves, count), limits, &mut progress)?;
        progress(&solved);
        Ok(solved)
    }
}
