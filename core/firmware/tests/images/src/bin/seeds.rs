//! Prints what some seeds give, for comparison with Python.

#![no_std]
#![no_main]

use lexitile::{
    Boggle, Deal, DiceSet, Error, PackedLexicon, Round, STANDARD_MULTIPLIERS, ShortcutGame,
    rand_core::SeedableRng,
};
use rand_xoshiro::Xoshiro128PlusPlus;
use semihosting::{print, println, process};

const SEEDS: [u64; 8] = [0, 1, 2, 3, 7, 42, 1 << 32, u64::MAX];

#[images::entry]
fn main() -> ! {
    let words = PackedLexicon::english_medium();
    for seed in SEEDS {
        println!("seed {seed}");
        let rng = || Xoshiro128PlusPlus::seed_from_u64(seed);
        dice(DiceSet::New, &words, &mut rng()).unwrap();
        dice(DiceSet::SuperBig, &words, &mut rng()).unwrap();
        tiles(Deal::Bag, &words, &mut rng()).unwrap();
        tiles(Deal::Uniform, &words, &mut rng()).unwrap();
    }
    capitals().unwrap();
    process::exit(0)
}

/// This build has no Unicode tables, and learns from the dictionary that É is é.
#[inline(never)]
fn capitals() -> Result<(), Error> {
    let words = PackedLexicon::from_bytes(include_bytes!(
        "../../../../../../tests/fixtures/v1-dictionary.lxd"
    ))?;
    let mut round = Round::new("CA/FÉ".parse()?, &words);
    round.submit("café")?;
    round.found().for_each(|word| println!("word {word}"));
    print_save(round.save(&mut [0; 64])?);
    Ok(())
}

#[inline(never)]
fn dice(set: DiceSet, words: &PackedLexicon, rng: &mut Xoshiro128PlusPlus) -> Result<(), Error> {
    let mut dice = Boggle::<36>::from_set(set)?;
    dice.shuffle_and_roll(rng);
    let mut round = Round::new(dice.grid(), words);
    println!("grid {}", round.grid());
    for (index, found) in round.grid().solve(words).enumerate() {
        println!("word {} {} {:?}", found.word(), found.points(), found.path());
        if index < 5 {
            round.submit(found.word())?;
        }
    }
    round.set_elapsed_ms(61_500);
    print_save(round.save(&mut [0; 256])?);
    Ok(())
}

#[inline(never)]
fn tiles(deal: Deal, words: &PackedLexicon, rng: &mut Xoshiro128PlusPlus) -> Result<(), Error> {
    let mut game = ShortcutGame::new(words, &STANDARD_MULTIPLIERS, deal, rng)?;
    println!("hand {}", game.hand());
    let best = game.best_plays::<5>();
    for play in &best {
        print!("play {} {} {}", play.word(), play.start(), play.score());
        play.placements().for_each(|placement| print!(" {placement:?}"));
        println!();
    }
    if let Some(play) = best.first() {
        for (letter, square) in play.word().chars().zip(play.start()..) {
            game.place(letter, square)?;
        }
    }
    print_save(game.save(&mut [0; 256])?);
    Ok(())
}

fn print_save(bytes: &[u8]) {
    print!("save ");
    bytes.iter().for_each(|byte| print!("{byte:02x}"));
    println!();
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    println!("{info}");
    process::exit(1)
}
