//! New dictionaries from two others.

use super::owned::Traits;
use crate::{
    Error, Lexicon,
    lexicon::{
        Edges, WordGraph,
        compile::Spelled,
        pace::{AnyPace, Pace},
    },
    text,
};

impl Lexicon {
    /// The words that are in either dictionary, in this one's language, or else in `other`'s.
    ///
    /// # Errors
    /// [`Error::Capacity`] if together they have too many letters or words, or
    /// [`Error::OutOfMemory`].
    pub fn union(&self, other: &Self) -> Result<Self, Error> {
        self.union_until(other, || false)
    }

    /// The words that are not in `other`.
    ///
    /// # Errors
    /// [`Error::Capacity`] if the rest have too little in common, which takes millions of them, or
    /// [`Error::OutOfMemory`].
    pub fn difference(&self, other: &Self) -> Result<Self, Error> {
        self.difference_until(other, || false)
    }

    /// The words that are in both dictionaries.
    ///
    /// # Errors
    /// Those of [`difference`](Self::difference).
    pub fn intersection(&self, other: &Self) -> Result<Self, Error> {
        self.intersection_until(other, || false)
    }

    /// [`union`](Self::union), which asks `stop` every few milliseconds.
    ///
    /// # Errors
    /// Also [`Error::Interrupted`], once `stop` returns `true`.
    pub fn union_until(&self, other: &Self, stop: impl FnMut() -> bool) -> Result<Self, Error> {
        let (mut pace, language) = (Pace::new(stop), self.language().or_else(|| other.language()));
        let mut words = Spelled::new(language.unwrap_or_default());
        for side in [self, other] {
            side.in_language(words.language(), &mut pace)?.add_to(
                &mut words,
                |_| true,
                &mut pace,
            )?;
        }
        self.successor(&words, other.held_back().is_some(), &mut pace)
    }

    /// [`difference`](Self::difference), which asks `stop` every few milliseconds.
    ///
    /// # Errors
    /// Also [`Error::Interrupted`], once `stop` returns `true`.
    pub fn difference_until(
        &self,
        other: &Self,
        stop: impl FnMut() -> bool,
    ) -> Result<Self, Error> {
        self.sifted(other, false, &mut Pace::new(stop))
    }

    /// [`intersection`](Self::intersection), which asks `stop` every few milliseconds.
    ///
    /// # Errors
    /// Also [`Error::Interrupted`], once `stop` returns `true`.
    pub fn intersection_until(
        &self,
        other: &Self,
        stop: impl FnMut() -> bool,
    ) -> Result<Self, Error> {
        self.sifted(other, true, &mut Pace::new(stop))
    }

    /// The words that `other` has too, or those that it lacks.
    fn sifted(&self, other: &Self, shared: bool, pace: &mut AnyPace<'_>) -> Result<Self, Error> {
        let mut words = Spelled::new(self.language().unwrap_or_default());
        let sieve = match self.language() {
            Some(language) => other.in_language(&language, pace)?,
            None => other.clone(),
        };
        // Only a language that this dictionary lacks has a say in how its words are read.
        let reads = self.language().is_none() && other.language().is_some();
        let holds =
            |word: &str| if reads { sieve.contains(word) } else { sieve.spells_word(word.chars()) };
        self.add_to(&mut words, |word| holds(word) == shared, pace)?;
        self.successor(&words, shared && other.held_back().is_some(), pace)
    }

    fn add_to(
        &self,
        words: &mut Spelled,
        keeps: impl Fn(&str) -> bool,
        pace: &mut AnyPace<'_>,
    ) -> Result<(), Error> {
        let alphabet = self.alphabet();
        for word in self.iter() {
            pace.step()?;
            if keeps(&word) {
                words.add_stored(word.chars().map(|letter| alphabet.lower(letter)))?;
            }
        }
        Ok(())
    }

    /// Compiles words that were made from this dictionary's.
    fn successor(
        &self,
        words: &Spelled,
        holds_back: bool,
        pace: &mut AnyPace<'_>,
    ) -> Result<Self, Error> {
        let lexicon = Self::trusted(words.compile(pace)?);
        let folds_accents = self.traits().folds_accents
            && lexicon.language().is_none()
            && lexicon
                .alphabet()
                .letters()
                .all(|letter| text::without_accent(letter) == Some(letter));
        let holds_back = holds_back || self.held_back().is_some();
        Ok(lexicon.with_traits(Traits { holds_back, folds_accents }))
    }
}
