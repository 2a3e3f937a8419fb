//! The fast generator. For each span it looks up the words that the span's tiles make with each
//! subset of the rack, and tests those against the span's squares.

use std::vec::Vec;

use super::{
    frame,
    holes::Holes,
    queue::Queue,
    ranking::Ranking,
    runs::Runs,
    spans::{self, Span},
    subsets::Subsets,
    tables::Tables,
    words::{MAX_BLANKS, Words},
};
use crate::{
    Lexicon,
    batch::Worker,
    crossword::{Move, Position, Tile},
};

/// How many lists of words are kept for other spans. A board has about a hundred.
const SHARED: usize = 512;

/// One thread's working memory.
#[derive(Default)]
pub(super) struct Generator {
    pub holes: Holes,
    pub runs: Runs,
    pub subsets: Subsets,
    pub words: Words,
    pub ranking: Ranking,
    pub queue: Queue,
    pub spans: Vec<Span>,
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
        self.runs.start(&self.holes, rack);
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
        let Self { holes, runs, subsets, words, spans, .. } = self;
        // Spans with the same tiles and as many holes have the same words. This is where they are.
        let (mut shared, mut found) = ([(0, 0, 0); SHARED], Vec::with_capacity(1 << 12));
        for span in spans::spans(holes, position.rack().len(), &subsets.completions, spans) {
            if span.sums.lone() == 0 && !runs.allow(&tables.trigrams, holes, span) {
                continue;
            }
            let len = span.sums.holes();
            let wanted = span.sums.key.wrapping_add(len as u64);
            let (known, start, end) = &mut shared[wanted as usize % SHARED];
            if *known != wanted {
                (*known, *start) = (wanted, found.len() as u32);
                words.find((tables, span), subsets.of_len(len), |_| true, &mut found);
                *end = found.len() as u32;
            }
            let found = &found[*start as usize..*end as usize];
            frame::each_play(holes, span, found, |play, _| plays.push(play));
        }
    }
}
