//! Growing by the size of the input, with an error where the standard library would abort.

use alloc::{string::String, vec::Vec};

use crate::Error;

pub(crate) fn refused<T>(items: usize) -> Error {
    Error::OutOfMemory { bytes: items.saturating_mul(size_of::<T>()) }
}

#[inline]
pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), Error> {
    items.try_reserve(more).map_err(|_| refused::<T>(items.len().saturating_add(more)))
}

#[inline]
pub(crate) fn reserve_text(text: &mut String, more: usize) -> Result<(), Error> {
    text.try_reserve(more).map_err(|_| refused::<u8>(text.len().saturating_add(more)))
}

#[inline]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), Error> {
    reserve(items, 1).map(|()| items.push(item))
}

pub(crate) fn with_capacity<T>(capacity: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    reserve(&mut items, capacity).map(|()| items)
}

pub(crate) fn filled<T: Clone>(item: T, len: usize) -> Result<Vec<T>, Error> {
    let mut items = with_capacity(len)?;
    items.resize(len, item);
    Ok(items)
}
