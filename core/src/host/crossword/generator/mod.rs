//! The fast move generator.

mod best;
mod cross_checks;
mod frame;
mod groups;
mod holes;
mod queue;
mod ranking;
mod runs;
mod shelf;
mod sieve;
mod spans;
pub(super) mod state;
mod subsets;
mod sums;
pub(super) mod tables;
mod trigrams;
mod words;
