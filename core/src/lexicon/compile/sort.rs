//! A sort that can be stopped: millions of words take a second.

use alloc::vec::Vec;

use crate::{
    Error,
    lexicon::{memory, pace::AnyPace},
};

const RUN: usize = 1 << 14;

/// Sorts short runs, and merges them in pairs.
pub(super) fn sort<T: Copy + Ord>(items: &mut [T], pace: &mut AnyPace<'_>) -> Result<(), Error> {
    if items.len() <= RUN {
        items.sort_unstable();
        return pace.steps(items.len());
    }
    let middle = items.len() / 2;
    sort(&mut items[..middle], pace)?;
    sort(&mut items[middle..], pace)?;
    if items[middle - 1] <= items[middle] {
        return Ok(());
    }
    let mut left: Vec<T> = memory::with_capacity(middle)?;
    left.extend(&items[..middle]);
    let (mut to, mut right) = (0, middle);
    for item in left {
        while items.get(right).is_some_and(|other| *other < item) {
            items[to] = items[right];
            (to, right) = (to + 1, right + 1);
            pace.step()?;
        }
        items[to] = item;
        to += 1;
        pace.step()?;
    }
    Ok(())
}
