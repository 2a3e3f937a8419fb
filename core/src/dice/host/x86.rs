//! The kernel on later x86-64 processors, chosen at run time. All of lexitile's `unsafe` is here.

use core::arch::x86_64::*;
use std::is_x86_feature_detected;

use super::{
    kernel::{Hit, Kernel, MAX_STEPS, Spill},
    maze::{Maze, Rooms},
};
use crate::lexicon::trie::{NUMBER_BITS, NUMBER_MASK, Trie};

const LANES: usize = 16;

/// Proof that this processor has the bit instructions of 2013 and AVX2.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Self(()))
    }

    /// [`Kernel::search`], compiled for this processor.
    pub(super) fn search<R: Rooms>(
        self,
        kernel: &mut Kernel<R>,
        trie: &Trie,
        min_length: u32,
        hits: &mut Spill<Hit>,
    ) -> Option<()> {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn search<R: Rooms>(
            k: &mut Kernel<R>,
            trie: &Trie,
            min: u32,
            hits: &mut Spill<Hit>,
        ) -> Option<()> {
            k.search(trie, min, hits)
        }
        // SAFETY: `detect` found the features.
        unsafe { search(kernel, trie, min_length, hits) }
    }
}

/// [`Kernel::search`] for sixteen paths at a time, in mazes of up to 32 rooms.
pub(super) struct Avx512 {
    /// The open paths of this round and the next, each field in a list of its own.
    lists: [[Spill<u32>; 4]; 2],
}

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512vpopcntdq")
            && is_x86_feature_detected!("popcnt");
        found.then(|| Self { lists: Default::default() })
    }

    pub(super) fn search(
        &mut self,
        maze: &Maze<u32>,
        trie: &Trie,
        min_length: u32,
        hits: &mut Spill<Hit>,
    ) -> Option<()> {
        // SAFETY: `detect` found the features.
        unsafe { self.search_wide(maze, trie, min_length, hits) }
    }

    #[target_feature(enable = "avx512f,avx512cd,avx512vpopcntdq,popcnt")]
    fn search_wide(
        &mut self,
        maze: &Maze<u32>,
        trie: &Trie,
        min_length: u32,
        hits: &mut Spill<Hit>,
    ) -> Option<()> {
        let splat = |value: u32| _mm512_set1_epi32(value as i32);
        let pair = |values: &[u32]| [load(values), load(&values[LANES..])];
        let look_up =
            |[low, high]: [__m512i; 2], index| _mm512_permutex2var_epi32(low, index, high);
        let (exits, earlier_slots) = (pair(&maze.exits), pair(&maze.earlier_slots));
        // For each five slots of a node's letters, the rooms with any of those letters.
        let tables: [[__m512i; 2]; 7] = core::array::from_fn(|group| {
            let rooms = |bit| splat(maze.rooms_with.get(5 * group + bit).copied().unwrap_or(0));
            let add = |table, (bit, lanes)| _mm512_mask_or_epi32(table, lanes, table, rooms(bit));
            let low = [0xAAAA, 0xCCCC, 0xF0F0, 0xFF00].into_iter().enumerate().fold(splat(0), add);
            [low, _mm512_or_si512(low, rooms(4))]
        });
        let rooms_with = |letters| {
            (0..7).fold(splat(0), |rooms, group| {
                let index = _mm512_srlv_epi32(letters, splat(5 * group as u32));
                _mm512_or_si512(rooms, look_up(tables[group], index))
            })
        };

        let nodes = trie.nodes();
        let [mut open, mut next] = self.lists.each_mut();
        let root = [splat(nodes[0].letters), splat(nodes[0].link), splat(u32::MAX)];
        let starts = _mm512_and_si512(rooms_with(root[0]), splat(maze.starts));
        let lanes = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
        let mut len = 0;
        open.iter_mut().for_each(|list| list.reserve(2 * LANES));
        for first_room in [1, 1 << LANES] {
            let choices = _mm512_and_si512(starts, _mm512_sllv_epi32(splat(first_room), lanes));
            let out = open.each_mut().map(|list| list.items.as_mut_ptr());
            // SAFETY: there is room for both vectors.
            unsafe { push(out, &mut len, nonzero(choices), [root[0], root[1], root[2], choices]) };
        }

        let mut steps = 0;
        hits.len = 0;
        while len > 0 {
            steps = Some(steps + len).filter(|&steps| steps <= MAX_STEPS)?;
            next.iter_mut().for_each(|list| list.reserve(2 * len + LANES));
            hits.reserve(len + LANES);
            let from = open.each_ref().map(|list| list.items.as_ptr());
            let out = next.each_mut().map(|list| list.items.as_mut_ptr());
            let (found, mut found_len, mut out_len) = (hits.items.as_mut_ptr(), hits.len, 0);
            for at in (0..len).step_by(LANES) {
                let live = ((1_u32 << (len - at).min(LANES)) - 1) as __mmask16;
                // SAFETY: the live lanes are among the `len` paths that the last round wrote.
                let [letters, first_child, free, choices] =
                    from.map(|list| unsafe { _mm512_maskz_loadu_epi32(live, list.add(at).cast()) });
                let others = _mm512_and_si512(choices, _mm512_sub_epi32(choices, splat(1)));
                let entered = _mm512_xor_si512(choices, others);
                let room = _mm512_xor_si512(_mm512_lzcnt_epi32(entered), splat(31));
                let earlier = _mm512_and_si512(letters, look_up(earlier_slots, room));
                let number = _mm512_add_epi32(first_child, _mm512_popcnt_epi32(earlier));
                // The trie has every child that it promises; this holds whatever it promises.
                let number = _mm512_min_epu32(number, splat(nodes.len() as u32 - 1));
                // SAFETY: each number is that of a node, which is two `u32`s.
                let [child_letters, link] = [0, 1].map(|field| unsafe {
                    let base = nodes.as_ptr().cast::<i32>().add(field);
                    _mm512_mask_i32gather_epi32::<8>(splat(0), live, number, base)
                });

                let child_free = _mm512_xor_si512(free, entered);
                let reachable = _mm512_and_si512(look_up(exits, room), child_free);
                let child_choices = _mm512_and_si512(rooms_with(child_letters), reachable);
                let grandchild = _mm512_and_si512(link, splat(NUMBER_MASK));
                let hit = _mm512_or_si512(number, _mm512_xor_si512(link, grandchild));
                let can_end = _mm512_test_epi32_mask(entered, splat(maze.ends));
                let is_word =
                    _mm512_mask_cmpge_epu32_mask(can_end, link, splat(min_length << NUMBER_BITS));
                // SAFETY: a path adds at most two paths and a hit, and a vector more is reserved.
                unsafe {
                    push(out, &mut out_len, nonzero(others), [letters, first_child, free, others]);
                    let child = [child_letters, grandchild, child_free, child_choices];
                    push(out, &mut out_len, nonzero(child_choices), child);
                    push([found], &mut found_len, is_word, [hit]);
                }
            }
            (len, hits.len) = (out_len, found_len);
            core::mem::swap(&mut open, &mut next);
        }
        Some(())
    }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn load(values: &[u32]) -> __m512i {
    // SAFETY: the slice is one vector long.
    unsafe { _mm512_loadu_si512(values[..LANES].as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn nonzero(vector: __m512i) -> __mmask16 {
    _mm512_test_epi32_mask(vector, vector)
}

/// Appends the `kept` lanes of each vector to its list.
///
/// # Safety
/// Each list must have room for a whole vector from `len` on.
#[inline]
#[target_feature(enable = "avx512f,popcnt")]
unsafe fn push<const N: usize>(
    lists: [*mut u32; N],
    len: &mut usize,
    kept: __mmask16,
    vectors: [__m512i; N],
) {
    for (list, vector) in lists.into_iter().zip(vectors) {
        // SAFETY: the caller's promise.
        unsafe {
            _mm512_storeu_si512(list.add(*len).cast(), _mm512_maskz_compress_epi32(kept, vector))
        };
    }
    *len += kept.count_ones() as usize;
}
