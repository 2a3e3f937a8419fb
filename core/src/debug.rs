//! `Debug` for the searches, whose stacks would tell a reader nothing.

use core::fmt;

use crate::{Anagrams, Hint, Matches, Missed, Paths, Plays, Solver, Words};

macro_rules! name_only {
    ($($search:ident $(<$lifetime:lifetime>)?),*) => {$(
        impl<W> fmt::Debug for $search<$($lifetime,)? W> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_struct(stringify!($search)).finish_non_exhaustive()
            }
        }
    )*};
}

name_only!(Anagrams, Hint, Matches, Missed, Plays<'_>, Solver, Words);

impl fmt::Debug for Paths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Paths").finish_non_exhaustive()
    }
}
