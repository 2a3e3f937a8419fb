//! Everything that a game needs besides its own state.

use cortex_m::peripheral::SCB;
use lexitile::{
    Error, FnRng,
    rand_core::{Rng, SeedableRng},
};
use rand_xoshiro::Xoshiro128PlusPlus;

use crate::{
    chip::{self, Clock, Entropy},
    console::{Console, Line},
    saves::{Game, Saves, Writer},
};

/// A paste has ended when nothing has come for this long. A byte takes 87 µs.
const QUIET_US: u32 = 5000;

pub struct Device {
    pub console: Console,
    pub clock: Clock,
    pub saves: Saves,
    entropy: Entropy,
}

impl Device {
    /// Starts the chip. A second call resets it.
    #[inline(always)]
    pub fn start() -> Self {
        let Some((uart, clock, entropy, flash)) = chip::start() else { SCB::sys_reset() };
        Self { console: Console::new(uart), clock, entropy, saves: Saves(flash) }
    }

    /// The value. If there is an error instead, this says so for ever.
    #[inline(always)]
    pub fn or_halt<T>(&mut self, result: Result<T, Error>) -> T {
        result.unwrap_or_else(|error| {
            loop {
                self.console.say(&error);
                self.read_line();
            }
        })
    }

    /// The chip's generator, or the one that Python's `rng=seed` uses.
    pub fn rng(&mut self, seed: Option<u32>) -> impl Rng {
        let mut seeded = seed.map(|seed| Xoshiro128PlusPlus::seed_from_u64(seed.into()));
        FnRng(move || seeded.as_mut().map_or_else(|| self.entropy.next_u32(), Rng::next_u32))
    }

    /// Sleeps until a key is pressed, or for a moment.
    pub fn rest(&self) {
        self.clock.sleep_unless(|| self.console.waiting() > 0);
    }

    pub fn read_line(&mut self) -> Line {
        loop {
            if let Some(line) = self.console.poll() {
                return line;
            }
            self.rest();
        }
    }

    /// Keeps what `save` writes into a buffer of `CAPACITY` bytes, and says so.
    #[inline(never)] // The buffer should leave the stack afterwards.
    pub fn save<const CAPACITY: usize, E>(
        &mut self,
        game: Game,
        save: Writer<'_, E>,
    ) -> Result<(), E> {
        self.let_input_settle();
        self.saves.store::<CAPACITY, E>(game, save)?;
        writeln!(self.console, "Saved.");
        Ok(())
    }

    /// Erasing flash halts the processor for 22 ms, in which the chip holds only six bytes. That
    /// is enough for a typist, but the rest of a paste must be in the buffer first.
    fn let_input_settle(&self) {
        loop {
            let (waiting, start_us) = (self.console.waiting(), self.clock.now_us());
            while self.clock.us_since(start_us) < QUIET_US {}
            if self.console.waiting() == waiting {
                return;
            }
        }
    }
}
