//! A grid as the kernels see it: rooms of one letter each, joined by sets of bits.
//!
//! A face of several letters becomes a corridor of rooms, so that the kernels need no special case.

use core::ops::{BitAnd, BitOr, BitXor, Not};

use super::trie::{KEYS, Trie};
use crate::{Face, Grid, MAX_CELLS, lexicon::Alphabet};

/// A set of rooms. The narrowest type that has a bit for every room is the fastest.
pub(super) trait Rooms:
    Copy
    + Default
    + PartialEq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    const CAPACITY: usize;
    const NONE: Self;

    fn only(room: usize) -> Self;
    fn first(self) -> usize;
    fn without_first(self) -> Self;
}

macro_rules! rooms {
    ($($bits:ty),*) => {$(
        impl Rooms for $bits {
            const CAPACITY: usize = Self::BITS as usize;
            const NONE: Self = 0;

            #[inline(always)]
            fn only(room: usize) -> Self {
                1 << room
            }

            #[inline(always)]
            fn first(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline(always)]
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    )*};
}

rooms!(u32, u64, u128);

/// Room for the widest set, and for the "first" room of an empty one.
pub(super) const MAX_ROOMS: usize = 129;

pub(super) struct Maze<R> {
    /// The grid shape that `touching` is for.
    shape: (usize, usize),
    touching: [R; MAX_CELLS],
    pub rooms: usize,
    /// For each room, the rooms that can come next.
    pub exits: [R; MAX_ROOMS],
    /// For each room, the trie's key for its letter.
    pub keys: [u32; MAX_ROOMS],
    /// For each key, the rooms with its letter.
    pub rooms_with: [R; KEYS],
    /// The rooms in which a word can start, and end.
    pub starts: R,
    pub ends: R,
}

impl<R: Rooms> Maze<R> {
    pub(super) fn new() -> Self {
        Self {
            shape: (0, 0),
            touching: [R::NONE; MAX_CELLS],
            rooms: 0,
            exits: [R::NONE; MAX_ROOMS],
            keys: [0; MAX_ROOMS],
            rooms_with: [R::NONE; KEYS],
            starts: R::NONE,
            ends: R::NONE,
        }
    }

    /// Lays out `grid`, unless it needs too many rooms or has a letter with no key in the trie.
    #[inline]
    pub(super) fn build(&mut self, grid: &Grid, alphabet: Alphabet<'_>, trie: &Trie) -> Option<()> {
        let mut rooms = Some(grid.faces().len()).filter(|&cells| cells <= R::CAPACITY)?;
        if self.shape != (grid.rows(), grid.cols()) {
            self.shape = (grid.rows(), grid.cols());
            for (touching, cell) in self.touching.iter_mut().zip(grid.cells()) {
                *touching = grid.neighbours(cell).fold(R::NONE, |all, to| all | R::only(to.into()));
            }
        }
        self.rooms_with = [R::NONE; KEYS];
        self.exits[..rooms].copy_from_slice(&self.touching[..rooms]);
        let (mut starts, mut ends) = (R::NONE, R::NONE);
        for (cell, &face) in grid.faces().iter().enumerate() {
            let mut room = cell;
            if let Some(key) = face.only_letter().and_then(|letter| trie.quick_key(letter)) {
                self.furnish(room, key);
            } else if is_spellable(face, alphabet) {
                for (at, letter) in face.letters().enumerate() {
                    if at > 0 {
                        let next = Some(rooms).filter(|&next| next < R::CAPACITY)?;
                        self.exits[room] = R::only(next);
                        (room, rooms) = (next, rooms + 1);
                    }
                    self.furnish(room, trie.key(alphabet.code(letter)?)?);
                }
                self.exits[room] = self.touching[cell];
            } else {
                continue;
            }
            (starts, ends) = (starts | R::only(cell), ends | R::only(room));
        }
        (self.rooms, self.starts, self.ends) = (rooms, starts, ends);
        Some(())
    }

    #[inline]
    fn furnish(&mut self, room: usize, key: u8) {
        let rooms = &mut self.rooms_with[usize::from(key) % KEYS];
        *rooms = *rooms | R::only(room);
        self.keys[room] = key.into();
    }
}

fn is_spellable(face: Face, alphabet: Alphabet<'_>) -> bool {
    !face.is_blocked() && face.letters().all(|letter| alphabet.code(letter).is_some())
}

impl Face {
    #[inline]
    pub(crate) fn only_letter(self) -> Option<char> {
        char::from_u32(self.halves[0]).filter(|_| self.halves[1] == 0 && !self.is_blocked())
    }
}
