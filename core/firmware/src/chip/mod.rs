//! Drivers for the nRF51. A port to another chip replaces this directory and `memory.x`.

mod clock;
mod entropy;
mod flash;
pub mod stack;
mod uart;

pub use clock::Clock;
pub use entropy::Entropy;
pub use flash::Flash;
pub use uart::Uart;

/// Starts the peripherals, which can be had only once.
pub fn start() -> Option<(Uart, Clock, Entropy, Flash)> {
    let chip = nrf51_pac::Peripherals::take()?;
    // The baud rate and the three minutes need the crystal, not the RC oscillator.
    chip.CLOCK.tasks_hfclkstart.write(|w| unsafe { w.bits(1) });
    while chip.CLOCK.events_hfclkstarted.read().bits() == 0 {}
    Some((
        Uart::new(chip.UART0, &chip.GPIO),
        Clock::new(chip.TIMER0),
        Entropy::new(chip.RNG),
        Flash::new(chip.NVMC),
    ))
}
