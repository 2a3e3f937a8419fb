//! What the images share. Each has its own panic handler.

#![no_std]

use core::hint::black_box;

#[cfg(target_arch = "arm")]
pub use cortex_m_rt::entry;
use lexitile::{FnRng, rand_core::Rng};
#[cfg(target_arch = "riscv32")]
pub use riscv_rt::entry;

/// The compiled `words.txt`.
pub static FEW_WORDS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/words.lxd"));

/// Stands in for a chip's generator, whose numbers the optimizer cannot know.
pub fn opaque_rng() -> impl Rng {
    let mut state = 7_u32;
    FnRng(move || {
        state = black_box(state).wrapping_mul(0x2C92_77B5).wrapping_add(1);
        state
    })
}

/// Makes the optimizer compute `value`, without a copy of it.
pub fn keep<T: ?Sized>(value: &T) {
    black_box(value);
}
