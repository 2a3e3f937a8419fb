//! The endgame solver, against a search of every line.

use std::{collections::HashMap, time::Duration};

use lexitile::crossword::{Engine, Limits, Move, Rules};

use crate::support::*;

/// The value of each move, with no pruning. Positions that come again are remembered in `seen`.
fn minimax(position: &Pos, has_passed: bool, seen: &mut HashMap<String, i32>) -> Vec<(i32, Move)> {
    let points = Vec::from_iter(position.racks().map(|rack| rack.points(position.rules().tiles())));
    let is_last_zero = position.scoreless_turns() + 1 >= position.rules().scoreless_limit();
    let value = |action: Move| match position.after(&action).unwrap() {
        _ if action.is_pass() && (has_passed || is_last_zero) => points[1] - points[0],
        _ if position.leave(&action).is_empty() => action.score() + 2 * points[1],
        after => {
            let cgp = after.cgp().to_string();
            let parts = Vec::from_iter(cgp.split(' '));
            let key = [parts[0], parts[1], parts[3]].join(" ");
            if !seen.contains_key(&key) {
                let best = minimax(&after, action.is_pass(), seen)[0].0;
                seen.insert(key.clone(), best);
            }
            action.score() - seen[&key]
        }
    };
    let moves = [plain_moves(position), vec![Move::PASS]].concat();
    let mut values = Vec::from_iter(moves.iter().copied().map(value).zip(moves.iter().copied()));
    values.sort_by_key(|&(value, action)| (-value, action));
    values
}

fn assert_line_gains(position: &Pos, moves: &[Move], spread: i32) {
    let mut game = Match::from_position(position.clone(), &mut rng(0)).unwrap();
    moves.iter().for_each(|action| game.play(action).unwrap());
    assert!(game.is_over() || moves.ends_with(&[Move::PASS; 2]));
    while game.play(&Move::PASS).is_ok() {}
    let lead = |scores: Vec<i32>| scores[0] - scores[1];
    assert_eq!(lead(game.scores().collect()) - lead(position.scores().collect()), spread);
}

/// Checks the value of every first move, and returns the best line.
fn assert_solved(game: &Match) -> Vec<Move> {
    let seen = game.position();
    let other = seen.rules().show(Vec::from_iter(seen.unseen()).into_iter()).to_string();
    let cgp = seen.cgp().to_string().replacen("/ ", &format!("/{other} "), 1);
    let open = Pos::from_cgp(&cgp, SMALL.clone(), seen.rules().clone()).unwrap();
    let solved = Engine::new().endgames(&seen, usize::MAX, Limits::default(), |_| true).unwrap();
    let values = Vec::from_iter(solved.iter().map(|it| (it.spread, it.moves[0])));
    assert_eq!(values, minimax(&open, false, &mut HashMap::new()), "{cgp}");
    for endgame in &solved {
        assert!(endgame.is_exact);
        assert_line_gains(&open, &endgame.moves, endgame.spread);
    }
    solved[0].moves.clone()
}

#[test]
fn endgames_equal_minimax_on_a_tiny_board() {
    let (mut solved, mut passes, mut stuck) = (0, 0, 0);
    for seed in 0..50 {
        let rules = tiny_rules(3 + usize::from(seed % 8 == 1), u8::from(seed % 10 == 0), 0);
        let rules = rules.with_scoreless_limit(if seed % 7 == 0 { 1 } else { 6 }).unwrap();
        let Some(game) = random_game_until(&rules, 0, seed) else { continue };
        let line = assert_solved(&game);
        passes += usize::from(line.windows(2).any(|two| two[0].is_pass() && !two[1].is_pass()));
        stuck += usize::from(line.last().is_some_and(Move::is_pass));
        solved += 1;
    }
    assert!(solved >= 25 && passes >= 3 && stuck >= 5, "{solved} {passes} {stuck}");
}

#[test]
fn endgames_equal_minimax_on_a_full_board() {
    let (mut engine, mut solved) = (fast_engine(&position(EMPTY, "")), 0);
    for seed in 0..40 {
        let mut game = Match::new(2, SMALL.clone(), Rules::standard(), &mut rng(seed)).unwrap();
        while !game.is_over() && game.racks().map(|rack| rack.len()).sum::<usize>() > 5 {
            let best = engine.best(&game.position(), 3, None).unwrap();
            game.play(&best.last().map_or(Move::PASS, |best| best.0)).unwrap();
        }
        if !game.is_over()
            && game
                .position()
                .unseen()
                .chain(game.position().rack().tiles())
                .all(|it| !it.is_blank())
        {
            assert_solved(&game);
            solved += 1;
        }
    }
    assert!(solved >= 10, "{solved}");
    let refusal = engine.endgame(&position(CAT, "A"), Limits::default()).unwrap_err();
    assert!(refusal.to_string().contains("bag must be empty"));
}

#[test]
fn an_endgame_may_start_on_an_empty_board_or_with_many_blanks() {
    let rules = |tiles: &[(&str, u8, u8)], rack_size| {
        let layout = lexitile::crossword::Layout::from_rows(["..d", ".D.", "t.."]).unwrap();
        let rules = Rules::new(lexitile::TileSet::new(tiles.iter().copied()).unwrap(), layout);
        rules.unwrap().with_rack_size(rack_size).unwrap()
    };
    let (few, blanks) =
        ([("A", 2, 1), ("T", 2, 2), ("O", 2, 3)], [("A", 2, 1), ("T", 1, 2), ("?", 5, 0)]);
    for (rules, rack) in [(rules(&few, 3), "ATO"), (rules(&blanks, 4), "????")] {
        let start = Pos::new(SMALL.clone(), rules).with_rack(rack).unwrap();
        assert_solved(&Match::from_position(start, &mut rng(0)).unwrap());
    }
}

#[test]
fn a_long_endgame_is_the_same_on_any_threads_and_keeps_to_its_steps() {
    let mut game = Match::new(2, SMALL.clone(), Rules::standard(), &mut rng(3)).unwrap();
    let mut engine = fast_engine(&game.position());
    while !game.position().is_endgame() {
        game.play(&engine.best(&game.position(), 1, None).unwrap()[0].0).unwrap();
    }
    let solve = |threads, steps| {
        on_threads(threads).endgame(&game.position(), Limits::new(None, steps)).unwrap()
    };
    let (whole, cut_short) = (solve(1, None), solve(1, Some(200)));
    assert!(whole.is_exact && !cut_short.is_exact && cut_short.moves.len() > 1);
    assert_eq!((solve(4, None), solve(4, Some(200))), (whole, cut_short));
}

#[test]
#[ignore = "needs LEXITILE_REFERENCE"]
fn the_reference_endgames_are_exact() {
    let (words, rows) = reference("endgames.txt");
    for row in &rows {
        let position = read(&row[0], &words).unwrap();
        let endgame = Engine::new().endgame(&position, Limits::default()).unwrap();
        assert_eq!(
            (endgame.is_exact, endgame.spread.to_string()),
            (true, row[1].clone()),
            "{}",
            row[0]
        );
        assert_line_gains(&position, &endgame.moves, endgame.spread);
        let hurried =
            Engine::new().endgame(&position, Limits::new(Some(Duration::ZERO), None)).unwrap();
        assert!(!hurried.is_exact && hurried.moves.len() == 1);
    }
}

#[test]
#[ignore = "needs LEXITILE_REFERENCE"]
fn the_reference_values_of_full_endgames_hold() {
    let (words, rows) = reference("full-endgames.txt");
    for row in rows.iter().filter(|row| row[1] != "?") {
        let endgame = Engine::new().endgame(&read(&row[0], &words).unwrap(), Limits::default());
        assert_eq!(endgame.unwrap().spread.to_string(), row[1], "{}", row[0]);
    }
}
