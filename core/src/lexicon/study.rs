//! Anagrams as a student of words wants them: with their blanks, points and odds.

use alloc::{string::String, vec::Vec};
use core::cmp::Ordering;

use super::{Anagrams, WordGraph, memory, pace::Pace};
use crate::{Error, TileSet};

/// A word that a rack can make. See [`Anagrams::study`].
#[derive(Clone, Debug, PartialEq)]
pub struct Anagram {
    word: String,
    /// A bit for each letter that a blank stands for.
    blanks: u64,
    score: u32,
    probability: f64,
}

/// How to sort anagrams. Ties are in alphabetical order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnagramOrder {
    /// By code point, as every search is.
    #[default]
    Alphabet,
    /// The longest first.
    Length,
    /// The highest [`Anagram::score`] first.
    Score,
    /// The highest [`Anagram::probability`] first.
    Probability,
}

impl Anagram {
    /// The word, in lower case.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// The places of the letters that blanks stand for, from 0. Of equal letters, they are the last.
    pub fn blanks(&self) -> impl Iterator<Item = usize> + use<> {
        let blanks = self.blanks;
        (0..u64::BITS as usize).filter(move |place| blanks >> place & 1 == 1)
    }

    /// The points of its tiles, of which the blanks have none.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The chance that as many tiles as the word takes, drawn from a full bag, can spell it.
    pub fn probability(&self) -> f64 {
        self.probability
    }
}

impl AnagramOrder {
    fn compare(self, a: &Anagram, b: &Anagram) -> Ordering {
        let len = |anagram: &Anagram| anagram.word.chars().count();
        match self {
            Self::Alphabet => Ordering::Equal,
            Self::Length => len(b).cmp(&len(a)),
            Self::Score => b.score.cmp(&a.score),
            Self::Probability => b.probability.total_cmp(&a.probability),
        }
        .then_with(|| a.word.cmp(&b.word))
    }
}

impl<W: WordGraph> Anagrams<W> {
    /// The words with their blanks, and their points and odds in `tiles`. `stop` is as for
    /// [`until`](Self::until).
    ///
    /// ```
    /// use lexitile::{AnagramOrder, PackedLexicon, TileSet, WordGraph};
    ///
    /// let words = PackedLexicon::english_small();
    /// let found = words.anagrams("qiz?")?.study(&TileSet::ENGLISH, AnagramOrder::Score, || false)?;
    /// assert_eq!((found[0].word(), found[0].score()), ("quiz", 21));
    /// assert!(found[0].blanks().eq([1]));
    /// # Ok::<(), lexitile::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Interrupted`] or [`Error::OutOfMemory`].
    pub fn study(
        mut self,
        tiles: &TileSet,
        order: AnagramOrder,
        stop: impl FnMut() -> bool,
    ) -> Result<Vec<Anagram>, Error> {
        let (mut found, mut pace) = (Vec::new(), Pace::new(stop));
        while let Some(word) = pace.search(&mut self)? {
            let (letters, blanks) = self.spent_on(&word);
            let (score, probability) =
                (tiles.points_of(&letters, blanks), tiles.chance_of(&letters));
            memory::push(
                &mut found,
                Anagram { word: word.as_str().into(), blanks, score, probability },
            )?;
        }
        found.sort_unstable_by(|a, b| order.compare(a, b));
        Ok(found)
    }
}
