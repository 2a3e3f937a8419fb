//! Times the solver and the dictionary on this chip. `measure` reads what it prints.

use core::hint::black_box;

use lexitile::{Error, Grid, WordGraph};
use microbit::{Device, Words, chip::stack};

use crate::{command::Screen, round};

const SHAKES: u32 = 100;
const LOOKUPS: usize = 1000;

#[inline(never)] // Each screen has its own frame, so that they share the same RAM.
pub fn run(device: &mut Device, words: Words<'_>) -> Result<Screen, Error> {
    time_shakes(device, words)?;
    time_lookups(device, words);
    Ok(Screen::Menu)
}

#[inline(never)]
fn time_shakes(device: &mut Device, words: Words<'_>) -> Result<(), Error> {
    let mut dice = round::dice()?;
    let (mut points, mut solving_us, mut deepest) = (0, 0, 0);
    for seed in 0..SHAKES {
        dice.shuffle_and_roll(&mut device.rng(Some(seed)));
        let grid = dice.grid();
        let start_us = device.clock.now_us();
        points += solve(&grid, words);
        solving_us += device.clock.us_since(start_us);
        deepest = deepest.max(stack::used_by(&mut || _ = black_box(solve(&grid, words))));
    }
    writeln!(device.console, "shakes={SHAKES} points={points} solving_us={solving_us}");
    writeln!(device.console, "solver_stack_bytes={deepest}");
    Ok(())
}

/// Spells out every word with its path, as a game would, and adds up the points.
#[inline(never)]
fn solve(grid: &Grid, words: Words<'_>) -> u32 {
    let (mut solver, mut points) = (grid.solve(words), 0);
    // A `for` loop would move both the solver and each word, and keep the copies on the stack.
    while let Some(found) = &solver.next() {
        points += black_box(found).points();
    }
    points
}

/// Looks up words that are spread evenly over the dictionary.
#[inline(never)]
fn time_lookups(device: &mut Device, words: Words<'_>) {
    let (mut lookups, mut lookups_us) = (0, 0);
    let (mut all, mut to_skip) = (words.iter(), 0);
    // `step_by` takes more flash.
    while let Some(word) = &all.next() {
        if to_skip > 0 {
            to_skip -= 1;
            continue;
        }
        to_skip = words.len() / LOOKUPS;
        let start_us = device.clock.now_us();
        lookups += u32::from(black_box(words.contains(black_box(word))));
        lookups_us += device.clock.us_since(start_us);
    }
    writeln!(device.console, "lookups={lookups} lookups_us={lookups_us}");
}
