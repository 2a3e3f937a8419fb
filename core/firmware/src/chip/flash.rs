//! The two pages of flash that `memory.x` sets aside. Page numbers are taken modulo two.

use core::sync::atomic::{Ordering, compiler_fence};

use nrf51_pac::NVMC;

const PAGE_WORDS: usize = 256;

unsafe extern "C" {
    static mut _save_pages: [[u32; PAGE_WORDS]; 2];
}

pub struct Flash(NVMC);

impl Flash {
    pub const PAGE_LEN: usize = 4 * PAGE_WORDS;

    pub(super) fn new(nvmc: NVMC) -> Self {
        Self(nvmc)
    }

    pub fn read(&self, page: usize) -> &[u8; Self::PAGE_LEN] {
        // SAFETY: a page changes only through `&mut self`.
        unsafe { &*first_word(page).cast() }
    }

    /// Sets every bit of a page.
    pub fn erase(&mut self, page: usize) {
        self.0.config.write(|w| w.wen().een());
        self.0.erasepage().write(|w| unsafe { w.bits(first_word(page) as u32) });
        self.finish();
    }

    /// Writes `bytes` from a `word` of an erased page on, and drops any beyond the page.
    pub fn write(&mut self, page: usize, word: usize, bytes: &[u8]) {
        for (word, chunk) in (word..PAGE_WORDS).zip(bytes.chunks(4)) {
            let value = chunk.iter().rfold(u32::MAX, |value, &byte| value << 8 | u32::from(byte));
            self.0.config.write(|w| w.wen().wen());
            // SAFETY: the word is within the page, which nothing borrows.
            unsafe { first_word(page).add(word).write_volatile(value) };
            self.finish();
        }
    }

    fn finish(&mut self) {
        while self.0.ready.read().ready().is_busy() {}
        self.0.config.write(|w| w.wen().ren());
        compiler_fence(Ordering::SeqCst);
    }
}

fn first_word(page: usize) -> *mut u32 {
    (&raw mut _save_pages).cast::<u32>().wrapping_add(page % 2 * PAGE_WORDS)
}
