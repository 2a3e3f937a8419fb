//! The caller's generator, as the core's.

use core::{convert::Infallible, ffi::c_void};

use lexitile::{FnRng, rand_core::TryRng};
use rand_xoshiro::Xoshiro128PlusPlus;

pub type RandomFunction = unsafe extern "C" fn(*mut c_void) -> u32;

pub enum Generator {
    Seeded(Xoshiro128PlusPlus),
    Function(RandomFunction, *mut c_void),
}

impl Generator {
    pub fn next(&mut self) -> u32 {
        match self {
            Self::Seeded(seeded) => seeded.try_next_u32().unwrap_or_else(|never| match never {}),
            // SAFETY: the caller gave this context for this function.
            Self::Function(next, context) => unsafe { next(*context) },
        }
    }
}

impl TryRng for Generator {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.next())
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        FnRng(|| self.next()).try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        FnRng(|| self.next()).try_fill_bytes(bytes)
    }
}
