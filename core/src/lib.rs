#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(not(feature = "std"), forbid(unsafe_code))]
#![deny(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[cfg(feature = "std")]
mod batch;
#[cfg(feature = "std")]
mod census;
pub mod crossword;
mod debug;
#[cfg(feature = "defmt")]
mod defmt;
mod dice;
mod error;
#[cfg(feature = "std")]
mod file;
mod language;
mod lexicon;
#[cfg(feature = "std")]
mod prefetch;
mod random;
mod sort;
mod text;
mod tiles;
mod wire;

#[cfg(feature = "std")]
pub use census::Misfit;
pub use dice::*;
pub use error::{Error, Reason};
#[cfg(feature = "std")]
pub use file::{write_atomically, write_atomically_until};
pub use language::*;
pub use lexicon::*;
pub use random::FnRng;
#[cfg(feature = "alloc")]
pub use text::{compose, stray_character};
pub use tiles::*;
pub use {heapless, rand_core};
