//! Trains the built-in English leave values by self-play. With ENABLE2K it reproduces them byte for byte:
//!
//! ```sh
//! cargo run --release --features std --example train_leaves enable2k.txt core/src/crossword/english.leaves
//! ```

use std::{env, error::Error};

use lexitile::{
    ListOptions, WordList,
    crossword::{Engine, Rules},
    write_atomically,
};
use rand_xoshiro::{Xoshiro128PlusPlus, rand_core::SeedableRng};

const GAMES: usize = 16_000;

fn main() -> Result<(), Box<dyn Error>> {
    let [list, output] = &Vec::from_iter(env::args_os().skip(1))[..] else {
        return Err("usage: train_leaves WORD_LIST OUTPUT".into());
    };
    let words = WordList::load(list, &ListOptions::default())?.to_lexicon()?;
    let mut rng = Xoshiro128PlusPlus::seed_from_u64(1);
    let progress = |done| eprint!("\r{done} of {GAMES} games");
    let leaves =
        Engine::new().train(&words, &Rules::<15>::standard(), GAMES, &mut rng, progress)?;
    eprintln!();
    Ok(write_atomically(output, &leaves.to_bytes())?)
}
