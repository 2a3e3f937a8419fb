//! Step 1: the empty squares of each line, and what the rack can put on them.

use core::ops::Range;

use super::{
    bits::{self, WIDTH, places},
    cross_checks::{CrossChecks, TilesByLine},
    squares::Squares,
    subsets::MAX_HELD,
    sums::Sums,
    tables::Tables,
};
use crate::crossword::{
    Direction, MAX_RACK, Premium, Rack, Rules, Square, Tile,
    board::Board,
    tile::{self, KINDS, Kinds, only},
};

/// Room for every premium's number. A power of two spares a bounds check.
const PREMIUMS: usize = 8;

#[derive(Clone, Copy, Default)]
pub(super) struct EmptySquare {
    /// Over this square and the run of tiles that follows it.
    pub sums: Sums,
    /// The kinds that the rack can play and the cross-word allows.
    pub fit: Kinds,
    /// Its line's index times [`WIDTH`], plus its place.
    pub cell: u16,
    pub letter_factor: u8,
    pub word_factor: u8,
    /// The word factor if it has a cross-word, and else 0.
    pub cross_factor: u8,
    /// The fewest tiles that a play must lay, if it starts here, to touch the board.
    pub reach: u8,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Line {
    /// For each place with a tile or a cross-word, the kinds that may be there.
    pub fits: [Kinds; WIDTH],
    /// The places that hold a tile.
    pub taken: u32,
    /// The empty places that have a cross-word.
    pub crossed: u32,
}

/// A board, as one rack can play on it.
pub(super) struct Survey {
    /// Line after line. Each line starts with a false square that nothing fits, which stops the
    /// spans of the line before, and carries any tiles at the board's edge.
    squares: Vec<EmptySquare>,
    len: usize,
    /// The rows, and then the columns.
    pub lines: Vec<Line>,
    rows: usize,
    /// For each number of tiles laid, the bonus.
    pub bonuses: [i32; MAX_RACK + 1],
    /// The points of each kind.
    pub points: [i32; KINDS],
    pub cross_checks: CrossChecks,
}

impl Default for Survey {
    fn default() -> Self {
        let (len, lines, rows, bonuses, cross_checks) = Default::default();
        Self { squares: vec![], len, lines, rows, bonuses, points: [0; KINDS], cross_checks }
    }
}

/// What a rack can put on an empty square.
#[derive(Clone)]
pub(super) struct RackSummary {
    playable: Kinds,
    /// A staircase of the rack's points. Tiles worth 1, 1, 3 and 8 give three steps: all four
    /// kinds rise by 1, the last two by 2 more, and the last by 5 more.
    steps: heapless::Vec<(Kinds, i32), MAX_HELD>,
    /// For each premium, a square with no cross-word, ready to be copied.
    uncrossed: [EmptySquare; PREMIUMS],
}

impl RackSummary {
    pub(super) fn new(
        tables: &Tables,
        tiles: impl Iterator<Item = Tile>,
        points: &[i32; KINDS],
    ) -> Self {
        let held = tiles.fold(0, |held, tile| held | only(tile.kind()));
        let playable = if held & only(0) == 0 { held } else { tables.letters };
        let (mut steps, mut higher, mut top_points) = (heapless::Vec::new(), held, 0);
        let points = |kind| points[usize::from(kind)];
        while let Some(least) = tile::each(higher).map(points).min() {
            steps.extend([(higher, least - top_points)]);
            higher = tile::each(higher).filter(|&kind| points(kind) > least).map(only).sum();
            top_points = least;
        }
        let uncrossed = core::array::from_fn(|number| {
            let premium = Premium(number as u8);
            EmptySquare {
                sums: Sums::of_empty_square(top_points * (premium.letter() - 1)),
                fit: playable,
                letter_factor: premium.letter() as u8,
                word_factor: premium.word() as u8,
                ..EmptySquare::default()
            }
        });
        Self { playable, steps, uncrossed }
    }

    /// The most points on a tile that fits: the sum of the steps that such a tile climbs.
    #[inline]
    fn top_points(&self, fit: Kinds) -> i32 {
        self.steps.iter().map(|&(kinds, rise)| rise * i32::from(kinds & fit != 0)).sum()
    }
}

impl Survey {
    /// Takes in what the rules say of every board.
    pub(super) fn start<const N: usize>(&mut self, rules: &Rules<N>) {
        let (layout, kinds) = (rules.layout(), rules.tiles().kinds());
        let points = self.points[1..].iter_mut().zip(kinds);
        points.for_each(|(points, kind)| *points = kind.points().into());
        (self.len, self.rows) = (0, layout.rows());
        self.bonuses = core::array::from_fn(|tiles| rules.bonus_for(tiles));
        self.lines.resize(layout.rows() + layout.cols(), Line::default());
        self.squares.resize(self.lines.len() * (N + 2), EmptySquare::default());
    }

    pub(super) fn read<const N: usize>(
        &mut self,
        tables: &Tables,
        rules: &Rules<N>,
        board: &Board<N>,
        rack: Rack,
    ) {
        self.start(rules);
        let (layout, rack) = (rules.layout(), RackSummary::new(tables, rack.tiles(), &self.points));
        let [rows, cols] = &TilesByLine::of(board, layout.rows(), &self.points);
        let centre = Some(layout.centre()).filter(|_| board.len() == 0);
        let across = centre.map(|at| (at.row, at.col));
        self.add_lines(tables, rules, &rack, Direction::Across, [rows, cols], across);
        if board.len() > 0 || !layout.is_symmetric() {
            let down = centre.map(|at| (at.col, at.row));
            self.add_lines(tables, rules, &rack, Direction::Down, [cols, rows], down);
        }
    }

    /// After [`start`](Self::start), reads just what plays of up to so many `tiles` need, if they
    /// must lay one on some `squares` that touch the board's tiles.
    #[inline(always)]
    pub(super) fn read_near<const N: usize>(
        &mut self,
        tables: &Tables,
        rules: &Rules<N>,
        [rows, cols]: &[TilesByLine; 2],
        (rack, tiles): (&RackSummary, usize),
        squares: &Squares,
    ) {
        self.len = 0;
        for (direction, line, wanted) in squares.lines() {
            let is_across = direction == Direction::Across;
            let both @ [along, crossing] = if is_across { [rows, cols] } else { [cols, rows] };
            let empty = bits::below(rules.layout().lines(direction).1.into()) << 1;
            let (taken, empty) = (along.taken[line], empty & !along.taken[line]);
            let mut anchors = wanted & empty;
            for place in places(anchors & (along.taken[line - 1] | along.taken[line + 1])) {
                let fit = self.cross_checks.at(tables, crossing, (place, line), rack.playable).0;
                anchors ^= u32::from(fit == 0) << place;
            }
            if anchors != 0 {
                let stretch = stretch_around(anchors, empty, taken, tiles - 1);
                let (first, mut reach) = (self.len + 1, u8::MAX);
                self.add_line(tables, rules, rack, (direction, line), both, (anchors, stretch));
                // Here the way to an anchor may lead over tiles, which a play need not lay.
                for square in self.squares[first..self.len].iter_mut().rev() {
                    let is_anchor = bits::has(anchors, usize::from(square.cell) % WIDTH);
                    reach = if is_anchor { 1 } else { reach.saturating_add(1) };
                    square.reach = reach;
                }
            }
        }
    }

    /// Adds the lines that run one way. `centre` is given only on an empty board.
    #[inline(always)]
    fn add_lines<const N: usize>(
        &mut self,
        tables: &Tables,
        rules: &Rules<N>,
        rack: &RackSummary,
        direction: Direction,
        both @ [along, _]: [&TilesByLine; 2],
        centre: Option<(u8, u8)>,
    ) {
        let (count, len) = rules.layout().lines(direction);
        let (on_board, whole) = (bits::below(len.into()) << 1, 1..usize::from(len).min(N) + 1);
        for line in 1..=usize::from(count) {
            let central = centre
                .map_or(0, |(at, place)| u32::from(line == usize::from(at) + 1) << (place + 1));
            let anchors = (along.touching(line) | central) & on_board;
            if anchors != 0 {
                let stretch = (anchors, whole.clone());
                self.add_line(tables, rules, rack, (direction, line), both, stretch);
            }
        }
    }

    /// Adds a `stretch` of a line, where a play must lay a tile on one of the `anchors`.
    #[inline(always)]
    fn add_line<const N: usize>(
        &mut self,
        tables: &Tables,
        rules: &Rules<N>,
        rack: &RackSummary,
        (direction, line): (Direction, usize),
        [along, crossing]: [&TilesByLine; 2],
        (anchors, stretch): (u32, Range<usize>),
    ) {
        let within = bits::below(stretch.end) & !bits::below(stretch.start);
        let taken = along.taken[line] & within;
        let crossed = (along.taken[line - 1] | along.taken[line + 1]) & !taken & within;
        let index = line - 1 + if direction == Direction::Down { self.rows } else { 0 };
        let (ours, squares) = (&mut self.lines[index], &mut self.squares[self.len..][..=N]);
        (ours.taken, ours.crossed) = (taken, crossed);

        // To avoid a branch, every square is written, but `last` moves on only if it is empty.
        let (mut last, mut last_at) = (0, [0_u8; WIDTH]);
        let sums = Sums::of_empty_square(0);
        squares[0] = EmptySquare { sums, reach: u8::MAX, ..EmptySquare::default() };
        for (place, last_here) in (stretch.start..).zip(&mut last_at[stretch]) {
            let Square { row, col } = direction.square(line as u8 - 1, place as u8 - 1);
            let premium = rules.layout().premiums[usize::from(row)][usize::from(col)];
            // The top bit stands in for an anchor that is too far for any rack.
            let to_next_anchor = (anchors >> place | 1 << 31).trailing_zeros();
            let square = &mut squares[last + 1];
            *square = rack.uncrossed[usize::from(premium.0) % PREMIUMS];
            square.cell = (index * WIDTH + place) as u16;
            square.reach = to_next_anchor as u8 + 1;
            last += usize::from(!bits::has(taken, place));
            *last_here = last as u8;
        }
        for place in places(taken) {
            let (square_before, kind) =
                (&mut squares[usize::from(last_at[place])], along.kinds[line][place]);
            square_before.sums.add_tile(kind, along.points[line][place]);
            ours.fits[place] = only(kind);
        }
        for place in places(crossed) {
            let square = &mut squares[usize::from(last_at[place])];
            let (fit, points) =
                self.cross_checks.at(tables, crossing, (place, line), rack.playable);
            (square.fit, square.cross_factor, ours.fits[place]) = (fit, square.word_factor, fit);
            let [letter, word] = [square.letter_factor, square.word_factor].map(i32::from);
            let top = rack.top_points(fit);
            square.sums.add_cross_word(points * word, top * (letter - 1), top * letter * word);
        }
        self.len += last + 1;
    }

    #[inline]
    pub(super) fn squares(&self) -> &[EmptySquare] {
        &self.squares[..self.len]
    }

    #[inline]
    pub(super) fn is_down(&self, square: &EmptySquare) -> bool {
        usize::from(square.cell) / WIDTH >= self.rows
    }

    /// Where a square is on the board, and which way its line runs.
    #[inline]
    pub(super) fn locate(&self, square: &EmptySquare) -> (Square, Direction) {
        let (index, place) =
            (usize::from(square.cell) / WIDTH, (usize::from(square.cell) % WIDTH) as u8 - 1);
        let (direction, line) = self.line_at(index);
        (direction.square(line as u8, place), direction)
    }

    /// Which way the line with this index runs, and its number from 0.
    #[inline]
    pub(super) fn line_at(&self, index: usize) -> (Direction, usize) {
        match index.checked_sub(self.rows) {
            None => (Direction::Across, index),
            Some(line) => (Direction::Down, line),
        }
    }
}

/// The places from `more` empty squares before the `anchors` to as many after, with the tiles that
/// lie against both ends.
#[inline(always)]
fn stretch_around(anchors: u32, empty: u32, taken: u32, more: usize) -> Range<usize> {
    let (mut first, mut last) = (anchors.trailing_zeros() as usize, anchors.ilog2() as usize);
    for _ in 0..more {
        let (before, after) = (empty & bits::below(first), empty >> last >> 1);
        first = before.checked_ilog2().map_or(first, |place| place as usize);
        last += if after == 0 { 0 } else { after.trailing_zeros() as usize + 1 };
    }
    first - bits::run_below(taken, first)..last + 1 + bits::run_from(taken, last + 1)
}
