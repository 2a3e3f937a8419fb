//! A round of Boggle, at this chip's size, and its dice.

use lexitile::{Boggle, Error};
use microbit::Words;

/// Room for about 100 words.
const SHEET_LEN: usize = 448;
/// A game of tiles takes less, and shares the code that saves.
pub const LONGEST_SAVE: usize = SHEET_LEN + 45;

pub type Round<'a> = lexitile::Round<Words<'a>, heapless::Vec<u8, SHEET_LEN>>;

/// The standard dice.
#[cfg(not(language))]
pub fn dice() -> Result<Boggle, Error> {
    Ok(Boggle::new())
}

/// The dice that `build.rs` chose for the dictionary's language.
#[cfg(language)]
#[inline(never)]
pub fn dice() -> Result<Boggle, Error> {
    const FACES: [[&str; 6]; 16] = include!(concat!(env!("OUT_DIR"), "/dice.rs"));
    let dice = FACES.iter().map(|faces| lexitile::BoggleDie::from_faces(faces));
    Boggle::from_dice(&dice.collect::<Result<heapless::Vec<_, 16>, _>>()?)
}
