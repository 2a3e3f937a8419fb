//! A round of Boggle, at this chip's size.

use microbit::Words;

/// Room for about 100 words.
const SHEET_LEN: usize = 448;
pub const LONGEST_SAVE: usize = SHEET_LEN + 45;

pub type Round<'a> = lexitile::Round<Words<'a>, heapless::Vec<u8, SHEET_LEN>>;
