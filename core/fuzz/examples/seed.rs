//! Prints a `dictionary` with a language or a `crossword` save, less its checksum, to start a fuzzer.

use std::{error::Error, io::Write};

use lexitile::{
    EnglishSize, FnRng, Language, Lexicon, compile_in,
    crossword::{Game, LeaveModel, Rules},
};

fn dictionary() -> Result<Vec<u8>, Box<dyn Error>> {
    let catalan = Language::named("catalan").ok_or("no such language")?;
    Ok(compile_in(["cat", "cats", "cel·la"], &catalan)?)
}

fn crossword() -> Result<Vec<u8>, Box<dyn Error>> {
    let words = Lexicon::english(EnglishSize::Small);
    let mut game: Game<_> = Game::new(2, words, Rules::standard(), &mut FnRng(|| 1))?;
    for _ in 0..4 {
        game.play(&game.position().best_move(Some(&LeaveModel::ENGLISH)))?;
    }
    Ok(game.to_bytes())
}

fn main() -> Result<(), Box<dyn Error>> {
    let is_dictionary = std::env::args().any(|argument| argument == "dictionary");
    let bytes = if is_dictionary { dictionary()? } else { crossword()? };
    Ok(std::io::stdout().write_all(&bytes[..bytes.len() - 4])?)
}
