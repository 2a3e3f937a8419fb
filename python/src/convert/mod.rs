//! Arguments from Python, converted so that no `OverflowError` or `UnicodeError` can escape.

mod named;
mod numbers;
mod paths;
mod sequences;
mod tables;
mod text;

pub use named::{Arg, Named, flag};
pub use numbers::{Int, Seconds, count, limit, threads};
pub use paths::{is_path, path};
pub use sequences::{Selection, bytes, counted_items, items, mapping, pair};
pub use tables::table_rows;
pub use text::{Character, Text, character, only_character, owned_text, parse, text};
