//! The search for every path through a maze that spells a word, in portable code.
//!
//! Recursion loses most of its time to mispredicted branches and to waiting for nodes. Here the open
//! paths wait in a list, and a round takes them all one room further, in two passes. The first lists
//! every step and asks for its node. The second, by when the nodes have come, keeps the steps that
//! can go on and those that end a word. Items are always written past the end of their list, which
//! grows by one only if the item is real, so neither pass has a branch to mispredict.

use core::mem::{replace, take};

use super::{
    hits::{Hit, Hits, at_least},
    maze::{Maze, Rooms},
    trie::{ENDS_WORD, NUMBER_BITS, Node, Trie},
};
use crate::{dice::grid::DIRECTIONS, host::prefetch::prefetch};

/// A grid that may need more steps than this goes to the general solver, which bounds time and memory.
const MAX_STEPS: usize = 1 << 20;

/// The most steps that a round can take from `paths`, unless they are too many after those `taken`.
#[inline(always)]
pub(super) fn most_steps(paths: usize, taken: usize) -> Option<usize> {
    Some(paths * DIRECTIONS.len()).filter(|most| taken + most <= MAX_STEPS)
}

/// A path that can go on.
#[derive(Clone, Copy, Default)]
struct Open<R> {
    /// The base of its node's children.
    base: u32,
    free: R,
    /// The rooms that it has yet to try next.
    choices: R,
}

/// Where the first choice of an open path leads.
#[derive(Clone, Copy, Default)]
struct Step {
    number: u32,
    room: u32,
}

pub(super) struct Kernel<R> {
    pub maze: Maze<R>,
    /// For each byte of a node's letters, and each value of it, the rooms with those letters.
    rooms_by_byte: [[R; 256]; 4],
    open: Vec<Open<R>>,
    steps: Vec<Step>,
    next: Vec<Open<R>>,
}

impl<R: Rooms> Kernel<R> {
    /// Out of line, or its tables would take room on the stack for every grid.
    #[inline(never)]
    pub(super) fn boxed() -> Box<Self> {
        let (open, steps, next) = Default::default();
        Box::new(Self { maze: Maze::new(), rooms_by_byte: [[R::NONE; 256]; 4], open, steps, next })
    }

    /// Lists a hit for each path that spells a word of `min_length`, and returns the steps that
    /// it took, unless they are too many.
    pub(super) fn search(
        &mut self,
        trie: &Trie,
        min_length: u32,
        hits: &mut Hits,
    ) -> Option<usize> {
        self.fill_tables(trie.key_count());
        let nodes = trie.nodes();
        let (mut len, mut taken, mut length) = (self.list_first_steps(nodes[0]), 0, 0);
        hits.len = 0;
        loop {
            (taken, length) = (taken + len, length + 1);
            let (mut next, found) = (take(&mut self.next), hits.spare(len));
            let (paths, words) = self.take_steps(nodes, length, at_least(&mut next, len), found);
            self.next = replace(&mut self.open, next);
            hits.len += if length < min_length { 0 } else { words };
            if paths == 0 {
                return Some(taken);
            }
            len = self.list_steps(nodes, paths, most_steps(paths, taken)?);
        }
    }

    fn list_first_steps(&mut self, root: Node) -> usize {
        let paths = at_least(&mut self.open, R::CAPACITY);
        let steps = at_least(&mut self.steps, R::CAPACITY);
        let (mut starts, mut len) = (self.maze.starts, 0);
        while starts != R::NONE {
            let room = starts.first();
            paths[len].free = !R::NONE;
            steps[len] = Step { number: root.link + self.maze.keys[room], room: room as u32 };
            (len, starts) = (len + 1, starts.without_first());
        }
        len
    }

    /// Gives each choice of the `len` open paths a path and a step of its own, and counts them.
    ///
    /// Each pass is compiled alone, so that its loop has the registers to itself.
    #[inline(never)]
    fn list_steps(&mut self, nodes: &[Node], mut len: usize, most: usize) -> usize {
        let paths = at_least(&mut self.open, most + 1);
        let steps = at_least(&mut self.steps, most + 1);
        let mut at = 0;
        while at < len {
            let path = paths[at];
            let (room, others) = (path.choices.first(), path.choices.without_first());
            paths[len] = Open { choices: others, ..path };
            len += usize::from(others != R::NONE);
            let number = path.base + self.maze.keys[room];
            prefetch(nodes, number as usize);
            steps[at] = Step { number, room: room as u32 };
            at += 1;
        }
        len
    }

    /// Takes as many steps as `next` has places, and counts the paths and the hits that they give.
    #[inline(never)]
    fn take_steps(
        &self,
        nodes: &[Node],
        length: u32,
        next: &mut [Open<R>],
        found: &mut [Hit],
    ) -> (usize, usize) {
        let (found, mut paths, mut words) = (&mut found[..next.len()], 0, 0);
        for (path, step) in self.open[..next.len()].iter().zip(&self.steps) {
            let (node, room) = (nodes[step.number as usize], step.room as usize % R::CAPACITY);
            let free = path.free & !R::only(room);
            let choices = self.rooms_with(node.letters) & self.maze.exits[room] & free;
            next[paths] = Open { base: node.link & !ENDS_WORD, free, choices };
            paths += usize::from(choices != R::NONE);
            found[words] = step.number | length << NUMBER_BITS;
            let may_end = self.maze.ends & R::only(room) != R::NONE;
            words += usize::from(may_end & (node.link & ENDS_WORD != 0));
        }
        (paths, words)
    }

    #[inline(always)]
    fn rooms_with(&self, letters: u32) -> R {
        let ([a, b, c, d], tables) = (letters.to_le_bytes().map(usize::from), &self.rooms_by_byte);
        tables[0][a] | tables[1][b] | tables[2][c] | tables[3][d]
    }

    fn fill_tables(&mut self, mut keys: usize) {
        let sets = self.maze.rooms_with.as_chunks::<4>().0.chunks_exact(2);
        for (table, sets) in self.rooms_by_byte.iter_mut().zip(sets) {
            let rows = 1 << keys.min(8).saturating_sub(4);
            fill(table, &unions(sets[0]), &unions(sets[1])[..rows]);
            keys = keys.saturating_sub(8);
        }
    }
}

/// The union of each choice of four sets.
#[inline(always)]
fn unions<R: Rooms>([a, b, c, d]: [R; 4]) -> [R; 16] {
    let (low, high) = ([R::NONE, a, b, a | b], [R::NONE, c, d, c | d]);
    core::array::from_fn(|choice| low[choice % 4] | high[choice / 4])
}

/// Out of line, so that the compiler reads `low` as vectors.
#[inline(never)]
fn fill<R: Rooms>(table: &mut [R; 256], low: &[R; 16], high: &[R]) {
    for (row, &high) in table.as_chunks_mut().0.iter_mut().zip(high) {
        *row = low.map(|low| low | high);
    }
}
