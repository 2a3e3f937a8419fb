//! Boggle.

mod boggle;
mod conditions;
mod die;
mod grid;
mod many;
mod notation;
mod players;
mod printing;
mod puzzles;
mod round;
mod scorer;
mod scoring;
mod solution;

pub use boggle::Boggle;
pub use die::{BoggleDie, Die};
pub use grid::Grid;
pub use many::score_many;
pub use players::{struck_out, tally};
pub use printing::sheets;
pub use puzzles::{best_grid, make_grid};
pub use round::Round;
pub use scorer::kernels;
pub use scoring::Scoring;
pub use solution::{Found, Solution};
