//! The crossword game as far as it runs anywhere. `lib.rs` adds the PC's part to it.

pub(crate) mod bag;
pub(crate) mod board;
pub(crate) mod equity;
mod error;
mod game;
mod layout;
pub(crate) mod leaves;
mod log;
pub(crate) mod moves;
mod position;
mod rack;
mod rules;
pub(crate) mod save;
mod search;
pub(crate) mod spelling;
mod square;
pub(crate) mod state;
pub(crate) mod table;
pub(crate) mod text;
pub(crate) mod tile;

pub use equity::{Chooser, Equity, LeaveValues};
pub use error::{Error, Illegal};
pub use game::{Game, LONGEST_LOG, MAX_NAME_LEN};
pub use layout::{Layout, Premium};
pub use leaves::LeaveModel;
pub use moves::Move;
pub use position::Position;
pub use rack::{MAX_RACK, Rack};
pub use rules::{Challenge, Rules};
pub use search::Search;
pub use square::{Direction, Square};
pub use state::{Action, Event};
pub use table::MAX_PLAYERS;
pub use tile::Tile;
