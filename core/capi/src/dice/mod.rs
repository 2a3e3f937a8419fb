//! Boggle.

mod boggle;
mod found;
mod grid;
mod round;
