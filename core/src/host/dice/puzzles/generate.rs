//! Shakes that meet a puzzle maker's conditions. Seeded results depend on every draw made here.

use rand_core::Rng;

use super::{
    conditions::{Judge, Required},
    hide::Hiding,
    matching::{can_show, first_faces, spell, turned},
};
use crate::{
    Boggle, BoggleDie, Conditions, Error, Face, Grid, PathBuilder, Scorer, lexicon::Edges, random,
};

const CANNOT_SPELL: &str = "these dice cannot spell the word to contain";

/// Fresh shakes come first, so that easy conditions get an unbiased one.
const FAIR_SHAKES: usize = 200;
/// Then each of a few shakes is nudged towards the conditions.
const CLIMBS: usize = 16;
const NUDGES: usize = 1500;
/// Tries at laying the required word, for each shake.
const LAYINGS: usize = 500;

/// Dice in their cells, some of which must keep their face.
#[derive(Clone)]
struct Tray {
    side: usize,
    dice: Vec<BoggleDie>,
    fixed: Vec<bool>,
}

impl Scorer {
    /// A grid that `dice` can really show, and that meets the conditions.
    ///
    /// # Errors
    /// [`Error::NotFound`] or [`Error::CannotContain`], which say what could not be met, after
    /// a few seconds of work at most. Also [`Error::Interrupted`], and the errors of
    /// [`compile`](crate::compile) for words to avoid that are no words.
    pub fn generate<const N: usize, R: Rng + ?Sized>(
        &mut self,
        dice: &Boggle<N>,
        conditions: &Conditions,
        rng: &mut R,
    ) -> Result<Grid, Error> {
        self.with_rules_of(dice, |scorer| {
            let Self { engine, stop, .. } = scorer;
            let required = Required::all(&conditions.also_containing, &engine.lexicon)?;
            for word in &required {
                if word.letters.len() < engine.min_length.get() {
                    return Err(
                        word.refuse("the word to contain is too short to count with these dice")
                    );
                }
                if !engine.lexicon.spells_word(word.letters.iter().copied()) {
                    return Err(word.refuse("the word to contain is not in the dictionary"));
                }
            }
            let judge = Judge::new(engine, stop, conditions, &required)?;
            if required.len() <= 1 {
                shake(dice, judge, rng)
            } else {
                hide_several(dice, judge, rng)
            }
        })
    }
}

/// Shakes the dice. A word to contain is laid first, and stays where it is.
fn shake<const N: usize, R: Rng + ?Sized>(
    dice: &Boggle<N>,
    mut judge: Judge<'_>,
    rng: &mut R,
) -> Result<Grid, Error> {
    let word = judge.required.first();
    let letters = word.map_or(&[][..], |word| &word.letters);
    let cannot = word.map_or(Error::NotFound(CANNOT_SPELL), |word| word.refuse(CANNOT_SPELL));
    for attempt in 0..FAIR_SHAKES + CLIMBS {
        let mut tray = Tray::shaken(dice, letters, rng).ok_or(cannot)?;
        let mut shortfall = judge.shortfall(&tray.grid())?;
        for _ in 0..if attempt < FAIR_SHAKES { 0 } else { NUDGES } {
            if shortfall == 0 {
                break;
            }
            let nudged = tray.nudged(rng);
            let left = judge.shortfall(&nudged.grid())?;
            if left <= shortfall {
                (tray, shortfall) = (nudged, left);
            }
        }
        if shortfall == 0 {
            return Ok(tray.grid());
        }
    }
    Err(judge.unmet().unwrap_or(cannot))
}

/// Several words must share cells, so this is `make_grid`'s search, among grids that the dice can show.
fn hide_several<'a, const N: usize, R: Rng + ?Sized>(
    dice: &'a Boggle<N>,
    judge: Judge<'a>,
    rng: &mut R,
) -> Result<Grid, Error> {
    // Short faces leave the most to share.
    let split = |word: &Required| {
        let (mut faces, mut rest) = (Vec::new(), word.letters.as_slice());
        while let Some(&face) = first_faces(dice.dice(), rest).first() {
            faces.push(face);
            rest = &rest[face.letters().count()..];
        }
        let is_spelled = rest.is_empty() && can_show(dice.dice(), &faces);
        if is_spelled { Ok(faces) } else { Err(word.refuse(CANNOT_SPELL)) }
    };
    let words = judge.required.iter().map(split).collect::<Result<Vec<_>, _>>()?;
    let pool = Vec::from_iter(dice.dice().iter().flat_map(|die| *die.faces()));
    let mut shaken = dice.clone();
    shaken.shuffle_and_roll(rng);
    Hiding::new(judge, shaken.grid(), &words, pool, Some(dice.dice()))?.search(rng)
}

impl Tray {
    /// A fair shake, with dice then moved and turned to spell `word`, if they can.
    fn shaken<const N: usize, R: Rng + ?Sized>(
        dice: &Boggle<N>,
        word: &[char],
        rng: &mut R,
    ) -> Option<Self> {
        let mut shaken = dice.clone();
        shaken.shuffle_and_roll(rng);
        let (side, dice) = (shaken.side(), shaken.dice());
        let spelling = (0..LAYINGS).find_map(|_| spell(dice, word, rng))?;
        let cells = winding_path(side, spelling.len(), rng);

        let mut spare = (0..dice.len()).filter(|die| spelling.iter().all(|(used, _)| used != die));
        let mut tray = Self { side, dice: Vec::new(), fixed: Vec::new() };
        for cell in 0..dice.len() {
            let on_path = cells.iter().position(|&other| usize::from(other) == cell);
            tray.dice
                .extend(on_path.map(|at| spelling[at].1).or_else(|| Some(dice[spare.next()?])));
            tray.fixed.push(on_path.is_some());
        }
        Some(tray)
    }

    fn grid(&self) -> Grid {
        Grid::filled(self.side, self.side, self.dice.iter().map(BoggleDie::value))
    }

    /// The tray with one die rolled again or two swapped, and the fixed faces as they were.
    fn nudged<R: Rng + ?Sized>(&self, rng: &mut R) -> Self {
        let mut tray = self.clone();
        let [a, b] = [(); 2].map(|()| random::below(rng, self.dice.len()));
        if random::below(rng, 2) == 0 {
            tray.dice[a].roll(rng);
        } else {
            tray.dice.swap(a, b);
        }
        for cell in [a, b].into_iter().filter(|&cell| self.fixed[cell]) {
            match turned(&tray.dice[cell], self.dice[cell].value()) {
                Some(die) => tray.dice[cell] = die,
                None => return self.clone(),
            }
        }
        tray
    }
}

/// The numbers of `len` touching cells of a square, at random.
fn winding_path<R: Rng + ?Sized>(side: usize, len: usize, rng: &mut R) -> Vec<u8> {
    let open = Grid::filled(side, side, core::iter::repeat_n(Face::QU, side * side));
    for _ in 0..LAYINGS {
        let mut builder = PathBuilder::new(&open);
        while builder.path().len() < len {
            let choices: Vec<_> = builder.next_cells().collect();
            if choices.is_empty()
                || builder.push(choices[random::below(rng, choices.len())]).is_err()
            {
                break;
            }
        }
        if builder.path().len() == len {
            return builder.path().numbers.to_vec();
        }
    }
    // To and fro along the rows, which never runs into itself.
    let snake = |at: usize| {
        if (at / side).is_multiple_of(2) { at } else { at / side * side + side - 1 - at % side }
    };
    (0..len).map(|at| snake(at) as u8).collect()
}
