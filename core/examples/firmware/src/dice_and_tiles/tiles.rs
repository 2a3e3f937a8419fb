//! Shortcut Scrabble: eight tiles to arrange on one row.

use lexitile::{Deal, Error, Play, STANDARD_MULTIPLIERS, ShortcutGame};
use microbit::{Console, Device, Game, Start, Words, words::HAS_LANGUAGE};

use crate::command::{Command, HELP, Screen};

const LONGEST_SAVE: usize = 170;

type Tiles<'a> = ShortcutGame<Words<'a>>;

#[inline(never)] // Each screen has its own frame, so that they share the same RAM.
pub fn play(device: &mut Device, words: Words<'_>, start: Start) -> Result<Screen, Error> {
    let mut game = open(device, words, start)?;
    show(&mut device.console, &game);
    loop {
        let line = device.read_line();
        let console = &mut device.console;
        let outcome = match Command::parse(&line) {
            Command::Open(screen) => return Ok(screen),
            Command::Play(letters, Some(square)) => game.place_word(letters, square as usize),
            Command::Take(Some(square)) => game.take_back(square as usize).map(drop),
            Command::Take(None) => {
                game.clear();
                Ok(())
            }
            Command::Show => Ok(()),
            Command::Save => device.save::<LONGEST_SAVE, _>(Game::Tiles, |to| game.save(to)),
            Command::Hint => {
                show_best(console, &game, "Hint");
                continue;
            }
            Command::End => {
                writeln!(console, "The game is over. Score {}.", game.score() as i32);
                game.clear();
                show_best(console, &game, "Best");
                return Ok(Screen::Menu);
            }
            Command::Play(_, None) | Command::Help => {
                writeln!(console, "{HELP}");
                continue;
            }
        };
        match outcome {
            Ok(()) => show(&mut device.console, &game),
            Err(error) => writeln!(device.console, "{error}"),
        }
    }
}

#[inline(never)] // Dealing and reading a save need room that the game does not.
fn open<'a>(device: &mut Device, words: Words<'a>, start: Start) -> Result<Tiles<'a>, Error> {
    match start {
        Start::New(seed) => {
            let deal = if HAS_LANGUAGE { Tiles::for_language } else { Tiles::new };
            deal(words, &STANDARD_MULTIPLIERS, Deal::Bag, &mut device.rng(seed))
        }
        Start::Saved => Tiles::from_bytes(device.saves.latest()?.bytes, words),
    }
}

/// Looks at the input after each play. A whole line cuts the search short.
#[inline(never)]
fn show_best(console: &mut Console, game: &Tiles<'_>, label: &str) {
    let best = Play::best::<1>(
        game.board().plays(game.hand()).by_ref().take_while(|_| !console.has_line()),
    );
    match best.first() {
        _ if console.has_line() => {}
        Some(play) => {
            // Formatting 64 bits would cost flash, and a standard game's score is small.
            let score = play.score() as i32;
            writeln!(console, "{label}: {} {} for {score}.", play.word(), play.start());
        }
        None => writeln!(console, "{label}: no word fits."),
    }
}

fn show(console: &mut Console, game: &Tiles<'_>) {
    write!(console, "Squares:");
    for (square, multiplier) in game.board().multipliers().iter().enumerate() {
        write!(console, " {square}(x{multiplier})");
    }
    writeln!(console, "\nBoard: {}\nHand: {}", game.board(), game.hand());
    writeln!(console, "Score {}.", game.score() as i32);
}
