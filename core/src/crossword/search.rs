//! The move generator for any machine: resumable, on a fixed stack, and with no list of results.
//!
//! It is Appel and Jacobson's search, with one change. A packed dictionary is slow to read, so it is
//! walked once for each direction, not once for each anchor: each prefix carries along all the
//! squares at which it could start.

use core::task::Poll;

use super::{
    Direction, MAX_RACK, Move, Position, Square, Tile,
    board::Run,
    moves::Tiles,
    spelling::{self, Codes},
    tile::{self, ANY_LETTER, Counts, Kind, Kinds, only},
};
use crate::{
    WordGraph,
    lexicon::{CodeSet, Edge, NO_LETTER},
};

/// In a square's set of kinds, this says that its one kind is on the board already.
const TAKEN: Kinds = 1;

/// Where a word may start.
#[derive(Clone, Copy)]
struct Start {
    line: u8,
    place: u8,
    /// The fewest squares that reach a tile, or the centre, and lay one.
    shortest: u8,
}

/// What may follow one prefix.
#[derive(Clone, Copy)]
struct Frame {
    /// The kinds that may come from the board, and from the rack.
    offered: [Kinds; 2],
    /// Those of them that start with the letter of `edge`, and are yet to be tried.
    untried: [Kinds; 2],
    /// The prefix's last edge, whose target is moved past each edge that is tried.
    node: Edge,
    edge: Edge,
    letters: CodeSet,
    /// The prefix fits at this many starts, which are the first.
    starts: u16,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Fresh,
    /// The lines before this one have their cross-checks.
    Checking(u8),
    Walking,
    Done,
}

/// A search for every play of a position, which runs in slices. It takes about 4 KB.
///
/// It borrows nothing, so give each call the same position. [`Position::each_play`] runs one to its end.
#[derive(Clone)]
#[must_use = "a search does nothing until it is resumed"]
pub struct Search<const N: usize = 15> {
    stage: Stage,
    direction: Direction,
    start_count: u16,
    /// The prefix. A tile is a blank here only if the rack had no other for it.
    word: Run<N>,
    /// Which of the prefix's tiles come from the rack, as bits.
    laid: u32,
    rack: Counts,
    held: Kinds,
    codes: Codes,
    frames: heapless::Vec<Frame, N>,
    starts: [[Start; N]; N],
    /// For each line and place, the kinds that may be there: the cross-checks.
    fits: [[Kinds; N]; N],
}

impl<const N: usize> Search<N> {
    /// A search that has not begun.
    #[inline(always)]
    pub const fn new() -> Self {
        Self {
            stage: Stage::Fresh,
            direction: Direction::Across,
            start_count: 0,
            word: Run::new(),
            laid: 0,
            rack: Counts::NONE,
            held: 0,
            codes: Codes([[0; 3]; tile::KINDS]),
            frames: heapless::Vec::new(),
            starts: [[Start { line: 0, place: 0, shortest: 0 }; N]; N],
            fits: [[0; N]; N],
        }
    }

    /// Begins again, for any position, without building another search on the stack.
    pub const fn restart(&mut self) {
        self.stage = Stage::Fresh;
    }

    /// Hands plays to `each`, in no useful order, until all have been or `steps` steps are taken.
    ///
    /// A step checks one line, or tries one tile after one prefix.
    pub fn resume<W: WordGraph>(
        &mut self,
        position: &Position<W, N>,
        steps: u32,
        mut each: impl FnMut(Move),
    ) -> Poll<()> {
        for _ in 0..steps {
            match self.stage {
                Stage::Fresh => self.begin(position),
                Stage::Checking(line) => self.check(position, line),
                Stage::Walking => self.step(position, &mut each),
                Stage::Done => break,
            }
        }
        if self.stage == Stage::Done { Poll::Ready(()) } else { Poll::Pending }
    }

    #[inline(never)]
    fn begin<W: WordGraph>(&mut self, position: &Position<W, N>) {
        self.codes = Codes::new(position.rules.tiles(), &position.words);
        self.rack = Counts::of(position.rack().tiles());
        self.held = position.rack().tiles().fold(0, |held, tile| held | only(tile.kind()));
        self.word.clear();
        self.frames.clear();
        (self.direction, self.stage, self.start_count) = (Direction::Across, Stage::Checking(0), 0);
        self.laid = 0;
    }

    fn playable(&self) -> Kinds {
        if self.held & 1 == 1 { ANY_LETTER } else { self.held }
    }

    /// Works out a line's cross-checks and starts, and after the last line begins the walk.
    #[inline(never)]
    fn check<W: WordGraph>(&mut self, position: &Position<W, N>, line: u8) {
        let (board, layout, direction) =
            (&position.table.board, position.rules.layout(), self.direction);
        let (lines, len) = layout.lines(direction);
        if line >= lines {
            let root = Edge { code: NO_LETTER, ends_word: false, target: position.words.root() };
            self.stage = Stage::Walking;
            return self.open(root, self.start_count);
        }
        // Going backwards, how many squares and tiles it takes to touch the board.
        let mut reach: Option<(u8, usize)> = None;
        for place in (0..N as u8).rev() {
            let square = direction.square(line, place);
            let (tile, is_crossed) = (board.get(square), board.joins(square, direction.other()));
            let fit = match tile {
                _ if place >= len => 0,
                Some(tile) => only(tile.kind()) | TAKEN,
                None if is_crossed => self.cross_check(position, square),
                None => self.playable(),
            };
            let is_centre = board.len() == 0 && square == layout.centre();
            let is_anchor = is_crossed || is_centre || board.joins(square, direction);
            reach = match tile {
                _ if fit == 0 => None,
                None if is_anchor => Some((1, 1)),
                _ => {
                    reach.map(|(squares, tiles)| (squares + 1, tiles + usize::from(tile.is_none())))
                }
            };
            if let Some(cell) = self
                .fits
                .get_mut(usize::from(line))
                .and_then(|fits| fits.get_mut(usize::from(place)))
            {
                *cell = fit;
            }
            let next_start = self.starts.as_flattened_mut().get_mut(usize::from(self.start_count));
            if let (Some((squares, tiles)), Some(start)) = (reach, next_start)
                && tiles <= position.rack().len()
                && board.get(square.step(direction, -1)).is_none()
            {
                *start = Start { line, place, shortest: squares.max(2) };
                self.start_count += 1;
            }
        }
        self.stage = Stage::Checking(line + 1);
    }

    /// The playable kinds that make the other direction's word through `square` valid.
    fn cross_check<W: WordGraph>(&self, position: &Position<W, N>, square: Square) -> Kinds {
        let (board, words, tiles) =
            (&position.table.board, &position.words, position.rules.tiles());
        let cross = self.direction.other();
        let mut word = board.word(square, cross, core::iter::once(Tile::BLANK));
        let at = board.beside(square, cross, -1).count();
        let follow = |from: Edge, run: &[Tile]| {
            run.iter().try_fold(from, |edge, tile| self.codes.follow(words, edge, tile.kind(), 0))
        };
        let root = Edge { code: NO_LETTER, ends_word: false, target: words.root() };
        let Some(mut node) = follow(root, word.get(..at).unwrap_or_default()) else { return 0 };
        let (letters, mut fit) = (self.codes.first_letters(self.playable()), 0);
        while let Some(edge) = words.next_edge(&mut node.target, letters) {
            let kinds = self.codes.starting_with(edge.code, tiles.kinds().len());
            for kind in tile::each(kinds & self.playable()) {
                word.get_mut(at).into_iter().for_each(|tile| *tile = Tile::of(kind));
                let rest = word.get(at + 1..).unwrap_or_default();
                let end =
                    self.codes.follow(words, edge, kind, 1).and_then(|edge| follow(edge, rest));
                if end.is_some_and(|edge| edge.ends_word) && is_proper(position, &word) {
                    fit |= only(kind);
                }
            }
        }
        fit
    }

    #[inline]
    fn fit(fits: &[[Kinds; N]; N], start: Start, offset: usize) -> Kinds {
        let line = fits.get(usize::from(start.line));
        line.and_then(|line| line.get(usize::from(start.place) + offset)).copied().unwrap_or(0)
    }

    /// Goes on below the prefix, which ends with `node` and fits at the first `starts`, or else drops
    /// its last tile.
    #[inline]
    fn open(&mut self, node: Edge, starts: u16) {
        let (mut on_board, mut empty) = (0, 0);
        for &start in self.starts.as_flattened().iter().take(starts.into()) {
            let fit = Self::fit(&self.fits, start, self.word.len());
            *(if fit & TAKEN == 0 { &mut empty } else { &mut on_board }) |= fit;
        }
        let offered = [on_board & !TAKEN, empty & self.playable()];
        let letters = self.codes.first_letters(offered[0] | offered[1]);
        let frame = Frame { offered, untried: [0; 2], node, edge: node, letters, starts };
        if offered == [0; 2] || self.frames.push(frame).is_err() {
            self.drop_tile();
        }
    }

    fn drop_tile(&mut self) {
        if let Some(tile) = self.word.pop()
            && self.laid >> self.word.len() & 1 == 1
        {
            self.laid ^= 1 << self.word.len();
            self.rack.add(tile);
            self.held |= only(tile.unplayed().kind());
        }
    }

    fn add_tile(&mut self, kind: Kind, is_laid: bool) {
        let tile = Tile::played(kind, is_laid && self.rack.get(kind) == 0);
        if is_laid {
            self.laid |= 1 << self.word.len();
            self.rack.take(tile);
            let spent = tile.unplayed().kind();
            self.held &= if self.rack.get(spent) == 0 { !only(spent) } else { Kinds::MAX };
        }
        let _ = self.word.push(tile);
    }

    fn step<W: WordGraph>(&mut self, position: &Position<W, N>, each: &mut dyn FnMut(Move)) {
        let Some(frame) = self.frames.last_mut() else { return self.end_direction(position) };
        if frame.untried == [0; 2] {
            let Some(edge) = position.words.next_edge(&mut frame.node.target, frame.letters) else {
                self.frames.pop();
                return self.drop_tile();
            };
            let kinds = self.codes.starting_with(edge.code, position.rules.tiles().kinds().len());
            (frame.edge, frame.untried) = (edge, frame.offered.map(|offered| offered & kinds));
        }
        let is_laid = frame.untried[0] == 0;
        let untried = &mut frame.untried[usize::from(is_laid)];
        let Some(kind) = tile::each(*untried).next() else { return };
        *untried ^= only(kind);
        let Some(edge) = self.codes.follow(&position.words, frame.edge, kind, 1) else { return };

        // The starts that this tile fits move to the front. Their order does not matter to a parent.
        let (wanted, depth) = (only(kind) | if is_laid { 0 } else { TAKEN }, self.word.len());
        let starts =
            self.starts.as_flattened_mut().get_mut(..frame.starts.into()).unwrap_or_default();
        let starts = core::cell::Cell::from_mut(starts).as_slice_of_cells();
        let (mut front, mut kept) = (starts.iter(), 0);
        for start in starts {
            if Self::fit(&self.fits, start.get(), depth) & (wanted | TAKEN) == wanted {
                start.set(front.next().map_or(start.get(), |place| place.replace(start.get())));
                kept += 1;
            }
        }
        self.add_tile(kind, is_laid);
        if edge.ends_word && self.laid != 0 {
            self.report(position, kept, each);
        }
        if edge.target.is_end() { self.drop_tile() } else { self.open(edge, kept) }
    }

    #[inline(never)]
    fn end_direction<W: WordGraph>(&mut self, position: &Position<W, N>) {
        let is_mirrored =
            || position.table.board.len() == 0 && position.rules.layout().is_symmetric();
        let is_done = self.direction == Direction::Down || is_mirrored();
        self.stage = if is_done { Stage::Done } else { Stage::Checking(0) };
        (self.direction, self.start_count) = (Direction::Down, 0);
    }

    /// Hands over the word's plays at the first `starts`.
    #[inline(never)]
    fn report<W: WordGraph>(
        &self,
        position: &Position<W, N>,
        starts: u16,
        each: &mut dyn FnMut(Move),
    ) {
        let (board, direction, len) = (&position.table.board, self.direction, self.word.len());
        let laid = self.word.iter().zip(0..).filter(|(_, at)| self.laid >> at & 1 == 1);
        let offset = laid.clone().next().map_or(0, |(_, at)| at);
        let mut kinds = heapless::Vec::<Kind, MAX_RACK>::new();
        laid.for_each(|(tile, _)| _ = kinds.push(tile.kind()));
        for &start in self.starts.as_flattened().iter().take(starts.into()) {
            if len < start.shortest.into() || Self::fit(&self.fits, start, len) & TAKEN != 0 {
                continue;
            }
            let first = direction.square(start.line, start.place + offset);
            let is_repeat = kinds.len() == 1
                && direction == Direction::Down
                && board.joins(first, Direction::Across);
            if !is_repeat && is_proper(position, &self.word) {
                each_choice(&kinds, position.rack(), [None; MAX_RACK], 0, &mut |tiles| {
                    let play = Move::play(first, direction, tiles, 0);
                    each(play.scoring(board.score(&position.rules, &play)));
                });
            }
        }
    }
}

impl<const N: usize> Default for Search<N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const N: usize> core::fmt::Debug for Search<N> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}

fn is_proper<W, const N: usize>(position: &Position<W, N>, word: &[Tile]) -> bool {
    let tiles = position.rules.tiles();
    !spelling::has_long_tiles(tiles) || spelling::is_proper(tiles, word)
}

/// Each way that `rack` can supply `kinds` from `at` on, with tiles that show them or with blanks.
fn each_choice(
    kinds: &[Kind],
    rack: super::Rack,
    mut tiles: Tiles,
    at: usize,
    each: &mut dyn FnMut(Tiles),
) {
    let Some(&kind) = kinds.get(at) else { return each(tiles) };
    for tile in [Tile::played(kind, false), Tile::played(kind, true)] {
        if let (Ok(left), Some(place)) = (rack.without(core::iter::once(tile)), tiles.get_mut(at)) {
            *place = Some(tile);
            each_choice(kinds, left, tiles, at + 1, each);
        }
    }
}

impl<W: WordGraph, const N: usize> Position<W, N> {
    /// Hands every legal play of tiles to `each`, in no useful order.
    ///
    /// A play of one tile counts once, each way to use a blank apart, and on an empty symmetric board
    /// only plays across. This allocates nothing. On a PC, `Engine` (feature `std`) is faster.
    #[inline(never)] // The search should leave the stack afterwards.
    pub fn each_play(&self, mut each: impl FnMut(Move)) {
        let mut search = Search::new();
        while search.resume(self, u32::MAX, &mut each).is_pending() {}
    }
}
