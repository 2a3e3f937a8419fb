//! Which letters a dictionary's short words need, and whether a game's pieces have them.

use core::{cmp::Reverse, fmt};
use std::collections::{BTreeMap, BTreeSet};

use crate::{Bag, Lexicon, MAX_WORD_LEN, WordGraph, lexicon::Edges, text};

/// Words are taken by length, from three letters up, until there are this many.
const ENOUGH_WORDS: usize = 5000;
/// Every list has some loan words and names that its own language's tiles cannot spell.
const TOLERATED_PERCENT: usize = 8;
const MOST_LETTERS_NAMED: usize = 8;

/// A dictionary's short words, which are those that games mostly see, as their stored letters.
pub(crate) struct Census(Vec<Vec<char>>);

impl Census {
    pub(crate) fn of(lexicon: &Lexicon) -> &Self {
        lexicon.table(|_| true, || Self::new(lexicon))
    }

    fn new(lexicon: &Lexicon) -> Self {
        let (mut words, alphabet) = (Vec::new(), lexicon.alphabet());
        for len in 3..=MAX_WORD_LEN {
            if words.len() < ENOUGH_WORDS {
                let found = lexicon.matches(&"?".repeat(len));
                words.extend(found.map(|word| word.chars().map(|c| alphabet.lower(c)).collect()));
            }
        }
        Self(words)
    }

    pub(crate) fn words(&self) -> impl ExactSizeIterator<Item = &[char]> {
        self.0.iter().map(Vec::as_slice)
    }

    /// Each letter and how often it occurs, the commonest first.
    pub(crate) fn letters(&self) -> Vec<(char, usize)> {
        let mut counts = BTreeMap::new();
        self.words().flatten().for_each(|&letter| *counts.entry(letter).or_default() += 1);
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts
    }
}

/// Letters that many of a dictionary's words need, and that the tiles or dice lack.
///
/// It displays as the start of a warning, such as `no É or È, which 31% of the short words need`.
///
/// ```
/// use lexitile::{Boggle, Lexicon};
///
/// let words = Lexicon::from_words(["été", "mer", "thé", "eau"])?;
/// let misfit = Boggle::new().misfit(&words).unwrap();
/// assert_eq!(misfit.to_string(), "no É, which 50% of the short words need");
/// # Ok::<(), lexitile::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Misfit {
    /// The letters that are lacking, the most needed first.
    pub letters: Vec<char>,
    /// How many in a hundred of the shortest words need one of them.
    pub percent: usize,
}

impl Misfit {
    /// What pieces with these `letters` lack, if they cannot spell over 8% of the shortest words.
    pub fn find(words: &Lexicon, letters: impl IntoIterator<Item = char>) -> Option<Self> {
        let alphabet = words.alphabet();
        let held = BTreeSet::from_iter(letters.into_iter().map(|letter| alphabet.lower(letter)));
        let is_lacking = |letter: &char| !held.contains(letter);
        alphabet.letters().find(is_lacking)?;
        let census = Census::of(words);
        let barred = census.words().filter(|word| word.iter().any(is_lacking)).count();
        let percent = (100 * barred).checked_div(census.words().len())?;
        let letters = census.letters().into_iter().map(|(letter, _)| letter).filter(is_lacking);
        (percent > TOLERATED_PERCENT).then(|| Self { letters: letters.collect(), percent })
    }
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, &letter) in self.letters.iter().enumerate().take(MOST_LETTERS_NAMED) {
            let before = match at {
                0 => "no ",
                _ if at + 1 == self.letters.len() => " or ",
                _ => ", ",
            };
            write!(f, "{before}{}", text::capital(letter))?;
        }
        if self.letters.len() > MOST_LETTERS_NAMED {
            write!(f, " or {} more", self.letters.len() - MOST_LETTERS_NAMED)?;
        }
        write!(f, ", which {}% of the short words need", self.percent)
    }
}

impl<const N: usize> Bag<N> {
    /// The letters that these tiles lack, if that bars many of the words.
    pub fn misfit(&self, words: &Lexicon) -> Option<Misfit> {
        Misfit::find(words, self.tiles().iter().map(|tile| tile.letter()))
    }
}
