//! Shakes that meet a puzzle maker's conditions. Seeded results depend on every draw made here.

use std::{string::String, vec, vec::Vec};

use rand_core::Rng;

use super::Scorer;
use crate::{Boggle, BoggleDie, Die, Error, Face, Grid, PathBuilder, WordGraph, random, text};

/// Fresh shakes come first, so that easy conditions get an unbiased one.
const FAIR_SHAKES: usize = 200;
/// Then each of a few shakes is nudged towards the conditions.
const CLIMBS: usize = 16;
const NUDGES: usize = 1500;
/// Tries at laying the required word, for each shake.
const LAYINGS: usize = 500;

/// What [`Scorer::generate`] looks for. Start from `Conditions::default()`, which any shake meets.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conditions {
    /// The fewest words on the grid.
    pub min_words: Option<usize>,
    /// The most words on the grid.
    pub max_words: Option<usize>,
    /// A word that must be among them.
    pub containing: Option<String>,
    /// Whether every cell that is not blocked must lie on the path of some word.
    pub no_dead_cells: bool,
}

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
    /// [`Error::NotFound`] after at most 25,000 grids, or [`Error::Interrupted`].
    pub fn generate<const N: usize, R: Rng + ?Sized>(
        &mut self,
        dice: &Boggle<N>,
        conditions: &Conditions,
        rng: &mut R,
    ) -> Result<Grid, Error> {
        self.with_rules_of(dice, |scorer| {
            scorer.refuse_impossible(conditions)?;
            let word: Vec<char> = conditions
                .containing
                .iter()
                .flat_map(|word| word.chars())
                .map(text::lower)
                .collect();
            for attempt in 0..FAIR_SHAKES + CLIMBS {
                let mut tray = Tray::shaken(dice, &word, rng)?;
                let mut shortfall = scorer.shortfall(&tray.grid(), conditions)?;
                for _ in 0..if attempt < FAIR_SHAKES { 0 } else { NUDGES } {
                    if shortfall == 0 {
                        break;
                    }
                    let nudged = tray.nudged(rng);
                    let left = scorer.shortfall(&nudged.grid(), conditions)?;
                    if left <= shortfall {
                        (tray, shortfall) = (nudged, left);
                    }
                }
                if shortfall == 0 {
                    return Ok(tray.grid());
                }
            }
            Err(Error::NotFound("no shake that meets the conditions was found: try wider ones"))
        })
    }

    fn refuse_impossible(&self, conditions: &Conditions) -> Result<(), Error> {
        let (lexicon, word) = (&self.engine.lexicon, conditions.containing.as_deref());
        let fewest = conditions.min_words.unwrap_or(0).max(word.is_some().into());
        let why = if conditions.max_words.is_some_and(|most| most < fewest) {
            "the most words allowed are fewer than the fewest needed"
        } else if fewest > lexicon.len() && word.is_none() {
            "the dictionary has fewer words than the grid must hold"
        } else if word.is_some_and(|word| word.chars().count() < self.engine.min_length.get()) {
            "the word to contain is too short to count with these dice"
        } else if word.is_some_and(|word| !lexicon.contains(word)) {
            "the word to contain is not in the dictionary"
        } else {
            return Ok(());
        };
        Err(Error::NotFound(why))
    }

    /// How far a grid is from the conditions: zero if it meets them.
    fn shortfall(&mut self, grid: &Grid, conditions: &Conditions) -> Result<usize, Error> {
        if (self.stop)() {
            return Err(Error::Interrupted);
        }
        let words = self.engine.count(grid, &mut self.stop)?;
        let too_few = conditions.min_words.unwrap_or(0).saturating_sub(words);
        let too_many = words.saturating_sub(conditions.max_words.unwrap_or(usize::MAX));
        if too_few + too_many > 0 {
            // Worse than any number of dead cells, which take longer to count.
            return Ok((too_few + too_many).saturating_add(grid.faces().len()));
        }
        if conditions.no_dead_cells { self.dead_cells(grid) } else { Ok(0) }
    }

    fn dead_cells(&mut self, grid: &Grid) -> Result<usize, Error> {
        let mut dead: Vec<u8> = (0..)
            .zip(grid.faces())
            .filter(|(_, face)| !face.is_blocked())
            .map(|(cell, _)| cell)
            .collect();
        for word in self.solve(grid)?.words() {
            let might_use = |&cell: &u8| {
                grid.face_at(cell)
                    .letters()
                    .all(|letter| word.chars().any(|c| text::lower(c) == letter))
            };
            if dead.iter().any(might_use)
                && let Some(path) = grid.trace_until(word, &mut self.stop)?
            {
                dead.retain(|cell| !path.numbers.contains(cell));
            }
        }
        Ok(dead.len())
    }
}

impl Tray {
    /// A fair shake, with dice then moved and turned to spell `word`.
    fn shaken<const N: usize, R: Rng + ?Sized>(
        dice: &Boggle<N>,
        word: &[char],
        rng: &mut R,
    ) -> Result<Self, Error> {
        let mut shaken = dice.clone();
        shaken.shuffle_and_roll(rng);
        let (side, dice) = (shaken.side(), shaken.dice());
        let cannot = Error::NotFound("these dice cannot spell the word to contain");
        let spelling = (0..LAYINGS).find_map(|_| spell(dice, word, rng)).ok_or(cannot)?;
        let cells = winding_path(side, spelling.len(), rng);

        let mut spare = (0..dice.len()).filter(|die| spelling.iter().all(|(used, _)| used != die));
        let mut tray = Self { side, dice: Vec::new(), fixed: Vec::new() };
        for cell in 0..dice.len() {
            let on_path = cells.iter().position(|&other| usize::from(other) == cell);
            tray.dice
                .extend(on_path.map(|at| spelling[at].1).or_else(|| Some(dice[spare.next()?])));
            tray.fixed.push(on_path.is_some());
        }
        Ok(tray)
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

fn turned(die: &BoggleDie, face: Face) -> Option<BoggleDie> {
    let side = die.faces().iter().position(|&other| other == face)?;
    Some(die.with_die(Die::showing(side + 1).ok()?))
}

/// One random way to split `word` into faces, with the number of a different die turned to each.
fn spell<R: Rng + ?Sized>(
    dice: &[BoggleDie],
    mut word: &[char],
    rng: &mut R,
) -> Option<Vec<(usize, BoggleDie)>> {
    let mut faces = Vec::new();
    let mut users = vec![None; dice.len()];
    while !word.is_empty() {
        let starts_word = |face: &Face| {
            !face.is_blocked()
                && word.iter().copied().take(face.letters().count()).eq(face.letters())
        };
        let mut choices: Vec<Face> =
            dice.iter().flat_map(|die| *die.faces()).filter(starts_word).collect();
        choices.sort_unstable();
        choices.dedup();
        random::shuffle(rng, &mut choices);
        let face = choices.into_iter().find(|&face| {
            faces.push(face);
            let has_die = assign(dice, &faces, faces.len() - 1, &mut users, &mut 0);
            if !has_die {
                faces.pop();
            }
            has_die
        })?;
        word = &word[face.letters().count()..];
    }
    let die_for = |at| users.iter().position(|&user| user == Some(at));
    (0..faces.len())
        .map(|at| die_for(at).and_then(|die| Some((die, turned(&dice[die], faces[at])?))))
        .collect()
}

/// Finds a die for `faces[at]`, moving other faces to other dice if need be (Kuhn's matching).
fn assign(
    dice: &[BoggleDie],
    faces: &[Face],
    at: usize,
    users: &mut [Option<usize>],
    tried: &mut u64,
) -> bool {
    for die in 0..dice.len() {
        if *tried >> die & 1 == 0 && dice[die].faces().contains(&faces[at]) {
            *tried |= 1 << die;
            if users[die].is_none_or(|user| assign(dice, faces, user, users, tried)) {
                users[die] = Some(at);
                return true;
            }
        }
    }
    false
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
