//! Eight lanes, on nearly every x86-64 processor since 2013.

use core::arch::x86_64::*;
use std::is_x86_feature_detected as has;

use super::lanes::{Lanes, intrinsics, last_number};
use crate::dice::host::trie::{KEYS, Node};

/// For each set of lanes, their numbers, a byte each.
static KEPT_LANES: [u64; 256] = {
    let (mut table, mut set) = ([0; 256], 1);
    while set < 256 {
        table[set] = table[set & (set - 1)] << 8 | set.trailing_zeros() as u64;
        set += 1;
    }
    table
};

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
    type Table = [__m256i; 4];
    /// Eight unions for each three bits.
    type Unions = [__m256i; KEYS.div_ceil(3)];

    intrinsics! {
        fn splat(self, value: u32) -> __m256i { _mm256_set1_epi32(value as i32) }
        fn and(self, a: __m256i, b: __m256i) -> __m256i { _mm256_and_si256(a, b) }
        fn xor(self, a: __m256i, b: __m256i) -> __m256i { _mm256_xor_si256(a, b) }
        fn add(self, a: __m256i, b: __m256i) -> __m256i { _mm256_add_epi32(a, b) }

        fn count_ones(self, a: __m256i) -> __m256i {
            let ones = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let nibbles = _mm256_set1_epi8(15);
            let low = _mm256_shuffle_epi8(ones, self.and(a, nibbles));
            let high = _mm256_shuffle_epi8(ones, self.and(_mm256_srli_epi32::<4>(a), nibbles));
            let pairs = _mm256_maddubs_epi16(self.add(low, high), _mm256_set1_epi8(1));
            _mm256_madd_epi16(pairs, _mm256_set1_epi16(1))
        }

        fn bit_index(self, a: __m256i) -> __m256i {
            // As a float, bit n has the exponent 127 + n. A look-up reads only the low five bits.
            let exponent = _mm256_srli_epi32::<23>(_mm256_castps_si256(_mm256_cvtepi32_ps(a)));
            self.add(exponent, self.splat(1))
        }

        fn nonzero(self, a: __m256i) -> u32 {
            _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(a, self.splat(0)))) as u32 ^ 0xFF
        }

        fn at_least(self, a: __m256i, b: __m256i) -> u32 {
            _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(_mm256_max_epu32(a, b), a))) as u32
        }

        fn look_up(self, table: &Self::Table, index: __m256i) -> __m256i {
            let a = _mm256_permutevar8x32_ps(_mm256_castsi256_ps(table[0]), index);
            let b = _mm256_permutevar8x32_ps(_mm256_castsi256_ps(table[1]), index);
            let c = _mm256_permutevar8x32_ps(_mm256_castsi256_ps(table[2]), index);
            let d = _mm256_permutevar8x32_ps(_mm256_castsi256_ps(table[3]), index);
            let bit_3 = _mm256_castsi256_ps(_mm256_slli_epi32::<28>(index));
            let bit_4 = _mm256_castsi256_ps(_mm256_slli_epi32::<27>(index));
            let (low, high) = (_mm256_blendv_ps(a, b, bit_3), _mm256_blendv_ps(c, d, bit_3));
            _mm256_castps_si256(_mm256_blendv_ps(low, high, bit_4))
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
            unions
        }

        fn union(self, unions: &Self::Unions, chosen: __m256i) -> __m256i {
            let (mut union, mut rest) = (self.splat(0), chosen);
            for &table in unions {
                union = _mm256_or_si256(union, _mm256_permutevar8x32_epi32(table, rest));
                rest = _mm256_srli_epi32::<3>(rest);
            }
            union
        }
    }

    #[inline(always)]
    fn load(self, values: &[u32]) -> __m256i {
        let values = &values[..Self::COUNT];
        // SAFETY: `self` proves the instruction, which reads just that slice, at any alignment.
        unsafe { _mm256_loadu_si256(values.as_ptr().cast()) }
    }

    #[inline(always)]
    fn gather(self, nodes: &[Node], numbers: __m256i) -> [__m256i; 2] {
        let base = nodes.as_ptr().cast::<i32>();
        // SAFETY: `self` proves the instructions. No number is past the last node, and each load
        // reads one of a node's two `u32`s.
        unsafe {
            let numbers = _mm256_min_epu32(numbers, self.splat(last_number(nodes)));
            [
                _mm256_i32gather_epi32::<8>(base, numbers),
                _mm256_i32gather_epi32::<8>(base.add(1), numbers),
            ]
        }
    }

    #[inline(always)]
    fn table(self, values: &[u32]) -> Self::Table {
        [
            self.load(values),
            self.load(&values[8..]),
            self.load(&values[16..]),
            self.load(&values[24..]),
        ]
    }

    #[inline(always)]
    unsafe fn compress(self, to: *mut u32, kept: u32, vector: __m256i) {
        // SAFETY: `self` proves the instructions. The store writes one vector, at any alignment,
        // for which the caller promises room.
        unsafe {
            let order =
                _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(KEPT_LANES[kept as usize % 256] as i64));
            _mm256_storeu_si256(to.cast(), _mm256_permutevar8x32_epi32(vector, order));
        }
    }
}
