//! Shortcut Scrabble.

mod bag;
mod board;
mod entries;
mod game;
mod hand;
mod letter;
mod play;
mod squares;

pub use bag::Bag;
pub use board::Board;
pub use entries::Entries;
pub use game::ShortcutGame;
pub use hand::EnhancedHand;
pub use letter::Letter;
pub use play::Play;
