//! A board as the fast generator sees it: the empty squares of each line, in order.
//!
//! A *span* is some holes in a row, to be filled, with the tiles before, between and after them.

use std::vec::Vec;

use super::tables::{MAX_LEN, Tables, key};
use crate::crossword::{
    Direction, Rack, Rules, Square,
    board::Board,
    tile::{KINDS, Kind, Kinds, only},
};

/// A line's places, with room to look one past its end.
const WIDTH: usize = 32;

/// An empty square, and the tiles that follow it. Each line starts with one that nothing fits.
#[derive(Clone, Copy, Default)]
pub(super) struct Hole {
    /// The playable kinds that its cross-word allows.
    pub fit: Kinds,
    pub after_key: u64,
    pub after_points: i32,
    /// The points of its cross-word's other tiles, times `cross_factor`.
    pub cross_points: i32,
    /// Its index in [`Holes::fits`].
    pub cell: u16,
    pub after_len: u8,
    pub letter_factor: u8,
    pub word_factor: u8,
    /// The word factor if it has a cross-word, and else 0.
    pub cross_factor: u8,
    /// The points of the rack's dearest tile that fits.
    pub dearest: u8,
    /// How many holes from this one on it takes to touch the board, if they can all be filled.
    pub reach: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Span {
    /// The key of the tiles that it holds already.
    pub key: u64,
    /// What it scores for those, for its cross-words' other tiles, and as a bingo.
    pub points: i32,
    pub word_factor: i32,
    /// The most that letter premiums and cross-words can add to the plain points of its new tiles.
    pub extra: i32,
    pub first: u16,
    pub holes: u8,
    pub len: u8,
}

#[derive(Default)]
pub(super) struct Holes {
    pub all: Vec<Hole>,
    /// For each line and place, the kinds that may be there. Lines across come first.
    pub fits: Vec<[Kinds; WIDTH]>,
    /// The points of each kind.
    pub points: Vec<i32>,
    /// For each line, the places that hold a tile and those that have a cross-word, as bits.
    marks: Vec<[u32; 2]>,
    lines_across: usize,
}

/// A board's kinds and points by line and place, and a bit for each tile. Each has a margin.
struct Lines {
    kinds: [[Kind; WIDTH]; MAX_LEN + 2],
    points: [[u8; WIDTH]; MAX_LEN + 2],
    taken: [u32; MAX_LEN + 2],
}

impl Holes {
    pub(super) fn survey<const N: usize>(
        &mut self,
        tables: &Tables,
        rules: &Rules<N>,
        board: &Board<N>,
        rack: Rack,
    ) {
        self.points.clear();
        self.points.push(0);
        self.points.extend(rules.tiles().kinds().iter().map(|kind| i32::from(kind.points())));
        self.points.resize(KINDS, 0);
        let empty = || Lines {
            kinds: [[0; WIDTH]; MAX_LEN + 2],
            points: [[0; WIDTH]; MAX_LEN + 2],
            taken: [0; MAX_LEN + 2],
        };
        let (mut rows, mut cols) = (empty(), empty());
        for (row, cells) in board.cells.iter().enumerate().take(rules.layout().rows()) {
            let mut taken = cells
                .iter()
                .rev()
                .fold(0_u32, |taken, cell| taken << 1 | u32::from(cell.is_some()));
            rows.taken[row + 1] = taken << 1;
            while taken != 0 {
                let col = taken.trailing_zeros() as usize;
                taken &= taken - 1;
                let Some(tile) = cells[col] else { continue };
                let points = self.points[usize::from(tile.unplayed().kind())] as u8;
                (rows.kinds[row + 1][col + 1], rows.points[row + 1][col + 1]) =
                    (tile.kind(), points);
                (cols.kinds[col + 1][row + 1], cols.points[col + 1][row + 1]) =
                    (tile.kind(), points);
                cols.taken[col + 1] |= 2 << row;
            }
        }

        let held = rack.tiles().fold(0, |held, tile| held | only(tile.kind()));
        let mut by_points = heapless::Vec::<(Kinds, u8), 16>::new();
        rack.tiles().for_each(|tile| {
            _ = by_points.push((only(tile.kind()), self.points[usize::from(tile.kind())] as u8))
        });
        let reading = Reading {
            tables,
            playable: if held & 1 == 1 { tables.letters } else { held },
            by_points: &by_points,
        };
        self.all.clear();
        self.lines_across = rules.layout().rows();
        self.fits.resize(rules.layout().rows() + rules.layout().cols(), [0; WIDTH]);
        self.marks.resize(self.fits.len(), [0; 2]);
        self.add_lines(&reading, rules, board.len() == 0, Direction::Across, &rows, &cols);
        if board.len() > 0 || !rules.layout().is_symmetric() {
            self.add_lines(&reading, rules, board.len() == 0, Direction::Down, &cols, &rows);
        }
        self.all.push(Hole::default());
    }

    fn add_lines<const N: usize>(
        &mut self,
        reading: &Reading<'_>,
        rules: &Rules<N>,
        is_first_play: bool,
        direction: Direction,
        lines: &Lines,
        crossing: &Lines,
    ) {
        let (count, len) = rules.layout().lines(direction);
        let Square { row, col } = rules.layout().centre();
        let centre = if direction == Direction::Across { (row, col) } else { (col, row) };
        let dearest = reading.dearest(reading.playable);
        for line in 1..=usize::from(count) {
            let taken = lines.taken[line];
            let crossed = (lines.taken[line - 1] | lines.taken[line + 1]) & !taken;
            let is_central = is_first_play && line == usize::from(centre.0) + 1;
            let anchors =
                crossed | taken << 1 | taken >> 1 | u32::from(is_central) << (centre.1 + 1);
            if anchors == 0 {
                continue;
            }
            let index = line - 1 + if direction == Direction::Down { self.lines_across } else { 0 };
            let (fits, start) = (&mut self.fits[index], self.all.len());
            self.marks[index] = [taken, crossed];
            // From the end backwards, so that each hole knows what follows it.
            let (mut hole, mut reach) = (Hole::default(), u8::MAX);
            for place in (1..=usize::from(len)).rev() {
                let kind = lines.kinds[line][place % WIDTH];
                if kind != 0 {
                    fits[place % WIDTH] = only(kind);
                    hole.after_key = hole.after_key.wrapping_add(key(kind));
                    hole.after_points += i32::from(lines.points[line][place % WIDTH]);
                    hole.after_len += 1;
                    continue;
                }
                let premium = rules
                    .layout()
                    .premium(direction.square(line as u8 - 1, place as u8 - 1))
                    .unwrap_or_default();
                (hole.letter_factor, hole.word_factor) =
                    (premium.letter() as u8, premium.word() as u8);
                (hole.fit, hole.dearest) = (reading.playable, dearest);
                if crossed >> place & 1 == 1 {
                    let (fit, points) = reading.cross_word(crossing, place, line);
                    (hole.fit, hole.dearest) = (fit, reading.dearest(fit));
                    (hole.cross_factor, hole.cross_points) =
                        (hole.word_factor, points * premium.word());
                }
                reach = if anchors >> place & 1 == 1 { 1 } else { reach.saturating_add(1) };
                reach = if hole.fit == 0 { u8::MAX } else { reach };
                (hole.reach, hole.cell, fits[place % WIDTH]) =
                    (reach, (index * WIDTH + place) as u16, hole.fit);
                self.all.push(core::mem::take(&mut hole));
            }
            self.all.push(Hole { reach: u8::MAX, ..hole });
            self.all[start..].reverse();
        }
    }

    /// Every span of at most `tiles` holes that touches the board, and that no other span repeats.
    #[inline(always)]
    pub(super) fn each_span<const N: usize>(
        &self,
        rules: &Rules<N>,
        tiles: usize,
        mut each: impl FnMut(Span),
    ) {
        for (first, pair) in self.all.windows(2).enumerate() {
            let (before, opening) = (&pair[0], &pair[1]);
            if usize::from(opening.reach) > tiles {
                continue;
            }
            // One tile that makes a word across is a play across.
            let is_down = usize::from(opening.cell) / WIDTH >= self.lines_across;
            let is_no_play =
                before.after_len + opening.after_len == 0 || is_down && opening.cross_factor > 0;
            let fewest = opening.reach.max(1 + u8::from(is_no_play));
            let (mut key, mut through, mut len) =
                (before.after_key, before.after_points, before.after_len);
            let (mut word_factor, mut cross_points, mut on_letters, mut on_crosses) = (1, 0, 0, 0);
            for (hole, holes) in
                self.all[first + 1..].iter().take(tiles).take_while(|hole| hole.fit != 0).zip(1..)
            {
                (key, through, len) = (
                    key.wrapping_add(hole.after_key),
                    through + hole.after_points,
                    len + hole.after_len + 1,
                );
                let dearest = i32::from(hole.dearest) * i32::from(hole.letter_factor);
                word_factor *= i32::from(hole.word_factor);
                cross_points += hole.cross_points;
                on_letters += dearest - i32::from(hole.dearest);
                on_crosses += dearest * i32::from(hole.cross_factor);
                if holes >= fewest {
                    let points =
                        through * word_factor + cross_points + rules.bonus_for(holes.into());
                    let extra = on_letters * word_factor + on_crosses;
                    each(Span {
                        key,
                        points,
                        word_factor,
                        extra,
                        first: first as u16 + 1,
                        holes,
                        len,
                    });
                }
            }
        }
    }

    #[inline]
    pub(super) fn of(&self, span: &Span) -> &[Hole] {
        &self.all[span.first.into()..][..span.holes.into()]
    }

    /// The index in `fits` of a span's first square.
    #[inline]
    pub(super) fn start(&self, span: &Span) -> usize {
        let first = usize::from(span.first);
        usize::from(self.all[first].cell) - usize::from(self.all[first - 1].after_len)
    }

    /// The first and the last of a span's squares that hold a tile, or else that have a cross-word.
    #[inline]
    pub(super) fn tight_squares(&self, span: &Span) -> [usize; 2] {
        let start = self.start(span);
        let within = |bits: u32| bits >> (start % WIDTH) & !(!0 << span.len);
        let [taken, crossed] = self.marks[start / WIDTH].map(within);
        let first = if taken != 0 { taken } else { crossed };
        let second = if crossed != 0 { crossed } else { taken };
        [first.trailing_zeros() as usize % WIDTH, (second | 1).ilog2() as usize]
    }

    #[inline]
    pub(super) fn place(&self, hole: &Hole) -> (Square, Direction) {
        let (index, place) =
            (usize::from(hole.cell) / WIDTH, (usize::from(hole.cell) % WIDTH) as u8 - 1);
        match index.checked_sub(self.lines_across) {
            None => (Direction::Across.square(index as u8, place), Direction::Across),
            Some(line) => (Direction::Down.square(line as u8, place), Direction::Down),
        }
    }
}

/// What a rack makes of a board.
struct Reading<'a> {
    tables: &'a Tables,
    playable: Kinds,
    by_points: &'a [(Kinds, u8)],
}

impl Reading<'_> {
    #[inline]
    fn dearest(&self, fit: Kinds) -> u8 {
        self.by_points
            .iter()
            .fold(0, |most, &(kind, points)| most.max(if kind & fit != 0 { points } else { 0 }))
    }

    /// The playable kinds that fit at a place of a line that has tiles beside it, and their points.
    #[inline]
    fn cross_word(&self, lines: &Lines, line: usize, place: usize) -> (Kinds, i32) {
        let (kinds, points, taken) = (&lines.kinds[line], &lines.points[line], lines.taken[line]);
        let before = (taken << (WIDTH - place)).leading_ones() as usize;
        let after = (taken >> (place + 1)).trailing_ones() as usize;
        if before.max(after) == 1 {
            let fit = self.tables.between(kinds[place - 1], kinds[place + 1]);
            return (
                fit & self.playable,
                i32::from(points[place - 1]) + i32::from(points[place + 1]),
            );
        }
        let word = place - before..place + after + 1;
        let points = points[word.clone()].iter().map(|&points| i32::from(points)).sum();
        (self.tables.fillers(&mut { *kinds }[word], before, self.playable), points)
    }
}
