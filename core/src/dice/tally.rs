//! The end of a game for several players, when words that more than one found are struck out.

#[cfg(feature = "alloc")]
use alloc::{collections::BTreeMap, string::String, vec::Vec};

use super::{Round, Sheet};
use crate::{Error, Word, WordGraph};

/// Each player's score after the words that more than one of them found are struck out.
///
/// It needs no memory, and so compares every word with every other. For many players there is
/// `Tally` (feature `alloc`).
///
/// # Errors
/// [`Error::IllegalMove`] unless the rounds are all on one grid, with one scoring.
pub fn tally<'a, W: WordGraph + 'a, S: Sheet + 'a>(
    rounds: impl IntoIterator<Item = &'a Round<W, S>, IntoIter: Clone>,
) -> Result<impl Iterator<Item = u32>, Error> {
    let rounds = rounds.into_iter();
    check_alike(rounds.clone())?;
    Ok(rounds.clone().map(move |round| {
        score_without(round, |word| {
            rounds.clone().filter(|other| other.has_found(word)).count() > 1
        })
    }))
}

fn check_alike<'a, W: 'a, S: Sheet + 'a>(
    mut rounds: impl Iterator<Item = &'a Round<W, S>>,
) -> Result<(), Error> {
    let Some(first) = rounds.next() else { return Ok(()) };
    rounds.try_for_each(|round| {
        if round.grid != first.grid {
            Err(Error::IllegalMove("the rounds to tally must all be on the same grid"))
        } else if round.sheet.scoring() != first.sheet.scoring() {
            Err(Error::IllegalMove("the rounds to tally must all have the same scoring"))
        } else {
            Ok(())
        }
    })
}

fn score_without(
    round: &Round<impl WordGraph, impl Sheet>,
    is_struck: impl Fn(&Word) -> bool,
) -> u32 {
    round.entries().filter(|found| !is_struck(&found.word)).map(|found| found.points).sum()
}

/// [`tally`] for any number of players, with the words that it struck out.
///
/// ```
/// use lexitile::{PackedLexicon, Round, Tally};
///
/// let mut ann = Round::new("cat/xxs".parse()?, PackedLexicon::english_small());
/// ann.submit("cat")?;
/// let mut bob = ann.clone();
/// bob.submit("cats")?;
/// let tally = Tally::new([&ann, &bob], || false)?;
/// assert_eq!(tally.scores(), [0, 1]);
/// assert_eq!(tally.struck_out(), ["cat"]);
/// # Ok::<(), lexitile::Error>(())
/// ```
#[cfg(feature = "alloc")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    scores: Vec<u32>,
    struck_out: Vec<String>,
    mixes_dictionaries: bool,
}

#[cfg(feature = "alloc")]
impl Tally {
    /// Tallies `rounds`, and asks `stop` before each of them.
    ///
    /// # Errors
    /// Those of [`tally`], and [`Error::Interrupted`] once `stop` returns `true`.
    pub fn new<'a, W: WordGraph + 'a, S: Sheet + 'a>(
        rounds: impl IntoIterator<Item = &'a Round<W, S>, IntoIter: Clone>,
        mut stop: impl FnMut() -> bool,
    ) -> Result<Self, Error> {
        let rounds = rounds.into_iter();
        check_alike(rounds.clone())?;
        let mut unless_stopped = |round| if stop() { Err(Error::Interrupted) } else { Ok(round) };
        let mut is_shared = BTreeMap::<String, bool>::new();
        for round in rounds.clone().map(&mut unless_stopped) {
            for word in round?.found() {
                is_shared.entry(word.as_str().into()).and_modify(|is| *is = true).or_default();
            }
        }
        let score =
            |round| Ok(score_without(unless_stopped(round)?, |word| is_shared[word.as_str()]));
        let scores = rounds.clone().map(score).collect::<Result<_, Error>>()?;
        let mut fingerprints = rounds.map(|round| round.words.fingerprint());
        let first = fingerprints.next();
        Ok(Self {
            scores,
            struck_out: is_shared.into_iter().filter_map(|(word, is)| is.then_some(word)).collect(),
            mixes_dictionaries: fingerprints.any(|other| Some(other) != first),
        })
    }

    /// Each player's score, in the order of the rounds.
    pub fn scores(&self) -> &[u32] {
        &self.scores
    }

    /// The words that more than one player found, sorted.
    pub fn struck_out(&self) -> &[String] {
        &self.struck_out
    }

    /// Whether the players had different dictionaries, which is rarely meant and deserves a warning.
    pub fn mixes_dictionaries(&self) -> bool {
        self.mixes_dictionaries
    }
}
