//! The search behind a round's hints and missed words, a slice at a time.

use core::task::{Poll, ready};

use lexitile::{Hint, Missed};
use microbit::{Console, Words};

use crate::round::Round;

/// A millisecond or two at 16 MHz, between two looks at the input.
const STEPS_PER_SLICE: u32 = 50;

#[allow(clippy::large_enum_variant, reason = "there is no heap to box one in")]
pub enum Search<'a> {
    Idle,
    Hint(Hint<Words<'a>>),
    /// With the points of the words that it has listed.
    Missed(Missed<Words<'a>>, u32),
}

impl<'a> Search<'a> {
    pub fn is_running(&self) -> bool {
        !matches!(self, Self::Idle)
    }

    #[inline(never)] // The solver passes through this frame, which should not stay on the stack.
    pub fn start_hint(&mut self, round: &Round<'a>) {
        *self = Self::Hint(round.search_hint());
    }

    #[inline(never)]
    pub fn start_listing(&mut self, round: &Round<'a>) {
        *self = Self::Missed(round.search_missed(), 0);
    }

    pub fn advance(&mut self, round: &Round<'a>, console: &mut Console) {
        if self.slice(round, console).is_ready() {
            *self = Self::Idle;
        }
    }

    /// Ready once the search has given its last line.
    #[inline(never)]
    fn slice(&mut self, round: &Round<'a>, console: &mut Console) -> Poll<()> {
        match self {
            Self::Idle => {}
            Self::Hint(hint) => match ready!(hint.advance_within(round, STEPS_PER_SLICE, |_| true))
            {
                Some(best) => writeln!(console, "Hint: {} for {}.", best.word(), best.points()),
                None => writeln!(console, "Hint: no word is left."),
            },
            Self::Missed(missed, points) => {
                if let Some(found) = &ready!(missed.next_within(round, STEPS_PER_SLICE)) {
                    *points += found.points();
                    writeln!(console, "  {}", found.word());
                    return Poll::Pending;
                }
                writeln!(console, "Missed points: {points}.");
            }
        }
        Poll::Ready(())
    }
}
