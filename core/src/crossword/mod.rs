//! The crossword game.
