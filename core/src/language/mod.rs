//! What differs between languages, as data.

mod tile_set;
mod tile_sets;

pub use tile_set::{TileKind, TileSet};
