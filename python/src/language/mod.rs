//! Spellings and tile sets.

mod class;
mod fit;
mod tile_set;

pub use class::{Language, language};
pub use fit::{OTHER_TILES, check_fit};
pub use tile_set::{tile_set, tile_set_value, tiles_for};
