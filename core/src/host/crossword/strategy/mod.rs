//! Choosing and judging moves: bots, simulation, endgames, reviews, matches and training.

mod bot;
mod chance;
mod contest;
mod deck;
mod endgame;
mod expert;
mod review;
mod self_play;
mod series;
mod simulate;
mod stage;
mod train;

pub use bot::{Bot, Level};
pub use contest::{MatchResult, Standing};
pub use endgame::{Candidates, Endgame, Prospect};
pub use review::{Loss, Method, Review, Verdict};
pub use self_play::GameArrays;
pub use series::{Deals, MatchError, OwnBot, Side};
pub use simulate::{Outcome, Simulation};
