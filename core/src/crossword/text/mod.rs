//! Tiles, moves and positions as text.

pub(super) mod cgp;
pub(super) mod diagram;
pub(crate) mod moves;
mod scan;
pub(crate) mod tiles;
