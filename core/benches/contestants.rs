//! The Rust contestants of `python/benches/run.py`, which says how they are called.
//!
//! `contestants NAME WORDS INPUTS` handles each line of `INPUTS` once to warm up and once on the
//! clock, and prints the total of the answers and the seconds.

use std::{env, error::Error, fs, time::Instant};

use lexitile::{Anagrams, Lexicon, WordGraph};
use scrabble::prelude as peer;

/// The textbook solver: a trie of pointers, searched by recursion, with a stamp on each found word.
#[derive(Default)]
struct Trie {
    children: [Option<Box<Trie>>; 26],
    points: u32,
    stamp: u32,
}

impl Trie {
    fn new(words: &[String]) -> Self {
        let mut root = Self::default();
        for word in words.iter().filter(|word| word.bytes().all(|byte| byte.is_ascii_lowercase())) {
            // A grid's q is QU, so a word with any other q cannot be spelled.
            if word.matches('q').count() == word.matches("qu").count() {
                let letters = word.replace("qu", "q").into_bytes().into_iter();
                let end = letters.fold(&mut root, |node, letter| {
                    node.children[usize::from(letter - b'a')].get_or_insert_default()
                });
                end.points = [0, 0, 0, 1, 1, 2, 3, 5, 11][word.len().min(8)];
            }
        }
        root
    }

    fn search(
        &mut self,
        cells: &[u8],
        touching: &[Vec<usize>],
        cell: usize,
        used: u64,
        stamp: u32,
    ) -> u32 {
        let Some(node) = &mut self.children[usize::from(cells[cell] - b'a')] else { return 0 };
        let mut points = 0;
        if node.points > 0 && node.stamp != stamp {
            (node.stamp, points) = (stamp, node.points);
        }
        let used = used | 1 << cell;
        for &next in touching[cell].iter().filter(|&&next| used >> next & 1 == 0) {
            points += node.search(cells, touching, next, used, stamp);
        }
        points
    }
}

fn time(mut work: impl FnMut() -> usize) {
    work();
    let start = Instant::now();
    let total = work();
    println!("{total} {}", start.elapsed().as_secs_f64());
}

fn recursive(words: &[String], grids: &[&str]) {
    let side = grids.first().map_or(0, |grid| grid.len().isqrt());
    let touch =
        |a: usize, b: usize| (a / side).abs_diff(b / side).max((a % side).abs_diff(b % side)) == 1;
    let cells = 0..side * side;
    let touching: Vec<Vec<_>> =
        cells.clone().map(|a| cells.clone().filter(|&b| touch(a, b)).collect()).collect();
    let (mut trie, mut stamp) = (Trie::new(words), 0);
    let mut score = |grid: &&str| {
        stamp += 1;
        cells
            .clone()
            .map(|cell| trie.search(grid.as_bytes(), &touching, cell, 0, stamp) as usize)
            .sum::<usize>()
    };
    time(|| grids.iter().map(&mut score).sum());
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> =
        env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [name, words, inputs] = arguments.as_slice() else {
        println!("To run the benchmarks: python python/benches/run.py --help");
        return Ok(());
    };
    let (words, inputs) = (lexitile::read_words(words)?, fs::read_to_string(inputs)?);
    let inputs: Vec<&str> = inputs.lines().collect();
    match name.as_str() {
        "recursive" => recursive(&words, &inputs),
        "anagrams" => {
            let lexicon = Lexicon::from_words(&words)?;
            // Like the peer, this returns a list of words that are each on the heap.
            let list =
                |search: Anagrams<_>| Vec::from_iter(search.map(|word| String::from(&*word)));
            time(|| {
                inputs.iter().map(|rack| lexicon.anagrams(rack).map_or(0, |s| list(s).len())).sum()
            });
        }
        "scrabble-anagrams" => {
            let alphabet = peer::Alphabet::english();
            let lexicon =
                peer::Lexicon::from_words(&alphabet, words.iter().map(|word| word.to_uppercase()))?;
            let racks: Vec<_> = inputs
                .iter()
                .flat_map(|rack| peer::Rack::parse(&alphabet, &rack.to_uppercase()))
                .collect();
            time(|| racks.iter().map(|rack| lexicon.anagrams(rack).len()).sum());
        }
        unknown => return Err(format!("no contestant is called {unknown}").into()),
    }
    Ok(())
}
