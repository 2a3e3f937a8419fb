//! What the images' commands have in common.

/// How a game begins.
#[derive(Clone, Copy)]
pub enum Start {
    /// From a seed, or else from the chip's generator.
    New(Option<u32>),
    Saved,
}

/// A line's first word, and the number after it, unless anything else follows.
pub fn name_and_number(line: &str) -> Option<(&str, Option<u32>)> {
    let mut parts = line.split_ascii_whitespace();
    let name = parts.next().unwrap_or_default();
    let Some(digits) = parts.next() else { return Some((name, None)) };
    parts.next().is_none().then_some((name, Some(number(digits)?)))
}

/// `str::parse` takes more flash.
fn number(digits: &str) -> Option<u32> {
    digits.bytes().try_fold(0_u32, |value, digit| {
        value.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?)
    })
}
