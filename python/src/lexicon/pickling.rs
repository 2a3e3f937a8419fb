//! One copy of a dictionary in each pickle.
//!
//! `pickle` writes an object once however often it is named, but each game or position hands out
//! a new `Lexicon` around the same words. So later ones are pickled as the first.

use std::sync::Mutex;

use lexitile::WordGraph;
use pyo3::{prelude::*, types::PyWeakrefReference};

use super::class::Lexicon;
use crate::value::lock;

/// The objects that were pickled whole. A pickler keeps each alive until it is done.
static PICKLED: Mutex<Vec<Py<PyWeakrefReference>>> = Mutex::new(Vec::new());

/// The first living object with these very words to have been pickled, which may be `this`.
pub fn first_of<'py>(this: &Bound<'py, Lexicon>) -> PyResult<Bound<'py, Lexicon>> {
    let (py, link) = (this.py(), PyWeakrefReference::new(this)?);
    let identity = |it: &Lexicon| (it.words.as_bytes().as_ptr(), it.words.held_back().is_some());
    let follow = |link: &Py<PyWeakrefReference>| link.bind(py).upgrade_as::<Lexicon>().ok()?;
    let mut pickled = lock(&PICKLED);
    pickled.retain(|link| follow(link).is_some());
    let first =
        pickled.iter().filter_map(follow).find(|it| identity(it.get()) == identity(this.get()));
    Ok(first.unwrap_or_else(|| {
        pickled.push(link.unbind());
        this.clone()
    }))
}
