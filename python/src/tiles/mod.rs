//! Shortcut Scrabble.

mod bag;
mod board;
mod entries;
mod game;
mod hand;
mod letter;
mod play;

pub use {
    bag::Bag, board::Board, entries::Entries, game::ShortcutGame, hand::EnhancedHand,
    letter::Letter, play::Play,
};
