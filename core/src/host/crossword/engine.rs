//! The fast generator's public face.

use core::{fmt, num::NonZeroUsize, time::Duration};
use std::{boxed::Box, time::Instant, vec::Vec};

use super::generator::{state::Generator, tables::Tables};
use crate::{
    Lexicon, TileSet,
    crossword::{Equity, Error, Leaves, Move, Position},
    host::batch::Stop,
};

/// The fast move generator for PCs, with the bots and the analysis that need it.
///
/// It gives the same moves as [`Position::each_play`], for any tiles and board. Its tables are built
/// once a dictionary has been searched often enough to repay them, and all threads share them. Its
/// calls are interrupted only if [`stop_when`](Self::stop_when) was given a hook.
///
/// ```
/// use lexitile::{EnglishSize, Lexicon, crossword::{Engine, Position, Rules}};
///
/// let empty: Position<_> = Position::new(Lexicon::english(EnglishSize::Small), Rules::standard());
/// let position = empty.with_rack("AEGLLRY")?;
/// let moves = Engine::new().moves(&position)?;
/// assert_eq!(position.notation(&moves[0]).to_string(), "8F ALLERGY");
/// # Ok::<(), lexitile::crossword::Error>(())
/// ```
pub struct Engine {
    generator: Generator,
    threads: Option<NonZeroUsize>,
    stop: Box<dyn FnMut() -> bool + Send>,
}

/// What a long call works with.
pub(super) struct Work<'a> {
    pub generator: &'a mut Generator,
    pub threads: Option<NonZeroUsize>,
    pub stop: Stop<'a>,
}

/// How long a search may go on. With neither limit, each call says what it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Limits {
    /// Stop after this long. The time that a first call takes to build tables counts, but they are
    /// always finished.
    pub time: Option<Duration>,
    /// Stop after this much work. A search that ends so is reproducible on any number of threads.
    pub steps: Option<u64>,
}

impl Limits {
    /// These limits, either of which may be missing.
    pub const fn new(time: Option<Duration>, steps: Option<u64>) -> Self {
        Self { time, steps }
    }

    /// One second, if there is no limit at all.
    pub(super) fn or_a_second(self) -> Self {
        if self == Self::default() { Self::new(Some(Duration::from_secs(1)), None) } else { self }
    }

    pub(super) fn deadline(self) -> Deadline {
        Deadline(self.time.and_then(|time| Instant::now().checked_add(time)))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Deadline(Option<Instant>);

impl Deadline {
    pub(super) fn has_passed(self) -> bool {
        self.0.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// The end of the first of so many equal `parts` of the time that is left.
    pub(super) fn first_of(self, parts: u32) -> Self {
        let now = Instant::now();
        Self(self.0.map(|deadline| now + deadline.saturating_duration_since(now) / parts))
    }
}

impl Work<'_> {
    /// Builds the tables if they are worth having for this many more searches.
    pub(super) fn expect<const N: usize>(
        &mut self,
        position: &Position<Lexicon, N>,
        searches: usize,
    ) -> Result<(), Error> {
        Ok(Tables::expect(&position.words, position.rules.tiles(), searches, self.stop)?)
    }
}

impl Engine {
    /// An engine that uses every core for simulations, matches and training.
    pub fn new() -> Self {
        Self { generator: Generator::default(), threads: None, stop: Box::new(|| false) }
    }

    /// Uses at most this many threads, or one a core for `None`.
    #[must_use]
    pub fn threads(self, threads: Option<NonZeroUsize>) -> Self {
        Self { threads, ..self }
    }

    /// Asks `stop` every few milliseconds of a long call, on the calling thread, whether to give up.
    #[must_use]
    pub fn stop_when(mut self, stop: impl FnMut() -> bool + Send + 'static) -> Self {
        self.stop = Box::new(stop);
        self
    }

    pub(super) fn work(&mut self) -> Work<'_> {
        Work { generator: &mut self.generator, threads: self.threads, stop: &mut self.stop }
    }

    /// Builds the tables for these words and tiles now, and returns their size in bytes.
    ///
    /// # Errors
    /// An interruption.
    pub fn prepare(&mut self, words: &Lexicon, tiles: &TileSet) -> Result<usize, Error> {
        Tables::expect(words, tiles, usize::MAX, &mut self.stop)?;
        Ok(Tables::ready(words, tiles).map_or(0, Tables::bytes))
    }

    /// Every legal play of tiles, in no useful order. Sorting them gives [`moves`](Self::moves).
    ///
    /// # Errors
    /// An interruption.
    pub fn moves_unsorted<const N: usize>(
        &mut self,
        position: &Position<Lexicon, N>,
    ) -> Result<Vec<Move>, Error> {
        self.work().expect(position, 1)?;
        let mut plays = Vec::with_capacity(1024);
        self.generator.plays(position, &mut plays);
        Ok(plays)
    }

    /// Every legal play of tiles, highest score first.
    ///
    /// # Errors
    /// An interruption.
    pub fn moves<const N: usize>(
        &mut self,
        position: &Position<Lexicon, N>,
    ) -> Result<Vec<Move>, Error> {
        let mut plays = self.moves_unsorted(position)?;
        plays.sort_unstable();
        Ok(plays)
    }

    /// The best `limit` moves by [`Position::equity`], exchanges and the pass included. Without
    /// `leaves` they are the best plays by score. Ties are in [`Move`]'s order.
    ///
    /// # Errors
    /// Leaves that were made for other tiles, or an interruption.
    pub fn best<const N: usize>(
        &mut self,
        position: &Position<Lexicon, N>,
        limit: usize,
        leaves: Option<&Leaves>,
    ) -> Result<Vec<(Move, Equity)>, Error> {
        leaves.map_or(Ok(()), |leaves| leaves.check(position.rules.tiles()))?;
        self.work().expect(position, 1)?;
        Ok(self.generator.best(position, limit, leaves))
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("threads", &self.threads).finish_non_exhaustive()
    }
}
