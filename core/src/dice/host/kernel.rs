//! The search for every path through a maze that spells a word, in portable code.
//!
//! Recursion loses most of its time to mispredicted branches. Here the open paths wait in a list.
//! A round takes each of them one room further. That may give a longer path, a shorter one with rooms
//! left to try, and a word. All three are always written past the end of their lists, and a list
//! grows by one only if its item is real, so the loop has no branch to mispredict.

use std::vec::Vec;

use super::{
    maze::{Maze, Rooms},
    trie::{NUMBER_BITS, NUMBER_MASK, Trie},
};

/// A grid that needs more steps than this goes to the general solver, which bounds time and memory.
pub(super) const MAX_STEPS: usize = 1 << 20;

/// A trie node's number, and above it the length of its word.
pub(super) type Hit = u32;

/// A list that is written past its end, so that adding to it needs no branch.
#[derive(Default)]
pub(super) struct Spill<T> {
    pub items: Vec<T>,
    pub len: usize,
}

impl<T: Copy + Default> Spill<T> {
    /// Makes sure that `more` items can be written after the last.
    #[inline]
    pub(super) fn reserve(&mut self, more: usize) {
        if self.items.len() < self.len + more {
            self.items.resize((self.len + more).next_power_of_two(), T::default());
        }
    }

    pub(super) fn as_slice(&self) -> &[T] {
        &self.items[..self.len]
    }
}

/// A path that can go on.
#[derive(Clone, Copy, Default)]
struct Open<R> {
    letters: u32,
    first_child: u32,
    free: R,
    /// The rooms that it has yet to try next.
    choices: R,
}

pub(super) struct Kernel<R> {
    pub maze: Maze<R>,
    /// For each byte of a node's letters, and each value of it, the rooms with those letters.
    rooms_by_byte: [[R; 256]; 4],
    open: Spill<Open<R>>,
    next: Spill<Open<R>>,
}

impl<R: Rooms> Kernel<R> {
    pub(super) fn new() -> Self {
        let (open, next) = Default::default();
        Self { maze: Maze::new(), rooms_by_byte: [[R::NONE; 256]; 4], open, next }
    }

    /// Lists a hit for each path that spells a word of `min_length`, and returns the steps that
    /// it took, unless they are too many.
    ///
    /// It is always inlined, so that `x86` can compile it again for later processors.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        trie: &Trie,
        min_length: u32,
        hits: &mut Spill<Hit>,
    ) -> Option<usize> {
        self.fill_tables(trie.key_count());
        let (maze, tables, nodes) = (&self.maze, &self.rooms_by_byte, trie.nodes());
        let rooms_with = |letters: u32| {
            let [a, b, c, d] = letters.to_le_bytes().map(usize::from);
            tables[0][a] | tables[1][b] | tables[2][c] | tables[3][d]
        };
        let (mut open, mut next) = (&mut self.open, &mut self.next);
        let root = nodes[0];
        let mut starts = rooms_with(root.letters) & maze.starts;
        (open.len, hits.len) = (0, 0);
        open.reserve(R::CAPACITY);
        while starts != R::NONE {
            let choices = R::only(starts.first());
            open.items[open.len] =
                Open { letters: root.letters, first_child: root.link, free: !R::NONE, choices };
            (open.len, starts) = (open.len + 1, starts.without_first());
        }

        let mut steps = 0;
        while open.len > 0 {
            steps = Some(steps + open.len).filter(|&steps| steps <= MAX_STEPS)?;
            next.len = 0;
            next.reserve(2 * open.len);
            hits.reserve(open.len);
            let (out, found) = (next.items.as_mut_slice(), hits.items.as_mut_slice());
            let (mut out_len, mut found_len) = (0, hits.len);
            for path in open.as_slice() {
                let (room, others) = (path.choices.first(), path.choices.without_first());
                let entered = path.choices ^ others;
                let number =
                    path.first_child + (path.letters & maze.earlier_keys[room]).count_ones();
                let node = nodes[number as usize];

                out[out_len] = Open { choices: others, ..*path };
                out_len += usize::from(others != R::NONE);

                let free = path.free ^ entered;
                let choices = rooms_with(node.letters) & maze.exits[room] & free;
                out[out_len] = Open {
                    letters: node.letters,
                    first_child: node.link & NUMBER_MASK,
                    free,
                    choices,
                };
                out_len += usize::from(choices != R::NONE);

                found[found_len] = number | node.link & !NUMBER_MASK;
                let is_word = node.link >= min_length << NUMBER_BITS;
                found_len += usize::from(is_word & (entered & maze.ends != R::NONE));
            }
            (next.len, hits.len) = (out_len, found_len);
            core::mem::swap(&mut open, &mut next);
        }
        Some(steps)
    }

    #[inline(always)]
    fn fill_tables(&mut self, keys: usize) {
        for (key, &rooms) in self.maze.rooms_with.iter().enumerate().take(keys) {
            let (without, with) = self.rooms_by_byte[key / 8].split_at_mut(1 << (key % 8));
            with.iter_mut().zip(&*without).for_each(|(with, &without)| *with = without | rooms);
        }
    }
}
