//! How well the computer plays.

use lexitile::crossword::{LeaveValues, Style};
use microbit::{Device, words::NEEDS_GUARD};

#[derive(Clone, Copy)]
pub enum Level {
    Beginner,
    Casual,
    Strong,
}

impl Level {
    /// A save keeps the level as the computer's name, which a PC reads in the same way.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Casual => "casual",
            Self::Strong => "strong",
        }
    }

    /// Any other name is `strong`'s.
    pub fn named(name: &str) -> Self {
        let mut gentle = [Self::Beginner, Self::Casual].into_iter();
        gentle.find(|level| level.name() == name).unwrap_or(Self::Strong)
    }

    /// How it plays one turn. It has no list of known words, which would not fit the flash.
    #[inline(never)]
    pub fn style<'a>(
        self,
        device: &mut Device,
        seed: Option<u32>,
        leaves: &'a dyn LeaveValues,
    ) -> Style<'a> {
        let rng = &mut device.rng(seed);
        let style = match self {
            Self::Beginner => Style::beginner(rng),
            Self::Casual => Style::casual(rng),
            Self::Strong => Style::strong(leaves),
        };
        if NEEDS_GUARD { style } else { style.unguarded() }
    }
}
