//! Solving on a PC: the tuned scorer, and the searches that need its speed.

mod conditions;
mod design;
mod dispatch;
mod engine;
mod generate;
mod hide;
mod hits;
mod kernel;
mod layout;
mod listing;
mod matching;
mod maze;
mod optimize;
mod pool;
mod scorer;
mod screen;
mod solution;
mod trie;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, reason = "vector instructions, chosen at run time")]
mod x86;

pub use conditions::Conditions;
pub use optimize::{Progress, Search};
pub use scorer::Scorer;
pub use solution::Solution;
