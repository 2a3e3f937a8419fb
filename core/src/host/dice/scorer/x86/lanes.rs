//! What the search needs from a vector instruction set.

use crate::host::dice::scorer::trie::{KEYS, Node};

/// Operations on vectors of `u32`. A value of the type is proof that the processor has them.
pub(super) trait Lanes: Copy {
    const COUNT: usize;
    type Vector: Copy;
    type Table: Copy;
    type Unions;

    fn splat(self, value: u32) -> Self::Vector;
    fn load(self, values: &[u32]) -> Self::Vector;
    fn store(self, to: &mut [u32], vector: Self::Vector);
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// An index for `look_up`: the place of each lane's one bit.
    fn bit_index(self, a: Self::Vector) -> Self::Vector;

    /// The lanes that are not zero, as bits.
    fn nonzero(self, a: Self::Vector) -> u32;

    /// Prepares the first 32 `values` for `look_up`, which will need only `len` of them.
    fn table(self, values: &[u32], len: usize) -> Self::Table;
    fn look_up(self, table: &Self::Table, index: Self::Vector) -> Self::Vector;
    /// Prepares `sets` for `union`.
    fn unions(self, sets: &[u32; KEYS]) -> Self::Unions;
    /// In each lane, the union of the sets that its bits choose.
    fn union(self, unions: &Self::Unions, chosen: Self::Vector) -> Self::Vector;

    /// The `letters` and `link` of the nodes with the first `numbers`.
    fn gather(self, nodes: &[Node], numbers: &[u32]) -> [Self::Vector; 2];

    /// The `kept` lanes, and then any others.
    fn compress(self, kept: u32, vector: Self::Vector) -> Self::Vector;
}

/// Implements methods of [`Lanes`] whose intrinsics work on registers alone, and take no pointer.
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
