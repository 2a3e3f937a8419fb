//! The kernel's search with one path in each lane of a vector, for mazes of up to 32 rooms.

use core::{
    mem::swap,
    sync::atomic::{Ordering, compiler_fence},
};

use super::lanes::Lanes;
use crate::host::{
    dice::scorer::{
        hits::{Hit, Hits, at_least},
        kernel::most_steps,
        maze::Maze,
        trie::{ENDS_WORD, NUMBER_BITS, Node, Trie},
    },
    prefetch::prefetch,
};

/// Each room alone.
const SINGLES: [u32; 32] = {
    let (mut singles, mut room) = ([0; 32], 0);
    while room < 32 {
        singles[room] = 1 << room;
        room += 1;
    }
    singles
};

/// A vector that is loaded from `16 - n` on has all bits set in its first `n` lanes.
const RAMP: [[u32; 16]; 2] = [[u32::MAX; 16], [0; 16]];

/// The portable kernel's lists, with each field in a list of its own.
#[derive(Default)]
pub(super) struct Lists {
    open: [Vec<u32>; 3],
    numbers: Vec<u32>,
    next: [Vec<u32>; 3],
}

/// The bases, the free rooms and the choices of some paths.
type Paths<'a> = [&'a mut [u32]; 3];

#[inline(always)]
fn paths([bases, free, choices]: &mut [Vec<u32>; 3], len: usize) -> Paths<'_> {
    [at_least(bases, len), at_least(free, len), at_least(choices, len)]
}

/// Each step is that of the portable kernel, under the same names.
#[inline(always)]
pub(super) fn search<L: Lanes>(
    v: L,
    lists: &mut Lists,
    maze: &Maze<u32>,
    trie: &Trie,
    min_length: u32,
    hits: &mut Hits,
) -> Option<usize> {
    const { assert!(L::COUNT <= RAMP[0].len() && SINGLES.len().is_multiple_of(L::COUNT)) };
    let (exits, keys) = (v.table(&maze.exits, maze.rooms), v.table(&maze.keys, maze.rooms));
    let (rooms_with, nodes) = (v.unions(&maze.rooms_with), trie.nodes());
    let search = VectorMaze { v, maze, nodes, exits, keys, rooms_with };
    let (mut open, mut next, numbers) = (&mut lists.open, &mut lists.next, &mut lists.numbers);

    let room = SINGLES.len() + L::COUNT;
    let mut len = search.list_first_steps(paths(open, room), at_least(numbers, room));
    let (mut taken, mut length) = (0, 0);
    hits.len = 0;
    loop {
        (taken, length) = (taken + len, length + 1);
        let room = len + L::COUNT;
        let (from, to, found) = (paths(open, room), paths(next, room), hits.spare(room));
        let (left, words) = search.take_steps(from, &mut numbers[..room], length, to, found);
        swap(&mut open, &mut next);
        hits.len += if length < min_length { 0 } else { words };
        if left == 0 {
            return Some(taken);
        }
        let room = most_steps(left, taken)? + L::COUNT;
        len = search.list_steps(paths(open, room), left, at_least(numbers, room));
    }
}

/// A maze as vectors. Every list that its methods are given has room for a vector past its end.
struct VectorMaze<'a, L: Lanes> {
    v: L,
    maze: &'a Maze<u32>,
    nodes: &'a [Node],
    exits: L::Table,
    keys: L::Table,
    rooms_with: L::Unions,
}

impl<L: Lanes> VectorMaze<'_, L> {
    #[inline(always)]
    fn list_first_steps(&self, [_, free, choices]: Paths<'_>, numbers: &mut [u32]) -> usize {
        let (v, mut lists, mut len) = (self.v, [numbers, free, choices], 0);
        for at in (0..self.maze.rooms).step_by(L::COUNT) {
            let choices = v.and(v.splat(self.maze.starts), v.load(&SINGLES[at..]));
            let number = v.add(v.splat(self.nodes[0].link), v.load(&self.maze.keys[at..]));
            let step = [number, v.splat(u32::MAX), choices];
            self.push(&mut lists, &mut len, v.nonzero(choices), step);
        }
        len
    }

    #[inline(always)]
    fn list_steps(&self, mut paths: Paths<'_>, mut len: usize, numbers: &mut [u32]) -> usize {
        let (v, mut at) = (self.v, 0);
        while at + L::COUNT <= len {
            let [base, free, choices] = self.load(&paths, at);
            let others = self.without_first(choices);
            self.push(&mut paths, &mut len, v.nonzero(others), [base, free, others]);
            self.ask_for_nodes(base, choices, &mut numbers[at..]);
            at += L::COUNT;
        }
        // The last few paths stay in registers, where their choices need not wait for each other.
        let [base, free, choices] = self.load(&paths, at);
        let live = v.load(&RAMP.as_flattened()[16 - (len - at)..]);
        let mut others = self.without_first(v.and(choices, live));
        while v.nonzero(others) != 0 {
            self.push(&mut paths, &mut len, v.nonzero(others), [base, free, others]);
            others = self.without_first(others);
        }
        while at < len {
            let [base, _, choices] = self.load(&paths, at);
            self.ask_for_nodes(base, choices, &mut numbers[at..]);
            at += L::COUNT;
        }
        len
    }

    /// Writes the `numbers` of the nodes that the first `choices` lead to, and prefetches those.
    #[inline(always)]
    fn ask_for_nodes(&self, base: L::Vector, choices: L::Vector, numbers: &mut [u32]) {
        let v = self.v;
        let room = v.bit_index(v.xor(choices, self.without_first(choices)));
        v.store(numbers, v.add(base, v.look_up(&self.keys, room)));
        // Reading the numbers back is quicker than taking the vector apart, as the compiler would.
        compiler_fence(Ordering::SeqCst);
        numbers[..L::COUNT].iter().for_each(|&number| prefetch(self.nodes, number as usize));
    }

    #[inline(always)]
    fn take_steps(
        &self,
        [_, free, choices]: Paths<'_>,
        numbers: &mut [u32],
        length: u32,
        mut next: Paths<'_>,
        found: &mut [Hit],
    ) -> (usize, usize) {
        let (v, len, mut found) = (self.v, numbers.len() - L::COUNT, [found]);
        // A lane past the last step is at the root, which is no word, and has no room to go on to.
        v.store(&mut numbers[len..], v.splat(0));
        v.store(&mut free[len..], v.splat(0));
        let steps = numbers[..len.next_multiple_of(L::COUNT)].chunks_exact(L::COUNT);
        let from = free.chunks_exact(L::COUNT).zip(choices.chunks_exact(L::COUNT));
        let (ends, mut paths, mut words) = (v.splat(self.maze.ends), 0, 0);
        for (numbers, (free, choices)) in steps.zip(from) {
            let ([letters, link], choices) = (v.gather(self.nodes, numbers), v.load(choices));
            let entered = v.xor(choices, self.without_first(choices));
            let free = v.and(v.load(free), v.xor(entered, v.splat(u32::MAX)));
            let reachable = v.and(v.look_up(&self.exits, v.bit_index(entered)), free);
            let choices = v.and(v.union(&self.rooms_with, letters), reachable);
            let base = v.and(link, v.splat(!ENDS_WORD));
            self.push(&mut next, &mut paths, v.nonzero(choices), [base, free, choices]);
            let hit = v.xor(v.load(numbers), v.splat(length << NUMBER_BITS));
            let is_word = v.nonzero(v.and(link, v.splat(ENDS_WORD)));
            self.push(&mut found, &mut words, is_word & v.nonzero(v.and(entered, ends)), [hit]);
        }
        (paths, words)
    }

    #[inline(always)]
    fn without_first(&self, rooms: L::Vector) -> L::Vector {
        self.v.and(rooms, self.v.add(rooms, self.v.splat(u32::MAX)))
    }

    #[inline(always)]
    fn load(&self, [bases, free, choices]: &Paths<'_>, at: usize) -> [L::Vector; 3] {
        let (v, end) = (self.v, at + L::COUNT);
        [v.load(&bases[at..end]), v.load(&free[at..end]), v.load(&choices[at..end])]
    }

    /// Appends the `kept` lanes of each vector to its list.
    #[inline(always)]
    fn push<const N: usize>(
        &self,
        lists: &mut [&mut [u32]; N],
        len: &mut usize,
        kept: u32,
        vectors: [L::Vector; N],
    ) {
        for (list, vector) in lists.iter_mut().zip(vectors) {
            self.v.store(&mut list[*len..*len + L::COUNT], self.v.compress(kept, vector));
        }
        *len += kept.count_ones() as usize;
    }
}
