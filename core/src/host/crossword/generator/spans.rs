//! A *span* is some holes in a row, to be filled, with the tiles before, between and after them.

use std::vec::Vec;

use super::{
    cross_checks::WIDTH,
    holes::{Hole, Holes},
    sums::Sums,
};
use crate::crossword::{MAX_RACK, tile::Kinds};

#[derive(Clone, Copy, Default)]
pub(crate) struct Span {
    /// Over its holes, and the tiles that it holds.
    pub sums: Sums,
    pub word_factor: i32,
    /// The index of its first hole, and that of its first square.
    first: u16,
    start: u16,
}

/// Every span of at most `tiles` holes that touches the board and may hold a word.
#[inline(never)] // Its loop needs every register.
pub(super) fn spans<'a>(
    holes: &Holes,
    tiles: usize,
    completions: &[Kinds; MAX_RACK + 1],
    room: &'a mut Vec<Span>,
) -> &'a [Span] {
    let all = holes.all();
    if room.len() <= all.len() * tiles {
        room.resize(all.len() * tiles + 1, Span::default());
    }
    let (spans, mut count) = (room.as_mut_slice(), 0);
    for (first, pair) in (1..).zip(all.windows(2)) {
        let (before, opening) = (&pair[0], &pair[1]);
        if usize::from(opening.reach) > tiles {
            continue;
        }
        // One tile that makes a word across is a play across.
        let is_alone = !(before.sums.has_tiles() | opening.sums.has_tiles());
        let is_no_play = is_alone | holes.is_down(opening) & (opening.cross_factor > 0);
        let fewest = usize::from(opening.reach.max(1 + u8::from(is_no_play)));
        let sums = before.sums.without_hole();
        let mut span =
            Span { sums, word_factor: 1, first, start: opening.cell - sums.len() as u16 };
        let (ahead, mut len) = (&all[first.into()..all.len().min(usize::from(first) + tiles)], 0);
        for hole in ahead.iter().take_while(|hole| hole.fit != 0) {
            len += 1;
            span.sums.add(&hole.sums);
            span.word_factor *= i32::from(hole.word_factor);
            spans[count] = span;
            let lone = span.sums.lone();
            count += usize::from((len >= fewest) & (completions[len] & lone == lone));
        }
    }
    &spans[..count]
}

impl Span {
    #[inline]
    pub(super) fn holes<'a>(&self, all: &'a Holes) -> &'a [Hole] {
        &all.all()[self.first.into()..][..self.sums.holes()]
    }

    /// The line of its first square, and its place there.
    #[inline]
    pub(super) fn start(&self) -> (usize, usize) {
        (usize::from(self.start) / WIDTH, usize::from(self.start) % WIDTH)
    }

    /// Some places of its line as bits, cut to its own squares.
    #[inline]
    pub(super) fn within(&self, places: u32) -> u32 {
        places >> self.start().1 & !(!0 << self.sums.len())
    }

    /// What it scores for the tiles that it holds, for its cross-words' other tiles, and as a bingo.
    #[inline]
    pub(super) fn points(&self, all: &Holes) -> i32 {
        self.sums.certain(self.word_factor) + all.bonuses[self.sums.holes()]
    }

    /// How many times a play here counts the tile that it lays in a hole.
    #[inline]
    pub(super) fn factor(&self, hole: &Hole) -> i32 {
        i32::from(hole.letter_factor) * (self.word_factor + i32::from(hole.cross_factor))
    }

    /// The kinds that fit one of its holes: one with a cross-word, if there is any.
    #[inline]
    pub(super) fn tightest(&self, all: &Holes) -> Kinds {
        self.holes(all).iter().fold(Kinds::MAX, |tightest, hole| tightest.min(hole.fit))
    }

    /// How many more times than the word's factor its holes count their tiles, in all.
    #[inline]
    pub(super) fn spare_factors(&self, all: &Holes) -> i32 {
        self.holes(all).iter().map(|hole| self.factor(hole) - self.word_factor).sum()
    }
}
