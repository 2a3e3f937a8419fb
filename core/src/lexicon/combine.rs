//! New dictionaries from two others.

use super::{Lexicon, Word, WordGraph, compile::Spelled, pace::Pace};
use crate::{Error, text};

impl Lexicon {
    /// The words that are in either dictionary.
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
        let is_family = self.is_family() || other.is_family();
        Self::of(self.iter().chain(other), |_| true, is_family, stop)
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
        Self::of(self.iter(), |word| !other.contains(word), self.is_family(), stop)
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
        let is_family = self.is_family() || other.is_family();
        Self::of(self.iter(), |word| other.contains(word), is_family, stop)
    }

    fn of(
        words: impl Iterator<Item = Word>,
        keeps: impl Fn(&str) -> bool,
        is_family: bool,
        stop: impl FnMut() -> bool,
    ) -> Result<Self, Error> {
        let (mut kept, mut pace) = (Spelled::default(), Pace::new(stop));
        for word in words {
            pace.step()?;
            if keeps(&word) {
                kept.add_stored(word.chars().map(text::lower))?;
            }
        }
        let lexicon = Self::trusted(kept.compile(&mut pace)?);
        Ok(if is_family { lexicon.for_family() } else { lexicon })
    }
}
