//! Trains the built-in English leave values by self-play on the default list, byte for byte:
//!
//! ```sh
//! cargo run --release --features std --example train_leaves core/src/crossword/english.leaves
//! ```

use std::{env, error::Error};

use lexitile::{
    EnglishSize, Lexicon,
    crossword::{Engine, Rules},
    write_atomically,
};
use rand_xoshiro::{Xoshiro128PlusPlus, rand_core::SeedableRng};

const GAMES: usize = 16_000;

fn main() -> Result<(), Box<dyn Error>> {
    let output = env::args_os().nth(1).ok_or("usage: train_leaves OUTPUT")?;
    let words = Lexicon::english(EnglishSize::Games);
    let mut rng = Xoshiro128PlusPlus::seed_from_u64(1);
    let progress = |done| eprint!("\r{done} of {GAMES} games");
    let leaves =
        Engine::new().train(&words, &Rules::<15>::standard(), GAMES, &mut rng, progress)?;
    eprintln!();
    Ok(write_atomically(output, &leaves.to_bytes())?)
}
