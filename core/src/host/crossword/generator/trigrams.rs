//! Where a word may start and end if it passes through three or more tiles in a row.
//!
//! Each trigram, which is three tiles in order, has a list of the words that hold it. For the run
//! QUIET, the list for QUI or IET is short, and few of its words use only letters that are at hand.
//! Reading it is quicker than looking up every subset in every span through the run.

use super::bits;
use crate::crossword::tile::{self, Kind, Kinds};

/// The fewest tiles in a row that have a list.
pub(super) const RUN: usize = 3;
/// A longer list would take too long to read, and is left out.
const LONGEST_LIST: usize = 2000;
const LISTS: usize = 1 << (5 * RUN);
/// How many entries are tested at once.
const LANES: usize = 8;

/// A word in a list. From the top: its length in 5 bits, where it has the trigram in 5, and the set
/// of its kinds in 22. Some kinds share a bit, and some trigrams a list. That can let a useless span
/// through, but never loses a play.
type Entry = u32;
const KIND_BITS: usize = 22;
const LENGTH_SHIFT: usize = KIND_BITS + 5;

/// For each place of a line where a word may start, the lengths that it may have, as bits.
pub(super) type Lengths = [u32; 32];

/// A set of kinds, folded into the bits that an [`Entry`] has for it.
#[inline]
fn folded(kinds: Kinds) -> Entry {
    (kinds | kinds >> KIND_BITS | kinds >> (2 * KIND_BITS)) as Entry & bits::below(KIND_BITS)
}

#[inline]
fn kinds_of(word: &[Kind]) -> Entry {
    folded(word.iter().fold(0, |kinds, &kind| kinds | tile::only(kind)))
}

/// The number of the list for each trigram of a word.
#[inline]
fn lists_of(word: &[Kind]) -> impl Iterator<Item = usize> {
    let number = |number: usize, &kind: &Kind| 32 * number + usize::from(kind);
    word.windows(RUN).map(move |trigram| trigram.iter().fold(0, number) % LISTS)
}

pub(crate) struct Trigrams {
    /// Each list's start among the `entries`, and its length.
    lists: Vec<(u32, u32)>,
    entries: Vec<Entry>,
}

impl Trigrams {
    pub(super) fn new<'a>(words: impl Iterator<Item = &'a [Kind]> + Clone) -> Self {
        let (mut lists, mut end) = (vec![(0, 0); LISTS], 0);
        words.clone().flat_map(lists_of).for_each(|list| lists[list].1 += 1);
        for (start, len) in lists.iter_mut().filter(|list| list.1 as usize <= LONGEST_LIST) {
            end += *len;
            *start = end;
        }
        let mut entries = vec![0; end as usize + LANES];
        for word in words {
            let entry = (word.len() as Entry) << LENGTH_SHIFT | kinds_of(word);
            for (list, place) in lists_of(word).zip(0..) {
                let (start, len) = &mut lists[list];
                if *len as usize <= LONGEST_LIST {
                    *start -= 1;
                    entries[*start as usize] = entry | place << KIND_BITS;
                }
            }
        }
        Self { lists, entries }
    }

    /// Where words may lie that pass through a `run`, which starts at the place `first`.
    ///
    /// Their letters must be `at_hand`, though a blank can supply one that is not.
    #[inline]
    pub(super) fn lengths(
        &self,
        (run, first): (&[Kind], usize),
        at_hand: Kinds,
        has_blank: bool,
    ) -> Lengths {
        let lists = lists_of(run).map(|list| self.lists[list]).zip(first..);
        let shortest = lists.min_by_key(|&((_, len), _)| len);
        let Some(((start, len), place)) = shortest.filter(|it| it.0.1 as usize <= LONGEST_LIST)
        else {
            return [u32::MAX; 32];
        };
        let (needed, mut lengths) = (kinds_of(run), [0; 32]);
        let lacking = folded(Kinds::MAX) & !folded(at_hand);
        let may_be_played = |entry: Entry| {
            // The needed kinds that the word does not have, and the lacking ones that it has.
            let wrong = (entry ^ needed) & (needed | lacking);
            let wrong_but_for_a_blank = wrong & wrong.wrapping_sub(has_blank.into());
            wrong_but_for_a_blank == 0
        };
        let chunks = self.entries[start as usize..].as_chunks::<LANES>().0;
        for chunk in &chunks[..(len as usize).div_ceil(LANES)] {
            if chunk.iter().fold(false, |any, &entry| any | may_be_played(entry)) {
                for &entry in chunk {
                    let start = place.wrapping_sub((entry >> KIND_BITS) as usize) % 32;
                    lengths[start] |= u32::from(may_be_played(entry)) << (entry >> LENGTH_SHIFT);
                }
            }
        }
        lengths
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.lists) + size_of_val(&*self.entries)
    }
}
