//! A board as the fast generator sees it: the empty squares of each line, in order.
//!
//! A *span* is some holes in a row, to be filled, with the tiles before, between and after them.

use std::{vec, vec::Vec};

use super::{
    cross_checks::{CrossChecks, Lines, WIDTH},
    tables::{Tables, key},
};
use crate::crossword::{
    Direction, MAX_RACK, Rack, Rules, Square,
    board::Board,
    tile::{KINDS, Kinds, only},
};

/// What each tile that a span holds adds to its `held`, beside its kind. The sum tells a lone tile.
const HELD: u16 = KINDS as u16;

/// The places of the sums that a span keeps over its holes: the points of the tiles that it holds,
/// those of its cross-words' other tiles, and the most that letter premiums and cross-words can add.
const THROUGH: usize = 0;
const CROSSING: usize = 1;
const ON_LETTERS: usize = 2;
const ON_CROSSES: usize = 3;

/// An empty square, and the tiles that follow it. Each line starts with one that nothing fits.
#[derive(Clone, Copy, Default)]
pub(super) struct Hole {
    sums: [i32; 4],
    /// The playable kinds that its cross-word allows.
    fit: Kinds,
    after_key: u64,
    after_held: u16,
    /// Its index in [`Holes::fits`].
    pub cell: u16,
    after_len: u8,
    pub letter_factor: u8,
    word_factor: u8,
    /// The word factor if it has a cross-word, and else 0.
    pub cross_factor: u8,
    /// How many holes from this one on it takes to touch the board.
    reach: u8,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    sums: [i32; 4],
    /// The key of the tiles that it holds already.
    pub key: u64,
    pub word_factor: i32,
    held: u16,
    first: u16,
    pub holes: u8,
    pub len: u8,
    /// For the search of the best moves: the next span to try, and the most that this can be worth.
    pub next: u16,
    pub bound: i32,
}

impl Span {
    /// The kind of the one tile that it holds, or the kind 0 if it holds none. Empty if it holds more.
    #[inline]
    pub(super) fn lone(&self) -> Kinds {
        Kinds::from(self.held < 2 * HELD) << (self.held % HELD)
    }

    /// The most that letter premiums and cross-words can add to the plain points of its new tiles.
    #[inline]
    pub(super) fn extra(&self) -> i32 {
        self.sums[ON_LETTERS] * self.word_factor + self.sums[ON_CROSSES]
    }
}

pub(super) struct Holes {
    all: Vec<Hole>,
    len: usize,
    /// For each line and place, the kinds that may be there. Lines across come first.
    pub fits: Vec<[Kinds; WIDTH]>,
    /// For each line, the places that hold a tile and those that have a cross-word, as bits.
    marks: Vec<[u32; 2]>,
    lines_across: usize,
    /// For each number of tiles, the bonus.
    bonuses: [i32; MAX_RACK + 1],
    /// The points of each kind.
    pub points: [i32; KINDS],
    cross_checks: CrossChecks,
}

impl Default for Holes {
    fn default() -> Self {
        let (fits, marks, cross_checks) = Default::default();
        Self {
            all: vec![],
            len: 0,
            fits,
            marks,
            lines_across: 0,
            bonuses: [0; MAX_RACK + 1],
            points: [0; KINDS],
            cross_checks,
        }
    }
}

/// What a rack can put in a hole.
struct Holding {
    playable: Kinds,
    /// Each tile's kind and points, and then zeros.
    tiles: [(Kinds, u8); MAX_RACK],
}

impl Holding {
    #[inline]
    fn dearest(&self, fit: Kinds) -> i32 {
        self.tiles
            .iter()
            .fold(0, |most, &(kind, points)| most.max(points * u8::from(kind & fit != 0)))
            .into()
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
        let mut holding = Holding { playable: 0, tiles: [(0, 0); MAX_RACK] };
        for (held, kind) in holding.tiles.iter_mut().zip(rack.tiles().map(|tile| tile.kind())) {
            *held = (only(kind), self.points[usize::from(kind)] as u8);
            holding.playable |= if kind == 0 { tables.letters } else { only(kind) };
        }
        let (layout, [rows, cols]) =
            (rules.layout(), &Lines::of(board, rules.layout().rows(), &self.points));
        (self.len, self.lines_across) = (0, layout.rows());
        self.bonuses = core::array::from_fn(|tiles| rules.bonus_for(tiles));
        self.fits.resize(layout.rows() + layout.cols(), [0; WIDTH]);
        self.marks.resize(self.fits.len(), [0; 2]);
        self.all.resize(self.fits.len() * (N + 1) + MAX_RACK + 1, Hole::default());
        let centre = Some(layout.centre()).filter(|_| board.len() == 0);
        self.add_lines(
            tables,
            rules,
            &holding,
            Direction::Across,
            [rows, cols],
            centre.map(|at| (at.row, at.col)),
        );
        if board.len() > 0 || !layout.is_symmetric() {
            self.add_lines(
                tables,
                rules,
                &holding,
                Direction::Down,
                [cols, rows],
                centre.map(|at| (at.col, at.row)),
            );
        }
        self.all[self.len] = Hole::default();
    }

    #[inline(always)]
    fn add_lines<const N: usize>(
        &mut self,
        tables: &Tables,
        rules: &Rules<N>,
        holding: &Holding,
        direction: Direction,
        [lines, crossing]: [&Lines; 2],
        centre: Option<(u8, u8)>,
    ) {
        let (count, len) = rules.layout().lines(direction);
        let (plain, dearest) =
            (Hole { fit: holding.playable, ..Hole::default() }, holding.dearest(holding.playable));
        for line in 1..=usize::from(count) {
            let taken = lines.taken[line];
            let crossed = (lines.taken[line - 1] | lines.taken[line + 1]) & !taken;
            let central = centre
                .map_or(0, |(at, place)| u32::from(line == usize::from(at) + 1) << (place + 1));
            let anchors = (crossed | taken << 1 | taken >> 1 | central) & !(!1 << len);
            if anchors == 0 {
                continue;
            }
            let index = line - 1 + if direction == Direction::Down { self.lines_across } else { 0 };
            let (fits, holes) = (&mut self.fits[index], &mut self.all[self.len..][..=N]);
            self.marks[index] = [taken, crossed];

            // Every square is written as a hole, and the next one replaces those that are none.
            let (mut last, mut hole_at) = (0, [0_u8; WIDTH]);
            holes[0] = Hole { reach: u8::MAX, ..Hole::default() };
            for place in (1..=len).take(N) {
                let premium =
                    rules.layout().premium_on(direction.square(line as u8 - 1, place - 1));
                holes[last + 1] = Hole {
                    sums: [0, 0, dearest * (premium.letter() - 1), 0],
                    cell: (index * WIDTH) as u16 + u16::from(place),
                    letter_factor: premium.letter() as u8,
                    word_factor: premium.word() as u8,
                    reach: (anchors >> place | 1 << 31).trailing_zeros() as u8 + 1,
                    ..plain
                };
                last += (!taken >> place & 1) as usize;
                (hole_at[usize::from(place) % WIDTH], fits[usize::from(place) % WIDTH]) =
                    (last as u8, Kinds::MAX);
            }
            for place in places(taken) {
                let (hole, kind) =
                    (&mut holes[usize::from(hole_at[place])], lines.kinds[line][place]);
                (hole.after_key, fits[place]) =
                    (hole.after_key.wrapping_add(key(kind)), only(kind));
                hole.after_held += HELD + u16::from(kind);
                hole.sums[THROUGH] += i32::from(lines.points[line][place]);
                hole.after_len += 1;
            }
            for place in places(crossed) {
                let (hole, (fit, points)) = (
                    &mut holes[usize::from(hole_at[place])],
                    self.cross_checks.at(tables, crossing, place, line),
                );
                (hole.fit, hole.cross_factor, fits[place]) =
                    (fit & holding.playable, hole.word_factor, fit);
                let (dearest, [letter, word]) =
                    (holding.dearest(fit), [hole.letter_factor, hole.word_factor].map(i32::from));
                hole.sums = [
                    hole.sums[THROUGH],
                    points * word,
                    dearest * (letter - 1),
                    dearest * letter * word,
                ];
            }
            self.len += last + 1;
        }
    }

    /// Every span of at most `tiles` holes that touches the board and may hold a word.
    #[inline(always)]
    pub(super) fn spans<'a>(
        &self,
        tiles: usize,
        completions: &[Kinds; MAX_RACK + 1],
        room: &'a mut Vec<Span>,
    ) -> &'a mut [Span] {
        if room.len() <= self.len * tiles {
            room.resize(self.len * tiles + 1, Span::default());
        }
        let (spans, mut count) = (room.as_mut_slice(), 0);
        for (first, pair) in self.all[..self.len].windows(2).enumerate() {
            let (before, opening) = (&pair[0], &pair[1]);
            if usize::from(opening.reach) > tiles {
                continue;
            }
            // One tile that makes a word across is a play across.
            let is_down = usize::from(opening.cell) / WIDTH >= self.lines_across;
            let is_no_play =
                (before.after_len + opening.after_len == 0) | is_down & (opening.cross_factor > 0);
            let fewest = opening.reach.max(1 + u8::from(is_no_play));
            let mut span = Span {
                sums: [before.sums[THROUGH], 0, 0, 0],
                key: before.after_key,
                word_factor: 1,
                held: before.after_held,
                first: first as u16 + 1,
                len: before.after_len,
                ..Span::default()
            };
            let holes = self.all[first + 1..][..tiles].iter().zip(&completions[1..]);
            for (hole, completions) in holes.take_while(|(hole, _)| hole.fit != 0) {
                span.sums = core::array::from_fn(|at| span.sums[at] + hole.sums[at]);
                span.key = span.key.wrapping_add(hole.after_key);
                span.word_factor *= i32::from(hole.word_factor);
                span.held += hole.after_held;
                (span.holes, span.len) = (span.holes + 1, span.len + 1 + hole.after_len);
                spans[count] = span;
                let may_be_word =
                    (span.held >= 2 * HELD) | (completions >> (span.held % HELD) & 1 == 1);
                count += usize::from((span.holes >= fewest) & may_be_word);
            }
        }
        &mut spans[..count]
    }

    #[inline]
    pub(super) fn of(&self, span: &Span) -> &[Hole] {
        &self.all[span.first.into()..][..span.holes.into()]
    }

    /// What a span scores for the tiles that it holds, for its cross-words' other tiles, and as a bingo.
    #[inline]
    pub(super) fn points(&self, span: &Span) -> i32 {
        span.sums[THROUGH] * span.word_factor
            + span.sums[CROSSING]
            + self.bonuses[usize::from(span.holes)]
    }

    /// The index in `fits` of a span's first square.
    #[inline]
    pub(super) fn start(&self, span: &Span) -> usize {
        let first = usize::from(span.first);
        usize::from(self.all[first].cell) - usize::from(self.all[first - 1].after_len)
    }

    /// The first of a span's squares that hold a tile, and the last that have a cross-word. Where it
    /// has only one sort, they are the first and the last of those.
    #[inline]
    pub(super) fn tight_squares(&self, span: &Span) -> [usize; 2] {
        let start = self.start(span);
        let within = |bits: u32| bits >> (start % WIDTH) & !(!0 << span.len);
        let [taken, crossed] = self.marks[start / WIDTH].map(within);
        let first = if taken != 0 { taken } else { crossed };
        let second = if crossed != 0 { crossed } else { taken };
        [first.trailing_zeros() as usize % WIDTH, (second | 1).ilog2() as usize]
    }

    /// The kinds that fit one of a span's holes: one with a cross-word, if there is any.
    #[inline]
    pub(super) fn tightest(&self, span: &Span) -> Kinds {
        self.of(span).iter().fold(Kinds::MAX, |tightest, hole| tightest.min(hole.fit))
    }

    /// How many more times than the word's factor a span's holes count their tiles, in all.
    #[inline]
    pub(super) fn spare_factors(&self, span: &Span) -> i32 {
        let factor = |hole: &Hole| {
            i32::from(hole.letter_factor) * (span.word_factor + i32::from(hole.cross_factor))
        };
        self.of(span).iter().map(|hole| factor(hole) - span.word_factor).sum()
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

#[inline]
fn places(bits: u32) -> impl Iterator<Item = usize> {
    crate::crossword::tile::each(bits.into()).map(|place| usize::from(place) % WIDTH)
}
