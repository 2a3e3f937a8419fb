//! `Bag`.

use std::sync::Mutex;

use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyIterator, PyList, PyString},
};

use super::{
    hand::EnhancedHand,
    letter::{self, Letter},
};
use crate::{
    convert::{self, Arg, Named},
    errors::{self, OrRaise},
    language,
    rng::with_rng,
    value::{Reduced, lock},
};

const MAX_TILES: usize = 1024;

/// Tiles to draw: the standard 100 English tiles, or up to 1,024 others.
///
/// `letters` is an iterable of Letters, or a string for tiles at standard English points.
/// `tiles` is a tile set instead: its name, or each tile's count and points.
#[pyclass(frozen, module = "lexitile")]
pub struct Bag(Mutex<lexitile::Bag<MAX_TILES>>);

impl Bag {
    fn tiles(&self) -> Vec<Letter> {
        lock(&self.0).tiles().iter().map(|&tile| tile.into()).collect()
    }
}

fn tile(object: &Bound<'_, PyAny>) -> PyResult<lexitile::Letter> {
    match (object.cast::<Letter>(), object.cast::<PyString>()) {
        (Ok(letter), _) => Ok(letter.get().value()),
        (_, Ok(text)) => lexitile::Letter::english(convert::character(text)?).or_raise(),
        _ => Err(errors::wrong_type("a tile", "a Letter or a character", object)),
    }
}

#[pymethods]
impl Bag {
    #[new]
    #[pyo3(signature = (letters=None, *, tiles=None))]
    fn new(letters: Option<&Bound<'_, PyAny>>, tiles: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let bag = match (letters, tiles) {
            (Some(_), Some(_)) => {
                return Err(PyTypeError::new_err("a Bag takes letters or tiles, not both"));
            }
            (Some(letters), None) => lexitile::Bag::from_tiles(
                convert::items(letters, MAX_TILES, tile).named("letters")?,
            ),
            (None, Some(tiles)) => lexitile::Bag::from_set(&language::tile_set(tiles)?),
            (None, None) => lexitile::Bag::from_tiles(lexitile::Bag::new().tiles().to_vec()),
        };
        Ok(Self(Mutex::new(bag.or_raise()?)))
    }

    /// Take out a tile at random. Returns None if the bag is empty.
    #[pyo3(signature = (rng=None))]
    fn draw(&self, py: Python<'_>, rng: Option<&Bound<'_, PyAny>>) -> PyResult<Option<Letter>> {
        with_rng(py, rng, |rng| Ok(letter::wrap(lock(&self.0).draw(rng))))
    }

    /// Draw into the empty slots of a hand while tiles last, and return how many were drawn.
    #[pyo3(signature = (hand, rng=None))]
    fn fill(
        &self,
        py: Python<'_>,
        hand: Arg<Bound<'_, EnhancedHand>>,
        rng: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<usize> {
        with_rng(py, rng, |rng| Ok(lock(&self.0).fill(&mut lock(&hand.get().0), rng)))
    }

    fn __len__(&self) -> usize {
        lock(&self.0).len()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, self.tiles())?.try_iter()
    }

    fn __eq__(&self, other: &Self) -> bool {
        let ours = lock(&self.0).clone();
        ours == *lock(&other.0)
    }

    fn __repr__(&self) -> String {
        format!("<Bag of {} tiles>", self.__len__())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        (py.get_type::<Self>(), (self.tiles(),)).into_pyobject(py)
    }
}
