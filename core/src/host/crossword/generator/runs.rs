//! Ruling out spans by the long runs of tiles that they hold.

use std::vec::Vec;

use super::{
    cross_checks::WIDTH,
    holes::{Holes, Line, places},
    spans::Span,
    trigrams::{Lengths, RUN, Trigrams},
};
use crate::crossword::{
    Rack, Tile,
    tile::{Kind, Kinds, only},
};

#[derive(Default)]
pub(crate) struct Runs {
    /// For each line, the first places of the runs that have been asked about, and their numbers.
    is_known: Vec<u32>,
    numbers: Vec<[u16; WIDTH]>,
    lengths: Vec<Lengths>,
    /// The rack's kinds, or all of them if it has several blanks.
    held: Kinds,
    has_blank: bool,
}

impl Runs {
    pub(super) fn start(&mut self, holes: &Holes, rack: Rack) {
        self.is_known.clear();
        self.is_known.resize(holes.lines.len(), 0);
        self.numbers.resize(holes.lines.len(), [0; WIDTH]);
        self.lengths.clear();
        let blanks = rack.tiles().filter(|&tile| tile == Tile::BLANK).count();
        let lettered = rack.tiles().skip(blanks).fold(0, |kinds, tile| kinds | only(tile.kind()));
        (self.held, self.has_blank) = (if blanks > 1 { Kinds::MAX } else { lettered }, blanks > 0);
    }

    /// False only if the rack has no word for this span.
    #[inline(always)]
    pub(super) fn allow(&mut self, trigrams: &Trigrams, holes: &Holes, span: &Span) -> bool {
        let ((index, start), line) = (span.start(), &holes.lines[span.start().0]);
        let taken = span.within(line.taken);
        let firsts = (1..RUN).fold(taken & !(taken << 1), |firsts, by| firsts & taken >> by);
        places(firsts << start).all(|first| {
            let run = &mut self.numbers[index][first];
            if self.is_known[index] >> first & 1 == 0 {
                self.is_known[index] |= 1 << first;
                *run = self.lengths.len() as u16;
                self.lengths.push(lengths(trigrams, line, first, self.held, self.has_blank));
            }
            self.lengths[usize::from(*run)][start] >> span.sums.len() & 1 == 1
        })
    }
}

fn lengths(
    trigrams: &Trigrams,
    line: &Line,
    first: usize,
    held: Kinds,
    has_blank: bool,
) -> Lengths {
    let (mut kinds, mut at_hand) = ([0; WIDTH], held);
    for place in places(line.taken) {
        kinds[place] = line.fits[place].trailing_zeros() as Kind;
        at_hand |= line.fits[place];
    }
    let run = &kinds[first..][..(line.taken >> first).trailing_ones() as usize];
    trigrams.lengths((run, first), at_hand, has_blank)
}
