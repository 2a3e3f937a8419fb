//! Shortcut Scrabble.

mod board;
mod game;
mod hand;
mod letter;
mod plays;
