//! A stable sort for a few items. `core`'s sorts take kilobytes of flash and can panic.

pub(crate) fn sort_by<T>(items: &mut [T], less: impl Fn(&T, &T) -> bool) {
    for end in 2..=items.len() {
        let mut sorted = items.get_mut(..end).unwrap_or_default();
        while let [rest @ .., last] = sorted {
            match rest.last_mut() {
                Some(before) if less(last, before) => core::mem::swap(before, last),
                _ => break,
            }
            sorted = rest;
        }
    }
}
