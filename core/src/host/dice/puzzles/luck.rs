//! The chance that lets an annealer leave a local best.

use rand_core::Rng;

/// How much of a loss an annealing step may take: -log₂ of a uniform fraction, in 256ths.
///
/// It is in integers, so that every platform gives the same.
pub(crate) fn luck<R: Rng + ?Sized>(rng: &mut R) -> u32 {
    let fraction = rng.next_u32() | 1;
    let halvings = fraction.leading_zeros();
    // Between two powers of two, the eight bits after the leading one stand in for the logarithm.
    let next_bits = (fraction << halvings >> 23) & 255;
    256 * halvings + (255 - next_bits)
}
