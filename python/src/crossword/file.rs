//! Reading a file that has a limit to its size.

pub use crate::files::read;
