//! Text, read from the front. `str::split` and slicing would keep panic paths.
//!
//! A chip keeps one copy of each small function here, since every copy would decode UTF-8 again.

use core::str::Chars;

use crate::text::is_space;

#[derive(Clone)]
pub(crate) struct Scan<'a>(pub Chars<'a>);

impl<'a> Scan<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self(text.chars())
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn peek(&self) -> Option<char> {
        self.clone().pass()
    }

    /// Passes the next character if it is this one, and says whether it was.
    #[cfg_attr(not(target_os = "none"), inline)]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn eat(&mut self, wanted: char) -> bool {
        self.peek() == Some(wanted) && self.pass().is_some()
    }

    /// Passes the next character, and gives it.
    #[cfg_attr(not(target_os = "none"), inline)]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn pass(&mut self) -> Option<char> {
        self.0.next()
    }

    /// The text before the first character that `ends` it, which is left.
    #[inline]
    pub(super) fn until(&mut self, ends: impl Fn(char) -> bool) -> &'a str {
        let start = self.0.as_str();
        while self.peek().is_some_and(|next| !ends(next)) {
            self.pass();
        }
        start.get(..start.len().wrapping_sub(self.0.as_str().len())).unwrap_or_default()
    }

    #[inline]
    pub(super) fn skip_spaces(&mut self) {
        self.until(|next| !is_space(next));
    }

    /// The next text between spaces, which is empty at the end.
    pub(super) fn field(&mut self) -> &'a str {
        self.skip_spaces();
        self.until(is_space)
    }

    /// The digits that come next, if any. A huge number stops at the largest.
    #[inline]
    pub(super) fn number(&mut self) -> Option<u32> {
        let mut value = None;
        while let Some(digit) = self.peek().and_then(|next| next.to_digit(10)) {
            value = Some(value.unwrap_or(0_u32).saturating_mul(10).saturating_add(digit));
            self.pass();
        }
        value
    }
}

/// The parts of `text` between `separator`s, empty ones included.
pub(super) fn parts(text: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    let mut scan = Some(Scan::new(text));
    core::iter::from_fn(move || {
        let part = scan.as_mut()?.until(|next| next == separator);
        scan.take_if(|scan| !scan.eat(separator));
        Some(part)
    })
}

/// The number that is all of `text`.
pub(super) fn whole_number(text: &str) -> Option<u32> {
    let mut scan = Scan::new(text);
    scan.number().filter(|_| scan.peek().is_none())
}
