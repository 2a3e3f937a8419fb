//! What the images share: the chip, a console, saves and the dictionary.

#![no_std]

pub mod chip;
mod command;
mod console;
mod device;
mod saves;
pub mod words;

pub use command::{Start, name_and_number};
pub use console::{Console, Line};
pub use device::Device;
pub use saves::Game;
pub use words::Words;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    cortex_m::peripheral::SCB::sys_reset()
}
