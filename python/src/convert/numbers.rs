//! Integers and times of any size.

use std::{num::NonZeroUsize, ops::RangeInclusive, time::Duration};

use lexitile::Error;
use pyo3::{exceptions::PyOverflowError, prelude::*};

use super::named::Named;
use crate::errors::{self, Raised};

/// Any integer, however large.
pub enum Int {
    Fits(i128),
    /// Too large for an `i128`, with its sign and its text.
    Huge(bool, String),
}

impl<'py> FromPyObject<'_, 'py> for Int {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        match object.extract::<i64>() {
            Ok(value) => Ok(Self::Fits(value.into())),
            Err(error) if error.is_instance_of::<PyOverflowError>(object.py()) => {
                let int = object.call_method0("__index__")?;
                // Python refuses to print integers of thousands of digits.
                let text = int.str().map_or("(a huge number)".into(), |text| text.to_string());
                Ok(text.parse().map_or(Self::Huge(int.lt(0)?, text), Self::Fits))
            }
            Err(error) => Err(error).nameable(),
        }
    }
}

impl std::fmt::Display for Int {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Fits(value) => value.fmt(f),
            Self::Huge(_, text) => f.write_str(text),
        }
    }
}

impl Int {
    pub fn saturated(&self) -> i128 {
        match *self {
            Self::Fits(value) => value,
            Self::Huge(is_negative, _) if is_negative => i128::MIN,
            Self::Huge(..) => i128::MAX,
        }
    }

    /// As an index that never wraps: what is no `usize` becomes one that is out of every range.
    pub fn index(&self) -> usize {
        self.saturated().try_into().unwrap_or(usize::MAX)
    }

    /// As an index of `[]`, where negative numbers count from the end.
    pub fn wrapped(&self, len: usize) -> usize {
        let value = self.saturated();
        (if value < 0 { value + len as i128 } else { value }).try_into().unwrap_or(usize::MAX)
    }

    /// Raises the core's error about [`index`](Self::index), naming the number that was given.
    pub fn explain<T>(&self, result: Result<T, Error>) -> PyResult<T> {
        result.map_err(|error| match error {
            Error::OutOfRange { value: usize::MAX, .. } => error.worded(error.with_value(self)),
            _ => error.worded(error),
        })
    }

    pub fn within<T: TryFrom<i128> + std::fmt::Display + PartialOrd>(
        &self,
        what: &str,
        range: RangeInclusive<T>,
    ) -> PyResult<T> {
        T::try_from(self.saturated()).ok().filter(|value| range.contains(value)).ok_or_else(|| {
            let (min, max) = range.into_inner();
            errors::out_of_range(what, self, format_args!("{min} to {max}"))
        })
    }

    /// A count from `min` up, where anything huge is as good as the largest.
    pub fn at_least(&self, what: &str, min: usize) -> PyResult<usize> {
        if self.saturated() < min as i128 {
            return Err(errors::out_of_range(what, self, format_args!("{min} or more")));
        }
        Ok(self.index())
    }

    pub fn points(&self, what: &str) -> PyResult<i16> {
        self.within(what, i16::MIN..=i16::MAX)
    }
}

pub fn count(value: Option<Int>, what: &str) -> PyResult<Option<usize>> {
    value.map(|value| value.at_least(what, 0)).transpose()
}

/// The `limit=` argument, where None means all.
pub fn limit(value: Option<Int>) -> PyResult<usize> {
    Ok(count(value, "limit")?.unwrap_or(usize::MAX))
}

pub fn threads(value: Option<Int>) -> PyResult<Option<NonZeroUsize>> {
    Ok(value.map(|value| value.at_least("threads", 1)).transpose()?.and_then(NonZeroUsize::new))
}

/// Any real number. Integers too large for a float are infinite.
#[derive(Clone, Copy)]
pub struct Seconds(pub f64);

impl<'py> FromPyObject<'_, 'py> for Seconds {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        match object.extract() {
            Err(error) if PyErr::is_instance_of::<PyOverflowError>(&error, object.py()) => {
                Ok(Self(if object.lt(0)? { f64::NEG_INFINITY } else { f64::INFINITY }))
            }
            seconds => seconds.map(Self).nameable(),
        }
    }
}

impl Seconds {
    /// The longest time whose milliseconds fit the core's `u32`.
    const MAX: f64 = 4_000_000.0;

    pub fn duration(self) -> PyResult<Duration> {
        if !(0.0..=Self::MAX).contains(&self.0) {
            return Err(errors::out_of_range(
                "seconds",
                self.0,
                format_args!("0 to {}", Self::MAX),
            ));
        }
        Ok(Duration::from_secs_f64(self.0))
    }
}
