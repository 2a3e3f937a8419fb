//! Spellings and tile sets.

mod class;
mod tile_set;

pub use class::{Language, language};
pub use tile_set::{tile_set, tile_set_value, tiles_for};
