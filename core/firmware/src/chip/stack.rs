//! How much stack a call takes.

const PAINT: u32 = 0xC5C5_C5C5;

/// The bytes of stack that `call` writes to, found by painting all the free RAM first.
#[inline(never)]
pub fn used_by(call: &mut dyn FnMut()) -> u32 {
    let top = cortex_m::register::msp::read();
    let mut free = (cortex_m_rt::heap_start() as u32..top).step_by(4);
    // SAFETY: nothing lives between the statics and the stack pointer.
    for address in free.clone() {
        unsafe { (address as *mut u32).write_volatile(PAINT) };
    }
    // Hidden from the optimizer, which would otherwise merge the call's frame into this one.
    core::hint::black_box(call)();
    let deepest = free.find(|&address| unsafe { (address as *const u32).read_volatile() } != PAINT);
    top - deepest.unwrap_or(top)
}
