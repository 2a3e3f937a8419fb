//! Arguments from Python, converted so that no `OverflowError` or `UnicodeError` can escape.

use std::{
    borrow::Cow,
    num::NonZeroUsize,
    ops::RangeInclusive,
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use lexitile::{Error, MinLength};
use pyo3::{
    IntoPyObjectExt,
    exceptions::{PyOverflowError, PyUnicodeError},
    prelude::*,
    types::{PyBytes, PyMemoryView, PySlice, PyString, PyTuple},
};

use crate::errors::{self, FORMAT, OUT_OF_RANGE, OrRaise};

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Any integer, however large.
#[derive(Clone)]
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
            Err(error) => Err(error),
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
        result.map_err(|error| {
            errors::worded(
                error,
                error.to_string().replace(&usize::MAX.to_string(), &self.to_string()),
            )
        })
    }

    pub fn within<T: TryFrom<i128> + std::fmt::Display + PartialOrd>(
        &self,
        what: &str,
        range: RangeInclusive<T>,
    ) -> PyResult<T> {
        T::try_from(self.saturated()).ok().filter(|value| range.contains(value)).ok_or_else(|| {
            let (min, max) = range.into_inner();
            errors::named(
                OUT_OF_RANGE,
                format!("{what} {self} is out of range: it must be {min} to {max}"),
            )
        })
    }

    /// A count from `min` up, where anything huge is as good as the largest.
    pub fn at_least(&self, what: &str, min: usize) -> PyResult<usize> {
        if self.saturated() < min as i128 {
            let message = format!("{what} {self} is out of range: it must be {min} or more");
            return Err(errors::named(OUT_OF_RANGE, message));
        }
        Ok(self.index())
    }

    pub fn points(&self, what: &str) -> PyResult<i16> {
        self.within(what, i16::MIN..=i16::MAX)
    }

    pub fn min_length(&self) -> PyResult<MinLength> {
        self.explain(MinLength::new(self.index()))
    }
}

pub fn count(value: Option<Int>, what: &str) -> PyResult<Option<usize>> {
    value.map(|value| value.at_least(what, 0)).transpose()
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
            seconds => seconds.map(Self),
        }
    }
}

impl Seconds {
    /// The longest time whose milliseconds fit the core's `u32`.
    const MAX: f64 = 4_000_000.0;

    pub fn duration(self) -> PyResult<Duration> {
        if !(0.0..=Self::MAX).contains(&self.0) {
            let (given, max) = (self.0, Self::MAX);
            let message = format!("seconds {given} is out of range: it must be 0 to {max}");
            return Err(errors::named(OUT_OF_RANGE, message));
        }
        Ok(Duration::from_secs_f64(self.0))
    }
}

/// A string with its accents composed. A lone surrogate becomes U+FFFD, which is no letter.
#[inline]
pub fn text<'a>(string: &'a Bound<'_, PyString>) -> Cow<'a, str> {
    match string.to_str() {
        Ok(text) => lexitile::compose(text),
        Err(_) => string.to_string_lossy(),
    }
}

pub fn owned_text(object: &Bound<'_, PyAny>, what: &str) -> PyResult<String> {
    let string = object.cast().map_err(|_| errors::wrong_type(what, "a str", object))?;
    Ok(text(string).into_owned())
}

/// The one character of a string, exactly as given.
pub fn only_character(string: &Bound<'_, PyString>) -> Option<char> {
    let mut characters = string.to_str().ok()?.chars();
    characters.next().filter(|_| characters.next().is_none())
}

pub fn character(string: &Bound<'_, PyString>) -> PyResult<char> {
    only_character(string).ok_or_else(|| {
        let given = errors::quoted(&string.to_string_lossy());
        errors::named(FORMAT, format!("a letter must be one character, not {given}"))
    })
}

pub fn bytes(object: &Bound<'_, PyAny>) -> PyResult<Vec<u8>> {
    let view =
        PyMemoryView::from(object).map_err(|_| errors::wrong_type("data", "bytes", object))?;
    Ok(view.call_method0("tobytes")?.cast::<PyBytes>()?.as_bytes().to_vec())
}

pub fn is_path(object: &Bound<'_, PyAny>) -> PyResult<bool> {
    Ok(object.is_instance_of::<PyString>() || object.hasattr("__fspath__")?)
}

pub fn path(object: &Bound<'_, PyAny>) -> PyResult<PathBuf> {
    let os = object.py().import("os")?;
    let name = os.call_method1("fsdecode", (object,))?;
    match os.call_method1("fsencode", (&name,)) {
        Err(error) if error.is_instance_of::<PyUnicodeError>(object.py()) => {
            let error = std::io::Error::other("the name cannot be encoded");
            Err(errors::file_error(&error, owned_text(&name, "a path")?.as_ref()))
        }
        _ => name.extract(),
    }
}

/// The items of any iterable. One more than `limit` is enough for the core to refuse them.
pub fn items<'py, T>(
    iterable: &Bound<'py, PyAny>,
    limit: usize,
    convert: impl Fn(&Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    iterable.try_iter()?.take(limit + 1).map(|item| convert(&item?)).collect()
}

/// [`items`] where an error would state how many they are, and so must have seen them all.
pub fn counted_items<'py, T>(
    iterable: &Bound<'py, PyAny>,
    what: &str,
    convert: impl Fn(&Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    const MOST: usize = 1000;
    let all = items(iterable, MOST, convert)?;
    if all.len() > MOST {
        return Err(errors::named(FORMAT, format!("got far too many {what}: over {MOST}")));
    }
    Ok(all)
}

/// Two integers, such as a row and a column.
pub fn pair(object: &Bound<'_, PyAny>, what: &str) -> PyResult<[Int; 2]> {
    let wrong = || errors::wrong_type(what, "a pair of integers", object);
    items(object, 2, |item| item.extract()).map_err(|_| wrong())?.try_into().map_err(|_| wrong())
}

/// What `[]` selects from a sequence.
pub enum Selection {
    One(usize),
    Slice(Vec<usize>),
}

impl Selection {
    pub fn new(key: &Bound<'_, PyAny>, what: &'static str, len: usize) -> PyResult<Self> {
        if key.is_instance_of::<PySlice>() {
            let range = key.py().import("builtins")?.call_method1("range", (len,))?;
            return Ok(Self::Slice(items(&range.get_item(key)?, len, |at| at.extract())?));
        }
        let key: Int = key.extract()?;
        let at = key.wrapped(len);
        let error = Error::OutOfRange { what, value: key.index(), start: 0, end: len };
        key.explain(if at < len { Ok(Self::One(at)) } else { Err(error) })
    }

    /// The item, or a list of them.
    pub fn get<'py, T: IntoPyObject<'py>>(
        self,
        py: Python<'py>,
        item: impl Fn(usize) -> PyResult<T>,
    ) -> PyResult<Bound<'py, PyAny>> {
        match self {
            Self::One(at) => item(at)?.into_bound_py_any(py),
            Self::Slice(all) => {
                all.into_iter().map(item).collect::<PyResult<Vec<T>>>()?.into_bound_py_any(py)
            }
        }
    }
}

/// Python's `repr` of a value.
pub fn repr<'py>(py: Python<'py>, value: impl IntoPyObject<'py>) -> PyResult<String> {
    Ok(value.into_bound_py_any(py)?.repr()?.to_string())
}

/// What `__reduce__` returns. Pickles are stored, so what they call keeps its name and arguments.
pub type Reduced<'py> = PyResult<Bound<'py, PyTuple>>;

/// Parses text as one of the core's values, naming the text if it is none.
pub fn parse<T: std::str::FromStr<Err = Error>>(text: &str, what: &str) -> PyResult<T> {
    text.parse().or_raise_about(|| format!("{what} {}", errors::quoted(text)))
}

/// One of a few names.
pub struct Choice(Cow<'static, str>);

impl<'py> FromPyObject<'_, 'py> for Choice {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Ok(Self(owned_text(&object, "a name")?.into()))
    }
}

impl Choice {
    pub const fn of(name: &'static str) -> Self {
        Self(Cow::Borrowed(name))
    }

    pub fn among<T: Copy>(&self, what: &str, choices: &[(&str, T)]) -> PyResult<T> {
        choices.iter().find(|(name, _)| *name == self.0).map(|(_, value)| *value).ok_or_else(|| {
            let names: Vec<String> = choices.iter().map(|(name, _)| errors::quoted(name)).collect();
            let given = errors::quoted(&self.0);
            errors::named(
                FORMAT,
                format!("{what} {given} is unknown: it must be one of {}", names.join(", ")),
            )
        })
    }
}
