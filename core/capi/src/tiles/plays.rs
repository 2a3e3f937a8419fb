//! The plays of a hand on a board.

use core::{
    ffi::{CStr, c_char},
    mem::{self, MaybeUninit},
};

use lexitile::{MAX_SQUARES, heapless};

use crate::{
    arguments::{In, Items, Mut, New, Out, Report},
    convert::field,
    objects::{Board, Hand, Plays},
    status::{Outcome, Own, Status, status},
};

const MAX_TILES: usize = Hand::MAX_SIZE;
const PLAY_WORD_SIZE: usize = 4 * MAX_SQUARES + 1;

#[repr(C)]
pub struct Play {
    score: i64,
    start: u8,
    count: u8,
    squares: [u8; MAX_TILES],
    slots: [u8; MAX_TILES],
    word: [c_char; PLAY_WORD_SIZE],
}

impl Play {
    fn new(play: &lexitile::Play) -> Self {
        let (mut squares, mut slots) = ([0; MAX_TILES], [0; MAX_TILES]);
        for ((square, slot), placement) in squares.iter_mut().zip(&mut slots).zip(play.placements())
        {
            (*square, *slot) = (placement.0 as u8, placement.1 as u8);
        }
        let (start, count) = (play.start() as u8, play.placements().len() as u8);
        Self { score: play.score(), start, count, squares, slots, word: field(play.word()) }
    }

    /// C may have changed any field.
    pub fn checked(&self) -> Outcome<lexitile::Play> {
        let bytes = self.word.map(|byte| byte.to_ne_bytes()[0]);
        let word = CStr::from_bytes_until_nul(&bytes).ok().and_then(|word| word.to_str().ok());
        let mut placements = heapless::Vec::<_, MAX_TILES>::new();
        for (&square, &slot) in self.squares.iter().zip(&self.slots).take(self.count.into()) {
            _ = placements.push((square.into(), slot.into()));
        }
        if placements.len() != self.count.into() {
            return Err(Own::BadArgument.into());
        }
        Ok(lexitile::Play::new(
            word.ok_or(Own::NotUtf8)?,
            self.start.into(),
            self.score,
            &placements,
        )?)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn lexitile_board_best_plays(
    board: In<Board>,
    hand: In<Hand>,
    best: Out<Play>,
    limit: usize,
    count: Out<usize>,
) -> Status {
    status(|| {
        let (board, hand, best) = (board.get()?, hand.get()?, unsafe { best.room(limit) }?);
        count.set(|| {
            let mut len = 0;
            for play in board.hints(hand) {
                // SAFETY: the first `len` have been written.
                let is_better = |kept: &MaybeUninit<Play>| {
                    unsafe { kept.assume_init_ref() }.checked().is_ok_and(|kept| kept < play)
                };
                let place = best.get(..len).unwrap_or_default().partition_point(is_better);
                len = limit.min(len + 1);
                let mut moving = MaybeUninit::new(Play::new(&play));
                best.iter_mut().take(len).skip(place).for_each(|kept| mem::swap(kept, &mut moving));
            }
            Ok(len)
        })
    })
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_board_apply(
    board: Mut<Board>,
    play: Items<Play>,
    hand: Mut<Hand>,
    error: Report,
) -> Status {
    error.of(|| Ok(board.get()?.apply(&play.one()?.checked()?, hand.get()?)?))
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_plays_begin(search: New<Plays>, board: In<Board>, hand: In<Hand>) -> Status {
    status(|| search.set(|| Ok(board.get()?.plays(hand.get()?))))
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_plays_next(search: Mut<Plays>, play: Out<Play>) -> Status {
    status(|| play.set(|| Ok(Play::new(&search.get()?.next().ok_or(Own::Done)?))))
}
