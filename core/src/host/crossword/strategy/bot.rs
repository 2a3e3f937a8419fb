//! Computer players. A bot sees only a position.

use std::vec::Vec;

use rand_core::Rng;

use super::simulate::{Tally, Trials, worth_of_a_point};
use crate::{
    FnRng, Lexicon, PackedLexicon, WordGraph,
    crossword::{
        Engine, Equity, Error, Leaves, Limits, Move, Position, bag::Luck, equity::last_resort,
    },
    host::crossword::engine::Work,
    random,
};

/// How many candidates the expert tries in each of its rounds. The worse half drops out each time.
const ROUNDS: [usize; 3] = [10, 5, 3];
/// A move this far behind the best is not worth the expert's time, until the bag is nearly empty.
const HOPELESS: i32 = 13 * Equity::POINT;
/// The expert trusts a move's equity as much as so many trials, and less once the bag is nearly empty.
const TRIALS_LIKE_EQUITY: [f64; 2] = [120.0, 12.0];
/// The endgame positions that an expert searches for each step of its limit.
const NODES_PER_STEP: u64 = 100;

/// How well a [`Bot`] plays. What each level chooses may improve between releases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Knows everyday words, and seldom sees a long or a parallel play.
    Beginner,
    /// Knows more words, and sees more plays.
    Casual,
    /// Takes the top score.
    Greedy,
    /// Takes the top equity.
    #[default]
    Strong,
    /// Simulates the best moves, and solves endgames.
    Expert,
}

impl Level {
    /// Every level with its name, weakest first.
    pub const NAMED: &[(&str, Self)] = &[
        ("beginner", Self::Beginner),
        ("casual", Self::Casual),
        ("greedy", Self::Greedy),
        ("strong", Self::Strong),
        ("expert", Self::Expert),
    ];
}

/// A computer player, for [`Engine::choose`] and [`Engine::play_match`]. Start from [`Bot::new`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bot {
    /// How well it plays.
    pub level: Level,
    /// The leave values of `Strong` and `Expert`, or `None` for the tiles' own.
    pub leaves: Option<Leaves>,
    /// How long `Expert` thinks: a second, if there is no limit. A step is about 30 play-outs.
    pub limits: Limits,
}

impl Bot {
    /// A bot with the default leave values and limits.
    pub fn new(level: Level) -> Self {
        Self { level, ..Self::default() }
    }
}

/// How a person falls short.
struct Person {
    /// The words that they know, if the dictionary is English.
    english: PackedLexicon<'static>,
    /// In another language, of 100 words, how many stay known for each letter past the third.
    recall: u32,
    /// Of 100 plays, how many are still seen for each tile past the second, and twice for a cross-word.
    sight: usize,
}

const BEGINNER: Person = Person { english: PackedLexicon::english_small(), recall: 60, sight: 42 };
const CASUAL: Person = Person { english: PackedLexicon::english_medium(), recall: 80, sight: 68 };

impl Person {
    fn choose<const N: usize>(
        &self,
        work: &mut Work<'_>,
        position: &Position<Lexicon, N>,
        mut luck: Luck,
    ) -> Move {
        let mut plays = Vec::new();
        work.generator.plays(position, &mut plays);
        plays.sort_unstable();
        let is_english =
            ["which", "would", "their"].iter().all(|word| position.words.contains(word));
        let knows = |play: &&Move| {
            position.words_formed(play).all(|(word, _)| {
                if is_english { self.english.contains(&word) } else { self.recalls(&word) }
            })
        };
        let sees = |play: &&Move| {
            let hurdles = (play.tiles().count() + 2 * position.table.board.words(play).count())
                .saturating_sub(3);
            (0..hurdles).all(|_| random::below(&mut FnRng(|| luck.next()), 100) < self.sight)
        };
        let chosen = plays.iter().filter(sees).find(knows).or_else(|| plays.iter().rfind(knows));
        chosen.copied().unwrap_or_else(|| last_resort(&position.rules, &position.table))
    }

    /// The same words are known in every game.
    fn recalls(&self, word: &str) -> bool {
        let hash = word.chars().fold(0_u32, |hash, letter| {
            (hash.rotate_left(7) ^ u32::from(letter)).wrapping_mul(0x9E37_79B1)
        });
        hash >> 16 < word.chars().skip(3).fold(1 << 16, |known, _| known * self.recall / 100)
    }
}

impl Work<'_> {
    pub(super) fn choose<const N: usize>(
        &mut self,
        bot: &Bot,
        leaves: &Leaves,
        position: &Position<Lexicon, N>,
        luck: Luck,
    ) -> Result<Move, Error> {
        Ok(match bot.level {
            Level::Beginner => BEGINNER.choose(self, position, luck),
            Level::Casual => CASUAL.choose(self, position, luck),
            Level::Greedy => match self.generator.best(position, 1, None).pop() {
                Some((play, _)) => play,
                None => last_resort(&position.rules, &position.table),
            },
            Level::Strong => self.generator.top(position, leaves).0,
            Level::Expert => self.think(bot.limits.or_a_second(), leaves, position, luck)?,
        })
    }

    fn think<const N: usize>(
        &mut self,
        limits: Limits,
        leaves: &Leaves,
        position: &Position<Lexicon, N>,
        luck: Luck,
    ) -> Result<Move, Error> {
        let deadline = limits.deadline();
        self.expect(position, usize::MAX)?;
        match self.endgame(
            position,
            (limits.steps.map(|steps| steps.saturating_mul(NODES_PER_STEP)), deadline),
        ) {
            Ok(endgame) => return Ok(endgame.moves.first().copied().unwrap_or(Move::PASS)),
            Err(error @ Error::Common(_)) => return Err(error),
            Err(_) => {}
        }
        // Near the end, a game is quick to play out, and leave values say little.
        let is_late = position.bag_len() <= position.rules.rack_size();
        let best = self.generator.best(position, ROUNDS[0] << u8::from(is_late), Some(leaves));
        let is_hopeful =
            |(_, equity): &&(Move, Equity)| is_late || equity.0 + HOPELESS >= best[0].1.0;
        let mut tallies: Vec<Tally> =
            best.iter().filter(is_hopeful).map(|&(action, _)| Tally::new(action)).collect();
        let trials = Trials { position, leaves, plies: if is_late { usize::MAX } else { 2 }, luck };
        for (round, &most) in ROUNDS.iter().enumerate() {
            tallies.truncate(most << u8::from(is_late));
            if tallies.len() > 1 {
                let steps = limits.steps.map(|steps| steps.saturating_mul(1 << round));
                trials.run(
                    self,
                    &mut tallies,
                    (steps, deadline.first_of((ROUNDS.len() - round) as u32)),
                    &mut |_| true,
                )?;
                let (prior, leader) =
                    (TRIALS_LIKE_EQUITY[usize::from(is_late)], tallies[0].outcome());
                let point = worth_of_a_point(
                    leader.win,
                    position.rules.tiles().total() - position.table.board.len(),
                );
                // A few trials are mostly luck, and would pick worse moves than equity alone.
                let merit = |tally: &Tally| {
                    let equity =
                        best.iter().find(|best| best.0 == tally.action).map_or(0, |best| best.1.0);
                    tally.merit() * leader.trials as f64
                        + point * f64::from(equity) / f64::from(Equity::POINT) * prior
                };
                tallies.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
            }
        }
        Ok(tallies.first().map_or(Move::PASS, |tally| tally.action))
    }
}

impl Engine {
    /// The move that a bot makes. `rng` is drawn from twice, whatever the level.
    ///
    /// # Errors
    /// Leaves that were made for other tiles, or an interruption.
    pub fn choose<const N: usize, R: Rng + ?Sized>(
        &mut self,
        bot: &Bot,
        position: &Position<Lexicon, N>,
        rng: &mut R,
    ) -> Result<Move, Error> {
        let (leaves, mut work) =
            (Leaves::chosen(bot.leaves.as_ref(), position.rules.tiles())?, self.work());
        work.expect(position, 1)?;
        work.choose(bot, &leaves, position, Luck::new(rng))
    }
}
