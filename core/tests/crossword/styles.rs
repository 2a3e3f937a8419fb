//! The bots that run anywhere, against the same on a PC.

use std::task::Poll;

use lexitile::{
    EnglishSize, Lexicon, TileSet, WordGraph,
    crossword::{Bot, Chooser, Engine, LeaveModel, Level, Move, Style},
};

use crate::support::*;

fn in_slices(style: &Style<'_>, position: &Pos) -> Move {
    let mut chooser = Chooser::new();
    loop {
        if let Poll::Ready(action) = chooser.resume_in(style, position, 100) {
            return action;
        }
    }
}

#[test]
fn every_style_chooses_as_its_bot_does() {
    let (known, none) = (lexicon("at to no ten tea rain"), lexicon(""));
    let avoid = Lexicon::from_words(SMALL.matches("*e*")).unwrap();
    let has_no_e = |word: &str| !word.contains('e');
    let (mut engine, standard) = (Engine::new(), rules(TileSet::ENGLISH, "standard"));
    let mut game = Match::new(2, SMALL.clone(), standard, &mut rng(7)).unwrap();
    for seed in 0..12 {
        let position = game.position();
        let styles = [
            (Level::Beginner, Style::beginner(&mut rng(seed))),
            (Level::Casual, Style::casual(&mut rng(seed))),
            (Level::Greedy, Style::greedy()),
            (Level::Strong, Style::strong(&LeaveModel::ENGLISH)),
        ];
        for (level, style) in styles {
            let (mut bot, known) = (Bot::new(level), [&none, &known, &SMALL][seed as usize % 3]);
            (bot.known, bot.avoid) = (Some(known.clone()), (seed % 2 == 0).then(|| avoid.clone()));
            let style = style.knowing(known);
            let style = if bot.avoid.is_some() { style.allowing(&has_no_e) } else { style };
            let chosen = engine.choose(&bot, &position, &mut rng(seed)).unwrap();
            assert_eq!(in_slices(&style, &position), chosen, "{level:?} in turn {seed}");
            for (word, is_valid) in position.words_formed(&chosen) {
                assert!(is_valid && (known.is_empty() || known.contains(&word)), "{word}");
                assert!(bot.avoid.is_none() || has_no_e(&word), "{word}");
            }
        }
        game.play(&position.best_move(None)).unwrap();
    }
}

#[test]
fn a_gentle_bot_holds_rude_words_back_unless_it_is_unguarded() {
    let words = Lexicon::english(EnglishSize::Medium);
    let position = read(&format!("{EMPTY} CFKU/ 0/0 0"), &words).unwrap();
    let style = Style::casual(&mut rng(1)).knowing(&words);
    let is_long = |word: &str| word.len() == 4;
    assert!(in_slices(&style.allowing(&is_long), &position).is_exchange());
    assert!(in_slices(&style.allowing(&is_long).unguarded(), &position).place().is_some());
}

#[test]
fn a_strong_bot_ends_by_exchanging_only_a_game_that_it_wins() {
    let board = "15/15/15/4S10/4L10/4O10/4P10/4POUF7/4I10/4N10/4G10/15/15/15/15";
    let words = Lexicon::english(EnglishSize::Games);
    for (scores, exchanges) in [("50/90 4", true), ("50/90 5", false), ("150/90 5", true)] {
        let position = read(&format!("{board} IUUVVWW/ {scores}"), &words).unwrap();
        let chosen = position.best_move(Some(&LeaveModel::ENGLISH));
        assert_eq!(chosen.is_exchange(), exchanges, "{scores}");
    }
}
