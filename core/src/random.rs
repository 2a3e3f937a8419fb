//! Sampling from the caller's generator. Seeded results depend on every draw made here.

use core::convert::Infallible;

use rand_core::{Rng, TryRng};

/// A generator made from a function, for a HAL that implements another version of `rand_core`.
///
/// ```
/// use lexitile::{Die, FnRng};
///
/// let mut die = Die::new();
/// assert_eq!(die.roll(&mut FnRng(|| u32::MAX)), 6);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct FnRng<F>(pub F);

impl<F: FnMut() -> u32> TryRng for FnRng<F> {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok((self.0)())
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        rand_core::utils::next_u64_via_u32(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        for chunk in bytes.chunks_mut(4) {
            chunk.iter_mut().zip((self.0)().to_le_bytes()).for_each(|(to, from)| *to = from);
        }
        Ok(())
    }
}

/// Only a stuck generator is rejected this often, and it must not hang the caller.
const MAX_REDRAWS: usize = 32;

/// A uniform number below `bound`, which is 1 to 65,535.
///
/// This is Lemire's method on the top 16 bits: a Cortex-M0 has no 64-bit multiply.
pub(crate) fn below<R: Rng + ?Sized>(rng: &mut R, bound: usize) -> usize {
    let bound = bound as u32;
    let mut product = 0;
    for _ in 0..=MAX_REDRAWS {
        product = (rng.next_u32() >> 16) * bound;
        let fraction = product & 0xFFFF;
        if fraction >= bound || Some(fraction) >= 0x1_0000_u32.checked_rem(bound) {
            break;
        }
    }
    (product >> 16) as usize
}

/// A uniform permutation, by Fisher and Yates's method from the last item down.
pub(crate) fn shuffle<T, R: Rng + ?Sized>(rng: &mut R, mut items: &mut [T]) {
    while let [rest @ .., last] = items
        && !rest.is_empty()
    {
        let chosen = below(rng, rest.len() + 1);
        if let Some(other) = rest.get_mut(chosen) {
            core::mem::swap(last, other);
        }
        items = rest;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_has_equally_many_accepted_draws() {
        for bound in [1, 2, 5, 6, 26, 100, 1024] {
            let mut counts = std::vec![0; bound];
            for top in 0..=0xFFFF_u32 {
                let mut draws = 0;
                let mut rng = FnRng(|| {
                    draws += 1;
                    top << 16
                });
                let value = below(&mut rng, bound);
                counts[value] += usize::from(draws == 1);
            }
            assert!(counts.iter().all(|&count| count == 0x1_0000 / bound), "bound {bound}");
        }
    }
}
