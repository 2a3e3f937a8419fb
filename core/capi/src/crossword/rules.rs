//! What a game is played with, and by.

use lexitile::{
    TileSet, WordGraph,
    crossword::{Challenge, Layout},
};

use crate::{
    arguments::{In, Mut, New, Report, Text},
    objects::{Rules, Words},
    status::{Status, status},
};

#[unsafe(no_mangle)]
extern "C" fn lexitile_rules_standard(rules: New<Rules>) -> Status {
    status(|| rules.set(|| Ok(Rules::standard())))
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_rules_for_words(
    rules: New<Rules>,
    words: In<Words>,
    layout: Text,
    error: Report,
) -> Status {
    error.of(|| {
        let (tiles, layout) = (words.get()?.tiles(), Layout::named(layout.get()?)?);
        rules.set(|| Ok(Rules::for_language(tiles.as_ref(), layout)?))
    })
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_rules_named(
    rules: New<Rules>,
    tiles: Text,
    layout: Text,
    error: Report,
) -> Status {
    error.of(|| {
        let (tiles, layout) = (TileSet::named(tiles.get()?)?, Layout::named(layout.get()?)?);
        rules.set(|| Ok(Rules::new(*tiles, layout)?))
    })
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_rules_from_cgp(
    rules: New<Rules>,
    words: In<Words>,
    cgp: Text,
    error: Report,
) -> Status {
    error.of(|| rules.set(|| Ok(Rules::from_cgp(cgp.get()?, words.get()?.tiles().as_ref())?)))
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_rules_set_numbers(
    rules: Mut<Rules>,
    rack_size: usize,
    bingo: usize,
    exchange_limit: usize,
    error: Report,
) -> Status {
    error.of(|| {
        let rules = rules.get()?;
        let changed = rules.clone().with_rack_size(rack_size)?.with_bingo(bingo)?;
        *rules = changed.with_exchange_limit(exchange_limit)?;
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_rules_set_challenge(rules: Mut<Rules>, name: Text, error: Report) -> Status {
    error.of(|| {
        let rules = rules.get()?;
        *rules = rules.clone().with_challenge(Challenge::named(name.get()?)?);
        Ok(())
    })
}
