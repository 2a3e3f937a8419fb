//! A board's lines as any rack meets them, for judging how open it is.

use super::{
    bits::{WIDTH, places},
    cross_checks::TilesByLine,
    state::Generator,
    tables::Tables,
};
use crate::crossword::{
    Rules,
    board::Board,
    tile::{Kind, Kinds},
};

/// A row or a column.
pub(crate) struct Outline<'a> {
    pub line: usize,
    /// The places that hold a tile, and each one's kind and points.
    pub taken: u32,
    pub kinds: &'a [Kind; WIDTH],
    pub points: &'a [u8; WIDTH],
    /// The empty places that have a cross-word, and what fits each with that word's points.
    pub crossed: u32,
    pub hooks: &'a [(Kinds, i32); WIDTH],
}

impl Generator {
    /// Gives `each` every line that holds a tile or lies beside one.
    #[inline(always)]
    pub(crate) fn each_outline<const N: usize>(
        &mut self,
        (rules, tables): (&Rules<N>, &Tables),
        board: &Board<N>,
        mut each: impl FnMut(&Outline<'_>),
    ) {
        let (survey, layout, mut hooks) = (&mut self.survey, rules.layout(), [(0, 0); WIDTH]);
        survey.start(rules);
        let [rows, cols] = &TilesByLine::of(board, layout.rows(), &survey.points);
        for (along, crossing, count) in [(rows, cols, layout.rows()), (cols, rows, layout.cols())] {
            for line in (1..=count).filter(|&line| along.touching(line) != 0) {
                let taken = along.taken[line];
                let crossed = (along.taken[line - 1] | along.taken[line + 1]) & !taken;
                for place in places(crossed) {
                    hooks[place] =
                        survey.cross_checks.at(tables, crossing, (place, line), tables.letters);
                }
                let (kinds, points) = (&along.kinds[line], &along.points[line]);
                each(&Outline { line, taken, kinds, points, crossed, hooks: &hooks });
            }
        }
    }
}
