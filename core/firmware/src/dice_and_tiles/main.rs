//! Shortcut Scrabble and Boggle over the serial port of a BBC micro:bit v1.

#![no_std]
#![no_main]

mod bench;
mod command;
mod dice;
mod round;
mod search;
mod tiles;

use lexitile::{Error, WordGraph};
use microbit::{Device, Game, Start, Words, words};

use command::{Command, HELP, Screen};

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut device = Device::start();
    let words = device.or_halt(words::for_dice_and_tiles());
    writeln!(device.console, "lexitile, with {} words\n{HELP}", words.len());

    let mut screen = Screen::Menu;
    loop {
        screen = show(screen, &mut device, &words).unwrap_or_else(|error| {
            device.console.say(&error);
            Screen::Menu
        });
    }
}

/// Runs one screen until the player asks for another.
fn show(screen: Screen, device: &mut Device, words: Words<'_>) -> Result<Screen, Error> {
    let (game, start) = match screen {
        Screen::Menu => return Ok(menu(device)),
        Screen::Bench => return bench::run(device, words),
        Screen::New(game, seed) => (game, Start::New(seed)),
        Screen::Resume => (device.saves.latest()?.game, Start::Saved),
    };
    match game {
        Game::Dice => dice::play(device, words, start),
        // The core refuses the other image's save, and says what it is.
        Game::Tiles | Game::Crossword => tiles::play(device, words, start),
    }
}

fn menu(device: &mut Device) -> Screen {
    loop {
        match Command::parse(&device.read_line()) {
            Command::Open(screen) => return screen,
            _ => device.console.say(&HELP),
        }
    }
}
