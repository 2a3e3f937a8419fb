//! Everything that a game needs besides its own state.

use lexitile::{
    FnRng, PackedLexicon,
    rand_core::{Rng, SeedableRng},
};
use rand_xoshiro::Xoshiro128PlusPlus;

use crate::{
    chip::{Clock, Entropy},
    console::{Console, Line},
    saves::Saves,
};

/// Games hold the dictionary by reference, in four bytes.
pub type Words<'a> = &'a PackedLexicon<'static>;

pub struct Device {
    pub console: Console,
    pub clock: Clock,
    pub entropy: Entropy,
    pub saves: Saves,
}

impl Device {
    /// The chip's generator, or the one that Python's `rng=seed` uses.
    pub fn rng(&mut self, seed: Option<u32>) -> impl Rng {
        let mut seeded = seed.map(|seed| Xoshiro128PlusPlus::seed_from_u64(seed.into()));
        FnRng(move || seeded.as_mut().map_or_else(|| self.entropy.next_u32(), Rng::next_u32))
    }

    /// Sleeps until a key is pressed, or for a moment.
    pub fn rest(&self) {
        self.clock.sleep_unless(|| self.console.has_input());
    }

    pub fn read_line(&mut self) -> Line {
        loop {
            if let Some(line) = self.console.poll() {
                return line;
            }
            self.rest();
        }
    }
}
