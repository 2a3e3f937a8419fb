//! Sixteen lanes.

use core::{arch::x86_64::*, mem::offset_of};
use std::is_x86_feature_detected as has;

use super::lanes::{Lanes, intrinsics};
use crate::host::dice::scorer::trie::{KEYS, Node};

#[derive(Clone, Copy)]
pub(super) struct Avx512(());

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        // The last extension is not used. It leaves out the early chips, which AVX-512 slows down.
        let found =
            has!("avx512f") && has!("avx512cd") && has!("popcnt") && has!("avx512vpopcntdq");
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
        fn bit_index(self, a: __m512i) -> __m512i { self.xor(_mm512_lzcnt_epi32(a), self.splat(31)) }
        fn nonzero(self, a: __m512i) -> u32 { _mm512_test_epi32_mask(a, a).into() }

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

        fn compress(self, kept: u32, vector: __m512i) -> __m512i {
            _mm512_mask_compress_epi32(vector, kept as u16, vector)
        }
    }

    #[inline(always)]
    fn load(self, values: &[u32]) -> __m512i {
        let values = &values[..Self::COUNT];
        // SAFETY: `self` proves the instruction, which reads just that slice, at any alignment.
        unsafe { _mm512_loadu_si512(values.as_ptr().cast()) }
    }

    #[inline(always)]
    fn store(self, to: &mut [u32], vector: __m512i) {
        let to = &mut to[..Self::COUNT];
        // SAFETY: `self` proves the instruction, which writes just that slice, at any alignment.
        unsafe { _mm512_storeu_si512(to.as_mut_ptr().cast(), vector) }
    }

    #[inline(always)]
    fn gather(self, nodes: &[Node], numbers: &[u32]) -> [__m512i; 2] {
        let (base, numbers) = (nodes.as_ptr().cast(), self.load(numbers));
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
    fn table(self, values: &[u32], _len: usize) -> Self::Table {
        [self.load(values), self.load(&values[16..])]
    }
}

/// The number of the last of `nodes`, which a gather's signed indices can reach.
#[inline(always)]
fn last_number(nodes: &[Node]) -> u32 {
    nodes.len().checked_sub(1).expect("a trie has a root").min(i32::MAX as usize) as u32
}

// The gathers step through the nodes by 8 bytes, and read `letters` and then `link` from each.
const _: () = assert!(size_of::<Node>() == 8);
const _: () = assert!(offset_of!(Node, letters) == 0 && offset_of!(Node, link) == 4);
