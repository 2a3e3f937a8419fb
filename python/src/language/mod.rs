//! Spellings and tile sets.

mod tile_set;

pub use tile_set::tile_set;
