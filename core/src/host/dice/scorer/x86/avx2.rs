//! Eight lanes, on nearly every x86-64 processor since 2013.

use core::arch::{asm, x86_64::*};
use std::is_x86_feature_detected as has;

use super::lanes::{Lanes, intrinsics};
use crate::host::dice::scorer::trie::{KEYS, Node};

/// Most alphabets need no more.
const USUAL_KEYS: usize = 27;

/// For each set of lanes, their numbers, a byte each.
static KEPT_LANES: [u64; 256] = {
    let (mut table, mut set) = ([0; 256], 1);
    while set < 256 {
        table[set] = table[set & (set - 1)] << 8 | set.trailing_zeros() as u64;
        set += 1;
    }
    table
};

/// The lanes of `table` that the low three bits of each `index` name.
///
/// The intrinsic would read `table` straight from memory, which takes AMD's processors twice as long.
#[inline]
#[target_feature(enable = "avx2")]
fn permute(table: __m256i, index: __m256i) -> __m256i {
    let lanes;
    // SAFETY: the instruction is part of AVX2, and touches only these three registers.
    unsafe {
        asm!(
            "vpermd {}, {}, {}",
            lateout(ymm_reg) lanes,
            in(ymm_reg) index,
            in(ymm_reg) table,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    lanes
}

#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        (has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt")).then_some(Self(()))
    }

    /// Runs `work`, compiled with these instructions if it is inlined.
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` found the features.
        unsafe { enabled(work) }
    }
}

impl Lanes for Avx2 {
    const COUNT: usize = 8;
    type Vector = __m256i;
    /// The values, and how many of them are needed.
    type Table = ([__m256i; 4], usize);
    /// Eight unions for each three bits, and whether any past the [`USUAL_KEYS`] has a room.
    type Unions = ([__m256i; KEYS.div_ceil(3)], bool);

    intrinsics! {
        fn splat(self, value: u32) -> __m256i { _mm256_set1_epi32(value as i32) }
        fn and(self, a: __m256i, b: __m256i) -> __m256i { _mm256_and_si256(a, b) }
        fn xor(self, a: __m256i, b: __m256i) -> __m256i { _mm256_xor_si256(a, b) }
        fn add(self, a: __m256i, b: __m256i) -> __m256i { _mm256_add_epi32(a, b) }

        fn bit_index(self, a: __m256i) -> __m256i {
            // As a float, bit n has the exponent 127 + n. A look-up reads only the low five bits.
            let exponent = _mm256_srli_epi32::<23>(_mm256_castps_si256(_mm256_cvtepi32_ps(a)));
            self.add(exponent, self.splat(1))
        }

        fn nonzero(self, a: __m256i) -> u32 {
            _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(a, self.splat(0)))) as u32 ^ 0xFF
        }

        fn look_up(self, table: &Self::Table, index: __m256i) -> __m256i {
            let part = |at: usize| _mm256_castsi256_ps(permute(table.0[at], index));
            let bit_3 = _mm256_castsi256_ps(_mm256_slli_epi32::<28>(index));
            let bit_4 = _mm256_castsi256_ps(_mm256_slli_epi32::<27>(index));
            let low = _mm256_blendv_ps(part(0), part(1), bit_3);
            _mm256_castps_si256(match table.1 {
                ..=16 => low,
                17..=24 => _mm256_blendv_ps(low, part(2), bit_4),
                _ => _mm256_blendv_ps(low, _mm256_blendv_ps(part(2), part(3), bit_3), bit_4),
            })
        }

        fn unions(self, sets: &[u32; KEYS]) -> Self::Unions {
            let lanes_with_bit = [
                _mm256_setr_epi32(0, -1, 0, -1, 0, -1, 0, -1),
                _mm256_setr_epi32(0, 0, -1, -1, 0, 0, -1, -1),
                _mm256_setr_epi32(0, 0, 0, 0, -1, -1, -1, -1),
            ];
            let mut unions = [self.splat(0); KEYS.div_ceil(3)];
            for (table, sets) in unions.iter_mut().zip(sets.chunks(3)) {
                for (&set, lanes) in sets.iter().zip(lanes_with_bit) {
                    *table = _mm256_or_si256(*table, self.and(self.splat(set), lanes));
                }
            }
            (unions, sets[USUAL_KEYS..].iter().any(|&set| set != 0))
        }

        fn union(self, unions: &Self::Unions, chosen: __m256i) -> __m256i {
            let (mut union, mut rest) = (self.splat(0), chosen);
            for (at, &table) in unions.0.iter().enumerate() {
                if at == USUAL_KEYS / 3 && !unions.1 {
                    break;
                }
                union = _mm256_or_si256(union, permute(table, rest));
                rest = _mm256_srli_epi32::<3>(rest);
            }
            union
        }

        fn gather(self, nodes: &[Node], numbers: &[u32]) -> [__m256i; 2] {
            // Gather instructions are slow on AMD's processors, and on Intel's since Downfall.
            let node = |lane: usize| {
                let node = nodes[numbers[lane] as usize];
                i64::from(node.link) << 32 | i64::from(node.letters)
            };
            let a = _mm256_castsi256_ps(_mm256_setr_epi64x(node(0), node(1), node(4), node(5)));
            let b = _mm256_castsi256_ps(_mm256_setr_epi64x(node(2), node(3), node(6), node(7)));
            let (even, odd) = (_mm256_shuffle_ps::<0x88>(a, b), _mm256_shuffle_ps::<0xDD>(a, b));
            [_mm256_castps_si256(even), _mm256_castps_si256(odd)]
        }

        fn compress(self, kept: u32, vector: __m256i) -> __m256i {
            let order = _mm_cvtsi64_si128(KEPT_LANES[kept as usize % 256] as i64);
            permute(vector, _mm256_cvtepu8_epi32(order))
        }
    }

    #[inline(always)]
    fn load(self, values: &[u32]) -> __m256i {
        let values = &values[..Self::COUNT];
        // SAFETY: `self` proves the instruction, which reads just that slice, at any alignment.
        unsafe { _mm256_loadu_si256(values.as_ptr().cast()) }
    }

    #[inline(always)]
    fn store(self, to: &mut [u32], vector: __m256i) {
        let to = &mut to[..Self::COUNT];
        // SAFETY: `self` proves the instruction, which writes just that slice, at any alignment.
        unsafe { _mm256_storeu_si256(to.as_mut_ptr().cast(), vector) }
    }

    #[inline(always)]
    fn table(self, values: &[u32], len: usize) -> Self::Table {
        let part = |at: usize| self.load(&values[8 * at..]);
        ([part(0), part(1), part(2), part(3)], len)
    }
}
