//! The crossword game's tests, in one program so that they link once.

mod drafts;
mod games;
mod generators;
mod naive;
mod notation;
mod readers;
mod records;
mod strength;
mod styles;
mod support;
