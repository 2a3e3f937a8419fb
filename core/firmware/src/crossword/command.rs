//! What a typed line asks for.

use microbit::{Start, name_and_number};

use crate::level::Level;

pub const HELP: &str = "\
/new [SEED]  start a game against the computer; /casual and /beginner are gentler
8d word      play across from row 8, column D; d8 word plays down
-abc         exchange these tiles; - alone passes
/hint /undo /show /save /resume /bench";

/// What the firmware is busy with. Only one screen's state is in RAM at a time.
#[derive(Clone, Copy)]
pub enum Screen {
    Menu,
    /// A saved game has its own level.
    Game(Start, Level),
    Bench,
}

pub enum Command<'a> {
    Open(Screen),
    Move(&'a str),
    Hint,
    Undo,
    Show,
    Save,
    Help,
}

impl<'a> Command<'a> {
    pub fn parse(line: &'a [u8]) -> Self {
        let Ok(text) = str::from_utf8(line.trim_ascii()) else { return Self::Help };
        match name_and_number(text) {
            Some((name @ ("/new" | "/casual" | "/beginner"), seed)) => {
                let level = Level::named(name.get(1..).unwrap_or_default());
                Self::Open(Screen::Game(Start::New(seed), level))
            }
            Some(("/resume", None)) => Self::Open(Screen::Game(Start::Saved, Level::Strong)),
            Some(("/bench", None)) => Self::Open(Screen::Bench),
            Some(("/hint", None)) => Self::Hint,
            Some(("/undo", None)) => Self::Undo,
            Some(("/show" | "", None)) => Self::Show,
            Some(("/save", None)) => Self::Save,
            _ if text.starts_with('/') => Self::Help,
            _ => Self::Move(text),
        }
    }
}
