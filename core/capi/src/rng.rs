//! Making a generator.

use core::ffi::c_void;

use rand_xoshiro::{Xoshiro128PlusPlus, rand_core::SeedableRng};

use crate::{
    arguments::{Mut, New, Out},
    generator::RandomFunction,
    objects::Rng,
    status::{Own, Status, status},
};

#[unsafe(no_mangle)]
extern "C" fn lexitile_rng_seed(rng: New<Rng>, seed: u64) -> Status {
    status(|| rng.set(|| Ok(Rng::Seeded(Xoshiro128PlusPlus::seed_from_u64(seed)))))
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_rng_from_function(
    rng: New<Rng>,
    next: Option<RandomFunction>,
    context: *mut c_void,
) -> Status {
    status(|| rng.set(|| Ok(Rng::Function(next.ok_or(Own::NullPointer)?, context))))
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_rng_next(rng: Mut<Rng>, number: Out<u32>) -> Status {
    status(|| number.set(|| Ok(rng.get()?.next())))
}
