//! The fast generator. For each span it looks up the words that the span's tiles make with each
//! subset of the rack, and tests those against the span's squares.

use std::vec::Vec;

use super::{
    frame,
    groups::Groups,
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
    crossword::{Move, Position, Tile},
    host::batch::Worker,
};

/// How many stages a search for [`Words`] has.
const STAGES: usize = 3;

/// One thread's working memory.
#[derive(Default)]
pub(crate) struct Generator {
    pub holes: Holes,
    pub runs: Runs,
    pub subsets: Subsets,
    pub words: [Words; STAGES],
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
    pub(crate) fn plays<const N: usize>(
        &mut self,
        position: &Position<Lexicon, N>,
        plays: &mut Vec<Move>,
    ) {
        let Some(tables) = self.survey(position) else {
            return position.each_play(|play| plays.push(play));
        };
        self.subsets.sort();
        let Self { holes, runs, subsets, words, spans, .. } = self;
        let spans = spans::spans(holes, position.rack().len(), &subsets.completions, spans);

        let allowed =
            |span: &&Span| span.sums.lone() != 0 || runs.allow(&tables.trigrams, holes, span);
        let groups = Groups::of(spans.iter().filter(allowed));
        let mut found = Vec::with_capacity(1 << 10);
        for step in 0..groups.len() + STAGES - 1 {
            let at_stage = |stage| step.checked_sub(stage).filter(|&group| group < groups.len());
            if let Some(group) = at_stage(0) {
                let span = groups.first(group);
                words[group % STAGES]
                    .ask(tables, span, subsets.of_len(span.sums.holes()), |_| true);
            }
            if let Some(group) = at_stage(1) {
                words[group % STAGES].fill(tables, groups.first(group));
            }
            if let Some(group) = at_stage(2) {
                found.clear();
                words[group % STAGES].collect(tables, groups.first(group), &mut found);
                for span in groups.spans(group).take_while(|_| !found.is_empty()) {
                    frame::each_play(holes, span, &found, |play, _| plays.push(play));
                }
            }
        }
    }
}
