//! Long calls: they release the GIL, and end when a signal handler raises, as Ctrl-C's does.

use std::{
    cell::{Cell, RefCell},
    time::{Duration, Instant},
};

use pyo3::{call::PyCallArgs, marker::Ungil, prelude::*};

use crate::errors;

/// Taking the GIL more often than this would slow the work when other threads are busy.
const TIME_BETWEEN_CHECKS: Duration = Duration::from_millis(25);

thread_local! {
    static LAST_CHECK: Cell<Option<Instant>> = const { Cell::new(None) };
    /// The exception that ends this thread's long call.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// The hook for the core's long calls, inside [`detached`].
pub fn should_stop() -> bool {
    if RAISED.with_borrow(Option::is_some) {
        return true;
    }
    let now = Instant::now();
    if LAST_CHECK.get().is_some_and(|last| now - last < TIME_BETWEEN_CHECKS) {
        return false;
    }
    LAST_CHECK.set(Some(now));
    !call_back(|py| py.check_signals())
}

/// Runs Python code from inside [`detached`], which will raise its exception. Says whether to go on.
fn call_back(code: impl FnOnce(Python<'_>) -> PyResult<()>) -> bool {
    if RAISED.with_borrow(Option::is_none) {
        RAISED.set(Python::try_attach(code).and_then(Result::err));
    }
    RAISED.with_borrow(Option::is_none)
}

/// Runs `work` without the GIL. It should ask [`should_stop`].
pub fn detached<T: Ungil>(py: Python<'_>, work: impl FnOnce() -> T + Ungil) -> PyResult<T> {
    let result = py.detach(work);
    RAISED.take().map_or(Ok(result), Err)
}

/// Ends `items` early if the call should stop.
pub fn until_stopped<T>(items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    items.enumerate().take_while(|(at, _)| at % 256 != 255 || !should_stop()).map(|(_, item)| item)
}

/// The `progress=` argument.
pub struct Progress(Option<Py<PyAny>>);

impl Progress {
    pub fn new(progress: Option<Bound<'_, PyAny>>) -> PyResult<Self> {
        match progress {
            Some(given) if !given.is_callable() => {
                Err(errors::wrong_type("progress", "callable", &given))
            }
            _ => Ok(Self(progress.map(Bound::unbind))),
        }
    }

    /// Calls it from inside [`detached`], which will raise its exception. Says whether to go on.
    pub fn report<A: for<'py> PyCallArgs<'py>>(
        &self,
        arguments: impl FnOnce(Python<'_>) -> PyResult<A>,
    ) -> bool {
        self.0
            .as_ref()
            .is_none_or(|progress| call_back(|py| progress.call1(py, arguments(py)?).map(drop)))
    }
}
