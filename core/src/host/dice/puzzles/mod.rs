//! Making grids and dice to order.

mod arrangement;
mod conditions;
mod design;
mod generate;
mod hide;
mod luck;
mod matching;
mod optimize;
mod pool;
mod unwanted;

pub use conditions::Conditions;
pub use optimize::{GridSearch, Progress};
