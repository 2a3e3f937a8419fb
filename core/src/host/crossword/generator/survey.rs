//! Step 1: the empty squares of each line, and what the rack can put on them.

use super::{
    bits::{self, WIDTH, places},
    cross_checks::{CrossChecks, TilesByLine},
    sums::Sums,
    tables::Tables,
};
use crate::crossword::{
    Direction, MAX_RACK, Premium, Rack, Rules, Square,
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
    cross_checks: CrossChecks,
}

impl Default for Survey {
    fn default() -> Self {
        let (len, lines, rows, bonuses, cross_checks) = Default::default();
        Self { squares: vec![], len, lines, rows, bonuses, points: [0; KINDS], cross_checks }
    }
}

/// What a rack can put on an empty square.
struct RackSummary {
    playable: Kinds,
    /// A staircase of the rack's points. Tiles worth 1, 1, 3 and 8 give three steps: all four
    /// kinds rise by 1, the last two by 2 more, and the last by 5 more.
    steps: heapless::Vec<(Kinds, i32), MAX_RACK>,
    /// For each premium, a square with no cross-word, ready to be copied.
    uncrossed: [EmptySquare; PREMIUMS],
}

impl RackSummary {
    fn new(tables: &Tables, rack: Rack, points: &[i32; KINDS]) -> Self {
        let held = rack.tiles().fold(0, |held, tile| held | only(tile.kind()));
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
    pub(super) fn read<const N: usize>(
        &mut self,
        tables: &Tables,
        rules: &Rules<N>,
        board: &Board<N>,
        rack: Rack,
    ) {
        let kinds = self.points[1..].iter_mut().zip(rules.tiles().kinds());
        kinds.for_each(|(points, kind)| *points = kind.points().into());
        let (layout, rack) = (rules.layout(), RackSummary::new(tables, rack, &self.points));
        let [rows, cols] = &TilesByLine::of(board, layout.rows(), &self.points);
        (self.len, self.rows) = (0, layout.rows());
        self.bonuses = core::array::from_fn(|tiles| rules.bonus_for(tiles));
        self.lines.resize(layout.rows() + layout.cols(), Line::default());
        self.squares.resize(self.lines.len() * (N + 2), EmptySquare::default());
        let centre = Some(layout.centre()).filter(|_| board.len() == 0);
        let across = centre.map(|at| (at.row, at.col));
        self.add_lines(tables, rules, &rack, Direction::Across, [rows, cols], across);
        if board.len() > 0 || !layout.is_symmetric() {
            let down = centre.map(|at| (at.col, at.row));
            self.add_lines(tables, rules, &rack, Direction::Down, [cols, rows], down);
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
        [along, crossing]: [&TilesByLine; 2],
        centre: Option<(u8, u8)>,
    ) {
        let (count, len) = rules.layout().lines(direction);
        let on_board = bits::below(len.into()) << 1;
        for line in 1..=usize::from(count) {
            let taken = along.taken[line];
            let crossed = (along.taken[line - 1] | along.taken[line + 1]) & !taken;
            let beside_tiles = taken << 1 | taken >> 1;
            let central = centre
                .map_or(0, |(at, place)| u32::from(line == usize::from(at) + 1) << (place + 1));
            // A play must lay a tile on one of these.
            let anchors = (crossed | beside_tiles | central) & on_board;
            if anchors == 0 {
                continue;
            }
            let index = line - 1 + if direction == Direction::Down { self.rows } else { 0 };
            let (ours, squares) = (&mut self.lines[index], &mut self.squares[self.len..][..=N]);
            (ours.taken, ours.crossed) = (taken, crossed);

            // To avoid a branch, every square is written, but `last` moves on only if it is empty.
            let (mut last, mut last_at) = (0, [0_u8; WIDTH]);
            let sums = Sums::of_empty_square(0);
            squares[0] = EmptySquare { sums, reach: u8::MAX, ..EmptySquare::default() };
            for (place, last_here) in (1..).zip(&mut last_at[1..=usize::from(len).min(N)]) {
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
                (square.fit, square.cross_factor, ours.fits[place]) =
                    (fit, square.word_factor, fit);
                let [letter, word] = [square.letter_factor, square.word_factor].map(i32::from);
                let top = rack.top_points(fit);
                square.sums.add_cross_word(points * word, top * (letter - 1), top * letter * word);
            }
            self.len += last + 1;
        }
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
        match index.checked_sub(self.rows) {
            None => (Direction::Across.square(index as u8, place), Direction::Across),
            Some(line) => (Direction::Down.square(line as u8, place), Direction::Down),
        }
    }
}
