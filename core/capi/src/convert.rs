//! Small conversions between C's values and the core's.

use core::ffi::c_char;

use lexitile::heapless;

use crate::status::{Outcome, Own};

/// Converts up to `N` items, which the core then counts. More are too many of `what`.
pub fn converted<'a, T, U, const N: usize>(
    items: &'a [T],
    what: &'static str,
    convert: impl Fn(&'a T) -> Outcome<U>,
) -> Outcome<heapless::Vec<U, N>> {
    let mut all = heapless::Vec::new();
    for item in items {
        all.push(convert(item)?).map_err(|_| lexitile::Error::Capacity { what, limit: N })?;
    }
    Ok(all)
}

/// A field of text, for one that is known to fit with its NUL.
pub fn field<const N: usize>(text: &str) -> [c_char; N] {
    let mut field = [0; N];
    fill_field(&mut field, text);
    field
}

/// The same in a field of zeros.
pub fn fill_field<const N: usize>(field: &mut [c_char; N], text: &str) {
    // SAFETY: the field has room, and `c_char` is a byte.
    unsafe {
        text.as_ptr().copy_to_nonoverlapping(field.as_mut_ptr().cast(), text.len().min(N - 1))
    }
}

pub fn character(code: u32) -> Result<char, Own> {
    char::from_u32(code).filter(|&letter| letter != '\0').ok_or(Own::BadArgument)
}

/// The item at `index`, which is the number of a `what`.
pub fn index<T>(what: &'static str, items: impl Iterator<Item = T>, index: usize) -> Outcome<T> {
    let mut end = 0;
    let found = items.inspect(|_| end += 1).nth(index);
    Ok(found.ok_or(lexitile::Error::OutOfRange { what, value: index, start: 0, end })?)
}
