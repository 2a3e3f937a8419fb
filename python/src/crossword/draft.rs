//! The move that a dict of tiles lays.

use lexitile::crossword::{Draft, Illegal, Move, Square};
use pyo3::{
    prelude::*,
    types::{PyMapping, PyString},
};

use super::position::Position;
use crate::{convert, errors};

/// Each value is a tile's text or a Tile. The words are not judged.
pub fn lay(position: &Position, tiles: &Bound<'_, PyAny>) -> PyResult<Move> {
    if tiles.cast::<PyMapping>().is_err() {
        return Err(errors::wrong_type("text", "a str or a dict of tiles", tiles));
    }
    let placed = convert::mapping(tiles, "tiles", |square, tile| {
        let [row, col] = convert::pair(square, "a square")?;
        let [row, col] = [row, col].map(|at| at.index().try_into().unwrap_or(u8::MAX));
        Ok((Square { row, col }, text_of(tile)?))
    })?;
    let (core, mut draft) = (&position.0, Draft::new());
    let laid = placed
        .iter()
        .try_for_each(|(square, text)| draft.lay(core, *square, core.rules().tile(text)?));
    position.explain(match laid {
        Ok(()) if placed.is_empty() => Err(Illegal::NoTiles.into()),
        laid => laid.and_then(|()| draft.to_move(core)),
    })
}

fn text_of(tile: &Bound<'_, PyAny>) -> PyResult<String> {
    if let Ok(text) = tile.cast::<PyString>() {
        return Ok(convert::text(text).into());
    }
    let wrong = |_| errors::wrong_type("a tile", "a str or a Tile", tile);
    let mark = if tile.getattr("is_blank").map_err(wrong)?.is_truthy()? { "?" } else { "" };
    Ok(format!("{mark}{}", tile.getattr("letters").map_err(wrong)?))
}
