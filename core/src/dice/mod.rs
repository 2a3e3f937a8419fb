//! Boggle: dice shaken into a grid, and the words on it.

mod boggle;
mod die;
mod face;
mod grid;
mod missed;
mod notation;
mod path;
mod round;
mod rules;
mod save;
mod sets;
mod sheet;
mod solve;
mod tally;
mod trace;

#[cfg(feature = "std")]
mod host;

pub use boggle::Boggle;
pub use die::{BoggleDie, Die};
pub use face::Face;
pub use grid::{Cell, Grid, MAX_CELLS};
#[cfg(feature = "std")]
pub use host::{Conditions, Progress, Scorer, Search, Solution};
pub use missed::{Hint, Missed};
pub use path::{Path, PathBuilder};
pub use round::Round;
pub use rules::{MinLength, ROUND_MS};
pub use sets::DiceSet;
pub use sheet::Sheet;
pub use solve::{Found, Solver};
#[cfg(feature = "alloc")]
pub use tally::Tally;
pub use tally::tally;
