//! One part of the core alone, chosen by `PART` at build time. `tests/firmware/parts` measures each.

#![no_std]
#![no_main]

#[path = "../../../../src/chip/stack.rs"]
mod stack;

use core::hint::black_box;

use images::{FEW_WORDS, keep, opaque_rng};
use lexitile::{
    Board, Boggle, Deal, EnglishSize, EnhancedHand, Error, Grid, Letter, PackedLexicon, Round,
    STANDARD_MULTIPLIERS, ShortcutGame, WordGraph,
    crossword::{Chooser, Position, Rules, Style},
};
use semihosting::io::Write;

type Outcome = Result<(), Error>;

const PART: fn() -> Outcome = match option_env!("PART") {
    Some(name) => match name.as_bytes() {
        b"nothing" => nothing,
        b"hand" => hand,
        b"dice" => dice,
        b"lookup" => lookup,
        b"family" => family,
        b"board" => board,
        b"basics" => basics,
        b"anagrams" => anagrams,
        b"patterns" => patterns,
        b"solver" => solver,
        b"notation" => notation,
        b"tiles" => tiles,
        b"round" => round,
        b"gentle" => gentle,
        b"knowing" => knowing,
        _ => panic!("there is no such part"),
    },
    None => nothing,
};

/// Prints the stack that the part took, as four bytes, since `core::fmt` would add to every image.
#[images::entry]
fn main() -> ! {
    let mut outcome = Ok(());
    let used = stack::used_by(&mut || outcome = PART());
    if let Ok(mut stdout) = semihosting::io::stdout() {
        _ = stdout.write(&used.to_le_bytes());
    }
    semihosting::process::exit(outcome.is_err().into())
}

fn few_words() -> Result<PackedLexicon<'static>, Error> {
    PackedLexicon::from_bytes(black_box(FEW_WORDS))
}

fn nothing() -> Outcome {
    Ok(())
}

fn hand() -> Outcome {
    let mut hand = EnhancedHand::with_size(black_box(8));
    hand.insert(black_box(Letter::new('c', 3)), black_box(0))?;
    let hand = black_box(&mut hand);
    keep(&(hand.index_of(black_box('c')), hand.letter(black_box(0))?));
    keep(&hand.remove(black_box(0))?);
    Ok(())
}

fn dice() -> Outcome {
    let mut dice = Boggle::new();
    dice.shuffle_and_roll(&mut opaque_rng());
    keep(&dice.grid());
    Ok(())
}

fn lookup() -> Outcome {
    keep(&few_words()?.contains(black_box("cat")));
    Ok(())
}

fn family() -> Outcome {
    keep(&PackedLexicon::english_family(EnglishSize::Small).contains(black_box("cat")));
    Ok(())
}

fn board() -> Outcome {
    let words = few_words()?;
    let mut board = Board::new(black_box(&STANDARD_MULTIPLIERS[..]), &words)?;
    for (square, letter) in black_box("cat").chars().enumerate() {
        keep(&board.play(Letter::english(letter)?, square));
    }
    board.read_board_word().chars().for_each(|letter| keep(&letter));
    keep(&(board.word_validation(black_box("dog")), board.board_score()));
    Ok(())
}

fn basics() -> Outcome {
    hand()?;
    board()?;
    dice()
}

fn anagrams() -> Outcome {
    few_words()?.anagrams(black_box("tac?"))?.for_each(|word| keep(&word));
    Ok(())
}

fn patterns() -> Outcome {
    few_words()?.matches(black_box("*a?e")).for_each(|word| keep(&word));
    Ok(())
}

/// The dice before any shake, which show `aewa/ecde/yaue/eahx`.
#[inline(never)]
fn grid() -> Grid {
    black_box(&Boggle::new()).grid()
}

fn solver() -> Outcome {
    let words = few_words()?;
    let mut solver = grid().solve(&words);
    while let Some(found) = &solver.next() {
        keep(found);
    }
    Ok(())
}

fn notation() -> Outcome {
    keep(&black_box("p e r s/l a t g/s i n e/t [th] r s").parse::<Grid>()?);
    Ok(())
}

fn tiles() -> Outcome {
    let words = few_words()?;
    let mut game = ShortcutGame::new(&words, &STANDARD_MULTIPLIERS, Deal::Bag, &mut opaque_rng())?;
    keep(&(game.place(black_box('e'), black_box(0)), game.take_back(black_box(0))?));
    for play in &game.best_plays::<1>() {
        game.apply(play)?;
    }
    keep(&game.score());
    keep(&ShortcutGame::from_bytes(black_box(game.save(&mut [0; 64])?), &words)?);
    Ok(())
}

fn round() -> Outcome {
    let words = few_words()?;
    let mut round = Round::new(grid(), &words);
    round.set_elapsed_ms(black_box(1000));
    keep(&(round.submit(black_box("day"))?, round.score(), round.hint()));
    keep(&Round::<_>::from_bytes(black_box(round.save(&mut [0; 64])?), &words)?);
    Ok(())
}

fn gentle() -> Outcome {
    choose(&Style::beginner(&mut opaque_rng()))
}

fn knowing() -> Outcome {
    choose(&Style::beginner(&mut opaque_rng()).knowing(&PackedLexicon::english_small()))
}

fn choose(style: &Style<'_>) -> Outcome {
    let words = few_words()?;
    let position: Position<_> = Position::new(&words, Rules::standard());
    keep(&Chooser::new().resume_in(style, black_box(&position), u32::MAX));
    Ok(())
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    semihosting::process::exit(1)
}
