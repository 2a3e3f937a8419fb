//! Tiles, moves and positions as text.

pub(super) mod cgp;
pub(super) mod diagram;
pub(super) mod moves;
mod scan;
pub(super) mod tiles;
