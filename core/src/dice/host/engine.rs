//! One thread's solver: it gives each grid to the fastest search that can take it.

use core::{ops::Range, task::Poll};
use std::{boxed::Box, sync::Arc, vec::Vec};

#[cfg(target_arch = "x86_64")]
use super::x86::Vectors;
use super::{
    kernel::{Hit, Kernel, Spill},
    maze::Rooms,
    solution::{Solution, checked_total},
    trie::{NUMBER_BITS, NUMBER_MASK, Trie},
};
use crate::{
    Error, Grid, Lexicon, MinLength, Scoring, WordGraph,
    batch::{Stop, Worker},
    dice::tracer::{STEPS_BETWEEN_CHECKS, Tracer},
    lexicon::Edges,
};

/// The words to trace between two calls of a caller's hook.
const WORDS_BETWEEN_CHECKS: usize = 64;

/// Words as letter codes, end to end.
struct Haul {
    codes: Vec<u8>,
    spans: Vec<Range<usize>>,
}

impl Haul {
    fn iter(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.spans.iter().map(|span| &self.codes[span.clone()])
    }
}

pub(super) struct Engine {
    pub lexicon: Lexicon,
    pub min_length: MinLength,
    pub scoring: Arc<Scoring>,
    max_vector_bits: u32,
    narrow: Option<Box<Kernel<u32>>>,
    medium: Option<Box<Kernel<u64>>>,
    wide: Option<Box<Kernel<u128>>>,
    workspace: Workspace,
}

/// What the kernels of every width use.
struct Workspace {
    hits: Spill<Hit>,
    /// A bit for each node of the trie, all clear between grids.
    seen: Vec<u32>,
    #[cfg(target_arch = "x86_64")]
    vectors: Option<Vectors>,
}

impl Workspace {
    /// Leaves one hit for each word and returns the steps taken, unless the kernel gives up.
    #[inline]
    fn search<R: Rooms>(
        &mut self,
        kernel: &mut Kernel<R>,
        trie: &Trie,
        min_length: u32,
    ) -> Option<usize> {
        #[cfg(target_arch = "x86_64")]
        let steps = match &mut self.vectors {
            Some(vectors) => vectors.search(kernel, trie, min_length, &mut self.hits)?,
            None => kernel.search(trie, min_length, &mut self.hits)?,
        };
        #[cfg(not(target_arch = "x86_64"))]
        let steps = kernel.search(trie, min_length, &mut self.hits)?;
        drop_repeats(&mut self.hits, &mut self.seen, trie);
        Some(steps)
    }
}

/// The kernel in `kept` with `grid` for its maze, if the grid fits.
#[inline]
fn prepare<'a, R: Rooms>(
    kept: &'a mut Option<Box<Kernel<R>>>,
    grid: &Grid,
    lexicon: &Lexicon,
    trie: &Trie,
) -> Option<&'a mut Kernel<R>> {
    let kernel = kept.get_or_insert_with(|| Box::new(Kernel::new()));
    kernel.maze.build(grid, lexicon.alphabet(), trie)?;
    Some(kernel)
}

/// The name and vector width of each kernel that can run here, widest first.
pub(super) fn kernels() -> impl Iterator<Item = (&'static str, u32)> {
    #[cfg(target_arch = "x86_64")]
    let vectors = [("avx512", 512), ("avx2", 256)]
        .into_iter()
        .filter(|&(_, bits)| Vectors::detect(bits).is_some_and(|found| found.bits() == bits));
    #[cfg(not(target_arch = "x86_64"))]
    let vectors = core::iter::empty();
    vectors.chain([("portable", 128)])
}

impl Worker for Engine {
    fn fresh(&self) -> Self {
        let engine = Self::new(self.lexicon.clone(), self.min_length, self.max_vector_bits);
        Self { scoring: self.scoring.clone(), ..engine }
    }
}

impl Engine {
    pub(super) fn new(lexicon: Lexicon, min_length: MinLength, max_vector_bits: u32) -> Self {
        Self {
            lexicon,
            min_length,
            scoring: Arc::default(),
            max_vector_bits,
            narrow: None,
            medium: None,
            wide: None,
            workspace: Workspace {
                hits: Spill::default(),
                seen: Vec::new(),
                #[cfg(target_arch = "x86_64")]
                vectors: Vectors::detect(max_vector_bits),
            },
        }
    }

    pub(super) fn limit_vector_bits(&mut self, bits: u32) {
        if bits != self.max_vector_bits {
            self.max_vector_bits = bits;
            *self = self.fresh();
        }
    }

    /// The number of words on a grid.
    pub(super) fn count(&mut self, grid: &Grid, stop: Stop<'_>) -> Result<usize, Error> {
        Ok(self.sum(grid, stop, |_, _| 1)? as usize)
    }

    /// The total points of a grid.
    pub(super) fn points(&mut self, grid: &Grid, stop: Stop<'_>) -> Result<u32, Error> {
        if !self.scoring.is_by_length() {
            let haul = self.list(grid, stop)?;
            return self.price(grid, &haul, stop);
        }
        self.scoring.on(grid)?;
        checked_total(self.sum(grid, stop, Scoring::for_length)?)
    }

    /// The sum of a `value` for each word, by its length.
    #[inline]
    fn sum(
        &mut self,
        grid: &Grid,
        stop: Stop<'_>,
        value: impl Fn(&Scoring, usize) -> u32,
    ) -> Result<u64, Error> {
        let steps = self.search(grid);
        let (scoring, mut sum) = (&*self.scoring, 0);
        let mut add = |len: usize| sum += u64::from(value(scoring, len));
        match steps {
            Some(_) => self.hits().iter().for_each(|hit| add((hit >> NUMBER_BITS) as usize)),
            None => self.search_generally(grid, stop, &mut |codes| add(codes.len()))?,
        }
        // A batch asks between its jobs, which is often enough only for quick grids.
        let was_slow = steps.is_none_or(|steps| steps > STEPS_BETWEEN_CHECKS as usize / 4);
        if was_slow && stop() { Err(Error::Interrupted) } else { Ok(sum) }
    }

    pub(super) fn solve(&mut self, grid: &Grid, stop: Stop<'_>) -> Result<Solution, Error> {
        let mut haul = self.list(grid, stop)?;
        let Haul { codes, spans } = &mut haul;
        spans.sort_unstable_by(|a, b| codes[a.clone()].iter().cmp(&codes[b.clone()]));
        let score = self.price(grid, &haul, stop)?;
        Ok(Solution::new(grid, &self.lexicon, haul.iter(), self.scoring.clone(), score))
    }

    /// The letters of each word of a grid as they are stored, in any order.
    pub(super) fn spellings(
        &mut self,
        grid: &Grid,
        stop: Stop<'_>,
    ) -> Result<Vec<Vec<char>>, Error> {
        let (haul, alphabet) = (self.list(grid, stop)?, self.lexicon.alphabet());
        Ok(haul
            .iter()
            .map(|word| word.iter().map(|&code| alphabet.letter(code)).collect())
            .collect())
    }

    /// The words of a grid, in any order.
    fn list(&mut self, grid: &Grid, stop: Stop<'_>) -> Result<Haul, Error> {
        let (mut codes, mut spans) = (Vec::with_capacity(1024), Vec::with_capacity(256));
        let searched = self.search(grid).and_then(|_| Trie::of(&self.lexicon, 0));
        if let Some(trie) = searched {
            for hit in self.hits() {
                let start = codes.len();
                codes.extend(trie.codes_back_from(hit & NUMBER_MASK));
                codes[start..].reverse();
                spans.push(start..codes.len());
            }
        } else {
            self.search_generally(grid, stop, &mut |word| {
                spans.push(codes.len()..codes.len() + word.len());
                codes.extend(word);
            })?;
        }
        Ok(Haul { codes, spans })
    }

    /// The total points of the listed words. The kernels keep no paths, so letter values need a trace.
    fn price(&self, grid: &Grid, haul: &Haul, stop: Stop<'_>) -> Result<u32, Error> {
        let pricing = self.scoring.on(grid)?;
        if self.scoring.is_by_length() {
            let points = haul.iter().map(|word| self.scoring.for_length(word.len()));
            return checked_total(points.map(u64::from).sum());
        }
        let alphabet = self.lexicon.alphabet();
        let (mut tracer, mut sum) = (Tracer::new(grid, &|letter| alphabet.code(letter)), 0);
        tracer.prepare();
        for (count, word) in haul.iter().enumerate() {
            if count % WORDS_BETWEEN_CHECKS == 0 && stop() {
                return Err(Error::Interrupted);
            }
            let path = tracer.best_path(word, Some(pricing), stop)?;
            sum += path.map_or(0, |path| u64::from(pricing.points(path.numbers.into_iter())));
        }
        checked_total(sum)
    }

    fn hits(&self) -> &[Hit] {
        self.workspace.hits.as_slice()
    }

    /// Leaves one hit for each word, if a kernel can take the grid.
    #[inline]
    fn search(&mut self, grid: &Grid) -> Option<usize> {
        let (lexicon, workspace) = (&self.lexicon, &mut self.workspace);
        let (trie, min_length) = (Trie::of(lexicon, 1)?, self.min_length.get() as u32);
        if let Some(kernel) = prepare(&mut self.narrow, grid, lexicon, trie) {
            workspace.search(kernel, trie, min_length)
        } else if let Some(kernel) = prepare(&mut self.medium, grid, lexicon, trie) {
            workspace.search(kernel, trie, min_length)
        } else {
            workspace.search(prepare(&mut self.wide, grid, lexicon, trie)?, trie, min_length)
        }
    }

    fn search_generally(
        &self,
        grid: &Grid,
        stop: Stop<'_>,
        each: &mut dyn FnMut(&[u8]),
    ) -> Result<(), Error> {
        if self.lexicon.is_indexed() {
            each_word(grid, &self.lexicon, self.min_length, stop, each)
        } else {
            each_word(grid, self.lexicon.stored(), self.min_length, stop, each)
        }
    }
}

#[inline]
fn drop_repeats(hits: &mut Spill<Hit>, seen: &mut Vec<u32>, trie: &Trie) {
    seen.resize(trie.nodes().len().div_ceil(32), 0);
    let (seen, list) = (seen.as_mut_slice(), &mut hits.items[..hits.len]);
    let place = |hit: Hit| (hit & NUMBER_MASK) as usize / 32;
    let mut kept = 0;
    for at in 0..list.len() {
        let hit = list[at];
        let (bits, bit) = (seen[place(hit)], 1 << (hit % 32));
        seen[place(hit)] = bits | bit;
        list[kept] = hit;
        kept += usize::from(bits & bit == 0);
    }
    list[..kept].iter().for_each(|&hit| seen[place(hit)] = 0);
    hits.len = kept;
}

fn each_word(
    grid: &Grid,
    words: impl WordGraph,
    min_length: MinLength,
    stop: Stop<'_>,
    each: &mut dyn FnMut(&[u8]),
) -> Result<(), Error> {
    let mut solver = grid.solve(words).min_length(min_length);
    let mut steps = STEPS_BETWEEN_CHECKS;
    loop {
        match solver.advance(&mut steps, None) {
            Poll::Ready(Some(len)) => each(solver.codes(len)),
            Poll::Ready(None) => return Ok(()),
            Poll::Pending if stop() => return Err(Error::Interrupted),
            Poll::Pending => steps = STEPS_BETWEEN_CHECKS,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The general solver gives the same words, so no result shows whether a kernel ran.
    #[test]
    fn a_kernel_of_each_width_takes_ordinary_grids() {
        let lexicon = Lexicon::from_words(["cat", "act", "tact"]).unwrap();
        Trie::of(&lexicon, usize::MAX / 2);
        for bits in [128, 256, 512] {
            let mut engine = Engine::new(lexicon.clone(), MinLength::THREE, bits);
            for padding in ["x".repeat(13), "x".repeat(33), "[ac]".repeat(61)] {
                let grid = std::format!("cat{padding}").parse().unwrap();
                assert!(engine.search(&grid).is_some() && !engine.hits().is_empty(), "{grid}");
            }
            assert!(engine.narrow.is_some() && engine.medium.is_some() && engine.wide.is_some());
        }
    }
}
