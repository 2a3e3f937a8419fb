//! Choosing and judging moves: bots, simulation, endgames, matches and training.

mod bot;
mod contest;
mod endgame;
mod simulate;
mod train;

pub use bot::{Bot, Level};
pub use endgame::Endgame;
pub use simulate::{Outcome, Simulation};
