//! Testing words against a span, and scoring those that fit.

use super::{
    cross_checks::WIDTH,
    holes::{Holes, places},
    sieve::sieves,
    spans::Span,
    words::{Blanks, Word},
};
use crate::crossword::{
    Direction, Layout, MAX_RACK, Move, Premium, Square, Tile,
    tile::{KINDS, Kind, Kinds},
};

/// The tiles of a play, a byte each from the lowest.
type Laid = u128;

/// A hole, as a span's words see it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Seat {
    /// Its place in the word.
    at: u8,
    /// How many times it counts its tile's points.
    factor: i32,
}

/// What the plays of one span share.
struct Frame<'a> {
    seats: [Seat; MAX_RACK],
    len: usize,
    points: &'a [i32; KINDS],
    /// The score without the tiles that are laid.
    base: i32,
    place: (Square, Direction),
}

/// Gives `each` every play of `words` in a span, with what the tiles that it keeps are worth.
#[inline(always)]
pub(super) fn each_play(
    all: &Holes,
    span: &Span,
    words: &[Word<'_>],
    mut each: impl FnMut(Move, i32),
) {
    if words.is_empty() {
        return;
    }
    let ((line, start), len) = (span.start(), span.sums.len());
    let line = &all.lines[line];
    let (fits, taken, crossed) =
        (&line.fits[start..][..len], span.within(line.taken), span.within(line.crossed));
    // Most spans have no more than two squares that limit their words: a tile, and a cross-word.
    let a = if taken != 0 { taken } else { crossed }.trailing_zeros() as usize % WIDTH;
    let b = (if crossed != 0 { crossed } else { taken } | 1).ilog2() as usize;
    let [fit_a, fit_b] = if taken | crossed == 0 { [Kinds::MAX; 2] } else { [fits[a], fits[b]] };
    let others = (taken | crossed) & !(1 << a | 1 << b);
    let may_fit = |Word { letters, .. }: &Word<'_>| {
        fit_a >> (letters[a] % 64) & fit_b >> (letters[b] % 64) & 1 == 1
    };
    for sieve in sieves(words, may_fit) {
        let fits_all = |Word { letters, .. }: &Word<'_>| {
            places(others).fold(1, |all, at| all & fits[at] >> (letters[at] % 64)) == 1
        };
        let mut fitting = if others == 0 { sieve } else { sieve.and(fits_all) }.passed().peekable();
        if fitting.peek().is_some() {
            let frame = Frame::new(all, span);
            fitting.for_each(|word| frame.each_play(word, &mut each));
        }
    }
}

/// The places of the tiles of this kind that are no blanks.
#[inline(always)]
fn lettered(laid: Laid, kind: Kind) -> impl Iterator<Item = usize> {
    let everywhere = |byte| Laid::from_le_bytes([byte; 16]);
    let (different, low) =
        (laid ^ everywhere(Tile::played(kind, false).to_byte()), everywhere(0x7F));
    // Only a byte that is 0 has no top bit, nor carries into one.
    let mut same = !(((different & low) + low) | different | low);
    core::iter::from_fn(move || {
        let at = (same != 0).then(|| same.trailing_zeros() as usize / 8)?;
        same &= same - 1;
        Some(at)
    })
}

impl<'a> Frame<'a> {
    #[inline(always)]
    fn new(all: &'a Holes, span: &Span) -> Self {
        let (holes, start, mut seats) =
            (span.holes(all), span.start().1, [Seat::default(); MAX_RACK]);
        for (seat, hole) in seats.iter_mut().zip(holes) {
            *seat = Seat {
                at: (usize::from(hole.cell) % WIDTH - start) as u8,
                factor: span.factor(hole),
            };
        }
        let (base, place) = (span.points(all), all.place(&holes[0]));
        Self { seats, len: holes.len(), points: &all.points, base, place }
    }

    /// The plays of a word that fits: one for each way to seat its blanks.
    #[inline(always)]
    fn each_play(&self, word: &Word<'_>, each: &mut impl FnMut(Move, i32)) {
        let mut score = self.base;
        let mut lay = |seat: &Seat| {
            let kind = word.letters[usize::from(seat.at) % WIDTH];
            score += self.worth(seat, kind);
            Tile::played(kind, false).to_byte()
        };
        // All but the first fit one register.
        let rest = self.seats[1..self.len]
            .iter()
            .rev()
            .fold(0, |rest, seat| rest << 8 | u64::from(lay(seat)));
        let laid = Laid::from(rest) << 8 | Laid::from(lay(&self.seats[0]));
        let mut give = |(laid, score): (Laid, i32)| {
            let mut tiles = [laid as u8; MAX_RACK];
            tiles[1..].copy_from_slice(&((laid >> 8) as u64).to_le_bytes());
            each(Move::of_bytes(self.place, tiles, score), word.kept)
        };
        match word.blanks {
            0 => give((laid, score)),
            kind @ ..=0xFF => {
                let kind = kind as Kind;
                lettered(laid, kind).for_each(|at| give(self.blanked((laid, score), at, kind)))
            }
            blanks => self.place_blanks((laid, score), blanks, 0, &mut give),
        }
    }

    /// What a lettered tile adds to the score.
    #[inline(always)]
    fn worth(&self, seat: &Seat, kind: Kind) -> i32 {
        self.points[usize::from(kind) % KINDS] * seat.factor
    }

    /// With a blank in place of the tile `at`, which is of this kind.
    #[inline(always)]
    fn blanked(&self, (laid, score): (Laid, i32), at: usize, kind: Kind) -> (Laid, i32) {
        let change = Tile::played(0, false).to_byte() ^ Tile::BLANK.to_byte();
        (laid ^ Laid::from(change) << (8 * (at % 16)), score - self.worth(&self.seats[at], kind))
    }

    /// Each way to put `blanks` in place of tiles with their letters, the first at `from` or later.
    fn place_blanks(
        &self,
        play: (Laid, i32),
        blanks: Blanks,
        from: usize,
        each: &mut impl FnMut((Laid, i32)),
    ) {
        let (kind, rest) = (blanks as Kind, blanks >> 8);
        for at in lettered(play.0, kind).filter(|&at| at >= from) {
            // Blanks for the same letter take their places in order, so that no play comes twice.
            let (play, from) =
                (self.blanked(play, at, kind), if rest as Kind == kind { at } else { 0 });
            if rest == 0 { each(play) } else { self.place_blanks(play, rest, from, each) }
        }
    }
}

impl Premium {
    /// How many numbers [`number`](Self::number) can give.
    pub(crate) const COUNT: usize = 8;

    pub(crate) const fn numbered(number: usize) -> Self {
        Self(number as u8)
    }

    #[inline]
    pub(crate) const fn number(self) -> usize {
        self.0 as usize % Self::COUNT
    }
}

impl<const N: usize> Layout<N> {
    /// For a square that is on the board.
    #[inline]
    pub(crate) fn premium_on(&self, square: Square) -> Premium {
        self.premiums[usize::from(square.row)][usize::from(square.col)]
    }
}
