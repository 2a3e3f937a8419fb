//! Seeded inputs, and slow solvers that are plainly right.

use std::{collections::BTreeSet, env, io::Write, path::PathBuf, sync::LazyLock, thread};

use lexitile::{
    Cell, EnglishSize, Grid, Lexicon, Scorer,
    rand_core::{Rng, SeedableRng},
};
use rand_xoshiro::Xoshiro128PlusPlus;

pub static SMALL: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::english(EnglishSize::Small));

/// Says something even in a test that passes, whose `eprintln!` would be hidden.
pub fn announce(message: &str) {
    let test = thread::current();
    let line = format!("\n{}: {message}\n", test.name().unwrap_or("a test"));
    std::io::stderr().write_all(line.as_bytes()).unwrap();
}

/// The folder of outside data that `variable` names. A test that calls this is marked `#[ignore]`.
pub fn folder_from(variable: &str) -> PathBuf {
    let folder = PathBuf::from(env::var_os(variable).unwrap_or_default());
    assert!(folder.is_dir(), "{variable} is {folder:?}, which is no folder");
    folder
}

pub fn rng(seed: u64) -> Xoshiro128PlusPlus {
    Xoshiro128PlusPlus::seed_from_u64(seed)
}

pub fn lexicon(words: &str) -> Lexicon {
    Lexicon::from_words(words.split_whitespace()).unwrap()
}

pub fn words_of(list: &lexitile::WordList) -> Vec<String> {
    list.iter().unwrap().map(|word| word.to_string()).collect()
}

pub fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

pub const VECTOR_BITS: [u32; 3] = [128, 256, 512];

/// A scorer that has built its trie, which it does not do for a few grids.
pub fn warm_scorer(words: &Lexicon, bits: u32) -> Scorer {
    let mut scorer = Scorer::new(words).max_vector_bits(bits);
    scorer.score_many(&vec![grid("#"); 100]).unwrap();
    scorer
}

pub struct Random(pub Xoshiro128PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(rng(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn word(&mut self, letters: &[char], longest: usize) -> String {
        (0..=self.below(longest)).map(|_| self.pick(letters)).collect()
    }

    /// From two letters to more than a kernel or a filter has bits for, in several scripts.
    pub fn alphabet(&mut self) -> Vec<char> {
        match self.below(6) {
            0 => "ab".chars().collect(),
            1 => "aqueth".chars().collect(),
            2 => "aéßñ𐐨".chars().collect(),
            3 => ('a'..='z').collect(),
            4 => ('а'..='я').chain('a'..='h').collect(),
            _ => ('一'..).take(255).collect(),
        }
    }
}

pub fn points(word: &str) -> u32 {
    [0, 0, 0, 1, 1, 2, 3, 5, 11][word.chars().count().min(8)]
}

/// The cells that can follow `path` to spell the start of `rest`, each with what is then left.
fn steps<'a>(grid: &Grid, rest: &'a str, path: &[Cell]) -> Vec<(Cell, &'a str)> {
    let cells = (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| (row, col)));
    let touches = |a: &Cell, b: &Cell| a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 1;
    let free = cells
        .filter(|cell| path.last().is_none_or(|last| touches(last, cell)) && !path.contains(cell));
    let spelled = |cell| {
        let face = grid.face(cell).ok().filter(|face| !face.is_blocked())?;
        Some((cell, face.letters().try_fold(rest, |rest, letter| rest.strip_prefix(letter))?))
    };
    free.filter_map(spelled).collect()
}

/// The first path in reading order that spells `rest` after `path`.
pub fn naive_trace(grid: &Grid, rest: &str, path: &mut Vec<Cell>) -> bool {
    if rest.is_empty() {
        return !path.is_empty();
    }
    for (cell, rest) in steps(grid, rest, path) {
        path.push(cell);
        if naive_trace(grid, rest, path) {
            return true;
        }
        path.pop();
    }
    false
}

/// Every path in reading order that spells `rest` after `path`.
pub fn naive_paths(grid: &Grid, rest: &str, path: &[Cell]) -> Vec<Vec<Cell>> {
    if rest.is_empty() {
        return vec![path.to_vec()];
    }
    let onwards = |(cell, rest)| naive_paths(grid, rest, &[path, &[cell]].concat());
    steps(grid, rest, path).into_iter().flat_map(onwards).collect()
}

pub fn naive_solve(
    grid: &Grid,
    words: &BTreeSet<String>,
    shortest: usize,
) -> Vec<(String, Vec<(usize, usize)>)> {
    let long_enough = words.iter().filter(|word| word.chars().count() >= shortest);
    let traced = long_enough.filter_map(|word| {
        let mut path = Vec::new();
        naive_trace(grid, word, &mut path).then(|| (word.clone(), path))
    });
    traced.collect()
}
