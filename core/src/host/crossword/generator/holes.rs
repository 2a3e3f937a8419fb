//! A board as the fast generator sees it: the empty squares of each line, in order.

use std::{vec, vec::Vec};

use super::{
    cross_checks::{CrossChecks, TilesByLine, WIDTH},
    sums::Sums,
    tables::Tables,
};
use crate::crossword::{
    Direction, MAX_RACK, Premium, Rack, Rules, Square,
    board::Board,
    tile::{self, KINDS, Kinds, only},
};

/// An empty square, and the tiles that follow it. Each line starts with one that nothing fits.
#[derive(Clone, Copy, Default)]
pub(super) struct Hole {
    pub sums: Sums,
    /// The playable kinds that its cross-word allows.
    pub fit: Kinds,
    /// Its line times [`WIDTH`], plus its place there.
    pub cell: u16,
    pub letter_factor: u8,
    pub word_factor: u8,
    /// The word factor if it has a cross-word, and else 0.
    pub cross_factor: u8,
    /// How many holes from this one on it takes to touch the board.
    pub reach: u8,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Line {
    /// For each place with a tile or a cross-word, the kinds that may be there.
    pub fits: [Kinds; WIDTH],
    /// The places that hold a tile, and those that have a cross-word, as bits.
    pub taken: u32,
    pub crossed: u32,
}

pub(crate) struct Holes {
    all: Vec<Hole>,
    len: usize,
    /// Those across come first.
    pub lines: Vec<Line>,
    lines_across: usize,
    /// For each number of tiles, the bonus.
    pub bonuses: [i32; MAX_RACK + 1],
    /// The points of each kind.
    pub points: [i32; KINDS],
    cross_checks: CrossChecks,
}

impl Default for Holes {
    fn default() -> Self {
        let (len, lines, lines_across, bonuses, cross_checks) = Default::default();
        Self { all: vec![], len, lines, lines_across, bonuses, points: [0; KINDS], cross_checks }
    }
}

/// What a rack can put in a hole.
struct Holding {
    playable: Kinds,
    /// For each number of points that a tile has, the kinds with at least as many, and how many
    /// more that is than the number before.
    levels: heapless::Vec<(Kinds, i32), MAX_RACK>,
    /// For each premium, a hole with no cross-word.
    plain: [Hole; Premium::COUNT],
}

impl Holding {
    fn new(tables: &Tables, rack: Rack, points: &[i32; KINDS]) -> Self {
        let held = rack.tiles().fold(0, |held, tile| held | only(tile.kind()));
        let playable = if held & only(0) == 0 { held } else { tables.letters };
        let (mut levels, mut dearer, mut dearest) = (heapless::Vec::new(), held, 0);
        let points = |kind| points[usize::from(kind)];
        while let Some(least) = tile::each(dearer).map(points).min() {
            levels.extend([(dearer, least - dearest)]);
            dearer = tile::each(dearer).filter(|&kind| points(kind) > least).map(only).sum();
            dearest = least;
        }
        let plain = core::array::from_fn(|number| {
            let premium = Premium::numbered(number);
            Hole {
                sums: Sums::of_hole(dearest * (premium.letter() - 1)),
                fit: playable,
                letter_factor: premium.letter() as u8,
                word_factor: premium.word() as u8,
                ..Hole::default()
            }
        });
        Self { playable, levels, plain }
    }

    /// The points of the dearest tile that fits.
    #[inline]
    fn dearest(&self, fit: Kinds) -> i32 {
        self.levels.iter().map(|&(kinds, step)| step * i32::from(kinds & fit != 0)).sum()
    }
}

impl Holes {
    pub(super) fn survey<const N: usize>(
        &mut self,
        tables: &Tables,
        rules: &Rules<N>,
        board: &Board<N>,
        rack: Rack,
    ) {
        let kinds = self.points[1..].iter_mut().zip(rules.tiles().kinds());
        kinds.for_each(|(points, kind)| *points = kind.points().into());
        let (layout, holding) = (rules.layout(), Holding::new(tables, rack, &self.points));
        let [rows, cols] = &TilesByLine::of(board, layout.rows(), &self.points);
        (self.len, self.lines_across) = (0, layout.rows());
        self.bonuses = core::array::from_fn(|tiles| rules.bonus_for(tiles));
        self.lines.resize(layout.rows() + layout.cols(), Line::default());
        self.all.resize(self.lines.len() * (N + 2), Hole::default());
        let centre = Some(layout.centre()).filter(|_| board.len() == 0);
        let across = centre.map(|at| (at.row, at.col));
        self.add_lines(tables, rules, &holding, Direction::Across, [rows, cols], across);
        if board.len() > 0 || !layout.is_symmetric() {
            let down = centre.map(|at| (at.col, at.row));
            self.add_lines(tables, rules, &holding, Direction::Down, [cols, rows], down);
        }
    }

    #[inline(always)]
    fn add_lines<const N: usize>(
        &mut self,
        tables: &Tables,
        rules: &Rules<N>,
        holding: &Holding,
        direction: Direction,
        [lines, crossing]: [&TilesByLine; 2],
        centre: Option<(u8, u8)>,
    ) {
        let (count, len) = rules.layout().lines(direction);
        let squares = !(!1 << len) & !1;
        for line in 1..=usize::from(count) {
            let taken = lines.taken[line];
            let crossed = (lines.taken[line - 1] | lines.taken[line + 1]) & !taken;
            let central = centre
                .map_or(0, |(at, place)| u32::from(line == usize::from(at) + 1) << (place + 1));
            let anchors = (crossed | taken << 1 | taken >> 1 | central) & squares;
            if anchors == 0 {
                continue;
            }
            let index = line - 1 + if direction == Direction::Down { self.lines_across } else { 0 };
            let (ours, holes) = (&mut self.lines[index], &mut self.all[self.len..][..=N]);
            (ours.taken, ours.crossed) = (taken, crossed);

            // Every square is written as a hole, and the next one replaces those that are none.
            let (mut last, mut hole_at) = (0, [0_u8; WIDTH]);
            holes[0] = Hole { sums: Sums::of_hole(0), reach: u8::MAX, ..Hole::default() };
            for (place, its_hole) in (1..).zip(&mut hole_at[1..=usize::from(len).min(N)]) {
                let square = direction.square(line as u8 - 1, place as u8 - 1);
                let hole = &mut holes[last + 1];
                *hole = holding.plain[rules.layout().premium_on(square).number()];
                hole.cell = (index * WIDTH + place) as u16;
                hole.reach = (anchors >> place | 1 << 31).trailing_zeros() as u8 + 1;
                last += (!taken >> place & 1) as usize;
                *its_hole = last as u8;
            }
            for place in places(taken) {
                let (hole, kind) =
                    (&mut holes[usize::from(hole_at[place])], lines.kinds[line][place]);
                hole.sums.add_tile(kind, lines.points[line][place]);
                ours.fits[place] = only(kind);
            }
            for place in places(crossed) {
                let hole = &mut holes[usize::from(hole_at[place])];
                let (fit, points) =
                    self.cross_checks.at(tables, crossing, (place, line), holding.playable);
                (hole.fit, hole.cross_factor, ours.fits[place]) = (fit, hole.word_factor, fit);
                let [letter, word] = [hole.letter_factor, hole.word_factor].map(i32::from);
                let dearest = holding.dearest(fit);
                hole.sums.cross(points * word, dearest * (letter - 1), dearest * letter * word);
            }
            self.len += last + 1;
        }
    }

    #[inline]
    pub(super) fn all(&self) -> &[Hole] {
        &self.all[..self.len]
    }

    #[inline]
    pub(super) fn is_down(&self, hole: &Hole) -> bool {
        usize::from(hole.cell) / WIDTH >= self.lines_across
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

/// The places whose bits are set.
#[inline]
pub(super) fn places(bits: u32) -> impl Iterator<Item = usize> {
    tile::each(bits.into()).map(|place| usize::from(place) % WIDTH)
}
