//! Prints the moves of `tests/c/programs/gentle.py`, with the small list as its words.

#![no_std]
#![no_main]

use core::task::Poll;

use lexitile::{
    PackedLexicon, WordGraph,
    crossword::{self, Chooser, LeaveModel, Move, Position, Rules, Style},
    rand_core::{Rng, SeedableRng},
};
use rand_xoshiro::Xoshiro128PlusPlus;
use semihosting::{println, process};

type Words = &'static PackedLexicon<'static>;
type Game = crossword::Game<Words>;

static MEDIUM: PackedLexicon = PackedLexicon::english_medium();
static SMALL: PackedLexicon = PackedLexicon::english_small();

#[images::entry]
fn main() -> ! {
    play(7, |style| style);
    play(8, |style| style.knowing(&SMALL));
    play(9, |style| style.allowing(&|word| !SMALL.contains(word)));
    process::exit(0)
}

#[inline(never)]
fn play(seed: u64, restrict: fn(Style<'static>) -> Style<'static>) {
    let rng = &mut Xoshiro128PlusPlus::seed_from_u64(seed);
    let mut game = deal(rng);
    for turn in 0..18 {
        let style = match turn % 6 {
            0 | 3 => Style::beginner(rng),
            1 | 4 => Style::casual(rng),
            level => {
                rng.next_u64(); // Python draws twice for every level.
                if level == 2 { Style::greedy() } else { Style::strong(&LeaveModel::ENGLISH) }
            }
        };
        let action = choose(&restrict(style), &game.position());
        game.play(&action).unwrap();
    }
}

#[inline(never)]
fn deal(rng: &mut impl Rng) -> Game {
    Game::new(2, &MEDIUM, Rules::standard(), rng).unwrap()
}

#[inline(never)]
fn choose(style: &Style<'_>, position: &Position<Words>) -> Move {
    let mut chooser = Chooser::new();
    loop {
        if let Poll::Ready(action) = chooser.resume_in(style, position, 50) {
            println!("{}", position.notation(&action));
            return action;
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    process::exit(1)
}
