//! The one instruction that the portable kernel takes from ARM64.

use super::trie::Node;

/// Asks for a node to be brought into the cache. Any number will do.
#[inline(always)]
pub(super) fn prefetch(nodes: &[Node], number: u32) {
    // SAFETY: every ARM64 processor has the instruction, which is a hint and cannot fault.
    unsafe {
        core::arch::asm!(
            "prfm pldl1keep, [{}]",
            in(reg) nodes.as_ptr().wrapping_add(number as usize),
            options(readonly, nostack, preserves_flags),
        );
    }
}
