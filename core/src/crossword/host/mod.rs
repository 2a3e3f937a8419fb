//! The crossword game on a PC: the fast generator, and the bots and analysis that need its speed.

mod best;
mod bot;
mod contest;
mod cross_checks;
mod endgame;
mod engine;
mod frame;
mod generator;
mod holes;
mod leaves;
mod ranking;
mod simulate;
mod subsets;
mod tables;
mod train;
mod words;

pub use bot::{Bot, Level};
pub use endgame::Endgame;
pub use engine::{Engine, Limits};
pub use leaves::Leaves;
pub use simulate::{Outcome, Simulation};
