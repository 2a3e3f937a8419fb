//! Step 5: testing words against a span's squares, and scoring those that fit.

use super::{
    bits::{WIDTH, places},
    lookup::{Blanks, Word},
    sieve::sieves,
    spans::Span,
    survey::Survey,
};
use crate::crossword::{
    Direction, MAX_RACK, Move, Square, Tile,
    tile::{KINDS, Kind, Kinds},
};

/// The tiles that a play lays, a byte each, with the first in the lowest byte.
type Laid = u128;

/// An empty square of a span.
#[derive(Clone, Copy, Default)]
struct Target {
    /// Which letter of the word goes there, from 0.
    at: u8,
    /// How many times it counts its tile's points.
    factor: i32,
}

/// What the plays of one span share.
struct SpanScorer<'a> {
    targets: [Target; MAX_RACK],
    len: usize,
    points: &'a [i32; KINDS],
    base_score: i32,
    place: (Square, Direction),
}

/// Gives `each` every play of `words` in a span, with what the tiles that it keeps are worth.
#[inline(always)]
pub(super) fn each_play(
    survey: &Survey,
    span: &Span,
    words: &[Word<'_>],
    mut each: impl FnMut(Move, i32),
) {
    if words.is_empty() {
        return;
    }
    let ((line, start), len) = (span.start(), span.sums.len());
    let line = &survey.lines[line];
    let (fits, taken, crossed) =
        (&line.fits[start..][..len], span.within(line.taken), span.within(line.crossed));

    // Only squares with a tile or a cross-word limit a word, and most spans have two at most. So
    // every word is tested on two, the first tile and the last cross-word, and few on the others.
    let limiting = taken | crossed;
    let first = if taken != 0 { taken } else { crossed }.trailing_zeros() as usize % WIDTH;
    let last = (if crossed != 0 { crossed } else { taken } | 1).ilog2() as usize;
    let others = limiting & !(1 << first | 1 << last);
    let [first_fit, last_fit] =
        if limiting == 0 { [Kinds::MAX; 2] } else { [fits[first], fits[last]] };
    let fits_those_two = |Word { letters, .. }: &Word<'_>| {
        allows(first_fit, letters[first]) & allows(last_fit, letters[last])
    };
    for sieve in sieves(words, fits_those_two) {
        let fits_others = |Word { letters, .. }: &Word<'_>| {
            places(others).fold(true, |all, at| all & allows(fits[at], letters[at]))
        };
        let sieve = if others == 0 { sieve } else { sieve.and(fits_others) };
        let mut fitting = sieve.passed().peekable();
        if fitting.peek().is_some() {
            let scorer = SpanScorer::new(survey, span);
            fitting.for_each(|word| scorer.each_play(word, &mut each));
        }
    }
}

#[inline(always)]
const fn allows(fit: Kinds, kind: Kind) -> bool {
    fit >> (kind % KINDS as Kind) & 1 == 1
}

/// Which of the tiles are real ones of this kind, and not blanks. All are compared at once.
#[inline(always)]
fn real_tiles(laid: Laid, kind: Kind) -> impl Iterator<Item = usize> {
    let in_each_byte = |byte| Laid::from_le_bytes([byte; 16]);
    let low_bits = in_each_byte(0x7F);
    let difference = laid ^ in_each_byte(Tile::played(kind, false).to_byte());
    // Adding 0x7F to a byte's low bits carries into its top bit, unless they are all 0.
    let top_bit_if_different = ((difference & low_bits) + low_bits) | difference;
    let mut top_bit_if_same = !(top_bit_if_different | low_bits);
    core::iter::from_fn(move || {
        let at = (top_bit_if_same != 0).then(|| top_bit_if_same.trailing_zeros() as usize / 8)?;
        top_bit_if_same &= top_bit_if_same - 1;
        Some(at)
    })
}

impl<'a> SpanScorer<'a> {
    #[inline(always)]
    fn new(survey: &'a Survey, span: &Span) -> Self {
        let (squares, start) = (span.empty_squares(survey), span.start().1);
        let mut targets = [Target::default(); MAX_RACK];
        for (target, square) in targets.iter_mut().zip(squares) {
            let at = (usize::from(square.cell) % WIDTH - start) as u8;
            *target = Target { at, factor: span.factor(square) };
        }
        let (base_score, place) = (span.base_score(survey), survey.locate(&squares[0]));
        Self { targets, len: squares.len(), points: &survey.points, base_score, place }
    }

    /// The plays of a word that fits: one for each way to place its blanks.
    #[inline(always)]
    fn each_play(&self, word: &Word<'_>, each: &mut impl FnMut(Move, i32)) {
        let mut score = self.base_score;
        let mut lay = |target: &Target| {
            let kind = word.letters[usize::from(target.at) % WIDTH];
            score += self.worth(target, kind);
            Tile::played(kind, false).to_byte()
        };
        // A rack has nine tiles at most, so all but the first fit one register.
        let rest = self.targets[1..self.len]
            .iter()
            .rev()
            .fold(0, |rest, target| rest << 8 | u64::from(lay(target)));
        let laid = Laid::from(rest) << 8 | Laid::from(lay(&self.targets[0]));
        let mut give = |(laid, score): (Laid, i32)| {
            let mut tiles = [laid as u8; MAX_RACK];
            tiles[1..].copy_from_slice(&((laid >> 8) as u64).to_le_bytes());
            each(Move::of_bytes(self.place, tiles, score), word.kept)
        };
        match word.blanks {
            0 => give((laid, score)),
            one_blank @ ..=0xFF => {
                let kind = one_blank as Kind;
                real_tiles(laid, kind).for_each(|at| give(self.with_blank((laid, score), at, kind)))
            }
            blanks => self.place_blanks((laid, score), blanks, 0, &mut give),
        }
    }

    /// What a real tile adds to the score.
    #[inline(always)]
    fn worth(&self, target: &Target, kind: Kind) -> i32 {
        self.points[usize::from(kind) % KINDS] * target.factor
    }

    /// The play with a blank in place of its tile number `at`, which is of this kind.
    #[inline(always)]
    fn with_blank(&self, (laid, score): (Laid, i32), at: usize, kind: Kind) -> (Laid, i32) {
        let blank_bit = Tile::played(0, false).to_byte() ^ Tile::BLANK.to_byte();
        (
            laid ^ Laid::from(blank_bit) << (8 * (at % 16)),
            score - self.worth(&self.targets[at], kind),
        )
    }

    /// Each way to swap real tiles for `blanks`. The first blank takes tile number `from` or later.
    fn place_blanks(
        &self,
        play: (Laid, i32),
        blanks: Blanks,
        from: usize,
        each: &mut impl FnMut((Laid, i32)),
    ) {
        let (kind, rest) = (blanks as Kind, blanks >> 8);
        for at in real_tiles(play.0, kind).filter(|&at| at >= from) {
            // Blanks for the same letter take their places in order, so that no play comes twice.
            let (play, from) =
                (self.with_blank(play, at, kind), if rest as Kind == kind { at } else { 0 });
            if rest == 0 { each(play) } else { self.place_blanks(play, rest, from, each) }
        }
    }
}
