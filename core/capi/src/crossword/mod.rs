//! The crossword game.

pub mod bot;
mod game;
mod moves;
mod position;
mod rules;
mod searches;
