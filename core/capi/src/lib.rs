//! lexitile for C. `include/lexitile.h` documents every function, and `tests/c` holds the two to
//! each other.
//!
//! This crate converts arguments and results, and holds no game rule. A function is `unsafe` where
//! it pairs a pointer with a length, which the header requires to be true.

#![no_std]

mod arguments;
mod convert;
mod crossword;
mod dice;
mod generator;
mod messages;
mod objects;
mod rng;
mod status;

mod tiles;
mod utf8;
mod words;

/// Rust demands a handler. The tests show that nothing in the library leads here.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_version() -> *const core::ffi::c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
