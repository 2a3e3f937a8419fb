//! Links `defmt::Format` for every public value, to a logger that drops its bytes.

#![no_std]
#![no_main]

use images::{keep, opaque_rng};
use lexitile::*;

#[images::entry]
fn main() -> ! {
    defmt::println!("{} {}", log_short_games(), log_crossword());
    panic!()
}

fn log_short_games() -> Result<(), Error> {
    let words = PackedLexicon::english_small();
    defmt::println!("{} {} {}", words, words.iter().next(), EnglishSize::Small);

    let game = ShortcutGame::new(&words, &STANDARD_MULTIPLIERS, Deal::Bag, &mut opaque_rng())?;
    let (board, plays) = (game.board(), game.best_plays::<1>());
    defmt::println!("{} {} {} {}", game, board, board.read_board_word(), game.hand());
    defmt::println!("{} {} {} {}", plays.first(), Bag::new(), Deal::Bag, Letter::new('a', 1));

    let dice = Boggle::new();
    let round = Round::new(dice.grid(), &words);
    let builder = PathBuilder::new(round.grid());
    defmt::println!("{} {} {} {}", dice, dice.dice().first(), Die::new(), DiceSet::New);
    defmt::println!("{} {} {} {}", round, round.grid(), round.hint(), round.min_length());
    defmt::println!("{} {} {} {}", builder, builder.path(), Face::QU, Reason::TimeUp);
    defmt::println!("{} {}", Scoring::SUPER_BIG, TileSet::SPANISH);
    Ok(())
}

fn log_crossword() -> Result<(), crossword::Error> {
    use crossword::{Game, LeaveModel, Rules, Square};

    let words = PackedLexicon::english_small();
    let game: Game<_> = Game::new(2, &words, Rules::standard(), &mut opaque_rng())?;
    let (position, rules) = (game.position(), game.rules());
    let best = position.best_move(None);
    defmt::println!("{} {}", best, position.equity(&best, &LeaveModel::ENGLISH));
    defmt::println!("{} {}", rules.challenge(), rules.layout().premium(Square::default()));
    game.each_event(|event| defmt::println!("{}", event));
    Ok(())
}

#[defmt::global_logger]
struct Sink;

unsafe impl defmt::Logger for Sink {
    fn acquire() {}

    unsafe fn flush() {}

    unsafe fn release() {}

    unsafe fn write(bytes: &[u8]) {
        keep(bytes);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    semihosting::process::exit(1)
}
