//! A grid from text, rows, lists of faces or a table.

use lexitile::{Error, Grid, Language, MAX_CELLS};
use pyo3::{
    prelude::*,
    types::{PyBytes, PyString},
};

use crate::{
    convert,
    errors::{self, OrRaise},
};

#[inline]
pub fn parse(text: &str, language: Option<&Language>) -> Result<Grid, Error> {
    language.map_or_else(|| text.parse(), |language| Grid::parse_in(text, language))
}

pub fn read(object: &Bound<'_, PyAny>, language: Option<&Language>) -> PyResult<Grid> {
    if let Ok(text) = object.cast::<PyString>() {
        let text = convert::text(text);
        return parse(&text, language).or_raise_about(|| format!("grid {}", errors::quoted(&text)));
    }
    let table = convert::table_rows(object)?;
    let object = table.as_ref().unwrap_or(object);
    let rows = object.try_iter().ok().filter(|_| !object.is_instance_of::<PyBytes>());
    let rows =
        rows.ok_or_else(|| errors::wrong_type("a grid", "text or a list of rows", object))?;
    let rows = convert::items(&rows, MAX_CELLS, |row| Ok(row.clone()))?;
    let plain = Language::default();
    let language = language.unwrap_or(&plain);
    if rows.iter().all(Bound::is_instance_of::<PyString>) {
        let rows: PyResult<Vec<_>> =
            rows.iter().map(|row| convert::owned_text(row, "a row")).collect();
        let grid = Grid::from_rows_in(&rows?, language).or_raise_about(|| "grid")?;
        return note_flat_list(object.py(), &grid).map(|()| grid);
    }
    let faces = |row| convert::items(row, MAX_CELLS, |face| convert::owned_text(face, "a face"));
    let rows = rows.iter().map(faces).collect::<PyResult<Vec<_>>>()?;
    Grid::from_faces_in(&rows, language).or_raise_about(|| "grid")
}

fn note_flat_list(py: Python<'_>, grid: &Grid) -> PyResult<()> {
    let faces = grid.rows();
    if grid.cols() > 1 || faces < 4 {
        return Ok(());
    }
    let advice = "for a square, pass ' '.join(faces); for a column, a list for each row";
    errors::doubt(py, format_args!("a flat list of {faces} faces is one column: {advice}"), &[])
}
