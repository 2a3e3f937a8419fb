//! From points to chances, in arithmetic that is the same on every platform, as `exp` is not.

/// The chance whose odds have this logarithm.
#[inline]
pub(crate) fn logistic(odds: f32) -> f32 {
    let small = odds.abs().min(30.0) / 64.0;
    let growth = (0..6).fold(1.0 + small + small * small / 2.0, |growth, _| growth * growth);
    if odds < 0.0 { 1.0 / (1.0 + growth) } else { 1.0 - 1.0 / (1.0 + growth) }
}

/// About how many points change the odds by a factor of e. Luck grows with the root of the `tiles`
/// that are still to be played.
pub(crate) fn luck_left(tiles: usize) -> f32 {
    5.8 * (tiles as f32).sqrt()
}
