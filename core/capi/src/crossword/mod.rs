//! The crossword game.

mod game;
mod moves;
mod position;
mod rules;
mod searches;
