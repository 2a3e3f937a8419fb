//! Each thread's engine, and the arguments that long calls share.

use std::{
    cell::{Cell, RefCell},
    num::NonZeroUsize,
};

use lexitile::{
    Lexicon, TileSet,
    crossword::{Engine, Error, Leaves, Limits},
};
use pyo3::prelude::*;

use crate::{
    convert::{Int, Seconds},
    errors::OrRaise,
    interrupt, lexicon,
};

thread_local! {
    /// Empty while it is in use, so that a callback gets an engine of its own.
    static ENGINE: Cell<Option<Box<Engine>>> = const { Cell::new(None) };
    static LEAVES: RefCell<Option<Leaves>> = const { RefCell::new(None) };
}

/// Runs `work` without the GIL, until Ctrl-C.
pub fn run<T: Send>(
    py: Python<'_>,
    threads: Option<NonZeroUsize>,
    work: impl FnOnce(&mut Engine) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let fresh = || Box::new(Engine::new().stop_when(interrupt::should_stop));
    let mut engine = ENGINE.take().unwrap_or_else(fresh);
    *engine = engine.threads(threads);
    let result = interrupt::detached(py, || work(&mut engine));
    ENGINE.set(Some(engine));
    result?.or_raise()
}

/// The leave values that go with these tiles.
pub fn default_leaves(tiles: &TileSet) -> Leaves {
    LEAVES.with_borrow_mut(|kept| {
        kept.take_if(|leaves| leaves.tiles() != tiles);
        kept.get_or_insert_with(|| Leaves::for_tiles(tiles)).clone()
    })
}

pub fn limits(seconds: Option<Seconds>, steps: Option<Int>) -> PyResult<Limits> {
    let steps = steps.map(|steps| steps.at_least("steps", 1)).transpose()?;
    Ok(Limits::new(seconds.map(Seconds::duration).transpose()?, steps.map(|steps| steps as u64)))
}

/// An argument that takes what `words=` does, but where None means no words.
pub fn some_words(given: Option<&Bound<'_, PyAny>>) -> PyResult<Option<Lexicon>> {
    given.map(|it| Ok(lexicon::resolve(it.py(), given)?.get().words.clone())).transpose()
}
