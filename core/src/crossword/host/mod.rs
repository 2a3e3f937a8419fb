//! The crossword game on a PC: the fast generator, and the bots and analysis that need its speed.

mod best;
mod bot;
mod contest;
mod cross_checks;
mod endgame;
mod engine;
mod frame;
mod generator;
mod groups;
mod holes;
mod leaves;
mod queue;
mod ranking;
mod runs;
mod shelf;
mod sieve;
mod simulate;
mod spans;
mod subsets;
mod sums;
mod tables;
mod train;
mod trigrams;
mod words;

pub use bot::{Bot, Level};
pub use endgame::Endgame;
pub use engine::{Engine, Limits};
pub use leaves::Leaves;
pub use simulate::{Outcome, Simulation};
