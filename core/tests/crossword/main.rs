//! The crossword game's tests, in one program so that they link once.

mod chances;
mod drafts;
mod endgames;
mod games;
mod generators;
mod matches;
mod naive;
mod notation;
mod pre_endgames;
mod readers;
mod records;
mod strength;
mod styles;
mod support;
