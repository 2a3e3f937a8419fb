//! Testing words against a span, and scoring those that fit.

use std::vec::Vec;

use super::{
    holes::{Hole, Holes, Span},
    words::{Blanks, Word, select},
};
use crate::crossword::{
    Direction, Move, Square, Tile,
    tile::{self, KINDS, Kind},
};

/// The tiles of a play, a byte each from the lowest.
type Laid = u128;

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
    if likely.is_empty() {
        return;
    }
    let (holes, base) = (all.of(span), all.points(span));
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
        let (mut laid, mut score, mut places) = (0, base, 0);
        for hole in holes.iter().rev() {
            let kind = word.letters[(usize::from(hole.cell) - start) % 32];
            laid = laid << 8 | Laid::from(Tile::played(kind, false).to_byte());
            places = places << 1 | u32::from(kind == word.blanks as Kind);
            score += frame.worth(hole, kind);
        }
        let mut give = |(laid, score): (Laid, i32)| {
            each(
                Move::of_bytes(
                    frame.place,
                    core::array::from_fn(|at| laid.to_le_bytes()[at]),
                    score,
                ),
                word.kept,
            )
        };
        match word.blanks {
            0 => give((laid, score)),
            kind @ ..=0xFF => {
                bits(places).for_each(|at| give(frame.blanked((laid, score), at, kind as Kind)))
            }
            blanks => frame.place_blanks((laid, score), blanks, 0, &mut give),
        }
    }
}

#[inline(always)]
fn bits(places: u32) -> impl Iterator<Item = usize> {
    tile::each(places.into()).map(usize::from)
}

impl Frame<'_> {
    /// What a lettered tile adds to the score.
    #[inline(always)]
    fn worth(&self, hole: &Hole, kind: Kind) -> i32 {
        let factor =
            i32::from(hole.letter_factor) * (self.word_factor + i32::from(hole.cross_factor));
        self.points[usize::from(kind) % KINDS] * factor
    }

    /// With a blank in place of the tile `at`, which is of this kind.
    #[inline(always)]
    fn blanked(&self, (laid, score): (Laid, i32), at: usize, kind: Kind) -> (Laid, i32) {
        let change = Tile::played(0, false).to_byte() ^ Tile::BLANK.to_byte();
        (laid ^ Laid::from(change) << (8 * (at % 16)), score - self.worth(&self.holes[at], kind))
    }

    /// Each way to put `blanks` in place of tiles with their letters, the first at `from` or later.
    fn place_blanks(
        &self,
        play: (Laid, i32),
        blanks: Blanks,
        from: usize,
        each: &mut impl FnMut((Laid, i32)),
    ) {
        let (kind, rest, tiles) = (blanks as Kind, blanks >> 8, play.0.to_le_bytes());
        let lettered = Tile::played(kind, false).to_byte();
        for at in (from..self.holes.len()).filter(|&at| tiles[at] == lettered) {
            // Blanks for the same letter take their places in order, so that no play comes twice.
            let (play, from) =
                (self.blanked(play, at, kind), if rest as Kind == kind { at } else { 0 });
            if rest == 0 { each(play) } else { self.place_blanks(play, rest, from, each) }
        }
    }
}
