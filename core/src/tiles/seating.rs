//! Which tile goes on which square, for the most points.
//!
//! Once it is settled which squares get blanks, the rest is greedy: among tiles that show the same
//! letter, the largest multiplier takes the dearest tile, and the most negative takes the cheapest.
//! So only the choices of blank squares, 256 at most, need trying.

use super::{Letter, hand::MAX_TILES};
use crate::sort;

/// An empty square that a word covers.
#[derive(Clone, Copy)]
pub(crate) struct Seat {
    pub square: u8,
    pub multiplier: i16,
    /// The hand's slots that hold the word's letter here, as bits.
    pub holders: u8,
}

/// Squares with the slots that fill them, in the board's order.
pub(super) type Placements = heapless::Vec<(u8, u8), MAX_TILES>;

/// The best way to fill `seats` from `hand`, and of equal ways one with the fewest blanks.
pub(super) fn best(hand: &[Option<Letter>], seats: &mut [Seat]) -> Option<(i64, Placements)> {
    sort::sort_by(seats, |a, b| a.multiplier.unsigned_abs() > b.multiplier.unsigned_abs());
    let blanks = bits(hand.iter().map(|slot| slot.is_some_and(Letter::is_blank)));
    let forced = bits(seats.iter().map(|seat| seat.holders == 0));
    let spare_blanks = blanks.count_ones().checked_sub(forced.count_ones())?;
    let optional = bits(seats.iter().map(|seat| seat.holders != 0 && spare_blanks > 0));

    let mut best: Option<(i64, u32, Placements)> = None;
    let mut chosen = 0_u8;
    loop {
        let spent = chosen.count_ones();
        if spent <= spare_blanks
            && let Some((score, placements)) = fill(hand, seats, forced | chosen, blanks)
            && best.as_ref().is_none_or(|best| (score, best.1) > (best.0, spent))
        {
            best = Some((score, spent, placements));
        }
        // The next subset of `optional`.
        chosen = chosen.wrapping_sub(optional) & optional;
        if chosen == 0 {
            break;
        }
    }
    let (score, _, mut placements) = best?;
    sort::sort_by(&mut placements, |a, b| a < b);
    Some((score, placements))
}

/// The first eight `flags` as a byte, lowest bit first.
pub(super) fn bits(flags: impl Iterator<Item = bool>) -> u8 {
    flags.zip(0..8).fold(0, |bits, (flag, bit)| bits | u8::from(flag) << bit)
}

fn fill(
    hand: &[Option<Letter>],
    seats: &[Seat],
    blank_seats: u8,
    blanks: u8,
) -> Option<(i64, Placements)> {
    let (mut total, mut placements, mut left) = (0, Placements::new(), u8::MAX);
    for (seat, bit) in seats.iter().zip(0..8) {
        let choices = left & if blank_seats >> bit & 1 == 1 { blanks } else { seat.holders };
        let tiles = hand.iter().zip(0..8_u8).filter(|(_, slot)| choices >> slot & 1 == 1);
        let (score, slot) = tiles
            .filter_map(|(tile, slot)| Some(((*tile)?.score(seat.multiplier), slot)))
            .reduce(|best, next| if next.0 > best.0 { next } else { best })?;
        left &= !(1 << slot);
        total += i64::from(score);
        placements.push((seat.square, slot)).ok()?;
    }
    Some((total, placements))
}
