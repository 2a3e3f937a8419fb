//! The kernel on later x86-64 processors, chosen at run time.

mod avx2;
mod avx512;
mod lanes;
mod search;
#[cfg(test)]
mod tests;

use super::{hits::Hits, maze::Maze, trie::Trie};
use avx2::Avx2;
use avx512::Avx512;
use search::{Lists, search};

/// The vector instructions that this processor has, and the memory that they work in.
pub(super) struct Vectors {
    avx2: Avx2,
    avx512: Option<Avx512>,
    lists: Lists,
}

impl Vectors {
    pub(super) fn detect(max_bits: u32) -> Option<Self> {
        let avx2 = Avx2::detect().filter(|_| max_bits >= 256)?;
        let avx512 = Avx512::detect().filter(|_| max_bits >= 512);
        Some(Self { avx2, avx512, lists: Lists::default() })
    }

    pub(super) fn bits(&self) -> u32 {
        if self.avx512.is_some() { 512 } else { 256 }
    }

    /// The portable kernel's search, many paths at a time.
    pub(super) fn search(
        &mut self,
        maze: &Maze<u32>,
        trie: &Trie,
        min_length: u32,
        hits: &mut Hits,
    ) -> Option<usize> {
        let (avx2, lists) = (self.avx2, &mut self.lists);
        match self.avx512 {
            Some(avx512) => avx512.run(
                #[inline(always)]
                || search(avx512, lists, maze, trie, min_length, hits),
            ),
            None => avx2.run(
                #[inline(always)]
                || search(avx2, lists, maze, trie, min_length, hits),
            ),
        }
    }
}
