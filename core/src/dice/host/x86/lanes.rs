//! The kernel's search with one path in each lane of a vector, for mazes of up to 32 rooms.

use core::mem::{offset_of, swap};

use super::super::{
    kernel::{Hit, MAX_STEPS, Spill},
    maze::Maze,
};
use crate::dice::host::trie::{KEYS, NUMBER_BITS, NUMBER_MASK, Node, Trie};

/// The open paths of this round and the next, each field in a list of its own.
pub(super) type Lists = [[Spill<u32>; 4]; 2];

/// Operations on vectors of `u32`. A value of the type is proof that the processor has them.
pub(super) trait Lanes: Copy {
    const COUNT: usize;
    type Vector: Copy;
    type Table: Copy;
    type Unions;

    fn splat(self, value: u32) -> Self::Vector;
    fn load(self, values: &[u32]) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn count_ones(self, a: Self::Vector) -> Self::Vector;
    /// An index for `look_up`: the place of each lane's one bit.
    fn bit_index(self, a: Self::Vector) -> Self::Vector;

    /// The lanes that are not zero, as bits.
    fn nonzero(self, a: Self::Vector) -> u32;
    /// The lanes of `a` that are `b` or more, as bits.
    fn at_least(self, a: Self::Vector, b: Self::Vector) -> u32;

    /// Prepares the first 32 `values` for `look_up`.
    fn table(self, values: &[u32]) -> Self::Table;
    fn look_up(self, table: &Self::Table, index: Self::Vector) -> Self::Vector;
    /// Prepares `sets` for `union`.
    fn unions(self, sets: &[u32; KEYS]) -> Self::Unions;
    /// In each lane, the union of the sets that its bits choose.
    fn union(self, unions: &Self::Unions, chosen: Self::Vector) -> Self::Vector;

    /// The `letters` and `link` of the numbered nodes. A number past the last node means the last.
    fn gather(self, nodes: &[Node], numbers: Self::Vector) -> [Self::Vector; 2];

    /// Writes the `kept` lanes, and then any others, at `to`.
    ///
    /// # Safety
    /// There must be room for a whole vector.
    unsafe fn compress(self, to: *mut u32, kept: u32, vector: Self::Vector);
}

/// Each room alone.
const SINGLES: [u32; 32] = {
    let (mut singles, mut room) = ([0; 32], 0);
    while room < 32 {
        singles[room] = 1 << room;
        room += 1;
    }
    singles
};

/// A vector that is loaded from `16 - n` on has all bits set in its first `n` lanes.
const RAMP: [[u32; 16]; 2] = [[u32::MAX; 16], [0; 16]];

/// Appends the `kept` lanes of each vector to its list.
///
/// # Safety
/// Each list must have room for a whole vector from `len` on.
#[inline(always)]
unsafe fn push<L: Lanes, const N: usize>(
    lanes: L,
    lists: [*mut u32; N],
    len: &mut usize,
    kept: u32,
    vectors: [L::Vector; N],
) {
    for (list, vector) in lists.into_iter().zip(vectors) {
        // SAFETY: the caller promises that a vector from `len` on lies within the list.
        unsafe { lanes.compress(list.add(*len), kept, vector) };
    }
    *len += kept.count_ones() as usize;
}

/// The lists' memory, with room for `len` items and a vector more.
#[inline(always)]
fn reserve<L: Lanes>(lists: &mut [Spill<u32>; 4], len: usize) -> [*mut u32; 4] {
    let mut memory = [core::ptr::null_mut(); 4];
    for (start, list) in memory.iter_mut().zip(lists) {
        list.reserve(len + L::COUNT);
        *start = list.items.as_mut_ptr();
    }
    memory
}

/// Each step is that of the portable kernel, under the same names.
#[inline(always)]
pub(super) fn search<L: Lanes>(
    v: L,
    lists: &mut Lists,
    maze: &Maze<u32>,
    trie: &Trie,
    min_length: u32,
    hits: &mut Spill<Hit>,
) -> Option<usize> {
    // The room that is reserved below is counted in lanes, and stores write whole vectors.
    const { assert!(size_of::<L::Vector>() == L::COUNT * size_of::<u32>()) };
    const { assert!(L::COUNT <= RAMP[0].len() && SINGLES.len().is_multiple_of(L::COUNT)) };
    let (exits, earlier_keys) = (v.table(&maze.exits), v.table(&maze.earlier_keys));
    let (rooms_with, nodes) = (v.unions(&maze.rooms_with), trie.nodes());
    let [mut open, mut next] = lists.each_mut();

    let (letters, first_child) = (v.splat(nodes[0].letters), v.splat(nodes[0].link));
    let starts = v.and(v.union(&rooms_with, letters), v.splat(maze.starts));
    let (out, mut len) = (reserve::<L>(open, SINGLES.len()), 0);
    for rooms in SINGLES.chunks(L::COUNT) {
        let choices = v.and(starts, v.load(rooms));
        let root = [letters, first_child, v.splat(u32::MAX), choices];
        // SAFETY: each room adds at most one path, and a vector more than that was reserved.
        unsafe { push(v, out, &mut len, v.nonzero(choices), root) };
    }

    let mut steps = 0;
    hits.len = 0;
    while len > 0 {
        steps = Some(steps + len).filter(|&steps| steps <= MAX_STEPS)?;
        hits.reserve(len + L::COUNT);
        let (out, found) = (reserve::<L>(next, 2 * len), hits.items.as_mut_ptr());
        let (mut out_len, mut found_len) = (0, hits.len);
        let from = open.each_ref().map(|list| &list.items[..len + L::COUNT]);
        for at in (0..len).step_by(L::COUNT) {
            // A lane past the last path gets no choice and no free room, and so adds nothing.
            let live = v.load(&RAMP.as_flattened()[16_usize.saturating_sub(len - at)..]);
            let (letters, first_child) = (v.load(&from[0][at..]), v.load(&from[1][at..]));
            let free = v.and(v.load(&from[2][at..]), live);
            let choices = v.and(v.load(&from[3][at..]), live);

            let others = v.and(choices, v.add(choices, v.splat(u32::MAX)));
            let entered = v.xor(choices, others);
            let room = v.bit_index(entered);
            let earlier = v.and(letters, v.look_up(&earlier_keys, room));
            let number = v.and(v.add(first_child, v.count_ones(earlier)), live);
            let [child_letters, link] = v.gather(nodes, number);

            let child_free = v.xor(free, entered);
            let reachable = v.and(v.look_up(&exits, room), child_free);
            let child_choices = v.and(v.union(&rooms_with, child_letters), reachable);
            let grandchild = v.and(link, v.splat(NUMBER_MASK));
            let child = [child_letters, grandchild, child_free, child_choices];
            let is_word = v.at_least(link, v.splat(min_length << NUMBER_BITS))
                & v.nonzero(v.and(entered, v.splat(maze.ends)));
            // SAFETY: each of the `len` paths adds at most two paths and one hit, and a vector more
            // than that was reserved. No list has grown since its pointer was taken.
            unsafe {
                push(v, out, &mut out_len, v.nonzero(others), [letters, first_child, free, others]);
                push(v, out, &mut out_len, v.nonzero(child_choices), child);
                push(v, [found], &mut found_len, is_word, [v.xor(number, v.xor(link, grandchild))]);
            }
        }
        (len, hits.len) = (out_len, found_len);
        swap(&mut open, &mut next);
    }
    Some(steps)
}

/// The number of the last of `nodes`, which a gather's signed indices can reach.
#[inline(always)]
pub(super) fn last_number(nodes: &[Node]) -> u32 {
    nodes.len().checked_sub(1).expect("a trie has a root").min(i32::MAX as usize) as u32
}

// The gathers step through the nodes by 8 bytes, and read `letters` and then `link` from each.
const _: () = assert!(size_of::<Node>() == 8);
const _: () = assert!(offset_of!(Node, letters) == 0 && offset_of!(Node, link) == 4);

/// Implements methods of [`Lanes`] that work on registers alone. Loads and stores do not belong here.
macro_rules! intrinsics {
    ($(fn $name:ident($this:ident $(, $argument:ident: $kind:ty)*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name($this $(, $argument: $kind)*) -> $result {
            // SAFETY: `self` proves that the processor has the instructions, and they take no pointer.
            unsafe { $body }
        }
    )*};
}

pub(super) use intrinsics;
