//! The fast generator. For each span it looks up the words that the span's tiles make with each
//! subset of the rack, and tests those against the span's squares.

use core::ops::Range;
use std::vec::Vec;

use super::{
    frame,
    holes::{Holes, Span},
    ranking::Ranking,
    subsets::Subsets,
    tables::Tables,
    words::{MAX_BLANKS, Words},
};
use crate::{
    Lexicon,
    batch::Worker,
    crossword::{
        MAX_RACK, Move, Position, Tile,
        tile::{KINDS, Kinds},
    },
};

/// One thread's working memory.
#[derive(Default)]
pub(super) struct Generator {
    pub holes: Holes,
    pub subsets: Subsets,
    pub words: Words,
    pub ranking: Ranking,
    pub spans: Vec<Span>,
    pub room: Vec<u32>,
    /// Spans with the same lone tile and as many holes have the same words. This is where they are.
    shared: Vec<[Range<u32>; MAX_RACK + 1]>,
}

impl Worker for Generator {
    fn fresh(&self) -> Self {
        Self::default()
    }
}

impl Generator {
    /// Reads the board and the rack, unless the plain search has to do.
    pub(super) fn survey<'a, const N: usize>(
        &mut self,
        position: &'a Position<Lexicon, N>,
    ) -> Option<&'a Tables> {
        let (rules, rack) = (&position.rules, position.rack());
        let has_few_blanks = rack.tiles().nth(MAX_BLANKS) != Some(Tile::BLANK);
        let tables = Tables::ready(&position.words, rules.tiles()).filter(|_| has_few_blanks)?;
        self.subsets.count(tables, rules.tiles(), rack);
        self.holes.survey(tables, rules, &position.table.board, rack);
        Some(tables)
    }

    /// Appends every play, in an order that depends on whether the tables are built.
    pub(super) fn plays<const N: usize>(
        &mut self,
        position: &Position<Lexicon, N>,
        plays: &mut Vec<Move>,
    ) {
        let Some(tables) = self.survey(position) else {
            return position.each_play(|play| plays.push(play));
        };
        self.subsets.sort();
        let Self { holes, subsets, words, spans, room, shared, .. } = self;
        shared.resize(KINDS, Default::default());
        let mut is_known: [Kinds; MAX_RACK + 1] = [0; MAX_RACK + 1];
        words.found.clear();
        for span in holes.spans(position.rack().len(), &subsets.completions, spans) {
            let (len, lone, end) = (usize::from(span.holes), span.lone(), words.found.len());
            let range = &mut shared[lone.trailing_zeros() as usize % KINDS][len];
            if is_known[len] & lone == 0 {
                let tight = if lone == 0 { holes.tightest(span) } else { Kinds::MAX };
                words.find(tables, span, subsets.of_len(len), |subset| subset.kinds & tight != 0);
                if lone == 0 {
                    frame::each_play(holes, span, &words.found[end..], room, |play, _| {
                        plays.push(play)
                    });
                    words.found.truncate(end);
                    continue;
                }
                is_known[len] |= lone;
                *range = end as u32..words.found.len() as u32;
            }
            let found = &words.found[range.start as usize..range.end as usize];
            frame::each_play(holes, span, found, room, |play, _| plays.push(play));
        }
    }
}
