//! Dice for any dictionary. The same words must give the same dice in every release.
//!
//! Faces are shared among letters by their frequency, as seats are among parties. A shake is poor if
//! it has too few or too many vowels, or several rare letters. So vowels have dice of their own, and
//! the rarest letters share one die.

use core::cmp::Reverse;
use std::collections::BTreeMap;

use crate::{
    Boggle, BoggleDie, DiceSet, Error, Face, Lexicon, Misfit, WordGraph,
    host::lexicon::census::Census, text,
};

const SIDES: usize = 6;
/// A letter gets at least one face if it makes up one in this many of the words' letters.
const RAREST: usize = 1000;

impl<const N: usize> Boggle<N> {
    /// Dice for a tray of `side` by `side`, designed for these words. They are the same each time.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] unless `side` is 3 to 6, [`Error::Capacity`] for more than `N` dice, or
    /// [`Error::NotFound`] if no word has three letters.
    pub fn for_words(words: &Lexicon, side: usize) -> Result<Self, Error> {
        if !(3..=6).contains(&side) {
            return Err(Error::OutOfRange { what: "size", value: side, start: 3, end: 7 });
        }
        let census = Census::of(words);
        let mut letters = census.letters();
        letters.retain(|&(letter, _)| text::starts_word(letter));
        if letters.is_empty() {
            return Err(Error::NotFound("the dictionary has no words to design dice for"));
        }
        let pairs = Pairs::of(census);
        let vowels = pairs.vowels(&letters);
        let mut seats = apportion(&letters, SIDES * side * side);
        seats.sort_by_key(|letter| !vowels.contains(letter));

        let vowel_dice = seats.iter().filter(|letter| vowels.contains(letter)).count() / SIDES;
        let faces = Vec::from_iter(seats.into_iter().map(|letter| pairs.face(letter)));
        let (vowel_faces, rest) = faces.split_at(SIDES * vowel_dice);
        let (common, rare) = rest.split_at(rest.len().saturating_sub(SIDES));
        Self::from_dice(&Vec::from_iter([vowel_faces, common, rare].into_iter().flat_map(deal)))
    }

    /// The 16 dice for a dictionary's language: the published ones for English, for French and for
    /// a dictionary that names no language, and otherwise those of [`for_words`](Self::for_words).
    ///
    /// # Errors
    /// Those of `for_words`.
    pub fn for_language(words: &Lexicon) -> Result<Self, Error> {
        Self::default_for(words, 4)
    }

    /// [`for_language`](Self::for_language) for a tray of `side` by `side`. English has published dice
    /// from 4×4 to 6×6.
    ///
    /// # Errors
    /// Those of [`for_words`](Self::for_words).
    pub fn default_for(words: &Lexicon, side: usize) -> Result<Self, Error> {
        let language =
            if words.language().is_none() { Some("english") } else { words.language_name() };
        match (language, side) {
            (Some("english"), 4) => Self::from_set(DiceSet::New),
            (Some("english"), 5) => Self::from_set(DiceSet::Big),
            (Some("english"), 6) => Self::from_set(DiceSet::SuperBig),
            (Some("french"), 4) => Self::from_set(DiceSet::French),
            _ => Self::for_words(words, side),
        }
    }

    /// The letters that these dice lack, if that bars many of the words.
    pub fn misfit(&self, words: &Lexicon) -> Option<Misfit> {
        Misfit::find(words, self.dice().iter().flat_map(|die| *die.faces()).flat_map(Face::letters))
    }
}

/// Shares out `seats` by the highest averages. The result keeps the order of `letters`.
fn apportion(letters: &[(char, usize)], seats: usize) -> Vec<char> {
    let total: usize = letters.iter().map(|&(_, count)| count).sum();
    let is_sure =
        |(at, &(_, count)): (usize, &(char, usize))| at < seats / 2 && count >= total / RAREST;
    let mut won = Vec::from_iter(letters.iter().enumerate().map(is_sure).map(u64::from));
    for _ in won.iter().sum()..seats as u64 {
        let average = |at: usize| ((letters[at].1 as u64) << 16) / (won[at] + 1);
        let winner = (0..letters.len()).max_by_key(|&at| (average(at), Reverse(at))).unwrap_or(0);
        won[winner] += 1;
    }
    let copies =
        |(&(letter, _), won): (&(char, usize), u64)| core::iter::repeat_n(letter, won as usize);
    letters.iter().zip(won).flat_map(copies).collect()
}

/// Deals faces to dice in turn, so that each die has a variety.
fn deal(faces: &[Face]) -> impl Iterator<Item = BoggleDie> {
    let dice = faces.len() / SIDES;
    (0..dice).map(move |die| BoggleDie::new(core::array::from_fn(|side| faces[side * dice + die])))
}

/// How often each letter is followed by each other.
struct Pairs(BTreeMap<(char, char), i64>);

impl Pairs {
    fn of(census: &Census) -> Self {
        let mut pairs = BTreeMap::new();
        for pair in
            census.words().flat_map(|word| word.windows(2)).filter(|pair| pair[0] != pair[1])
        {
            *pairs.entry((pair[0], pair[1])).or_default() += 1;
        }
        Self(pairs)
    }

    fn count(&self, first: char, second: char) -> i64 {
        self.0.get(&(first, second)).copied().unwrap_or(0)
    }

    /// Sukhotin's method, for any script: a vowel stands beside consonants more than beside vowels.
    fn vowels(&self, letters: &[(char, usize)]) -> Vec<char> {
        let (mut vowels, all) = (Vec::new(), || letters.iter().map(|&(letter, _)| letter));
        let beside = |a, b| self.count(a, b) + self.count(b, a);
        let mut margins =
            Vec::from_iter(all().map(|a| (all().map(|b| beside(a, b)).sum::<i64>(), a)));
        while let Some((_, vowel)) = margins.iter().copied().max().filter(|&(margin, _)| margin > 0)
        {
            vowels.push(vowel);
            margins.retain(|&(_, letter)| letter != vowel);
            margins.iter_mut().for_each(|(margin, letter)| *margin -= 2 * beside(*letter, vowel));
        }
        vowels
    }

    /// A letter's face, which for Q is `QU` where a U mostly follows.
    fn face(&self, letter: char) -> Face {
        let after_q: i64 =
            self.0.range(('q', '\0')..=('q', char::MAX)).map(|(_, count)| count).sum();
        if letter == 'q' && 2 * self.count('q', 'u') <= after_q {
            return Face::of(['q', '\0', '\0']);
        }
        Face::printed(letter)
    }
}
