//! Which die shows which face.

use rand_core::Rng;

use crate::{BoggleDie, Die, Face, random};

/// Whether each of `faces` can have a die of its own.
pub(super) fn can_show(dice: &[BoggleDie], faces: &[Face]) -> bool {
    let mut users = vec![None; dice.len()];
    (0..faces.len()).all(|at| assign(dice, faces, at, &mut users, &mut 0))
}

/// The faces of `dice` that `word` starts with, sorted.
pub(super) fn first_faces(dice: &[BoggleDie], word: &[char]) -> Vec<Face> {
    let starts_word = |face: &Face| {
        !face.is_blocked() && word.iter().copied().take(face.letters().count()).eq(face.letters())
    };
    let mut faces: Vec<Face> =
        dice.iter().flat_map(|die| *die.faces()).filter(starts_word).collect();
    faces.sort_unstable();
    faces.dedup();
    faces
}

pub(super) fn turned(die: &BoggleDie, face: Face) -> Option<BoggleDie> {
    let side = die.faces().iter().position(|&other| other == face)?;
    Some(die.with_die(Die::showing(side + 1).ok()?))
}

/// One random way to split `word` into faces, with the number of a different die turned to each.
pub(super) fn spell<R: Rng + ?Sized>(
    dice: &[BoggleDie],
    mut word: &[char],
    rng: &mut R,
) -> Option<Vec<(usize, BoggleDie)>> {
    let mut faces = Vec::new();
    let mut users = vec![None; dice.len()];
    while !word.is_empty() {
        let mut choices = first_faces(dice, word);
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
