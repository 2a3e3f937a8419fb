//! Long work that its caller can stop.

use super::Word;
use crate::Error;

/// Steps between two questions to the hook: about a millisecond of the slowest kind.
const STEPS_BETWEEN_CHECKS: usize = 4096;

/// Counts the steps of some work, and asks a hook now and then whether to stop.
pub(crate) struct Pace<F: ?Sized> {
    steps: usize,
    stop: F,
}

/// A [`Pace`] with any hook.
#[cfg(feature = "alloc")]
pub(crate) type AnyPace<'a> = Pace<dyn FnMut() -> bool + 'a>;

impl<F: FnMut() -> bool> Pace<F> {
    pub(crate) fn new(stop: F) -> Self {
        Self { steps: 0, stop }
    }
}

impl<F: FnMut() -> bool + ?Sized> Pace<F> {
    #[inline]
    pub(crate) fn step(&mut self) -> Result<(), Error> {
        self.steps(1)
    }

    #[inline]
    pub(crate) fn steps(&mut self, steps: usize) -> Result<(), Error> {
        self.steps += steps;
        if self.steps < STEPS_BETWEEN_CHECKS {
            return Ok(());
        }
        self.steps = 0;
        if (self.stop)() { Err(Error::Interrupted) } else { Ok(()) }
    }

    /// The next word of a search, at this pace.
    #[inline]
    pub(super) fn search(&mut self, search: &mut impl Search) -> Result<Option<Word>, Error> {
        let mut is_stopped = false;
        let word = search.find_next(|| {
            is_stopped = self.step().is_err();
            !is_stopped
        });
        if is_stopped { Err(Error::Interrupted) } else { Ok(word) }
    }
}

/// A search that can be given up between any two of its steps.
pub(super) trait Search {
    /// The next word, unless `goes_on` fails first.
    fn find_next(&mut self, goes_on: impl FnMut() -> bool) -> Option<Word>;
}

/// What `search` finds, and then [`Error::Interrupted`] if `stop` ended it.
pub(super) fn paced(
    mut search: impl Search,
    stop: impl FnMut() -> bool,
) -> impl Iterator<Item = Result<Word, Error>> {
    let (mut pace, mut is_stopped) = (Pace::new(stop), false);
    core::iter::from_fn(move || {
        if is_stopped {
            return None;
        }
        let found = pace.search(&mut search);
        is_stopped = found.is_err();
        found.transpose()
    })
}
