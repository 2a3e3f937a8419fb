//! solver.c in Rust, optimized as a whole. It is linked with the same start and serial port.

#![no_std]

use core::{ffi::c_char, hint::black_box};

use lexitile::{Grid, PackedLexicon};

unsafe extern "C" {
    safe fn board_start();
    fn print(text: *const c_char);
}

#[unsafe(no_mangle)]
extern "C" fn main() -> i32 {
    board_start();
    let grid = match black_box("pers latg sine ters").parse::<Grid>() {
        Ok(grid) => grid,
        Err(error) => return error.code().into(),
    };
    for found in grid.solve(PackedLexicon::english_medium()) {
        for byte in found.word().bytes().chain([b'\n']) {
            // SAFETY: the text ends in a NUL.
            unsafe { print([byte, 0].as_ptr().cast()) };
        }
    }
    0
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
