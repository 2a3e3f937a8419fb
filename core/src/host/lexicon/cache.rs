//! The tables that games build from a dictionary, kept for as long as the dictionary lives.
//!
//! Nothing here waits. Threads that need a missing table each build it, and all use the first one
//! that is finished. A lock could be held by a thread that a `fork` leaves behind.

use core::any::Any;

use once_cell::race::OnceBox;

/// A list that only grows.
#[derive(Default)]
pub(super) struct Cache(OnceBox<Entry>);

struct Entry {
    table: Box<dyn Any + Send + Sync>,
    rest: Cache,
}

impl Cache {
    /// The first table of this type that `fits`, as what `build` makes must.
    #[inline]
    pub(super) fn get<T: Any + Send + Sync>(
        &self,
        fits: impl Fn(&T) -> bool,
        build: impl Fn() -> T,
    ) -> &T {
        let mut cache = self;
        loop {
            let entry = cache.0.get_or_init(|| {
                Box::new(Entry { table: Box::new(build()), rest: Self::default() })
            });
            match entry.table.downcast_ref() {
                Some(table) if fits(table) => return table,
                _ => cache = &entry.rest,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_table_is_built_once() {
        let cache = Cache::default();
        assert_eq!(cache.get(|_| true, || 'a'), &'a');
        assert_eq!(cache.get(|&n| n > 1, || 2), &2);
        assert_eq!(cache.get(|&n| n > 2, || 3), &3);
        assert_eq!(cache.get(|&n| n > 1, || 4), &2);
        assert_eq!(cache.get(|_| true, || 'b'), &'a');
    }

    #[test]
    fn a_build_that_is_under_way_is_not_waited_for() {
        let cache = Cache::default();
        assert_eq!(cache.get(|_| true, || cache.get(|_| true, || 1) + 1), &1);
    }
}
