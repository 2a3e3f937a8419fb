//! From the facts of a game to the mover's chance at any lead.
//!
//! `english.chances` has a row of weights in 16 bits for each fact, and then a head in floats for
//! each stage, all little-endian.

use core::array::from_fn;

use super::{
    facts::{FACTS, Facts, STAGES, UNIT},
    logistic::logistic,
};

/// The rows' weights add up to so many sums. The first few are linear, and the rest rectified.
pub(super) const SUMS: usize = 64;
const LINEAR: usize = 8;
/// A head weighs the sums, the two leaves' worth and a constant. One more fills up its vectors.
pub(super) const SIGNALS: usize = SUMS + 4;
/// A stored weight is in these parts of 1.
const PARTS: f32 = 1024.0;

static BUILT_IN: &[u8] = include_bytes!("english.chances");

pub(super) type Row = [f32; SUMS];
/// The weights for each of a [`Curve`]'s four numbers.
pub(super) type Head = [[f32; SIGNALS]; 4];

pub(super) fn to_bytes(rows: &[Row], heads: &[Head; STAGES]) -> Vec<u8> {
    let rows =
        rows.as_flattened().iter().flat_map(|it| ((it * PARTS).round() as i16).to_le_bytes());
    rows.chain(heads.as_flattened().as_flattened().iter().flat_map(|it| it.to_le_bytes())).collect()
}

/// Whether a sum with this value reaches the head.
#[inline(always)]
pub(super) fn is_active(sum: usize, value: f32) -> bool {
    sum < LINEAR || value > 0.0
}

#[inline]
pub(super) fn signals(sums: &Row, facts: &Facts) -> [f32; SIGNALS] {
    let mut signals = [0.0; SIGNALS];
    for (sum, &value) in sums.iter().enumerate() {
        signals[sum] = if is_active(sum, value) { value } else { 0.0 };
    }
    signals[SUMS..][..3].copy_from_slice(&[facts.worth[0], facts.worth[1], 1.0]);
    signals
}

/// The mover's chance by their lead. It always rises.
#[derive(Clone, Copy)]
pub(super) struct Curve {
    /// The points that the mover is as likely as not to gain.
    pub gain: f32,
    /// The points that make a margin of 1.
    pub luck: f32,
    /// How fast the odds grow with the margin, when ahead and when behind.
    pub slopes: [f32; 2],
    /// How fast they grow with its cube.
    pub tails: f32,
}

impl Curve {
    pub(super) const LEAST_SLOPE: f32 = 0.2;
    pub(super) const TAILS: f32 = 0.1;

    /// With a head of zeros, it is much like the formula of other games.
    #[inline]
    pub(super) fn new(head: &Head, signals: &[f32; SIGNALS], facts: &Facts) -> Self {
        let [gain, ahead, behind, tails] = head.each_ref().map(|weights| {
            let fours = weights.as_chunks::<4>().0.iter().zip(signals.as_chunks::<4>().0);
            let lanes = fours.fold([0.0; 4], |sum, (a, b)| from_fn(|at| sum[at] + a[at] * b[at]));
            lanes.iter().sum::<f32>()
        });
        Self {
            gain: UNIT * (gain + 0.75 + facts.worth[0] - facts.worth[1]),
            luck: facts.luck,
            slopes: [ahead, behind].map(|slope| (1.0 + slope).max(Self::LEAST_SLOPE)),
            tails: Self::TAILS * (tails + 0.1).max(0.0),
        }
    }

    pub(super) fn built_in(facts: &Facts) -> Self {
        let (rows, heads) = BUILT_IN.split_at(2 * SUMS * FACTS);
        let (rows, mut sums) = (rows.as_chunks::<{ 2 * SUMS }>().0, [0_i16; SUMS]);
        for &fact in &facts.true_ones {
            for (sum, &weight) in sums.iter_mut().zip(rows[usize::from(fact)].as_chunks().0) {
                *sum = sum.saturating_add(i16::from_le_bytes(weight));
            }
        }
        let head = &heads.as_chunks().0[4 * SIGNALS * facts.stage..][..4 * SIGNALS];
        let head = from_fn(|part| from_fn(|at| f32::from_le_bytes(head[part * SIGNALS + at])));
        Self::new(&head, &signals(&sums.map(|sum| f32::from(sum) / PARTS), facts), facts)
    }

    #[inline]
    pub(super) fn margin(&self, lead: f32) -> f32 {
        (lead + self.gain) / self.luck
    }

    #[inline]
    pub(super) fn chance(&self, lead: f32) -> f32 {
        let margin = self.margin(lead);
        let slope = if margin > 0.0 { self.slopes[0] } else { self.slopes[1] };
        logistic(margin * (slope + self.tails * margin * margin))
    }
}
