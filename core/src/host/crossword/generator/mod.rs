//! The fast move generator.
//!
//! The portable [`Search`](crate::crossword::Search) builds words letter by letter. This generator
//! chooses where a play goes and which tiles it uses, and then looks up their anagrams in a hash
//! table. Take a rack with A, C, E and S, and this piece of a row. The square marked `*` lies under
//! the tiles UP, so a tile there must make a cross-word with them.
//!
//! ```text
//! place   5 6 7 8 9
//! row 8   . . T . *
//! ```
//!
//! 1. `survey` lists each line's empty squares, and the tiles that fit each. Any tile fits at 5, 6
//!    and 8. `cross_checks` finds that only the S fits at 9, where it makes UPS.
//! 2. `spans` lists every stretch that a play could fill. One is 5 to 9: four empty squares and the T.
//! 3. `subsets` lists every choice of tiles from the rack. That span needs one of four tiles, ACES.
//! 4. `lookup` adds the subset's key to the span's, and asks the `shelf` of five-letter words for
//!    the sum. Anagrams share a key, so that one lookup gives CASTE, CATES, CESTA and TACES.
//! 5. `plays` keeps the words that have the T third and the S last, which leaves CATES, and scores
//!    them. If the subset has a blank, it gives one play for each square that the blank can take.
//!
//! The other files only save time.
//!
//! | File | Saves |
//! |---|---|
//! | `sums` | adding up a span's key and points square by square |
//! | `runs`, `trigrams` | looking up spans that pass through a long word, since few words do |
//! | `groups` | looking up the same tiles again for another span |
//! | `best`, `queue`, `ranking` | looking at spans that cannot hold one of the best moves |
//! | `leave_table` | spelling out each leave to look it up |
//! | `sieve`, `bits` | branches that the processor would guess wrongly |
//!
//! `state` runs the five steps, and `tables` holds what they read. After a move, they can be run on just
//! the `squares` of the board's `lines` that it changed: `replies` does so for simulations, and `near`
//! for endgames, with the subsets of a `holding`. An `outline` shows a line to those who judge a board.
//!
//! These words have one meaning here:
//!
//! | Word | Means |
//! |---|---|
//! | line, place | a row or a column, and a square's number along it, from 1 |
//! | kind | a tile's letter, as its number in the tile set. 0 is an unplayed blank, or no tile |
//! | key | the sum of a fixed random number for each of some tiles |
//! | run | tiles on the board that lie in a row |
//! | completions | the kinds that make a word when one of them is added to some tiles |

mod best;
pub(super) mod bits;
mod cross_checks;
mod groups;
pub(super) mod holding;
pub(super) mod leave_table;
mod lines;
mod lookup;
pub(super) mod near;
pub(super) mod outline;
mod plays;
mod queue;
mod ranking;
mod replies;
mod runs;
mod shelf;
mod sieve;
mod spans;
pub(super) mod squares;
pub(super) mod state;
mod subsets;
mod sums;
mod survey;
pub(super) mod tables;
mod trigrams;
