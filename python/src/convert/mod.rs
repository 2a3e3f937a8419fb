//! Arguments from Python, converted so that no `OverflowError` or `UnicodeError` can escape.

mod choice;
mod numbers;
mod paths;
mod sequences;
mod text;

pub use choice::Choice;
pub use numbers::{Int, Seconds, count, threads};
pub use paths::{is_path, path};
pub use sequences::{Selection, bytes, counted_items, items, pair};
pub use text::{character, only_character, owned_text, parse, text};
