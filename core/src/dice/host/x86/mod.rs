//! The kernel on later x86-64 processors, chosen at run time. All of the core's `unsafe` is here.

mod avx2;
mod avx512;
mod lanes;

use super::{
    kernel::{Hit, Kernel, Spill},
    maze::Rooms,
};
use crate::dice::host::trie::Trie;
use avx2::Avx2;
use avx512::Avx512;
use lanes::Lists;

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

    /// [`Kernel::search`]: many paths at a time if the maze is narrow, else with bit instructions.
    pub(super) fn search<R: Rooms>(
        &mut self,
        kernel: &mut Kernel<R>,
        trie: &Trie,
        min_length: u32,
        hits: &mut Spill<Hit>,
    ) -> Option<usize> {
        let (avx2, lists) = (self.avx2, &mut self.lists);
        match (R::narrow(&kernel.maze), self.avx512) {
            (Some(maze), Some(avx512)) => avx512.run(
                #[inline(always)]
                || lanes::search(avx512, lists, maze, trie, min_length, hits),
            ),
            (Some(maze), None) => avx2.run(
                #[inline(always)]
                || lanes::search(avx2, lists, maze, trie, min_length, hits),
            ),
            (None, _) => avx2.run(
                #[inline(always)]
                || kernel.search(trie, min_length, hits),
            ),
        }
    }
}
