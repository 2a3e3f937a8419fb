//! The plain values of `lexitile/crossword/_values.py`, and pictures.

use lexitile::{
    BLANK, TileSet,
    crossword::{Action, Entry, Equity, Move, Square, Tile},
};
use pyo3::{
    PyTypeInfo,
    call::PyCallArgs,
    prelude::*,
    types::{PyDict, PyTuple},
};

use crate::value::Reduced;

pub type Object<'py> = PyResult<Bound<'py, PyAny>>;

pub fn make<'py>(py: Python<'py>, class: &str, fields: impl PyCallArgs<'py>) -> Object<'py> {
    py.import("lexitile.crossword._values")?.call_method1(class, fields)
}

pub fn points(equity: Equity) -> f64 {
    f64::from(equity.0) / f64::from(Equity::POINT)
}

/// `A`, `CH` or `?`, as the keys of `tiles=` are.
pub fn letters(tile: Tile, set: &TileSet) -> String {
    tile.kind_in(set).map_or(BLANK.into(), |kind| kind.to_string())
}

pub fn tile<'py>(py: Python<'py>, tile: Tile, set: &TileSet) -> Object<'py> {
    make(py, "Tile", (letters(tile, set), tile.points(set), tile.is_blank()))
}

/// A dict from (row, col) to Tile.
pub fn placements<'py>(
    py: Python<'py>,
    placed: impl Iterator<Item = (Square, Tile)>,
    set: &TileSet,
) -> PyResult<Bound<'py, PyDict>> {
    let all = PyDict::new(py);
    for (square, laid) in placed {
        all.set_item((square.row, square.col), tile(py, laid, set)?)?;
    }
    Ok(all)
}

pub fn kind(action: &Move) -> &'static str {
    match action.place() {
        Some(_) => "play",
        None if action.is_pass() => "pass",
        None => "exchange",
    }
}

pub fn events<'py>(py: Python<'py>, entries: &[Entry]) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let event = |entry @ Entry { event, rack, notation, .. }: &Entry| {
        let kind = match event.action {
            Action::Move(action) => kind(&action),
            Action::HiddenExchange(_) => "exchange",
            Action::TakenBack(_) => "taken_back",
            Action::ChallengeBonus => "challenge_bonus",
            Action::WentOut(_) => "went_out",
            Action::RackDeducted(_) => "rack_deducted",
            Action::Overtime => "overtime",
            _ => "other",
        };
        let tile_count = match event.action {
            Action::Move(action) => Some(action.tiles().count()),
            Action::HiddenExchange(count) => Some(count.into()),
            _ => None,
        };
        let notes = PyTuple::new(py, Vec::from_iter(entry.notes()))?;
        let (score, total) = (event.score, event.total);
        make(py, "Event", (event.player, kind, rack, notation, score, total, notes, tile_count))
    };
    entries.iter().map(event).collect()
}

/// A position as SVG. `arguments` are it, a Move or None, and perhaps the players' names.
pub fn picture<'py>(py: Python<'py>, arguments: impl PyCallArgs<'py>) -> PyResult<String> {
    py.import("lexitile.crossword._picture")?.call_method1("position_svg", arguments)?.extract()
}

/// What `__reduce__` returns for a class whose constructor takes keywords.
pub fn reduced<'py, T: PyTypeInfo>(
    arguments: Bound<'py, PyTuple>,
    keywords: &Bound<'py, PyDict>,
) -> Reduced<'py> {
    let py = keywords.py();
    let class =
        py.import("functools")?.call_method("partial", (py.get_type::<T>(),), Some(keywords))?;
    (class, arguments).into_pyobject(py)
}
