//! Facts about the places where a word could join the standard board.
//!
//! A foothold is a run of tiles that a word could pass through, or a hook: an empty square whose
//! cross-word allows some tile. What matters is how easy it is to use, how much room it has along
//! its line, and which premiums lie in that room.

use core::ops::Range;

use super::family::{Family, grade};
use crate::{
    crossword::{
        Layout,
        tile::{Counts, Kinds, only},
    },
    host::crossword::generator::{
        bits::{self, WIDTH, places},
        outline::Outline,
    },
};

pub(super) const SIDE: usize = 15;
/// The numbers of the premiums.
const DOUBLE_LETTER: usize = 1;
const TRIPLE_LETTER: usize = 2;
const DOUBLE_WORD: usize = 4;
const TRIPLE_WORD: usize = 5;
const PREMIUMS: usize = 6;

pub(super) const VOWELS: Kinds = kinds(b"AEIOU");
const EASY_CONSONANTS: Kinds = kinds(b"DLNRST");
/// The tiles with at least 2, 4 and 8 points.
const DEAR: [Kinds; 3] = [kinds(b"BCDFGHJKMPQVWXYZ"), kinds(b"FHJKQVWXYZ"), kinds(b"JQXZ")];

/// A hook's ease is a grade of the percentage of the tiles left that fit it.
const EASE: [usize; 4] = [3, 9, 20, 40];
/// Below this grade few racks can use a hook.
const COMMON: usize = 3;
/// A word can lie along hooks that this percentage of the tiles fit.
const PASSABLE: usize = 35;
/// Footholds are of so many sorts: hooks by their ease, those that few tiles but an S fit, and runs.
const SORTS: usize = 15;

/// A foothold's sort, and its empty squares before and after.
const ROOM: Family<3> = Family::new(0, [SORTS, 8, 8]);
/// Its sort, and the word and letter premiums in its room.
const PRIZES: Family<3> = Family::new(ROOM.end(), [SORTS, 8, 5]);
/// A lone tile's kind, and its room before and after.
const LONE: Family<3> = Family::new(PRIZES.end(), [27, 3, 3]);
/// A hook's premium, its ease, its cross-word's points, and its room.
const HOOK: Family<4> = Family::new(LONE.end(), [PREMIUMS, 5, 4, 3]);
/// Who holds a tile for a hook on a premium, the tile's points, that premium, and the word prize.
const DEAR_FIT: Family<4> = Family::new(HOOK.end(), [3, 4, PREMIUMS, 3]);
/// Which player holds a tile for a rare hook, its ease, its room, and the word prize.
const RARE_FIT: Family<4> = Family::new(DEAR_FIT.end(), [2, COMMON, 3, 3]);
pub(super) const FACTS: usize = RARE_FIT.end();

const fn kinds(letters: &[u8]) -> Kinds {
    match letters {
        [] => 0,
        [first, rest @ ..] => only(*first - b'A' + 1) | kinds(rest),
    }
}

/// A line's premiums. Those of the standard board's rows and columns are the same.
#[derive(Clone, Copy, Default)]
pub(super) struct Premiums {
    by_place: [u8; WIDTH],
    places: [u32; PREMIUMS],
}

impl Premiums {
    pub(super) fn of<const N: usize>(layout: &Layout<N>, line: usize) -> Self {
        let mut premiums = Self::default();
        for (premium, place) in layout.premiums[line - 1][..SIDE].iter().zip(1..) {
            premiums.by_place[place] = premium.0;
            premiums.places[usize::from(premium.0)] |= 1 << place;
        }
        premiums
    }
}

/// The tiles that could go on a hook.
pub(super) struct Supply {
    /// The kinds that the mover kept, that the other player kept, and that are left.
    held: [Kinds; 3],
    /// For each binary digit, the kinds whose count of tiles left has it.
    digits: [u32; 4],
    /// The counts of tiles that reach each step of [`EASE`], and [`PASSABLE`].
    ease: [usize; 4],
    passable: usize,
}

impl Supply {
    pub(super) fn new([mover, other]: [Kinds; 2], left: &Counts) -> Self {
        let with_digit = |digit: u8| -> u32 {
            (0..27).map(|kind| u32::from(left.0[kind] >> digit & 1) << kind).sum()
        };
        let (digits, total) = ([0, 1, 2, 3].map(with_digit), left.len().max(1));
        let count = |percentage: usize| (percentage * total).div_ceil(100);
        let held = [mover, other, digits.iter().fold(0, |any, kinds| any | kinds).into()];
        Self { held, digits, ease: EASE.map(count), passable: count(PASSABLE) }
    }

    /// How many of the tiles left are of these kinds.
    #[inline(always)]
    fn count(&self, kinds: Kinds) -> usize {
        let counts = self.digits.map(|digit| (digit & kinds as u32).count_ones());
        (counts[0] + 2 * counts[1] + 4 * counts[2] + 8 * counts[3]) as usize
    }
}

/// The squares that a word through a foothold could fill, and grades of the premiums there.
struct Room {
    before: usize,
    after: usize,
    word: usize,
    letter: usize,
}

impl Room {
    #[inline(always)]
    fn around(hold: Range<usize>, (free, taken): (u32, u32), premiums: &Premiums) -> Self {
        // A square that lies against another tile cannot be filled without joining it.
        let before = bits::run_below(free & !(taken << 1), hold.start).min(7);
        let after = bits::run_from(free & !(taken >> 1), hold.end).min(7);
        let within = |reach: usize| {
            let (first, end) = (hold.start - before.min(reach), hold.end + after.min(reach));
            bits::below(hold.start) ^ bits::below(first) | bits::below(end) ^ bits::below(hold.end)
        };
        let [beside, near, close, all] = [1, 2, 4, 7].map(within);
        let has = |premium: usize, room: u32| usize::from(premiums.places[premium] & room != 0);
        let words = (premiums.places[DOUBLE_WORD] | premiums.places[TRIPLE_WORD]) & all;
        let has_two_words = words & words.wrapping_sub(1) != 0;
        let doubles = has(DOUBLE_WORD, all) + has(DOUBLE_WORD, close);
        let triples = 3 * has(TRIPLE_WORD, all) + has(TRIPLE_WORD, close) + has(TRIPLE_WORD, near);
        let word =
            doubles.max(triples).max(usize::from(has_two_words) * (6 + has(TRIPLE_WORD, all)));
        let doubles = has(DOUBLE_LETTER, close) + has(DOUBLE_LETTER, beside);
        let letter = doubles.max(3 * has(TRIPLE_LETTER, close) + has(TRIPLE_LETTER, beside));
        Self { before, after, word, letter }
    }

    #[inline(always)]
    fn facts(&self, sort: usize) -> [u16; 2] {
        [ROOM.of([sort, self.before, self.after]), PRIZES.of([sort, self.word, self.letter])]
    }
}

/// Appends the facts of one line.
#[inline]
pub(super) fn read(line: &Outline<'_>, premiums: &Premiums, supply: &Supply, facts: &mut Vec<u16>) {
    let (mut free, mut hooks) = (bits::below(SIDE) << 1 & !line.taken & !line.crossed, 0);
    let mut fitting = [0; WIDTH];
    for place in places(line.crossed) {
        let fit = line.hooks[place].0;
        fitting[place] = supply.count(fit) as u8;
        hooks |= u32::from(fit != 0) << place;
        free |= u32::from(usize::from(fitting[place]) >= supply.passable) << place;
    }

    // A hook that lies against a tile of its line must make two words, and is seldom of use.
    for place in places(hooks & !(line.taken << 1 | line.taken >> 1)) {
        let ((fit, points), premium) = (line.hooks[place], premiums.by_place[place].into());
        let room = Room::around(place..place + 1, (free, line.taken), premiums);
        let (ease, width) = (grade(fitting[place].into(), supply.ease), room.before + room.after);
        let needs_an_s = ease < COMMON && fit & kinds(b"S") != 0;
        facts.extend(room.facts(if needs_an_s { 5 + ease / 2 } else { ease }));
        let points = grade(points as usize, [3, 6, 11]);
        facts.push(HOOK.of([premium, ease, points, grade(width, [1, 4])]));
        let prize = grade(room.word, [1, 3]);
        for (who, held) in supply.held.into_iter().enumerate() {
            if premium > 0 && fit & held != 0 {
                let points = DEAR.iter().filter(|&&dear| dear & fit & held != 0).count();
                facts.push(DEAR_FIT.of([who, points, premium, prize]));
            }
            if who < 2 && ease < COMMON && (fit | only(0)) & held != 0 {
                facts.push(RARE_FIT.of([who, ease, grade(width, [3, 6]), prize]));
            }
        }
    }

    for first in places(line.taken & !(line.taken << 1)) {
        let (len, kind) = (bits::run_from(line.taken, first), line.kinds[first]);
        let room = Room::around(first..first + len, (free, line.taken), premiums);
        if room.before + room.after == 0 {
            continue;
        } else if len > 1 {
            facts.extend(room.facts(11 + grade(len, [3, 4, 6])));
            continue;
        }
        let is = |kinds: Kinds| usize::from(kinds & only(kind) != 0);
        let is_dear = usize::from(line.points[first] >= 5);
        facts.extend(room.facts(9 + is_dear - 2 * is(VOWELS) - is(EASY_CONSONANTS)));
        facts.push(LONE.of([kind.into(), grade(room.before, [2, 6]), grade(room.after, [2, 6])]));
    }
}
