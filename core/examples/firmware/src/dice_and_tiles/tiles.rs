//! Shortcut Scrabble: eight tiles to arrange on one row.

use lexitile::{Deal, Error, Play, STANDARD_MULTIPLIERS, ShortcutGame};
use microbit::{Console, Device, Game, Line, Words};

use crate::command::{Command, HELP, Screen, Start};

const LONGEST_SAVE: usize = 170;

type Tiles<'a> = ShortcutGame<Words<'a>>;

#[inline(never)] // Each screen has its own frame, so that they share the same RAM.
pub fn play(device: &mut Device, words: Words<'_>, start: Start) -> Result<Screen, Error> {
    let mut game = match start {
        Start::New(seed) => {
            Tiles::new(words, &STANDARD_MULTIPLIERS, Deal::Bag, &mut device.rng(seed))
        }
        Start::Saved => Tiles::from_bytes(device.saves.bytes(), words),
    }?;
    show(&mut device.console, &game);
    let mut typed_ahead = None;
    loop {
        let line = typed_ahead.take().unwrap_or_else(|| device.read_line());
        let console = &mut device.console;
        let outcome = match Command::parse(&line) {
            Command::Open(screen) => return Ok(screen),
            Command::Play(letters, Some(square)) => place(&mut game, letters, square as usize),
            Command::Take(Some(square)) => game.take_back(square as usize).map(drop),
            Command::Take(None) => {
                game.clear();
                Ok(())
            }
            Command::Show => Ok(()),
            Command::Save => device.save::<LONGEST_SAVE>(Game::Tiles, |to| game.save(to)),
            Command::Hint => {
                typed_ahead = hint(console, &game);
                continue;
            }
            Command::End => {
                finish(console, &mut game);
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

/// Places all the letters, on the free squares from `first` on, or else none.
#[inline(never)]
fn place(game: &mut Tiles<'_>, letters: &str, first: usize) -> Result<(), Error> {
    let mut after = game.clone();
    for (offset, letter) in letters.chars().enumerate() {
        let square = first.saturating_add(offset);
        // A word may be typed whole, across tiles that are already there.
        let is_there = |tile: lexitile::Letter| tile.letter().eq_ignore_ascii_case(&letter);
        if !after.board().letter(square)?.is_some_and(is_there) {
            after.place(letter, square)?;
        }
    }
    *game = after;
    Ok(())
}

/// Looks at the input after each play. A whole line cuts the search short, and is returned.
#[inline(never)]
fn hint(console: &mut Console, game: &Tiles<'_>) -> Option<Line> {
    let mut best: Option<Play> = None;
    for play in &mut game.board().plays(game.hand()) {
        if best.as_ref().is_none_or(|best| play < *best) {
            best = Some(play);
        }
        if let Some(line) = console.poll() {
            return Some(line);
        }
    }
    show_best(console, "Hint", best.as_ref());
    None
}

#[inline(never)]
fn finish(console: &mut Console, game: &mut Tiles<'_>) {
    writeln!(console, "The game is over. Score {}.", game.score() as i32);
    game.clear();
    show_best(console, "Best", game.best_plays::<1>().first());
}

fn show_best(console: &mut Console, label: &str, best: Option<&Play>) {
    let Some(play) = best else { return writeln!(console, "{label}: no word fits.") };
    // Formatting 64 bits would cost flash, and a standard game's score is small.
    writeln!(console, "{label}: {} {} for {}.", play.word(), play.start(), play.score() as i32);
}

fn show(console: &mut Console, game: &Tiles<'_>) {
    write!(console, "Squares:");
    for (square, multiplier) in game.board().multipliers().iter().enumerate() {
        write!(console, " {square}(x{multiplier})");
    }
    writeln!(console, "\nBoard: {}\nHand: {}", game.board(), game.hand());
    writeln!(console, "Score {}.", game.score() as i32);
}
