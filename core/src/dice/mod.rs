//! Boggle: dice shaken into a grid, and the words on it.

mod boggle;
mod die;
mod face;
mod found;
mod grid;
mod missed;
mod notation;
mod path;
mod round;
mod rules;
mod save;
mod scoring;
mod sets;
mod sheet;
mod solve;
mod tally;
mod trace;
mod tracer;

#[cfg(feature = "std")]
mod host;

pub use boggle::Boggle;
pub use die::{BoggleDie, Die};
pub use face::Face;
pub use found::Found;
pub use grid::{Cell, Grid, MAX_CELLS};
#[cfg(feature = "std")]
pub use host::{Conditions, Progress, Scorer, Search, Solution};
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
