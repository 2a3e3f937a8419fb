//! What the targets check. It is written with the tests, which run it on seeded damage.

#[path = "../tests/crossword/readers.rs"]
pub mod crossword;
#[path = "../tests/suite/readers.rs"]
mod suite;

pub use suite::*;
