//! Both games on the default build of the core: `cargo run --example both_games`.

use lexitile::{Boggle, Deal, Error, PackedLexicon, Round, STANDARD_MULTIPLIERS, ShortcutGame};
use rand_xoshiro::{Xoshiro128PlusPlus, rand_core::SeedableRng};

fn main() -> Result<(), Error> {
    let words = PackedLexicon::english_small();
    let mut rng = Xoshiro128PlusPlus::seed_from_u64(7);

    let mut game = ShortcutGame::new(&words, &STANDARD_MULTIPLIERS, Deal::Bag, &mut rng)?;
    println!("Hand: {}", game.hand());
    if let Some(best) = game.best_plays::<1>().first() {
        game.apply(best)?;
    }
    println!("Best: {} for {}", game.board().read_board_word(), game.score());

    let mut dice = Boggle::new();
    dice.shuffle_and_roll(&mut rng);
    let mut round = Round::new(dice.grid(), &words);
    println!("Grid: {}", round.grid());
    // A player who takes a minute over each hint.
    while let Some(hint) = round.hint() {
        match round.submit_path(hint.path()) {
            Ok(points) => println!("{} for {points}", hint.word()),
            Err(refusal) => {
                println!("{}: {refusal}", hint.word());
                break;
            }
        }
        round.set_elapsed_ms(round.elapsed_ms() + 60_000);
    }
    println!("Score: {} of {}", round.score(), round.grid().score(words));
    Ok(())
}
