//! The game at this chip's size, with the dictionary's tiles, and its bot.

use core::task::Poll;

use lexitile::{
    TileSet, WordGraph,
    crossword::{self, Chooser, Error, Layout, LeaveModel, Move, Rules, Style},
};
use microbit::{Device, Start, Words, words::HAS_LANGUAGE};

/// Three times a usual game's turns.
const LOG_LEN: usize = 512;
/// What a page of flash holds.
pub const LONGEST_SAVE: usize = 1016;
/// A millisecond or two at 16 MHz, between two looks at the input.
const STEPS_PER_SLICE: u32 = 50;

pub type Game<'a> = crossword::Game<Words<'a>, 15, LOG_LEN>;
pub type Position<'a> = crossword::Position<Words<'a>>;

#[inline(never)] // Dealing and reading a save need room that the game does not.
pub fn open<'a>(device: &mut Device, words: Words<'a>, start: Start) -> Result<Game<'a>, Error> {
    match start {
        Start::New(seed) => deal(device, words, seed),
        Start::Saved => resume(device, words),
    }
}

#[inline(never)]
fn deal<'a>(device: &mut Device, words: Words<'a>, seed: Option<u32>) -> Result<Game<'a>, Error> {
    let rules = if HAS_LANGUAGE {
        Rules::for_language(words.tiles().as_ref(), Layout::standard())?
    } else {
        Rules::standard()
    };
    Game::new(2, words, rules, &mut device.rng(seed))
}

#[inline(never)]
fn resume<'a>(device: &Device, words: Words<'a>) -> Result<Game<'a>, Error> {
    Game::from_bytes(device.saves.latest()?.bytes, words)
}

#[inline(never)] // It is built from copies, which should not stay on the stack beside a search.
pub fn position<'a>(game: &Game<'a>) -> Position<'a> {
    game.position()
}

/// Takes a bot's search a little further.
#[inline(never)]
pub fn think(chooser: &mut Chooser, position: &Position<'_>, style: &Style<'_>) -> Poll<Move> {
    chooser.resume_in(style, position, STEPS_PER_SLICE)
}

/// The leave values for a language's tiles, which take 2 KB of RAM. English ones stay in flash.
#[inline(never)]
pub fn language_leaves(words: Words<'_>) -> LeaveModel {
    LeaveModel::for_tiles(&words.tiles().unwrap_or(TileSet::ENGLISH))
}
