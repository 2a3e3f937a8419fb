//! Winning chances.

use lexitile::{
    EnglishSize, Lexicon, TileSet,
    crossword::{Bot, Engine, Game, Move, Position, Rules, Simulation},
};

use crate::support::*;

/// The chance that a simulation gives a move before any reply.
fn chance<const N: usize>(
    engine: &mut Engine,
    position: &Position<Lexicon, N>,
    action: Move,
) -> f64 {
    let mut simulation = Simulation::default();
    (simulation.moves, simulation.plies) = (Some(vec![action]), 0);
    simulation.limits.steps = Some(1);
    engine.simulate(position, &simulation, &mut rng(1), |_| true).unwrap()[0].win
}

/// Many more games show a closer fit: see `python/benches/crossword_chances.py`.
#[test]
fn stated_chances_are_close_to_what_happens() {
    let (words, mut engine) = (Lexicon::english(EnglishSize::Games), on_threads(1));
    // For each fifth of the range: the turns, their chances and their results.
    let mut fifths = [[0.0; 3]; 5];
    for seed in 0..200 {
        let mut game: Game<_> =
            Game::new(2, words.clone(), Rules::standard(), &mut rng(seed)).unwrap();
        let mut stated = Vec::new();
        while !game.is_over() {
            let action = engine.choose(&Bot::default(), &game.position(), &mut rng(1)).unwrap();
            stated.push((game.turn(), chance(&mut engine, &game.position(), action)));
            game.play(&action).unwrap();
        }
        let winners = Vec::from_iter(game.winners());
        for (seat, chance) in stated {
            let result = f64::from(u8::from(winners.contains(&seat))) / winners.len() as f64;
            let sums = &mut fifths[((5.0 * chance) as usize).min(4)];
            *sums = [sums[0] + 1.0, sums[1] + chance, sums[2] + result];
        }
    }
    for [turns, stated, happened] in fifths {
        assert!(turns > 300.0 && (stated - happened).abs() < 0.06 * turns, "{fifths:?}");
    }
}

#[test]
fn only_in_the_standard_game_does_a_chance_know_the_board() {
    // Both plays score 12 and keep the same tiles. The first lays its vowel between two premiums.
    let chances = |rules: Rules<21>| {
        let position = Position::new(SMALL.clone(), rules).with_rack("BEIRSTU").unwrap();
        let plays = ["8F BUT", "8G BUT"].map(|text| position.judge(text).unwrap());
        assert_eq!(plays[0].score(), plays[1].score());
        plays.map(|play| chance(&mut Engine::new(), &position, play))
    };
    let [open, closed] = chances(Rules::standard());
    assert!(0.4 < open && open < closed && closed < 0.7, "{open} {closed}");
    let others = [
        Rules::standard().with_bingo(35).unwrap(),
        Rules::standard().with_rack_size(8).unwrap(),
        rules(TileSet::FRENCH, "standard"),
    ];
    for [first, second] in others.map(chances) {
        assert!(first == second && (0.4..0.7).contains(&first), "{first} {second}");
    }
}

#[test]
fn the_network_is_the_same_on_any_threads_and_within_its_size() {
    let train =
        |threads, seed| on_threads(threads).train_chances(&SMALL, 4, &mut rng(seed), |_| ());
    let network = train(1, 1).unwrap();
    assert!(network == train(3, 1).unwrap() && network != train(1, 2).unwrap());
    let built_in = include_bytes!("../../src/host/crossword/strategy/chance/english.chances");
    assert!(network.len() == built_in.len() && network.len() < 1_000_000);
}
