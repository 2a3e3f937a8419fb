//! Shortcut Scrabble and Boggle over the serial port of a BBC micro:bit v1.

#![no_std]
#![no_main]

mod bench;
mod chip;
mod command;
mod console;
mod device;
mod dice;
mod saves;
mod search;
mod tiles;
mod words;

use core::panic::PanicInfo;

use cortex_m::peripheral::SCB;
use lexitile::{Error, WordGraph};

use command::{Command, HELP, Screen};
use console::Console;
use device::{Device, Words};
use saves::{Game, Saves};

/// How a game begins.
#[derive(Clone, Copy)]
enum Start {
    New(Option<u32>),
    Saved,
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let Some((uart, clock, entropy, flash)) = chip::start() else { SCB::sys_reset() };
    let mut device = Device { console: Console::new(uart), clock, entropy, saves: Saves(flash) };
    let words = match words::open() {
        Ok(words) => words,
        Err(error) => loop {
            writeln!(device.console, "{error}");
            device.read_line();
        },
    };
    writeln!(device.console, "lexitile, with {} words\n{HELP}", words.len());

    let mut screen = Screen::Menu;
    loop {
        screen = show(screen, &mut device, &words).unwrap_or_else(|error| {
            writeln!(device.console, "{error}");
            Screen::Menu
        });
    }
}

/// Runs one screen until the player asks for another.
fn show(screen: Screen, device: &mut Device, words: Words<'_>) -> Result<Screen, Error> {
    let (game, start) = match screen {
        Screen::Menu => return Ok(menu(device)),
        Screen::Bench => return Ok(bench::run(device, words)),
        Screen::New(game, seed) => (game, Start::New(seed)),
        Screen::Resume => {
            let saved = device.saves.latest().ok_or(Error::NotFound("nothing is saved"))?;
            (saved.game, Start::Saved)
        }
    };
    match game {
        Game::Dice => dice::play(device, words, start),
        Game::Tiles => tiles::play(device, words, start),
    }
}

fn menu(device: &mut Device) -> Screen {
    loop {
        match Command::parse(&device.read_line()) {
            Command::Open(screen) => return screen,
            _ => writeln!(device.console, "{HELP}"),
        }
    }
}

#[panic_handler]
fn panic(_: &PanicInfo<'_>) -> ! {
    SCB::sys_reset()
}
