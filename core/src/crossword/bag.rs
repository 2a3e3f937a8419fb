//! Drawing tiles. Seeded games depend on every draw made here.

use rand_core::Rng;

use super::{Rack, Rules, Tile, table::Table, tile::Counts};
use crate::{FnRng, random};

/// What decides all of a game's draws: a key from the caller's generator, and a count.
///
/// A game can then be saved, undone and replayed without the generator's state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Luck {
    pub key: [u32; 2],
    pub used: u32,
}

impl Luck {
    pub(crate) fn new<R: Rng + ?Sized>(rng: &mut R) -> Self {
        Self { key: [rng.next_u32(), rng.next_u32()], used: 0 }
    }

    pub(crate) fn next(&mut self) -> u32 {
        self.used = self.used.wrapping_add(1);
        mix(mix(self.key[0].wrapping_add(self.used.wrapping_mul(0x9E37_79B9))) ^ self.key[1])
    }

    /// Moves a tile at random from `bag` to `rack` until that has `len`, or the bag is down to `spare`.
    pub(crate) fn draw(&mut self, bag: &mut Counts, rack: &mut Rack, len: usize, spare: usize) {
        let mut left = bag.len();
        while rack.len() < len && left > spare {
            let mut place = random::below(&mut FnRng(|| self.next()), left);
            let is_there =
                |&count: &u8| place.checked_sub(count.into()).map(|rest| place = rest).is_none();
            let tile = Tile::of(bag.0.iter().position(is_there).unwrap_or(0) as u8);
            bag.take(tile);
            rack.add(tile);
            left -= 1;
        }
    }

    /// Fills every short rack from the tiles that are nowhere else.
    pub(crate) fn deal<const N: usize>(&mut self, rules: &Rules<N>, table: &mut Table<N>) {
        let (mut bag, in_bag) = (table.rest(rules).unwrap_or(Counts::NONE), table.bag_len(rules));
        // With too few for all, nobody is left with none, and a short rack of the mover's is whole.
        let is_last_of_all = in_bag == 0 && table.board.len() > 0;
        let passes = if is_last_of_all { [(0, 1), (1, rules.rack_size())] } else { [(0, 0); 2] };
        for (first, len) in passes.into_iter().chain([(0, rules.rack_size())]) {
            for player in first..table.players {
                self.draw(&mut bag, &mut table.seat_mut(player).rack, len, in_bag);
            }
        }
    }
}

/// The last step of MurmurHash3, which needs no 64-bit multiply.
pub(crate) const fn mix(value: u32) -> u32 {
    let value = (value ^ value >> 16).wrapping_mul(0x85EB_CA6B);
    let value = (value ^ value >> 13).wrapping_mul(0xC2B2_AE35);
    value ^ value >> 16
}
