//! What each turn of a game gave away, judged by the best method that its stage allows.

use rand_core::Rng;

use super::{
    endgame::Goal,
    simulate::{Depth, Outcome, Tally, Trials},
};
use crate::{
    Lexicon, WordGraph,
    crossword::{Action, Equity, Error, LeaveValues, Move, Position, Rack, Style, bag::Luck},
    host::crossword::{
        engine::{Engine, Limits, Work},
        leaves::Leaves,
        record::Record,
    },
};

/// How many of the best moves are simulated beside the one that was made. Twice as many near the end.
const CANDIDATES: usize = 10;
/// Where only time limits a simulation, it stops at this many. A chance is then good to 3%.
const ENOUGH_TRIALS: u64 = 1000;
/// The same for the steps of a pre-endgame, which may take hours to prove.
const ENOUGH_STEPS: u64 = 1_000_000;

/// How hard [`Engine::review`] looks. Start from `Review::default()`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Review {
    /// The limits of each search: a second, if there is none. A step is one trial of each move, or
    /// that of [`Engine::endgames`].
    pub limits: Limits,
    /// Also simulate the turns that equity could judge, for this many turns after each move.
    pub plies: Option<usize>,
    /// The leave values, or `None` for the tiles' own.
    pub leaves: Option<Leaves>,
    /// Words that it never advises.
    pub avoid: Option<Lexicon>,
}

/// How a turn was judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// By score and leave, while the end of the game is far off.
    Equity,
    /// By playing the moves out.
    Simulation,
    /// By searching the endgames that follow each draw of the last one or two tiles.
    PreEndgame,
    /// By searching the endgame.
    Endgame,
}

/// What a review makes of one turn.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict<const N: usize = 15> {
    /// The turn's place among the record's [entries](Record::entries).
    pub entry: usize,
    /// What its player saw, as far as the record tells.
    pub position: Position<Lexicon, N>,
    /// The move that was made, unless it was an exchange of tiles that the record does not name.
    pub played: Option<Move>,
    /// Whether that was challenged off. It is then judged as a pass.
    pub is_taken_back: bool,
    /// The best move, unless the rack is not known whole or the game had ended.
    pub best: Option<Move>,
    /// What the turn cost, if that can be known.
    pub loss: Option<Loss>,
}

/// How much worse a turn was than the best move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Loss {
    /// How it was found.
    pub method: Method,
    /// Whether it is proved, as only that of a finished endgame search is.
    pub is_exact: bool,
    /// In points of equity, or in an endgame of the final spread.
    pub points: f64,
    /// In the chance to win, from 0 to 1, if the method tells.
    pub win: Option<f64>,
}

/// One turn that can be judged.
struct Turn<'a, const N: usize> {
    position: &'a Position<Lexicon, N>,
    made: Move,
    leaves: &'a Leaves,
    limits: Limits,
    may_advise: &'a dyn Fn(&Move) -> bool,
}

impl<const N: usize> Turn<'_, N> {
    /// The best move by equity.
    fn top(&self, work: &mut Work<'_>) -> Option<Move> {
        work.best_where(self.position, 1, Some(self.leaves), self.may_advise).pop().map(|top| top.0)
    }

    fn by_equity(&self, work: &mut Work<'_>) -> (Move, Loss) {
        let Self { position, made, leaves, .. } = *self;
        // A pass's own equity is a penalty, which is there to keep bots from waiting for ever.
        let worth = |action: &Move| match action.is_pass() {
            true => leaves.value(position.rack()),
            false => position.equity(action, leaves),
        };
        let is_better = |top: &Move| made.is_pass() || worth(top) > worth(&made);
        let best = self.top(work).filter(is_better).unwrap_or(made);
        let lost = (worth(&best).0 - worth(&made).0).max(0);
        let points = f64::from(lost) / f64::from(Equity::POINT);
        (best, Loss { method: Method::Equity, is_exact: false, points, win: None })
    }

    fn by_simulation(
        &self,
        work: &mut Work<'_>,
        plies: usize,
        luck: Luck,
    ) -> Result<(Move, Loss), Error> {
        let Self { position, made, leaves, limits, .. } = *self;
        work.expect(position, usize::MAX)?;
        let count = CANDIDATES << u8::from(position.is_late());
        let best = work.best_where(position, count, Some(leaves), self.may_advise);
        let others = best.into_iter().map(|best| best.0).filter(|&other| other != made);
        let mut tallies = Vec::from_iter([made].into_iter().chain(others).map(Tally::new));
        let limits = (limits.steps.or(Some(ENOUGH_TRIALS)), limits.deadline()?);
        let depth = Depth::of(position, plies);
        Trials { position, leaves, depth, luck }.run(work, &mut tallies, limits, &mut |_| true)?;
        let own = tallies[0].outcome();
        let better = tallies.iter().filter(|other| is_clearly_better(&other.outcome(), &own));
        let best =
            better.max_by(|a, b| a.merit().total_cmp(&b.merit())).map_or(own, Tally::outcome);
        let (points, win) = ((best.equity - own.equity).max(0.0), Some(best.win - own.win));
        Ok((best.action, Loss { method: Method::Simulation, is_exact: false, points, win }))
    }

    fn by_pre_endgame(&self, work: &mut Work<'_>) -> Result<(Move, Loss), Error> {
        let Self { position, made, limits, .. } = *self;
        let mut moves = work.endgame_moves(position, &|it| *it != made && (self.may_advise)(it));
        moves.insert(0, made);
        let limits = (limits.nodes().or(Some(ENOUGH_STEPS)), limits.deadline()?);
        let tried = (&*moves, Goal::A_BEST_AND_THE_FIRST);
        let found = work.pre_endgame(position, tried, limits, &mut |_| true)?;
        let (best, own) =
            (found[0], found.iter().find(|it| it.action == made).unwrap_or(&found[0]));
        let (points, win) = ((best.spread - own.spread).max(0.0), Some(best.win - own.win));
        Ok((best.action, Loss { method: Method::PreEndgame, is_exact: false, points, win }))
    }

    fn by_endgame(&self, work: &mut Work<'_>) -> Result<(Move, Loss), Error> {
        let Self { position, made, limits, .. } = *self;
        let all = work.endgame_moves(position, &|other| *other == made || (self.may_advise)(other));
        let mut solve = |first_moves| -> Result<_, Error> {
            let limits = (limits.nodes(), limits.deadline()?);
            Ok(work.endgames(position, (first_moves, 1), limits, &mut |_| true)?.pop())
        };
        let top = solve(all)?;
        let own = match &top {
            Some(top) if top.moves[0] == made => Some(top.clone()),
            _ => solve(vec![made])?,
        };
        let own = own.ok_or(crate::Error::Interrupted)?;
        let is_exact = own.is_exact && top.as_ref().is_none_or(|top| top.is_exact);
        let best = top.as_ref().filter(|top| top.spread > own.spread).unwrap_or(&own);
        let lead =
            i64::from(position.table.seat(0).score) - i64::from(position.table.seat(1).score);
        let result = |spread: i32| (lead + i64::from(spread)).signum() as f64 / 2.0;
        let win = is_exact.then(|| result(best.spread) - result(own.spread));
        let points = f64::from(best.spread - own.spread);
        Ok((best.moves[0], Loss { method: Method::Endgame, is_exact, points, win }))
    }
}

/// Whether the trials show a gain that luck does not explain: two standard errors, in the chance
/// to win or, at no cost to that, in equity.
fn is_clearly_better(other: &Outcome, own: &Outcome) -> bool {
    let luck_in_wins = |it: &Outcome| it.win * (1.0 - it.win) / it.trials as f64;
    let is_clear = |gain: f64, variance: f64| gain > 0.0 && gain * gain > 4.0 * variance;
    let luck_in_equity = other.error * other.error + own.error * own.error;
    is_clear(other.win - own.win, luck_in_wins(other) + luck_in_wins(own))
        || other.win >= own.win && is_clear(other.equity - own.equity, luck_in_equity)
}

impl Engine {
    /// A verdict for each play, exchange and pass of a game, with the record's
    /// [dictionary](Record::dictionary).
    ///
    /// Equity judges a turn while the end is far off. Simulation takes over once the bag holds a
    /// rack or less, or a pass would end the game, and a search once it holds two tiles or fewer.
    /// `progress` gets the number of turns done.
    ///
    /// # Errors
    /// Leaves that were made for other tiles, or an interruption.
    pub fn review<const N: usize, R: Rng + ?Sized>(
        &mut self,
        record: &Record<N>,
        words: &Lexicon,
        review: &Review,
        rng: &mut R,
        mut progress: impl FnMut(usize),
    ) -> Result<Vec<Verdict<N>>, Error> {
        let leaves = &Leaves::chosen(review.leaves.as_ref(), record.rules().tiles())?;
        let (words, luck, mut work) = (record.dictionary(words)?, Luck::new(rng), self.work());
        let is_allowed = |word: &str| review.avoid.as_ref().is_none_or(|it| !it.contains(word));
        let (style, limits) = (Style::greedy().allowing(&is_allowed), review.limits.or_a_second());
        let mut verdicts = Vec::new();
        for (entry, played, is_taken_back) in record.moves_made() {
            let mut position = record.position(entry, words.clone())?;
            let mut is_known = record.has_whole_rack(entry)? && !record.is_over_at(entry)?;
            if let Some(played) = played
                && position.rack().without(played.tiles()).is_err()
            {
                (position.table.seat_mut(0).rack, is_known) = (Rack::of(played.tiles()), false);
            }
            if (work.stop)() {
                return Err(crate::Error::Interrupted.into());
            }
            work.expect(&position, 1)?;
            let may_advise = &|action: &Move| style.would_form(&position, action);
            let made = played.filter(|_| !is_taken_back).unwrap_or(Move::PASS);
            let turn = Turn { position: &position, made, leaves, limits, may_advise };
            let luck = luck.numbered(entry as u64);
            let passing_ends = || position.final_scores(&Move::PASS).is_some();
            let judged = match review.plies {
                _ if !is_known || played.is_none() => None,
                _ if position.is_endgame() => Some(turn.by_endgame(&mut work)?),
                _ if position.is_pre_endgame() && !made.is_exchange() => {
                    Some(turn.by_pre_endgame(&mut work)?)
                }
                _ if position.is_late() => Some(turn.by_simulation(&mut work, usize::MAX, luck)?),
                None if !passing_ends() => Some(turn.by_equity(&mut work)),
                plies => Some(turn.by_simulation(&mut work, plies.unwrap_or(2), luck)?),
            };
            let (mut best, loss) = judged.unzip();
            if is_known && played.is_none() {
                best = turn.top(&mut work);
            }
            verdicts.push(Verdict { entry, position, played, is_taken_back, best, loss });
            progress(verdicts.len());
        }
        Ok(verdicts)
    }
}

impl<const N: usize> Record<N> {
    /// Each turn's place among the entries, its move if that is known, and whether it was taken back.
    fn moves_made(&self) -> impl Iterator<Item = (usize, Option<Move>, bool)> {
        let action = |at: usize| self.entries().get(at).map(|entry| entry.event.action);
        self.turns().map(move |at| match action(at) {
            Some(Action::Move(played)) => {
                (at, Some(played), matches!(action(at + 1), Some(Action::TakenBack(_))))
            }
            _ => (at, None, false),
        })
    }

    /// The dictionary to judge this game by: `words`, and if the record names another list, also
    /// every word that stood on the board.
    ///
    /// # Errors
    /// Those of [`Lexicon::union`].
    pub fn dictionary(&self, words: &Lexicon) -> Result<Lexicon, Error> {
        let is_own = |name: &str| words.name().is_some_and(|own| own.eq_ignore_ascii_case(name));
        if self.pragma("lexicon").is_none_or(is_own) {
            return Ok(words.clone());
        }
        let mut stood = Vec::new();
        for (entry, played, is_taken_back) in self.moves_made() {
            if let (Some(played), false) = (played, is_taken_back) {
                let position = self.position(entry, words)?;
                stood.extend(position.words_formed(&played).filter(|it| !it.1).map(|it| it.0));
            }
        }
        if stood.is_empty() {
            return Ok(words.clone());
        }
        Ok(words.union(&Lexicon::from_words_in(&stood, &words.language().unwrap_or_default())?)?)
    }
}
