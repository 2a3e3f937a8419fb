//! The search at AVX-512's width, with arrays for vectors, since most processors cannot run that.

use core::array::from_fn;

use rand_core::SeedableRng;
use rand_xoshiro::Xoshiro128PlusPlus;

use super::{
    lanes::Lanes,
    search::{Lists, search},
};
use crate::{
    Boggle, DiceSet, EnglishSize, Lexicon,
    host::dice::scorer::{
        hits::Hits,
        kernel::Kernel,
        trie::{KEYS, Node, Trie},
    },
    lexicon::Edges,
};

#[derive(Clone, Copy)]
struct Arrays;

type Vector = [u32; 16];

#[rustfmt::skip]
impl Lanes for Arrays {
    const COUNT: usize = 16;
    type Vector = Vector;
    type Table = [u32; 32];
    type Unions = [u32; KEYS];

    fn splat(self, value: u32) -> Vector { [value; 16] }
    fn load(self, values: &[u32]) -> Vector { from_fn(|at| values[at]) }
    fn store(self, to: &mut [u32], vector: Vector) { to[..16].copy_from_slice(&vector) }
    fn and(self, a: Vector, b: Vector) -> Vector { from_fn(|at| a[at] & b[at]) }
    fn xor(self, a: Vector, b: Vector) -> Vector { from_fn(|at| a[at] ^ b[at]) }
    fn add(self, a: Vector, b: Vector) -> Vector { from_fn(|at| a[at].wrapping_add(b[at])) }
    fn bit_index(self, a: Vector) -> Vector { a.map(|bit| bit.leading_zeros() ^ 31) }
    fn nonzero(self, a: Vector) -> u32 { (0..16).map(|at| u32::from(a[at] != 0) << at).sum() }
    fn table(self, values: &[u32], _len: usize) -> [u32; 32] { from_fn(|at| values[at]) }
    fn look_up(self, table: &[u32; 32], index: Vector) -> Vector { index.map(|at| table[at as usize % 32]) }
    fn unions(self, sets: &[u32; KEYS]) -> [u32; KEYS] { *sets }

    fn union(self, sets: &[u32; KEYS], chosen: Vector) -> Vector {
        chosen.map(|keys| (0..KEYS).fold(0, |union, key| union | (sets[key] * (keys >> key & 1))))
    }

    fn gather(self, nodes: &[Node], numbers: &[u32]) -> [Vector; 2] {
        let nodes = self.load(numbers).map(|number| nodes[number as usize]);
        [nodes.map(|node| node.letters), nodes.map(|node| node.link)]
    }

    fn compress(self, kept: u32, vector: Vector) -> Vector {
        let mut lanes = (0..16).filter(|at| kept >> at & 1 == 1).chain(0..);
        from_fn(|_| vector[lanes.next().unwrap()])
    }
}

#[test]
fn sixteen_lanes_take_the_steps_of_the_portable_kernel() {
    let lexicon = Lexicon::english(EnglishSize::Small);
    let trie = Trie::of(&lexicon, usize::MAX / 2).unwrap();
    let (mut kernel, mut lists, mut hits) = (Kernel::boxed(), Lists::default(), Hits::default());
    let words = |hits: &mut Hits| {
        let mut words = Vec::new();
        hits.each_word(trie, |number, length| words.push((number, length)));
        words.sort_unstable();
        words
    };
    let mut total = 0;
    for set in [DiceSet::New, DiceSet::Big] {
        let dice = Boggle::<25>::from_set(set).unwrap();
        for grid in dice.shakes(&mut Xoshiro128PlusPlus::seed_from_u64(1)).take(100) {
            kernel.maze.build(&grid, lexicon.alphabet(), trie).unwrap();
            let expected = (kernel.search(trie, 3, &mut hits), words(&mut hits));
            let steps = search(Arrays, &mut lists, &kernel.maze, trie, 3, &mut hits);
            assert_eq!((steps, words(&mut hits)), expected, "{grid}");
            total += expected.1.len();
        }
    }
    assert!(total > 5000);
}
