//! Whole games: their rules, undo and saves.

use lexitile::{
    TileSet,
    crossword::{
        Action, Challenge, Engine, Error, Event, Game, Illegal, Move, Record, Rules, Tile,
    },
};

use crate::{readers, support::*};

const RULES: [Challenge; 5] = [
    Challenge::Void,
    Challenge::Single,
    Challenge::Double,
    Challenge::FivePoints,
    Challenge::TenPoints,
];

/// A game with few tiles: those of CAT's board, and `rest`.
fn ending(racks: &str, rest: &str, challenge: Challenge) -> Match {
    let letters = format!("CATO?T{}{rest}", racks.replace('/', ""));
    let points = |letter| {
        TileSet::ENGLISH
            .kinds()
            .iter()
            .find(|kind| kind.to_string().starts_with(letter))
            .map_or(0, |kind| kind.points())
    };
    let tiles = ('A'..='Z')
        .chain(['?'])
        .map(|letter| (letter.to_string(), letters.matches(letter).count() as u8, points(letter)));
    let rules = rules(TileSet::new(tiles).unwrap(), "standard")
        .with_rack_size(2)
        .unwrap()
        .with_bingo(0)
        .unwrap();
    let cgp = format!("{CAT} {racks} {} 0", vec!["0"; racks.split('/').count()].join("/"));
    let position = Pos::from_cgp(&cgp, SMALL.clone(), rules.with_challenge(challenge)).unwrap();
    Game::from_position(position, &mut rng(0)).unwrap()
}

fn play(game: &mut Match, text: &str) {
    game.play(&game.position().read_move(text).unwrap()).unwrap();
}

fn scores(game: &Match) -> Vec<i32> {
    game.scores().collect()
}

fn events(game: &Match) -> Vec<Event> {
    let mut events = Vec::new();
    game.each_event(|event| events.push(event));
    events
}

#[test]
fn going_out_gains_twice_the_other_rack_or_the_sum_of_several() {
    let mut two = ending("S/QX", "", Challenge::Void);
    play(&mut two, "8G CATS");
    assert!(two.is_over() && scores(&two) == [6 + 36, 0]);
    assert_eq!(two.play(&Move::PASS), Err(Illegal::GameOver.into()));
    let mut three = ending("S/QX/Z", "", Challenge::Void);
    play(&mut three, "8G CATS");
    assert_eq!(scores(&three), [6 + 28, -18, -10]);
    assert!(three.position().scores().eq([-18, -10, 34]));
}

#[test]
fn after_six_scoreless_turns_each_loses_their_own_rack() {
    let mut game = ending("SV/QX", "EE", Challenge::Single);
    (0..4).for_each(|_| play(&mut game, "-"));
    play(&mut game, "8G CATV");
    assert_eq!(game.challenge(), Ok(true));
    assert!(!game.is_over());
    play(&mut game, "-");
    assert!(game.is_over() && scores(&game) == [-5, -18]);
}

#[test]
fn each_challenge_rule_has_its_price() {
    for (rule, score, turn) in
        [(RULES[1], 6, 1), (RULES[2], 6, 0), (RULES[3], 11, 1), (RULES[4], 16, 1)]
    {
        let mut game = ending("SV/QX", "EE", rule);
        play(&mut game, "8G CATS");
        assert_eq!(
            (game.challenge(), scores(&game), game.turn()),
            (Ok(false), vec![score, 0], turn)
        );
        assert_eq!(game.challenge(), Err(Illegal::NothingToChallenge.into()));
    }
    let mut void = ending("SV/QX", "EE", Challenge::Void);
    let phony = void.position().read_move("8G CATV").unwrap();
    assert_eq!(void.play(&phony), Err(Illegal::InvalidWords(phony).into()));
    play(&mut void, "8G CATS");
    assert!(!void.can_challenge());
}

#[test]
fn a_last_play_can_be_challenged() {
    let mut game = ending("V/QX", "", Challenge::Double);
    let before = game.position().to_string();
    play(&mut game, "8G CATV");
    assert!(game.is_over() && game.challenge() == Ok(true) && !game.is_over());
    play(&mut game, "-");
    assert_eq!(game.position().to_string(), before);
    let mut game = ending("S/QX", "", Challenge::FivePoints);
    play(&mut game, "8G CATS");
    assert!(game.challenge() == Ok(false) && game.is_over());
    assert_eq!(Vec::from_iter(events(&game).iter().map(|event| event.total)), [6, 11, 47]);
}

#[test]
fn only_an_invalid_play_should_be_challenged() {
    for (text, is_invalid) in [("8G CATV", true), ("8G CATS", false), ("-", false)] {
        let mut game = ending("SV/QX", "EE", Challenge::Single);
        play(&mut game, text);
        assert_eq!(game.should_challenge(), is_invalid);
        assert_eq!(game.challenge() == Ok(true), is_invalid);
        assert!(!game.should_challenge());
    }
}

#[test]
fn the_winners_are_known_once_the_game_is_over() {
    for (racks, winners) in [("S/Q", &[0][..]), ("Q/S", &[1]), ("S/E", &[0, 1])] {
        let mut game = ending(racks, "", Challenge::Void);
        while !game.is_over() {
            assert_eq!(game.winners().count(), 0);
            play(&mut game, "-");
        }
        assert_eq!(Vec::from_iter(game.winners()), winners);
    }
}

#[test]
fn an_exchange_draws_before_it_returns() {
    let cgp = format!("{EMPTY} AA/BB 0/0 0");
    let tiles = TileSet::new([("a", 2, 1), ("b", 2, 1), ("c", 2, 1)]).unwrap();
    let rules = rules(tiles, "standard").with_rack_size(2).unwrap().with_exchange_limit(1).unwrap();
    for seed in 0..20 {
        let position = Pos::from_cgp(&cgp, SMALL.clone(), rules.clone()).unwrap();
        let mut game = Match::from_position(position, &mut rng(seed)).unwrap();
        play(&mut game, "-AA");
        assert_eq!(rules.show(game.racks().next().unwrap().tiles()).to_string(), "CC");
    }
}

#[test]
fn a_short_rack_stays_short_once_the_bag_is_empty() {
    let game = ending("S/", "QX", Challenge::Void);
    assert!(game.racks().map(|rack| rack.len()).eq([1, 2]));
}

#[test]
fn a_seed_fixes_the_deal_and_every_tile_is_equally_likely() {
    let deal = |seed| Game::<_>::new(2, &*SMALL, Rules::standard(), &mut rng(seed)).unwrap();
    let racks = Vec::from_iter(
        deal(7).racks().map(|rack| Rules::<15>::standard().show(rack.tiles()).to_string()),
    );
    assert_eq!(racks, ["ALORRTU", "AAILOTV"]);
    let mut seen = std::collections::BTreeMap::<Tile, f64>::new();
    (0..5000).for_each(|seed| {
        deal(seed)
            .racks()
            .flat_map(|rack| rack.tiles())
            .for_each(|tile| *seen.entry(tile).or_default() += 1.0)
    });
    let expected = |tile: &Tile| {
        700.0 * tile.kind_in(&TileSet::ENGLISH).map_or(2.0, |kind| kind.count().into())
    };
    let chi_square: f64 =
        seen.iter().map(|(tile, count)| (count - expected(tile)).powi(2) / expected(tile)).sum();
    assert!(seen.len() == 27 && chi_square < 54.0, "{chi_square}");
}

/// Tries one random action, legal or not.
fn act(game: &mut Match, random: &mut Random, engine: &mut Engine) -> Result<(), Error> {
    let position = game.position();
    let rack = position.rules().show(position.rack().tiles().skip(random.below(7))).to_string();
    match random.below(12) {
        0 | 1 => game.challenge().map(drop),
        2 => game.play(&position.read_move(&format!("-{}", random.pick(&[&*rack, "", "ZZ"])))?),
        3..=5 => {
            let place =
                format!("{}{}", 4 + random.below(9), random.pick(&['D', 'F', 'G', 'H', 'J', 'P']));
            game.play(&position.read_move(&format!("{place} {}", rack.replace('?', "e")))?)
        }
        // A move for tiles that the player may not hold.
        6 => game
            .play(engine.moves_unsorted(&position.with_rack("ET")?)?.last().unwrap_or(&Move::PASS)),
        _ => game.play(
            &engine
                .best(&position, 1 + random.below(3), None)?
                .last()
                .map_or(Move::PASS, |best| best.0),
        ),
    }
}

/// Counts the tiles by following the events, apart from the game's own books.
fn assert_no_tile_is_lost(game: &Match) {
    let position = game.position();
    let laid = |event: &Event| match event.action {
        Action::Move(action) if action.place().is_some() => action.tiles().count() as isize,
        Action::TakenBack(play) => -(play.tiles().count() as isize),
        _ => 0,
    };
    let on_board = position.rules().layout().squares().filter_map(|square| position.tile(square));
    let mut out: Vec<Tile> = on_board.collect();
    assert_eq!(out.len() as isize, events(game).iter().map(laid).sum::<isize>());
    out.extend(game.racks().flat_map(|rack| rack.tiles()));
    assert_eq!(out.len() + position.bag_len(), 100);
    assert!(position.bag_len() == 0 || game.racks().all(|rack| rack.len() == 7));
    for tile in &out {
        let kind = |tile: &Tile| tile.kind_in(&TileSet::ENGLISH).filter(|_| !tile.is_blank());
        assert!(
            out.iter().filter(|other| kind(other) == kind(tile)).count()
                <= kind(tile).map_or(2, |kind| kind.count().into())
        );
    }
}

#[test]
fn a_thousand_games_of_random_actions() {
    let mut engine = fast_engine(&position(EMPTY, ""));
    let (mut refused, mut taken_back) = (0, 0);
    for seed in 0..1000 {
        let mut random = Random::new(seed);
        let rules = Rules::standard().with_challenge(RULES[seed as usize % 5]);
        let mut game =
            Match::new(2 + seed as usize % 3, SMALL.clone(), rules, &mut rng(seed)).unwrap();
        while !game.is_over() {
            let (before, dice) = (game.clone(), random.0.clone());
            if act(&mut game, &mut random, &mut engine).is_err() {
                assert_eq!(game, before);
                refused += 1;
            } else if random.below(10) == 0 {
                assert_no_tile_is_lost(&game);
                let mut undone = game.clone();
                undone.undo().unwrap();
                assert_eq!(undone, before);
                let mut resumed = Match::from_bytes(&before.to_bytes(), SMALL.clone()).unwrap();
                act(&mut resumed, &mut Random(dice), &mut engine).unwrap();
                assert_eq!(resumed, game);
            }
        }
        assert_no_tile_is_lost(&game);
        taken_back += events(&game)
            .iter()
            .filter(|event| matches!(event.action, Action::TakenBack(_)))
            .count();
        let record = game.record();
        assert!(record.scores().eq(game.scores()));
        assert_eq!(
            Record::from_gcg(&record.to_gcg().unwrap(), Some(game.rules().clone())),
            Ok(record)
        );
    }
    assert!(refused > 5000 && taken_back > 100, "{refused} {taken_back}");
}

#[test]
fn a_save_keeps_names_and_rules_and_any_damage_is_refused() {
    let mut game = ending("SV/QX", "EE", Challenge::Double);
    game.set_name(1, "Zoë van Dam").unwrap();
    assert!(
        game.set_name(2, "x").is_err()
            && game.set_name(0, "a\nb").is_err()
            && game.set_name(0, &"x".repeat(65)).is_err()
    );
    play(&mut game, "8G CATV");
    let (bytes, open) = (game.to_bytes(), |bytes: &[u8]| Match::from_bytes(bytes, SMALL.clone()));
    assert_eq!(open(&bytes).as_ref(), Ok(&game));
    assert_eq!(game.save(&mut [0; 600]), Ok(bytes.as_slice()));
    assert!(game.save(&mut [0; 99]).is_err());
    assert!(
        Match::from_bytes(&bytes, lexicon("cat")).unwrap_err().to_string().contains("fingerprint")
    );
    for at in 0..bytes.len() {
        assert!(open(&bytes[..at]).is_err());
        for change in [1, 2, 0x10, 0x80, 0xFF] {
            let mut damaged = bytes.clone();
            damaged[at] ^= change;
            assert!(open(&damaged).is_err());
            readers::save(&damaged[..bytes.len() - 4]);
        }
    }
}

#[test]
fn a_full_log_refuses_the_move_and_a_small_type_refuses_a_large_save() {
    let mut game = Game::<_, 15, 3>::new(2, &*SMALL, Rules::standard(), &mut rng(1)).unwrap();
    assert_eq!(game.undo(), Err(Illegal::NothingToUndo.into()));
    (0..3).for_each(|_| game.play(&Move::PASS).unwrap());
    let before = game.clone();
    assert!(
        game.play(&Move::PASS).unwrap_err().to_string().contains("the limit is 3")
            && game == before
    );
    assert!(game.to_bytes().len() <= 400 + 3);
    assert!(
        Game::<_, 15, 2>::from_bytes(&game.to_bytes(), &*SMALL)
            .unwrap_err()
            .to_string()
            .contains("log")
    );
    let large =
        Match::new(2, SMALL.clone(), rules(TileSet::ENGLISH_SUPER, "super"), &mut rng(1)).unwrap();
    assert!(
        Game::<_>::from_bytes(&large.to_bytes(), &*SMALL)
            .unwrap_err()
            .to_string()
            .contains("rows or columns")
    );
    assert!(Match::new(5, SMALL.clone(), Rules::standard(), &mut rng(1)).is_err());
}
