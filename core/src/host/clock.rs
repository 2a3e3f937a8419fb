//! Time limits and the pace of reports. Nothing else reads the clock.

use core::time::Duration;
use std::time::Instant;

use crate::Error;

/// Bare WebAssembly has none, and `Instant::now` panics there.
pub(super) const HAS_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub(super) struct Deadline(Option<Instant>);

impl Deadline {
    /// So long from now, or with `None` never.
    pub(super) fn after(time: Option<Duration>) -> Result<Self, Error> {
        if time.is_some() && !HAS_CLOCK {
            return Err(Error::NotFound("there is no clock here, so limit the search by steps"));
        }
        Ok(Self(time.and_then(|time| Instant::now().checked_add(time))))
    }

    pub(super) fn has_passed(self) -> bool {
        self.0.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// The end of the first of so many equal `parts` of the time that is left.
    pub(super) fn first_of(self, parts: u32) -> Self {
        Self(self.0.map(|deadline| {
            let now = Instant::now();
            now + deadline.saturating_duration_since(now) / parts
        }))
    }
}

/// Says when a long call should report its progress: about ten times a second, if it can tell.
pub(super) fn report_timer() -> impl FnMut() -> bool {
    let mut reported = HAS_CLOCK.then(Instant::now);
    move || {
        let is_due = reported.is_some_and(|at| at.elapsed() >= TIME_BETWEEN_REPORTS);
        if is_due {
            reported = Some(Instant::now());
        }
        is_due
    }
}
