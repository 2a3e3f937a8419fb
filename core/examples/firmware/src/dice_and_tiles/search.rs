//! The search behind a round's hints and missed words, a slice at a time.

use core::task::Poll;

use lexitile::{Found, Missed};
use microbit::{Console, Words};

use crate::round::Round;

/// A millisecond or two at 16 MHz, between two looks at the input.
const STEPS_PER_SLICE: u32 = 50;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Hint,
    ListMissed,
}

pub struct Search<'a> {
    missed: Option<Missed<Words<'a>>>,
    goal: Goal,
    best: Option<Found>,
    points: u32,
}

impl<'a> Search<'a> {
    pub const IDLE: Self = Self { missed: None, goal: Goal::Hint, best: None, points: 0 };

    pub fn is_running(&self) -> bool {
        self.missed.is_some()
    }

    #[inline(never)] // The solver passes through this frame, which should not stay on the stack.
    pub fn start(&mut self, round: &Round<'a>, goal: Goal) {
        self.missed = Some(round.search_missed());
        (self.goal, self.best, self.points) = (goal, None, 0);
    }

    pub fn advance(&mut self, round: &Round<'a>, console: &mut Console) {
        if self.slice(round, console).is_pending() {
            return;
        }
        self.missed = None;
        match (self.goal, &self.best) {
            (Goal::ListMissed, _) => writeln!(console, "Missed points: {}.", self.points),
            (Goal::Hint, None) => writeln!(console, "Hint: no word is left."),
            // The player found it while the search ran.
            (Goal::Hint, Some(best)) if round.has_found(best.word()) => {
                self.start(round, Goal::Hint);
            }
            (Goal::Hint, Some(best)) => {
                writeln!(console, "Hint: {} for {}.", best.word(), best.points());
            }
        }
    }

    /// Ready once there are no more words.
    #[inline(never)]
    fn slice(&mut self, round: &Round<'a>, console: &mut Console) -> Poll<()> {
        match self.missed.as_mut().map(|missed| missed.next_within(round, STEPS_PER_SLICE)) {
            None | Some(Poll::Ready(None)) => return Poll::Ready(()),
            Some(Poll::Pending) => {}
            Some(Poll::Ready(Some(found))) => {
                self.points += found.points();
                if self.goal == Goal::ListMissed {
                    writeln!(console, "  {}", found.word());
                } else if self.best.as_ref().is_none_or(|best| found.beats(best)) {
                    self.best = Some(found);
                }
            }
        }
        Poll::Pending
    }
}
