//! Boggle.

mod boggle;
mod die;
mod grid;
mod many;
mod round;
mod scorer;
mod solution;

pub use {
    boggle::Boggle,
    die::{BoggleDie, Die},
    grid::Grid,
    many::{best_grid, score_many},
    round::{Round, tally},
    solution::{Found, Solution},
};
