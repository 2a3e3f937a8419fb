//! A hint to the processor's cache.

/// Asks for an item to be brought into the cache, on x86-64 and ARM64. Any index will do.
#[inline(always)]
#[allow(unsafe_code, reason = "there is no safe form of the instruction yet")]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    let _address = items.as_ptr().wrapping_add(index);
    // SAFETY: every x86-64 processor has the instruction, which is a hint and cannot fault.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_address.cast());
    }
    // SAFETY: the same holds on ARM64.
    #[cfg(target_arch = "aarch64")]
    unsafe {
        core::arch::asm!("prfm pldl1keep, [{}]", in(reg) _address, options(readonly, nostack, preserves_flags));
    }
}
