//! Boggle: dice shaken into a grid, and the words on it.

mod boggle;
mod die;
mod edition;
mod face;
mod found;
pub(crate) mod grid;
mod missed;
mod notation;
mod path;
mod round;
mod rules;
mod save;
pub(crate) mod scoring;
mod sets;
mod sheet;
mod solve;
mod tally;
mod trace;
pub(crate) mod tracer;

pub use boggle::Boggle;
pub use die::{BoggleDie, Die};
pub use edition::Edition;
pub use face::Face;
pub use found::Found;
pub use grid::{Cell, Grid, MAX_CELLS};
pub use missed::{Hint, Missed};
pub use path::{Path, PathBuilder};
pub use round::Round;
pub use rules::{MinLength, ROUND_MS};
pub use scoring::Scoring;
pub use sets::DiceSet;
pub use sheet::{ScoredSheet, Sheet};
pub use solve::Solver;
#[cfg(feature = "alloc")]
pub use tally::Tally;
pub use tally::tally;
pub use trace::Paths;
