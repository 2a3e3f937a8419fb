//! The chip's random number generator, which draws on thermal noise.

use nrf51_pac::RNG;

pub struct Entropy(RNG);

impl Entropy {
    pub(super) fn new(rng: RNG) -> Self {
        // Bias correction is slower, and makes the dice fair.
        rng.config.write(|w| w.dercen().enabled());
        Self(rng)
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0.tasks_start.write(|w| unsafe { w.bits(1) });
        let value = (0..4).fold(0, |value, _| {
            self.0.events_valrdy.reset();
            while self.0.events_valrdy.read().bits() == 0 {}
            value << 8 | u32::from(self.0.value.read().value().bits())
        });
        self.0.tasks_stop.write(|w| unsafe { w.bits(1) });
        value
    }
}
