//! What the network is told of a standard game, just after a move. Of two players, the mover is first.

use core::array::from_fn;

use super::{
    family::{Family, grade},
    footholds::{self, Premiums, SIDE, Supply, VOWELS},
    logistic::luck_left,
};
use crate::{
    Lexicon, TileSet,
    crossword::{
        Equity, Layout, LeaveValues, Leaves, Position, Rack, Rules,
        table::Table,
        tile::{Counts, only},
    },
    host::crossword::generator::{state::Generator, tables::Tables},
};

/// Each size of the bag up to this is a stage of its own, since it decides who plays last.
const COUNTED_BAG: usize = 20;
pub(super) const STAGES: usize = 30;
/// What tiles are worth changes at these sizes of the bag.
const PHASE_STEPS: [usize; 4] = [1, 8, 18, 40];
const PHASES: usize = PHASE_STEPS.len() + 1;
/// The network counts a leave's worth, and what a player will gain, in so many points.
pub(super) const UNIT: f32 = 20.0;

pub(super) const STAGE: Family<1> = Family::new(footholds::FACTS, [STAGES]);
/// A player kept the first, second or third tile of a kind.
const KEPT: Family<4> = Family::new(STAGE.end(), [PHASES, 2, 27, 3]);
/// A player kept so many vowels and consonants.
const BALANCE: Family<4> = Family::new(KEPT.end(), [PHASES, 2, 7, 7]);
/// A player's leave is worth so much.
const WORTH: Family<3> = Family::new(BALANCE.end(), [PHASES, 2, 14]);
/// So many of a kind are left: in the bag, or just drawn.
const LEFT: Family<3> = Family::new(WORTH.end(), [PHASES, 27, 9]);
/// The share of vowels among those.
const VOWELS_LEFT: Family<2> = Family::new(LEFT.end(), [PHASES, 14]);
pub(super) const FACTS: usize = VOWELS_LEFT.end();

pub(super) struct Facts {
    /// The numbers of those that are true. One may come several times.
    pub true_ones: Vec<u16>,
    pub stage: usize,
    /// What each player's leave is worth, in [`UNIT`]s.
    pub worth: [f32; 2],
    /// By [`luck_left`].
    pub luck: f32,
}

pub(super) struct Reader<'a, const N: usize> {
    rules: &'a Rules<N>,
    tables: &'a Tables,
    leaves: &'a Leaves,
    premiums: [Premiums; SIDE],
}

impl<'a, const N: usize> Reader<'a, N> {
    /// A reader for the games that follow a position, if they are such as the network has seen.
    pub(super) fn new(position: &'a Position<Lexicon, N>, leaves: &'a Leaves) -> Option<Self> {
        let rules = &position.rules;
        let is_standard = *rules.tiles() == TileSet::ENGLISH
            && Layout::named("standard").is_ok_and(|standard| standard == *rules.layout())
            && (position.table.players, rules.rack_size(), rules.bingo()) == (2, 7, 50);
        let is_known = is_standard && position.bag_len() > 0;
        let tables = Tables::ready(&position.words, rules.tiles()).filter(|_| is_known)?;
        let premiums = from_fn(|line| Premiums::of(rules.layout(), line + 1));
        Some(Self { rules, tables, leaves, premiums })
    }

    /// The facts of a `table`, where each seat `kept` these tiles at its last turn.
    pub(super) fn read(
        &self,
        generator: &mut Generator,
        table: &Table<N>,
        mut kept: [Rack; 2],
    ) -> Facts {
        kept.rotate_left(table.turn.into());
        let bag = table.bag_len(self.rules);
        let stage =
            if bag <= COUNTED_BAG { bag } else { COUNTED_BAG + (bag - COUNTED_BAG).div_ceil(8) };
        let (phase, mut facts) = (grade(bag, PHASE_STEPS), Vec::with_capacity(400));
        facts.push(STAGE.of([stage]));
        let mut left = Counts::of_set(self.rules.tiles());
        left.take_all(table.board.cells.as_flattened());

        let (mut held, mut worth) = ([0; 2], [0.0; 2]);
        for (player, leave) in kept.into_iter().enumerate() {
            let (mut copies, mut vowels, mut consonants) = ([0; 27], 0, 0);
            for tile in leave.tiles() {
                let kind = usize::from(tile.kind());
                facts.push(KEPT.of([phase, player, kind, copies[kind].into()]));
                copies[kind] += 1_u8;
                left.take(tile);
                held[player] |= only(tile.kind());
                vowels += usize::from(VOWELS & only(tile.kind()) != 0);
                consonants += usize::from((VOWELS | only(0)) & only(tile.kind()) == 0);
            }
            // A passed rack has no leave value.
            let value = if leave.len() < 7 { self.leaves.value(leave).0 } else { 0 };
            let points = (value as f32 / Equity::POINT as f32).clamp(-60.0, 60.0);
            worth[player] = points / UNIT;
            facts.push(BALANCE.of([phase, player, vowels, consonants]));
            facts.push(WORTH.of([phase, player, (points / 5.0 + 4.0) as usize]));
        }

        let mut vowels = 0;
        for (kind, &count) in left.0[..27].iter().enumerate().filter(|it| *it.1 > 0) {
            facts.push(LEFT.of([phase, kind, count.into()]));
            vowels += usize::from(count) * usize::from(VOWELS & only(kind as u8) != 0);
        }
        facts.push(VOWELS_LEFT.of([phase, (28 * vowels / left.len().max(1)).saturating_sub(4)]));

        let supply = Supply::new(held, &left);
        generator.each_outline((self.rules, self.tables), &table.board, |line| {
            footholds::read(line, &self.premiums[line.line - 1], &supply, &mut facts)
        });
        let luck = luck_left(self.rules.tiles().total() - table.board.len());
        Facts { true_ones: facts, stage, worth, luck }
    }
}
