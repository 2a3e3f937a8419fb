//! Shortcut Scrabble: eight tiles to arrange on one row.
//!
//! A standard game's numbers are small and positive. They are printed as `u32`, because each other
//! type's formatting would cost flash.

use lexitile::{Deal, Error, Play, STANDARD_MULTIPLIERS, ShortcutGame};
use microbit::{Console, Device, Game, Start, Words, words::HAS_LANGUAGE};

use crate::{
    command::{Command, HELP, Screen},
    round::LONGEST_SAVE,
};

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
            Command::Save => device.save::<LONGEST_SAVE, _>(Game::Tiles, &|to| game.save(to)),
            Command::Hint => {
                show_best(console, &game, "Hint");
                continue;
            }
            Command::End => {
                write!(console, "The game is over. ");
                show_score(console, &game);
                game.clear();
                show_best(console, &game, "Best");
                return Ok(Screen::Menu);
            }
            Command::Play(_, None) | Command::Help => {
                console.say(&HELP);
                continue;
            }
        };
        match outcome {
            Ok(()) => show(&mut device.console, &game),
            Err(error) => device.console.say(&error),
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
        game.board().hints(game.hand()).by_ref().take_while(|_| !console.has_line()),
    );
    match best.first() {
        _ if console.has_line() => {}
        Some(play) => {
            let score = play.score() as u32;
            writeln!(console, "{label}: {} {} for {score}.", play.word(), play.start());
        }
        None => writeln!(console, "{label}: no word fits."),
    }
}

fn show(console: &mut Console, game: &Tiles<'_>) {
    write!(console, "Squares:");
    for (square, multiplier) in game.board().multipliers().iter().enumerate() {
        write!(console, " {square}(x{})", *multiplier as u32);
    }
    writeln!(console, "\nBoard: {}\nHand: {}", game.board(), game.hand());
    show_score(console, game);
}

#[inline(never)]
fn show_score(console: &mut Console, game: &Tiles<'_>) {
    writeln!(console, "Score {}.", game.score() as u32);
}
