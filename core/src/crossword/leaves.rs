//! What the tiles that a player keeps are worth, as a model that fits a microcontroller.
//!
//! Each tile has a value as the first, second and any later one of its kind. A small layer of
//! rectified sums adds what tiles are worth together: the balance of vowels, Q with U, a likely bingo.

use super::{
    Equity, LeaveValues, Rack,
    tile::{KINDS, Kind},
};
use crate::{TileSet, wire::CHECKSUM_LEN};

pub(crate) const COPIES: usize = 3;
pub(crate) const SUMS: usize = 24;
/// The sums' total is in these parts of an [`Equity`].
pub(crate) const SUM_SCALE: i32 = 8;

/// For each kind, the value of each copy in two bytes, and its weight in each sum in one.
const ROW_LEN: usize = 2 * COPIES + SUMS;
/// Then each sum's bias and its factor, in two bytes each.
pub(crate) const MODEL_LEN: usize = KINDS * ROW_LEN + 4 * SUMS;

/// Leave values for one [`TileSet`], in 2,016 bytes. `K` is how many kinds of tile it has room for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LeaveModel<const K: usize = KINDS> {
    pub(crate) copies: [[i16; COPIES]; K],
    pub(crate) weights: [[i8; SUMS]; K],
    pub(crate) biases: [i16; SUMS],
    pub(crate) factors: [i16; SUMS],
}

/// The sums of some tiles, which a search extends a tile at a time.
#[derive(Clone, Copy)]
pub(crate) struct Partial {
    singles: i32,
    sums: [i16; SUMS],
}

const VOWELS: &str = "aeiouàáâãäåæèéêëìíîïòóôõöøùúûüąęıаеиоуыэюяαεηιουω";

impl LeaveModel {
    /// Values for the English tiles, trained by `examples/train_leaves.rs`.
    pub const ENGLISH: Self = {
        // The file is a `Leaves`, which ends with its model and a checksum.
        let (framed, _) =
            include_bytes!("english.leaves").split_last_chunk::<CHECKSUM_LEN>().unwrap();
        Self::from_array(framed.last_chunk().unwrap())
    };

    pub(super) const ZERO: Self = Self {
        copies: [[0; COPIES]; KINDS],
        weights: [[0; SUMS]; KINDS],
        biases: [0; SUMS],
        factors: [0; SUMS],
    };

    /// Rules of thumb for any tiles: keep blanks, cheap and common tiles, few repeats, and about two
    /// vowels for every three consonants.
    pub fn guessed(tiles: &TileSet) -> Self {
        let mut model = Self::ZERO;
        model.copies[0] = [2600, 1500, 800];
        let rows = model.copies.iter_mut().zip(&mut model.weights).skip(1);
        for ((copies, weights), kind) in rows.zip(tiles.kinds()) {
            let is_vowel = kind.letters().all(|letter| VOWELS.chars().any(|vowel| vowel == letter));
            let first =
                150 - 60 * i16::from(kind.points().min(10)) + 10 * i16::from(kind.count().min(12));
            let repeat = 300 + 100 * i16::from(kind.points().min(5));
            *copies = [first, first - repeat, first - 2 * repeat];
            let vowels_over = if is_vowel { 30 } else { -20 };
            (weights[0], weights[1]) = (vowels_over, -vowels_over);
        }
        model.biases[..2].fill(-20);
        model.factors[..2].fill(-10 * SUM_SCALE as i16);
        model
    }

    /// [`ENGLISH`](Self::ENGLISH) for tiles that show a to z in the English numbers or a published
    /// variant of them, and otherwise [`guessed`](Self::guessed).
    pub fn for_tiles(tiles: &TileSet) -> Self {
        let english = [&TileSet::ENGLISH, &TileSet::ENGLISH_SUPER, &TileSet::ENGLISH_FRIENDS];
        if english.contains(&tiles) { Self::ENGLISH } else { Self::guessed(tiles) }
    }

    pub(crate) const fn from_array(bytes: &[u8; MODEL_LEN]) -> Self {
        const fn pair(bytes: &[u8; MODEL_LEN], at: usize) -> i16 {
            i16::from_le_bytes([bytes[at], bytes[at + 1]])
        }
        let (mut model, mut at) = (Self::ZERO, 0);
        while at < KINDS * SUMS {
            let (kind, item) = (at / SUMS, at % SUMS);
            model.copies[kind][item % COPIES] = pair(bytes, kind * ROW_LEN + 2 * (item % COPIES));
            model.weights[kind][item] = bytes[kind * ROW_LEN + 2 * COPIES + item] as i8;
            model.biases[item] = pair(bytes, KINDS * ROW_LEN + 2 * item);
            model.factors[item] = pair(bytes, KINDS * ROW_LEN + 2 * (SUMS + item));
            at += 1;
        }
        model
    }

    /// The same values for a set of up to 31 letters and the blank, in half the flash.
    pub const fn halved(&self) -> LeaveModel<32> {
        match (self.copies.first_chunk(), self.weights.first_chunk()) {
            (Some(&copies), Some(&weights)) => {
                LeaveModel { copies, weights, biases: self.biases, factors: self.factors }
            }
            _ => unreachable!(),
        }
    }
}

impl<const K: usize> LeaveModel<K> {
    #[inline]
    pub(crate) const fn start(&self) -> Partial {
        Partial { singles: 0, sums: self.biases }
    }

    /// With one more tile, of which there were `before` already.
    #[inline]
    pub(crate) fn add(&self, mut partial: Partial, kind: Kind, before: usize) -> Partial {
        let kind = usize::from(kind) % K;
        partial.singles += i32::from(self.copies[kind][before.min(COPIES - 1)]);
        for (sum, &weight) in partial.sums.iter_mut().zip(&self.weights[kind]) {
            *sum = sum.wrapping_add(weight.into());
        }
        partial
    }

    #[inline]
    pub(crate) fn finish(&self, partial: &Partial) -> Equity {
        let mut total = 0_i32;
        for (&sum, &factor) in partial.sums.iter().zip(&self.factors) {
            total = total.wrapping_add(i32::from(sum.max(0)) * i32::from(factor));
        }
        Equity(partial.singles + total / SUM_SCALE)
    }
}

impl<const K: usize> LeaveValues for LeaveModel<K> {
    fn value(&self, leave: Rack) -> Equity {
        let (mut partial, mut last, mut before) = (self.start(), None, 0);
        for tile in leave.tiles() {
            before = if last.replace(tile) == Some(tile) { before + 1 } else { 0 };
            partial = self.add(partial, tile.kind(), before);
        }
        // Keeping nothing is the measure of the rest.
        if last.is_none() { Equity(0) } else { self.finish(&partial) }
    }
}
