//! The paths that spell given letters, found by a search that can pause at any step.

use core::task::Poll;

use super::{Grid, MAX_CELLS, Path, face::MAX_FACE_LEN};
use crate::{
    Error,
    lexicon::{Letters, NO_LETTER},
    text,
};

/// About a millisecond of steps on a PC, between two calls of a caller's hook.
pub(super) const STEPS_BETWEEN_CHECKS: u32 = 1 << 16;

#[derive(Clone, Copy)]
#[repr(align(4))]
struct Spot {
    /// The face's letter codes, padded with `NO_LETTER`.
    codes: [u8; MAX_FACE_LEN],
    exits: u8,
}

/// A depth-first search for the paths that start with a word, in reading order.
///
/// Cell numbers are taken modulo 64 below, which changes nothing but spares bounds checks.
#[derive(Clone)]
pub(super) struct Tracer {
    spots: [Spot; MAX_CELLS],
    /// Each cell's first code, or `NO_LETTER` while it is on the path or if it can spell nothing.
    free: [u8; MAX_CELLS],
    strides: [u8; 8],
    cell_count: u8,
    path: [u8; MAX_CELLS],
    /// For each cell of the path, the choice to try after it: a cell for the first, then directions.
    resume: [u8; MAX_CELLS],
    len: usize,
    /// The number of letters on the path.
    spelled: usize,
    /// The path never gets shorter than this.
    floor: usize,
    /// The next choice to try at the end of the path.
    choice: u8,
}

const EXHAUSTED: u8 = u8::MAX;

impl Tracer {
    pub(super) const EMPTY: Self = Self {
        spots: [Spot { codes: [0; MAX_FACE_LEN], exits: 0 }; MAX_CELLS],
        free: [0; MAX_CELLS],
        strides: [0; 8],
        cell_count: 0,
        path: [0; MAX_CELLS],
        resume: [0; MAX_CELLS],
        len: 0,
        spelled: 0,
        floor: 0,
        choice: 0,
    };

    /// Takes in a grid. A face with a letter that has no `code` is as good as blocked.
    pub(super) fn load(&mut self, grid: &Grid, code: &dyn Fn(char) -> Option<u8>) {
        self.strides = grid.strides();
        self.cell_count = grid.faces().len() as u8;
        let cells = grid.cells().zip(grid.faces());
        for ((spot, free), (cell, face)) in self.spots.iter_mut().zip(&mut self.free).zip(cells) {
            *spot = Spot { codes: [NO_LETTER; MAX_FACE_LEN], exits: grid.exits(cell) };
            let mut letters = spot.codes.iter_mut().zip(face.letters());
            if letters.try_for_each(|(to, letter)| code(letter).map(|code| *to = code)).is_none() {
                spot.codes = [NO_LETTER; MAX_FACE_LEN];
            }
            *free = spot.codes[0];
        }
    }

    /// The letter codes of every face.
    pub(super) fn codes(&self) -> impl Iterator<Item = u8> {
        self.spots.iter().take(self.cell_count.into()).flat_map(|spot| spot.codes)
    }

    pub(super) fn path(&self) -> &[u8] {
        self.path.get(..self.len).unwrap_or_default()
    }

    /// Whether the path ends with `word`, and not part of the way through a face.
    pub(super) fn ends_with(&self, word: &[u8]) -> bool {
        self.spelled == word.len()
    }

    /// The letters that can follow `word` on this path.
    pub(super) fn followers(&self, word: &[u8]) -> Letters {
        let Some(&last) = self.path().last() else { return Letters::NONE };
        let spot = self.spot(last);
        if !self.ends_with(word) {
            let within = (face_len(spot) + word.len()).wrapping_sub(self.spelled);
            return spot.codes.get(within).map_or(Letters::NONE, |&code| Letters::of(code));
        }
        let mut followers = Letters::NONE;
        for (direction, stride) in self.strides.iter().enumerate() {
            if spot.exits >> direction & 1 == 1 {
                followers |= Letters::of(self.free[at(last.wrapping_add(*stride))]);
            }
        }
        followers
    }

    /// Starts a new search among the paths that begin with the first `keep` cells of this one.
    pub(super) fn restart(&mut self, keep: usize) {
        while self.len > keep {
            self.pop();
        }
        (self.floor, self.choice) = (self.len, 0);
    }

    /// Makes `path`, which starts like this one up to the floor, the path.
    pub(super) fn adopt(&mut self, path: &[u8]) {
        self.restart(self.floor);
        path.iter().skip(self.len).for_each(|&cell| self.push(cell, EXHAUSTED));
    }

    /// Moves to the next path that starts with `word`, if there is one, for at most `steps` steps.
    pub(super) fn advance(&mut self, word: &[u8], steps: &mut u32) -> Poll<bool> {
        while *steps > 0 {
            *steps -= 1;
            let rest = word.get(self.spelled..).unwrap_or_default();
            if let Some((cell, choice)) = self.next_choice(rest) {
                self.push(cell, choice + 1);
                if self.spelled >= word.len() {
                    return Poll::Ready(true);
                }
            } else if self.len > self.floor {
                self.pop();
            } else {
                return Poll::Ready(false);
            }
        }
        Poll::Pending
    }

    /// The next free cell whose face agrees with `rest`, and the choice that leads to it.
    #[inline]
    fn next_choice(&self, rest: &[u8]) -> Option<(u8, u8)> {
        let (&first, tail) = rest.split_first()?;
        let fits = |cell: u8| {
            let agrees = |(&ours, &theirs): (&u8, &u8)| ours == NO_LETTER || ours == theirs;
            self.free[at(cell)] == first && self.spot(cell).codes[1..].iter().zip(tail).all(agrees)
        };
        let Some(&last) = self.path().last() else {
            return (self.choice..self.cell_count)
                .find(|&cell| fits(cell))
                .map(|cell| (cell, cell));
        };
        let exits = self.spot(last).exits;
        (self.choice..8).find_map(|direction| {
            let cell = last.wrapping_add(self.strides[usize::from(direction % 8)]);
            (fits(cell) && exits >> direction & 1 == 1).then_some((cell, direction))
        })
    }

    #[inline]
    fn push(&mut self, cell: u8, resume: u8) {
        self.path[self.len % MAX_CELLS] = cell;
        self.resume[self.len % MAX_CELLS] = resume;
        self.free[at(cell)] = NO_LETTER;
        self.spelled += face_len(self.spot(cell));
        self.len += 1;
        self.choice = 0;
    }

    #[inline]
    fn pop(&mut self) {
        self.len -= 1;
        let cell = self.path[self.len % MAX_CELLS];
        self.free[at(cell)] = self.spot(cell).codes[0];
        self.spelled -= face_len(self.spot(cell));
        self.choice = self.resume[self.len % MAX_CELLS];
    }

    #[inline]
    fn spot(&self, cell: u8) -> &Spot {
        &self.spots[at(cell)]
    }
}

#[inline]
fn at(cell: u8) -> usize {
    usize::from(cell) % MAX_CELLS
}

#[inline]
fn face_len(spot: &Spot) -> usize {
    match spot.codes {
        [_, NO_LETTER, _] => 1,
        [_, _, NO_LETTER] => 2,
        _ => 3,
    }
}

impl Grid {
    /// The first path, in reading order, that spells `word` in either case.
    ///
    /// On a large grid of very few distinct letters this can take longer than anyone will wait:
    /// see [`trace_until`](Self::trace_until).
    pub fn trace(&self, word: &str) -> Option<Path> {
        self.trace_until(word, || false).ok().flatten()
    }

    /// [`trace`](Self::trace), which asks `stop` now and then during a long search.
    ///
    /// # Errors
    /// [`Error::Interrupted`] once `stop` returns `true`.
    pub fn trace_until(
        &self,
        word: &str,
        mut stop: impl FnMut() -> bool,
    ) -> Result<Option<Path>, Error> {
        self.trace_folded(word, &text::small, &mut stop)
    }

    pub(super) fn trace_folded(
        &self,
        word: &str,
        small: &dyn Fn(char) -> char,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Path>, Error> {
        const MOST_LETTERS: usize = MAX_FACE_LEN * MAX_CELLS;
        // Each letter's code is where the word first has it.
        let code = |letter: char| {
            let letter = small(letter);
            word.chars()
                .take(MOST_LETTERS)
                .position(|other| small(other) == letter)
                .map(|at| at as u8)
        };
        let mut codes = heapless::Vec::<u8, MOST_LETTERS>::new();
        if word.chars().try_for_each(|letter| codes.push(code(letter)?).ok()).is_none() {
            return Ok(None);
        }
        let mut tracer = Tracer::EMPTY;
        tracer.load(self, &code);

        let mut steps = STEPS_BETWEEN_CHECKS;
        let count =
            |code: u8, codes: &mut dyn Iterator<Item = u8>| codes.filter(|&c| c == code).count();
        loop {
            match tracer.advance(&codes, &mut steps) {
                Poll::Ready(false) => return Ok(None),
                Poll::Ready(true) if tracer.ends_with(&codes) => {
                    return Ok(Some(Path::new(self.cols(), tracer.path())));
                }
                Poll::Ready(true) => {}
                Poll::Pending => {
                    // The commonest reason for a long search is a letter that runs out.
                    let runs_out = |&code: &u8| {
                        count(code, &mut codes.iter().copied()) > count(code, &mut tracer.codes())
                    };
                    if codes.iter().any(runs_out) {
                        return Ok(None);
                    }
                    if stop() {
                        return Err(Error::Interrupted);
                    }
                    steps = STEPS_BETWEEN_CHECKS;
                }
            }
        }
    }
}
