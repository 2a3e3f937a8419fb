//! Testing words against a span, and scoring those that fit.

use std::vec::Vec;

use super::{
    holes::{Hole, Holes, Span},
    words::{Blanks, Word, select},
};
use crate::crossword::{
    Direction, Move, Square, Tile,
    tile::{KINDS, Kind},
};

/// The tiles of a play, a byte each from the lowest.
type Laid = u128;
const EACH_BYTE: Laid = Laid::MAX / 0xFF;

struct Frame<'a> {
    holes: &'a [Hole],
    points: &'a [i32; KINDS],
    word_factor: i32,
    place: (Square, Direction),
}

/// Gives `each` every play of `words` in a span, with what the tiles that it keeps are worth.
#[inline(always)]
pub(super) fn each_play(
    all: &Holes,
    span: &Span,
    words: &[Word],
    room: &mut Vec<u32>,
    mut each: impl FnMut(Move, i32),
) {
    if words.is_empty() {
        return;
    }
    let start = all.start(span);
    let fits = &all.fits.as_flattened()[start..][..span.len.into()];
    let [(a, fit_a), (b, fit_b)] = all.tight_squares(span).map(|at| (at % 32, fits[at]));
    let may_fit =
        |word: &Word| fit_a >> (word.letters[a] % 64) & fit_b >> (word.letters[b] % 64) & 1 == 1;
    let likely = select(words, room, may_fit);
    let holes = all.of(span);
    let frame = Frame {
        holes,
        points: &all.points,
        word_factor: span.word_factor,
        place: all.place(&holes[0]),
    };
    for word in likely.iter().map(|&at| &words[at as usize]) {
        if fits.iter().zip(word.letters).fold(1, |all, (fit, kind)| all & fit >> (kind % 64)) == 0 {
            continue;
        }
        let (mut laid, mut score) = (0, span.points);
        for hole in holes.iter().rev() {
            let kind = word.letters[(usize::from(hole.cell) - start) % 32];
            laid = laid << 8 | Laid::from(Tile::played(kind, false).to_byte());
            score += frame.worth(hole, kind);
        }
        let mut give = |play| each(play, word.kept);
        if word.blanks == 0 {
            give(frame.play(laid, score));
        } else {
            frame.place_blanks(laid, score, word.blanks, Laid::MAX, &mut give);
        }
    }
}

impl Frame<'_> {
    /// What a lettered tile adds to the score.
    #[inline(always)]
    fn worth(&self, hole: &Hole, kind: Kind) -> i32 {
        let factor =
            i32::from(hole.letter_factor) * (self.word_factor + i32::from(hole.cross_factor));
        self.points[usize::from(kind) % KINDS] * factor
    }

    #[inline(always)]
    fn play(&self, laid: Laid, score: i32) -> Move {
        let bytes = laid.to_le_bytes();
        Move::play(
            self.place.0,
            self.place.1,
            core::array::from_fn(|at| Tile::from_own_byte(bytes[at])),
            score,
        )
    }

    /// Each way to put `blanks` in place of tiles with their letters, the first in an `allowed` byte.
    fn place_blanks(
        &self,
        laid: Laid,
        score: i32,
        blanks: Blanks,
        allowed: Laid,
        each: &mut impl FnMut(Move),
    ) {
        let (kind, rest) = (blanks as Kind, blanks >> 8);
        let [lettered, blank] =
            [false, true].map(|is_blank| Laid::from(Tile::played(kind, is_blank).to_byte()));
        // The top bit of each byte that is the lettered tile.
        let (other, low_bits) = (laid ^ (lettered * EACH_BYTE), 0x7F * EACH_BYTE);
        let mut places = !(((other & low_bits) + low_bits) | other | low_bits) & allowed;
        while places != 0 {
            let at = places.trailing_zeros() as usize / 8;
            places &= places - 1;
            let (laid, score) =
                (laid ^ (lettered ^ blank) << (8 * at), score - self.worth(&self.holes[at], kind));
            if rest == 0 {
                each(self.play(laid, score));
            } else {
                // Blanks for the same letter take their places in order, so that no play comes twice.
                self.place_blanks(
                    laid,
                    score,
                    rest,
                    if rest as Kind == kind { places } else { Laid::MAX },
                    each,
                );
            }
        }
    }
}
