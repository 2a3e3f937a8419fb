//! Words picked at random. Seeded results depend on every draw made here.

use std::collections::HashMap;

use rand_core::Rng;

use crate::{
    Error, Lexicon,
    lexicon::{CodeSet, Edges, Word, WordGraph, memory},
    random,
};

/// For each node, at the place of its first edge, how many words lie below it.
struct WordCounts(Vec<u32>);

/// A uniform number below `bound`, from two of [`random::below`]'s.
fn below<R: Rng + ?Sized>(rng: &mut R, bound: usize) -> usize {
    const BLOCK: usize = 1 << 12;
    // Only a stuck generator fails this often.
    const TRIES: usize = 64;
    let mut draw =
        || random::below(rng, bound.div_ceil(BLOCK)) * BLOCK + random::below(rng, bound.min(BLOCK));
    (0..TRIES).map(|_| draw()).find(|&number| number < bound).unwrap_or(0)
}

impl Lexicon {
    /// `count` different words in a random order, each as likely as any other.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] if there are fewer words, or [`Error::OutOfMemory`].
    pub fn sample<R: Rng + ?Sized>(&self, count: usize, rng: &mut R) -> Result<Vec<Word>, Error> {
        if count > self.len() {
            return Err(Error::index("a sample of", count, self.len() + 1));
        }
        let counts = self.table(|_| true, || WordCounts(self.index().word_counts()));
        // The start of a shuffle of the words' numbers, of which only the moved ones are kept.
        let (mut words, mut moved) = (memory::with_capacity(count)?, HashMap::new());
        moved.try_reserve(count).map_err(|_| memory::refused::<[usize; 2]>(count))?;
        for place in 0..count {
            let chosen = place + below(rng, self.len() - place);
            let displaced = *moved.get(&place).unwrap_or(&place);
            words.push(self.nth(moved.insert(chosen, displaced).unwrap_or(chosen), counts));
        }
        Ok(words)
    }

    /// The word that `before` others come before.
    fn nth(&self, mut before: usize, counts: &WordCounts) -> Word {
        let (mut codes, mut cursor) = (Vec::new(), self.root());
        while let Some(edge) = self.next_edge(&mut cursor, CodeSet::ALL) {
            let ending = usize::from(edge.ends_word);
            let below = if edge.target.is_end() { 0 } else { counts.0[edge.target.at as usize] };
            if let Some(left) = before.checked_sub(ending + below as usize) {
                before = left;
                continue;
            }
            codes.push(edge.code);
            let Some(left) = before.checked_sub(ending) else { break };
            (before, cursor) = (left, edge.target);
        }
        self.alphabet().spell(&codes)
    }
}
