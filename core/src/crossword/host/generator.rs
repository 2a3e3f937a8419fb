//! The fast generator. For each span it looks up the words that the span's tiles make with each
//! subset of the rack, and tests those against the span's squares.

use std::vec::Vec;

use super::{
    best::Ranking,
    holes::{Holes, Span},
    subsets::{Subset, Subsets},
    tables::{Letters, Shelf, Tables, key},
};
use crate::{
    Lexicon,
    batch::Worker,
    crossword::{
        Equity, MAX_RACK, Move, Position, Tile,
        moves::Tiles,
        tile::{self, Kind, Kinds},
    },
};

/// With more blanks than this, trying every letter for each is slower than the plain search.
const MAX_BLANKS: usize = 3;

/// What each blank stands for, ascending, and then zeros.
pub(super) type Blanks = [Kind; MAX_BLANKS];

/// Spans with the same tiles and as many holes have the same words. This many are remembered.
const REMEMBERED: usize = 1024;

/// One thread's working memory.
#[derive(Default)]
pub(super) struct Generator {
    pub holes: Holes,
    pub subsets: Subsets,
    pub ranking: Ranking,
    words: Vec<(Letters, Blanks)>,
    /// A span's key plus its number of holes, and where its `words` are.
    known: Vec<(u64, u32, u32)>,
    likely: Vec<u32>,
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
        self.holes.survey(tables, rules, &position.table.board, rack);
        self.subsets.count(rack, &self.holes.points);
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
        let Self { holes, subsets, words, known, likely, .. } = self;
        words.clear();
        known.clear();
        known.resize(REMEMBERED, (0, 0, 0));
        holes.each_span(&position.rules, position.rack().len(), |span| {
            let name = span.key.wrapping_add(span.holes.into());
            let known = &mut known[name as usize % REMEMBERED];
            if known.0 != name {
                let (start, shelf) = (words.len(), tables.shelf(span.len.into()));
                let subsets = subsets.of_len(span.holes.into());
                let is_likely = |subset: &Subset| {
                    (subset.blanks > 0) | shelf.may_have(span.key.wrapping_add(subset.key))
                };
                for &at in select(subsets, likely, is_likely) {
                    let add = |letters: &Letters, blanks| words.push((*letters, blanks));
                    each_word(shelf, tables.letters, span.key, &subsets[at as usize], add);
                }
                *known = (name, start as u32, words.len() as u32);
            }
            let words = &words[known.1 as usize..known.2 as usize];
            if words.is_empty() {
                return;
            }
            let frame = Frame::new(holes, &span);
            for &at in select(words, likely, |(letters, _)| frame.may_fit(letters)) {
                let (letters, blanks) = &words[at as usize];
                frame.each_play(letters, *blanks, |play| plays.push(play));
            }
        });
    }
}

/// The indices of the `items` that pass a test, which is so even that a branch on it would be slow.
#[inline(always)]
pub(super) fn select<'a, T>(
    items: &[T],
    room: &'a mut Vec<u32>,
    passes: impl Fn(&T) -> bool,
) -> &'a [u32] {
    if room.len() < items.len() {
        room.resize(items.len(), 0);
    }
    let (room, mut len) = (room.as_mut_slice(), 0);
    for (item, at) in items.iter().zip(0..) {
        room[len] = at;
        len += usize::from(passes(item));
    }
    &room[..len]
}

/// The words of the tiles with the key `through` and those of `subset`, whose blanks are any `letters`.
#[inline(always)]
pub(super) fn each_word(
    shelf: &Shelf,
    letters: Kinds,
    through: u64,
    subset: &Subset,
    mut each: impl FnMut(&Letters, Blanks),
) {
    let sum = through.wrapping_add(subset.key);
    let from = |kind: Kind| letters >> kind << kind;
    let mut with_last = |sum: u64, kinds: Kinds, mut blanks: Blanks| {
        for kind in tile::each(shelf.completions(sum) & kinds) {
            blanks[usize::from(subset.blanks - 1) % MAX_BLANKS] = kind;
            let sum = sum.wrapping_add(key(kind));
            if shelf.may_have(sum) {
                shelf.each_word(sum, |word| each(word, blanks));
            }
        }
    };
    match subset.blanks {
        0 => shelf.each_word(sum, |word| each(word, [0; MAX_BLANKS])),
        1 => with_last(sum, letters, [0; MAX_BLANKS]),
        _ => {
            // With two blanks the outer loop runs once, for no letter.
            for outer in tile::each(if subset.blanks == 2 { 1 } else { letters }) {
                for inner in tile::each(from(outer)) {
                    let blanks = if outer == 0 { [inner, 0, 0] } else { [outer, inner, 0] };
                    with_last(
                        sum.wrapping_add(key(outer)).wrapping_add(key(inner)),
                        from(inner),
                        blanks,
                    );
                }
            }
        }
    }
}

/// A span, made ready to have words tested against it and scored.
pub(super) struct Frame<'a> {
    holes: &'a Holes,
    span: &'a Span,
    start: usize,
    fits: &'a [Kinds],
    /// Two of the squares that allow the fewest kinds, by their places in the word.
    tight: [(usize, Kinds); 2],
}

impl<'a> Frame<'a> {
    #[inline(always)]
    pub(super) fn new(holes: &'a Holes, span: &'a Span) -> Self {
        let start = holes.start(span);
        let fits = &holes.fits.as_flattened()[start..][..span.len.into()];
        let tight = holes.tight_squares(span).map(|at| (at, fits[at]));
        Self { holes, span, start, fits, tight }
    }

    /// False only if a hole has no tile of `subset` that fits, or no play of it reaches `equity`.
    #[inline(always)]
    pub(super) fn may_take(&self, subset: &Subset, equity: i32) -> bool {
        let (mut extra, mut fits) = (0, true);
        for hole in self.holes.of(self.span) {
            let factor = i32::from(hole.letter_factor)
                * (self.span.word_factor + i32::from(hole.cross_factor));
            extra += (factor - self.span.word_factor) * i32::from(hole.dearest.min(subset.dearest));
            fits &= hole.fit & subset.kinds != 0;
        }
        let most = self.span.points + extra + self.span.word_factor * subset.points;
        fits & (most * Equity::POINT + subset.kept >= equity)
    }

    #[inline(always)]
    pub(super) fn may_fit(&self, word: &Letters) -> bool {
        let [(a, fit_a), (b, fit_b)] = self.tight;
        fit_a >> (word[a] % 64) & fit_b >> (word[b] % 64) & 1 == 1
    }

    /// The plays of `word`, if it fits: one for each way to place its blanks.
    #[inline(always)]
    pub(super) fn each_play(&self, word: &Letters, blanks: Blanks, mut each: impl FnMut(Move)) {
        if self.fits.iter().zip(word).fold(1, |all, (fit, kind)| all & fit >> (kind % 64)) == 0 {
            return;
        }
        let (holes, mut score) = (self.holes.of(self.span), self.span.points);
        let (mut tiles, mut points) = ([None; MAX_RACK], [0; MAX_RACK]);
        let mut matching = [0_u32; MAX_BLANKS];
        for (at, hole) in holes.iter().enumerate().take(MAX_RACK) {
            let kind = word[usize::from(hole.cell) - self.start];
            let factor = i32::from(hole.letter_factor)
                * (self.span.word_factor + i32::from(hole.cross_factor));
            (tiles[at], points[at]) =
                (Some(Tile::played(kind, false)), self.holes.points[usize::from(kind)] * factor);
            score += points[at];
            matching
                .iter_mut()
                .zip(blanks)
                .for_each(|(places, blank)| *places |= u32::from(blank == kind) << at);
        }
        let (first, direction) = self.holes.place(&holes[0]);
        if blanks[0] == 0 {
            return each(Move::play(first, direction, tiles, score));
        }
        // Blanks for the same letter take their places in order, so that no play comes twice.
        let places = |blank: usize, previous: usize| {
            let is_twin = blank > 0 && blanks[blank] == blanks[blank - 1];
            tile::each((matching[blank] & if is_twin { !1 << previous } else { !0 }).into())
                .map(usize::from)
        };
        let blanked = |(mut tiles, score): (Tiles, i32), blank: usize, at: usize| {
            tiles[at] = Some(Tile::played(blanks[blank], true));
            (tiles, score - points[at])
        };
        let mut give = |(tiles, score)| each(Move::play(first, direction, tiles, score));
        for a in places(0, 0) {
            let one = blanked((tiles, score), 0, a);
            if blanks[1] == 0 {
                give(one);
            }
            for b in places(1, a) {
                let two = blanked(one, 1, b);
                if blanks[2] == 0 {
                    give(two);
                }
                places(2, b).for_each(|c| give(blanked(two, 2, c)));
            }
        }
    }
}
