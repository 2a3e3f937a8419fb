//! A closure as text, which `core::fmt::from_fn` gives only in a later Rust than ours.

use core::fmt::{Display, Formatter, Result};

pub(crate) fn from_fn(write: impl Fn(&mut Formatter<'_>) -> Result) -> impl Display {
    FromFn(write)
}

struct FromFn<F>(F);

impl<F: Fn(&mut Formatter<'_>) -> Result> Display for FromFn<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        self.0(f)
    }
}
