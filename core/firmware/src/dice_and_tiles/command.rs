//! What a typed line asks for. Commands start with `/`, since `save` and `hint` are words too.

use microbit::{Game, name_and_number};

pub const HELP: &str = "\
/dice [SEED]   shake the dice, then type words for three minutes
/tiles [SEED]  deal the tiles, then type LETTERS SQUARE to place them
/take SQUARE   take a tile back; /take alone takes them all
/end           end the game, and see what you missed
/hint /show /save /resume /bench";

/// What the firmware is busy with. Only one screen's state is in RAM at a time.
#[derive(Clone, Copy)]
pub enum Screen {
    Menu,
    /// A new game, from a seed or else from the chip's generator.
    New(Game, Option<u32>),
    Resume,
    Bench,
}

pub enum Command<'a> {
    Open(Screen),
    Play(&'a str, Option<u32>),
    Take(Option<u32>),
    Hint,
    End,
    Show,
    Save,
    Help,
}

impl<'a> Command<'a> {
    pub fn parse(line: &'a [u8]) -> Self {
        Self::understand(line).unwrap_or(Self::Help)
    }

    fn understand(line: &'a [u8]) -> Option<Self> {
        Some(match name_and_number(str::from_utf8(line).ok()?)? {
            ("/dice", seed) => Self::Open(Screen::New(Game::Dice, seed)),
            ("/tiles", seed) => Self::Open(Screen::New(Game::Tiles, seed)),
            ("/resume", None) => Self::Open(Screen::Resume),
            ("/bench", None) => Self::Open(Screen::Bench),
            ("/take", square) => Self::Take(square),
            ("/hint", None) => Self::Hint,
            ("/end", None) => Self::End,
            ("/show" | "", None) => Self::Show,
            ("/save", None) => Self::Save,
            (name, _) if name.starts_with('/') => return None,
            (letters, square) => Self::Play(letters, square),
        })
    }
}
