//! Sixteen lanes.

use core::arch::x86_64::*;
use std::is_x86_feature_detected as has;

use super::lanes::{Lanes, intrinsics, last_number};
use crate::dice::host::trie::{KEYS, Node};

#[derive(Clone, Copy)]
pub(super) struct Avx512(());

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        let found =
            has!("avx512f") && has!("avx512cd") && has!("avx512vpopcntdq") && has!("popcnt");
        found.then_some(Self(()))
    }

    /// Runs `work`, compiled with these instructions if it is inlined.
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f,avx512cd,avx512vpopcntdq,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` found the features.
        unsafe { enabled(work) }
    }
}

impl Lanes for Avx512 {
    const COUNT: usize = 16;
    type Vector = __m512i;
    type Table = [__m512i; 2];
    /// A table for each five bits.
    type Unions = [Self::Table; KEYS.div_ceil(5)];

    intrinsics! {
        fn splat(self, value: u32) -> __m512i { _mm512_set1_epi32(value as i32) }
        fn and(self, a: __m512i, b: __m512i) -> __m512i { _mm512_and_si512(a, b) }
        fn xor(self, a: __m512i, b: __m512i) -> __m512i { _mm512_xor_si512(a, b) }
        fn add(self, a: __m512i, b: __m512i) -> __m512i { _mm512_add_epi32(a, b) }
        fn count_ones(self, a: __m512i) -> __m512i { _mm512_popcnt_epi32(a) }
        fn bit_index(self, a: __m512i) -> __m512i { self.xor(_mm512_lzcnt_epi32(a), self.splat(31)) }
        fn nonzero(self, a: __m512i) -> u32 { _mm512_test_epi32_mask(a, a).into() }
        fn at_least(self, a: __m512i, b: __m512i) -> u32 { _mm512_cmpge_epu32_mask(a, b).into() }

        fn look_up(self, table: &Self::Table, index: __m512i) -> __m512i {
            _mm512_permutex2var_epi32(table[0], index, table[1])
        }

        fn unions(self, sets: &[u32; KEYS]) -> Self::Unions {
            let mut unions = [[self.splat(0); 2]; KEYS.div_ceil(5)];
            for (table, sets) in unions.iter_mut().zip(sets.chunks(5)) {
                for (&set, lanes) in sets.iter().zip([0xAAAA, 0xCCCC, 0xF0F0, 0xFF00]) {
                    table[0] = _mm512_mask_or_epi32(table[0], lanes, table[0], self.splat(set));
                }
                table[1] = _mm512_or_si512(table[0], self.splat(*sets.get(4).unwrap_or(&0)));
            }
            unions
        }

        fn union(self, unions: &Self::Unions, chosen: __m512i) -> __m512i {
            let (mut union, mut rest) = (self.splat(0), chosen);
            for table in unions {
                union = _mm512_or_si512(union, self.look_up(table, rest));
                rest = _mm512_srli_epi32::<5>(rest);
            }
            union
        }
    }

    #[inline(always)]
    fn load(self, values: &[u32]) -> __m512i {
        let values = &values[..Self::COUNT];
        // SAFETY: `self` proves the instruction, which reads just that slice, at any alignment.
        unsafe { _mm512_loadu_si512(values.as_ptr().cast()) }
    }

    #[inline(always)]
    fn gather(self, nodes: &[Node], numbers: __m512i) -> [__m512i; 2] {
        let base = nodes.as_ptr().cast();
        // SAFETY: `self` proves the instructions. No number is past the last node, and each load
        // reads one whole node.
        let halves = unsafe {
            let numbers = _mm512_min_epu32(numbers, self.splat(last_number(nodes)));
            [
                _mm512_i32gather_epi64::<8>(_mm512_castsi512_si256(numbers), base),
                _mm512_i32gather_epi64::<8>(_mm512_extracti64x4_epi64::<1>(numbers), base),
            ]
        };
        let even = self.load(&[0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30]);
        [self.look_up(&halves, even), self.look_up(&halves, self.add(even, self.splat(1)))]
    }

    #[inline(always)]
    fn table(self, values: &[u32]) -> Self::Table {
        [self.load(values), self.load(&values[16..])]
    }

    #[inline(always)]
    unsafe fn compress(self, to: *mut u32, kept: u32, vector: __m512i) {
        // SAFETY: `self` proves the instructions. The store writes one vector, at any alignment,
        // for which the caller promises room.
        unsafe {
            _mm512_storeu_si512(to.cast(), _mm512_mask_compress_epi32(vector, kept as u16, vector))
        }
    }
}
