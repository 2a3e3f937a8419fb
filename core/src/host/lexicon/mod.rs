//! A dictionary in a PC's memory, and the indexes that make it fast.

mod cache;
pub(super) mod census;
mod combine;
mod english;
mod index;
mod language;
mod lookup;
pub(super) mod owned;
mod respell;
mod sample;
mod written;

pub use census::Misfit;
pub use owned::Lexicon;
