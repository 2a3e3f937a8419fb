//! The full crossword game: a board of premium squares, racks, a bag, and 2 to 4 players.
//!
//! | For | Start at |
//! |---|---|
//! | playing | [`Game`], with its [`Rules`] |
//! | finding and judging moves | [`Position`] |
//! | an opponent on a microcontroller | [`Chooser`] |
//! | speed, bots and analysis on a PC | `Engine` (feature `std`) |
//! | GCG files | `Record` (feature `std`) |

mod bag;
mod board;
mod equity;
mod error;
mod game;
#[cfg(feature = "std")]
mod host;
mod layout;
mod leaves;
mod log;
mod moves;
mod position;
mod rack;
#[cfg(feature = "std")]
mod record;
mod rules;
mod save;
mod search;
mod spelling;
mod square;
mod state;
mod table;
mod text;
mod tile;

pub use equity::{Chooser, Equity, LeaveValues};
#[cfg(feature = "std")]
pub use error::FileError;
pub use error::{Error, Illegal};
pub use game::{Game, LONGEST_LOG, MAX_NAME_LEN};
#[cfg(feature = "std")]
pub use host::*;
pub use layout::{Layout, Premium};
pub use leaves::LeaveModel;
pub use moves::Move;
pub use position::Position;
pub use rack::{MAX_RACK, Rack};
#[cfg(feature = "std")]
pub use record::{Entry, MAX_GCG_BYTES, Player, Record};
pub use rules::{Challenge, Rules};
pub use search::Search;
pub use square::{Direction, Square};
pub use state::{Action, Event};
pub use table::MAX_PLAYERS;
pub use tile::Tile;
