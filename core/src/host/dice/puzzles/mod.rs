//! Making grids and dice to order.

mod conditions;
mod design;
mod generate;
mod hide;
mod layout;
mod luck;
mod matching;
mod optimize;
mod pool;
mod screen;

pub use conditions::Conditions;
pub use optimize::{Progress, Search};
