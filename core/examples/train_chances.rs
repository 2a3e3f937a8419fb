//! Trains the built-in network of winning chances by self-play on the default list, byte for byte:
//!
//! ```sh
//! cargo run --release --features std --example train_chances core/src/host/crossword/strategy/chance/english.chances
//! ```

use std::{env, error::Error};

use lexitile::{EnglishSize, Lexicon, crossword::Engine, write_atomically};
use rand_xoshiro::{Xoshiro128PlusPlus, rand_core::SeedableRng};

const GAMES: usize = 1_200_000;

fn main() -> Result<(), Box<dyn Error>> {
    let output = env::args_os().nth(1).ok_or("usage: train_chances OUTPUT")?;
    let words = Lexicon::english(EnglishSize::Games);
    let mut rng = Xoshiro128PlusPlus::seed_from_u64(1);
    let mut shown = 0;
    let progress = |done: usize| {
        if std::mem::replace(&mut shown, done / 1000) != done / 1000 {
            eprint!("\r{done} games played or studied");
        }
    };
    let network = Engine::new().train_chances(&words, GAMES, &mut rng, progress)?;
    eprintln!();
    Ok(write_atomically(output, &network)?)
}
