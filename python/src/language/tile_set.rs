//! The `tiles=` argument.

use lexitile::{BLANK, TileSet, WordGraph};
use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    types::{PyDict, PyString},
};

use crate::{
    convert::{self, Named, Text},
    errors::OrRaise,
};

/// A set's name, or a mapping such as `{"A": (count, points), "CH": (1, 5), "?": (2, 0)}`.
pub fn tile_set(tiles: &Bound<'_, PyAny>) -> PyResult<TileSet> {
    if tiles.is_instance_of::<PyString>() {
        return Ok(*tiles.extract::<Text>()?.among("the tile set", TileSet::NAMED)?);
    }
    let kinds = convert::mapping(tiles, "kinds of tile", |label, numbers| {
        let [count, points] = convert::pair(numbers, "a tile's count and points")?;
        Ok((
            convert::owned_text(label, "a tile")?,
            count.within("a tile's count", 0..=u8::MAX)?,
            points.within("a tile's points", 0..=u8::MAX)?,
        ))
    });
    TileSet::new(kinds.named("tiles")?).or_raise_about(|| "tiles")
}

/// The set that was given, or else that of the dictionary's language, or else the English one.
pub fn tiles_for(words: &impl WordGraph, given: Option<&Bound<'_, PyAny>>) -> PyResult<TileSet> {
    given.map_or_else(|| Ok(words.tiles().unwrap_or(TileSet::ENGLISH)), tile_set)
}

/// What [`tile_set`] reads back: the set's name if it has one, or else its mapping.
pub fn tile_set_value<'py>(py: Python<'py>, tiles: &TileSet) -> PyResult<Bound<'py, PyAny>> {
    if let Some((name, _)) = TileSet::NAMED.iter().find(|(_, named)| *named == tiles) {
        return name.into_bound_py_any(py);
    }
    let mapping = PyDict::new(py);
    for kind in tiles.kinds() {
        mapping.set_item(String::from_iter(kind.letters()), (kind.count(), kind.points()))?;
    }
    mapping.set_item(BLANK, (tiles.blanks(), 0))?;
    Ok(mapping.into_any())
}
