//! Microseconds from a hardware timer, and sleep.

use cortex_m::{asm, interrupt, peripheral::NVIC};
use nrf51_pac::{Interrupt, TIMER0};

const LONGEST_SLEEP_US: u32 = 100_000;

pub struct Clock(TIMER0);

impl Clock {
    pub(super) fn new(timer: TIMER0) -> Self {
        timer.bitmode.write(|w| w.bitmode()._32bit());
        // 16 MHz over 2⁴.
        timer.prescaler.write(|w| unsafe { w.prescaler().bits(4) });
        timer.intenset.write(|w| w.compare1().set());
        timer.tasks_start.write(|w| unsafe { w.bits(1) });
        Self(timer)
    }

    /// A count that wraps after 71 minutes.
    pub fn now_us(&self) -> u32 {
        self.0.tasks_capture[0].write(|w| unsafe { w.bits(1) });
        self.0.cc[0].read().bits()
    }

    pub fn us_since(&self, start_us: u32) -> u32 {
        self.now_us().wrapping_sub(start_us)
    }

    /// Sleeps until an interrupt, and for a tenth of a second at most, unless there is work.
    pub fn sleep_unless(&self, has_work: impl FnOnce() -> bool) {
        // A pending interrupt ends `wfi` even here, so none is lost between the check and the sleep.
        interrupt::free(|_| {
            if has_work() {
                return;
            }
            let alarm = self.now_us().wrapping_add(LONGEST_SLEEP_US);
            self.0.cc[1].write(|w| unsafe { w.bits(alarm) });
            self.0.events_compare[1].reset();
            // Reading back lets the write reach the timer before the interrupt is cleared.
            self.0.events_compare[1].read();
            NVIC::unpend(Interrupt::TIMER0);
            // SAFETY: it is masked again before a handler could run, so it needs none.
            unsafe { NVIC::unmask(Interrupt::TIMER0) };
            asm::wfi();
            NVIC::mask(Interrupt::TIMER0);
        });
    }
}
