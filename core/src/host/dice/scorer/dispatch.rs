//! Gives a grid to the fastest kernel that can take it.

#[cfg(target_arch = "x86_64")]
use super::x86::Vectors;
use super::{hits::Hits, kernel::Kernel, maze::Rooms, trie::Trie};
use crate::{Grid, Lexicon, MinLength, lexicon::Edges};

/// The name and vector width of each kernel that can run here, widest first.
pub(super) fn available() -> impl Iterator<Item = (&'static str, u32)> {
    #[cfg(target_arch = "x86_64")]
    let vectors = [("avx512", 512), ("avx2", 256)]
        .into_iter()
        .filter(|&(_, bits)| Vectors::detect(bits).is_some_and(|found| found.bits() == bits));
    #[cfg(not(target_arch = "x86_64"))]
    let vectors = core::iter::empty();
    vectors.chain([("portable", 128)])
}

/// One thread's kernels: one for each width of maze, made on first need.
pub(super) struct Kernels {
    pub max_vector_bits: u32,
    narrow: Option<Box<Kernel<u32>>>,
    medium: Option<Box<Kernel<u64>>>,
    wide: Option<Box<Kernel<u128>>>,
    #[cfg(target_arch = "x86_64")]
    vectors: Option<Vectors>,
    pub hits: Hits,
}

impl Kernels {
    pub(super) fn new(max_vector_bits: u32) -> Self {
        Self {
            max_vector_bits,
            narrow: None,
            medium: None,
            wide: None,
            #[cfg(target_arch = "x86_64")]
            vectors: Vectors::detect(max_vector_bits),
            hits: Hits::default(),
        }
    }

    /// Lists the `hits` of a grid and returns their trie and the steps taken, if a kernel can.
    pub(super) fn search<'a>(
        &mut self,
        grid: &Grid,
        lexicon: &'a Lexicon,
        min_length: MinLength,
    ) -> Option<(&'a Trie, usize)> {
        let trie = Trie::of(lexicon, 1)?;
        let (min_length, hits) = (min_length.get() as u32, &mut self.hits);
        let steps = if let Some(kernel) = prepare(&mut self.narrow, grid, lexicon, trie) {
            #[cfg(target_arch = "x86_64")]
            if let Some(vectors) = &mut self.vectors {
                return Some((trie, vectors.search(&kernel.maze, trie, min_length, hits)?));
            }
            kernel.search(trie, min_length, hits)
        } else if let Some(kernel) = prepare(&mut self.medium, grid, lexicon, trie) {
            kernel.search(trie, min_length, hits)
        } else {
            prepare(&mut self.wide, grid, lexicon, trie)?.search(trie, min_length, hits)
        };
        Some((trie, steps?))
    }
}

/// The kernel in `kept` with `grid` for its maze, if the grid fits.
#[inline(never)]
fn prepare<'a, R: Rooms>(
    kept: &'a mut Option<Box<Kernel<R>>>,
    grid: &Grid,
    lexicon: &Lexicon,
    trie: &Trie,
) -> Option<&'a mut Kernel<R>> {
    let kernel = kept.get_or_insert_with(Kernel::boxed);
    kernel.maze.build(grid, lexicon.alphabet(), trie)?;
    Some(kernel)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The general solver gives the same words, so no result shows whether a kernel ran.
    #[test]
    fn a_kernel_of_each_width_takes_ordinary_grids() {
        let lexicon = Lexicon::from_words(["cat", "act", "tact"]).unwrap();
        Trie::of(&lexicon, usize::MAX / 2);
        for (_, bits) in available() {
            let mut kernels = Kernels::new(bits);
            for padding in ["x".repeat(13), "x".repeat(33), "[ac]".repeat(61)] {
                let grid = format!("cat{padding}").parse().unwrap();
                let searched = kernels.search(&grid, &lexicon, MinLength::THREE);
                assert!(searched.is_some() && kernels.hits.len > 0, "{grid}");
            }
            assert!(kernels.narrow.is_some() && kernels.medium.is_some() && kernels.wide.is_some());
        }
    }
}
