//! Making grids and dice to order, and sheets to print.

mod arrangement;
mod conditions;
mod design;
mod generate;
mod hide;
mod luck;
mod matching;
mod optimize;
mod pool;
mod sheets;
mod unwanted;
mod wording;

pub use conditions::Conditions;
pub use optimize::{GridSearch, Progress};
pub use sheets::Sheets;
pub use wording::Wording;
