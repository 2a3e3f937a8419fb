//! A generator that tries every word at every place, on text, and shares no code with the core's.

use std::collections::{BTreeMap, BTreeSet};

use lexitile::crossword::{Move, Square};

use crate::support::Pos;

type Cell = (i32, i32);
/// Each tile laid, as its cell, its letters and whether it is a blank; and the score.
pub type Play = (Vec<(Cell, String, bool)>, i32);

pub fn describe(position: &Pos, play: &Move) -> Play {
    let laid = position.placements(play).map(|(square, tile)| {
        let letters = tile.kind_in(position.rules().tiles()).unwrap().letters().collect();
        ((square.row.into(), square.col.into()), letters, tile.is_blank())
    });
    (laid.collect(), play.score())
}

/// The word's tiles, taking the longest each time.
fn split(mut word: &str, points: &BTreeMap<String, i32>) -> Option<Vec<String>> {
    let mut tiles = Vec::new();
    while !word.is_empty() {
        let tile =
            points.keys().filter(|tile| word.starts_with(*tile)).max_by_key(|tile| tile.len())?;
        word = &word[tile.len()..];
        tiles.push(tile.clone());
    }
    Some(tiles)
}

pub fn plays(position: &Pos, words: &BTreeSet<String>) -> Vec<Play> {
    let (rules, layout) = (position.rules(), position.rules().layout());
    let kinds = rules.tiles().kinds().iter();
    let points: BTreeMap<String, i32> =
        kinds.map(|kind| (kind.letters().collect(), kind.points().into())).collect();
    let words: BTreeSet<Vec<String>> = words
        .iter()
        .filter_map(|word| split(word, &points))
        .filter(|word| word.len() > 1)
        .collect();
    let text = |tile: lexitile::crossword::Tile| {
        tile.kind_in(rules.tiles()).map_or("?".into(), |kind| String::from_iter(kind.letters()))
    };
    let cell = |square: Square| (i32::from(square.row), i32::from(square.col));
    let premiums: BTreeMap<Cell, char> =
        layout.squares().map(|at| (cell(at), layout.premium(at).unwrap().symbol())).collect();
    let board: BTreeMap<Cell, (String, bool)> = layout
        .squares()
        .filter_map(|at| position.tile(at).map(|tile| (cell(at), (text(tile), tile.is_blank()))))
        .collect();
    let rack: Vec<String> = position.rack().tiles().map(text).collect();
    let blanks = rack.iter().filter(|tile| *tile == "?").count();
    let is_symmetric =
        premiums.iter().all(|(&(row, col), premium)| premiums.get(&(col, row)) == Some(premium));

    let score = |laid: &BTreeMap<Cell, (String, bool)>| {
        let tile = |at: Cell| laid.get(&at).or(board.get(&at));
        let mut runs = BTreeSet::new();
        for (&(row, col), (down, right)) in laid.keys().flat_map(|at| [(at, (0, 1)), (at, (1, 0))])
        {
            let step = |by: i32| (row + by * down, col + by * right);
            let first = (0..).take_while(|&by| tile(step(-by)).is_some()).last().unwrap();
            runs.insert(Vec::from_iter((-first..).map(step).take_while(|&at| tile(at).is_some())));
        }
        runs.retain(|run| run.len() > 1);
        let centre = (layout.rows() as i32 / 2, layout.cols() as i32 / 2);
        let touches = runs
            .iter()
            .flatten()
            .any(|at| board.contains_key(at) || board.is_empty() && *at == centre);
        let all_valid = runs.iter().all(|run| {
            words.contains(&Vec::from_iter(run.iter().map(|&at| tile(at).unwrap().0.clone())))
        });
        let factor = |at: &Cell, symbols: &str| {
            symbols.find(premiums[at]).filter(|_| laid.contains_key(at)).map_or(1, |n| n as i32 + 2)
        };
        let value = |at: &Cell| {
            tile(*at).map_or(0, |(letters, blank)| if *blank { 0 } else { points[letters] })
        };
        let word = |run: &Vec<Cell>| {
            run.iter().map(|at| value(at) * factor(at, "dtq")).sum::<i32>()
                * run.iter().map(|at| factor(at, "DTQ")).product::<i32>()
        };
        let bonus = if laid.len() == rules.rack_size() { rules.bingo() } else { 0 };
        (touches && all_valid).then(|| runs.iter().map(word).sum::<i32>() + bonus)
    };

    let mut found = BTreeSet::new();
    let directions =
        if board.is_empty() && is_symmetric { &[(0, 1)][..] } else { &[(0, 1), (1, 0)] };
    let can_have = |tile: &String| {
        rack.contains(tile)
            || rack.contains(&"?".into())
            || board.values().any(|(there, _)| there == tile)
    };
    for word in words.iter().filter(|word| word.iter().all(can_have)) {
        for (&(row, col), &(down, right)) in
            premiums.keys().flat_map(|at| directions.iter().map(move |way| (at, way)))
        {
            let cells = || (0..).map(|by| (row + by * down, col + by * right)).zip(word);
            if !cells().all(|(at, tile)| {
                premiums.contains_key(&at) && board.get(&at).is_none_or(|(there, _)| there == tile)
            }) {
                continue;
            }
            // Blanks change a play's score, but not whether it is legal.
            let empty = || cells().filter(|(at, _)| !board.contains_key(at));
            let plain = || empty().map(|(at, tile)| (at, (tile.clone(), false))).collect();
            let lacking = empty().filter(|(_, tile)| !rack.contains(tile)).count();
            if lacking > blanks || score(&plain()).is_none() {
                continue;
            }
            let mut ways = vec![(BTreeMap::new(), rack.clone())];
            for (at, tile) in empty() {
                let spend =
                    |((mut laid, mut rack), blank): ((BTreeMap<_, _>, Vec<String>), bool)| {
                        rack.remove(
                            rack.iter().position(|held| held == if blank { "?" } else { tile })?,
                        );
                        laid.insert(at, (tile.clone(), blank));
                        Some((laid, rack))
                    };
                ways = ways
                    .into_iter()
                    .flat_map(|way| [(way.clone(), false), (way, true)])
                    .filter_map(spend)
                    .collect();
            }
            for (laid, _) in ways {
                if let Some(points) = score(&laid) {
                    found.insert((
                        laid.into_iter()
                            .map(|(at, (letters, blank))| (at, letters, blank))
                            .collect(),
                        points,
                    ));
                }
            }
        }
    }
    found.into_iter().collect()
}
