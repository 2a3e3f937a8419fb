//! The bot, and the plays of a position.

use core::ffi::{c_int, c_void};

use lexitile::crossword::{LeaveModel, LeaveValues};

use crate::{
    arguments::{In, Mut, New, Object, Tagged},
    objects::{Bot, Move, Moves, Position},
    status::{Own, Status, ready, status},
};

const GREEDY: c_int = 0;
const STRONG: c_int = 1;

type MoveFunction = unsafe extern "C" fn(*const Tagged<Move>, *mut c_void);

#[unsafe(no_mangle)]
extern "C" fn lexitile_bot_begin(search: New<Bot>) -> Status {
    status(|| search.place()?.write(Bot::new()))
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_bot_resume(
    search: Mut<Bot>,
    position: In<Position>,
    level: c_int,
    steps: u32,
    best: New<Move>,
) -> Status {
    status(|| {
        let position = position.get()?;
        let model = match level {
            GREEDY => None,
            STRONG => Some(LeaveModel::for_tiles(position.rules().tiles())),
            _ => return Err(Own::BadArgument.into()),
        };
        let leaves = model.as_ref().map(|model| model as &dyn LeaveValues);
        best.set(|| ready(search.get()?.resume(position, leaves, steps)))
    })
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_moves_begin(search: New<Moves>) -> Status {
    status(|| search.set(|| Ok(Moves::new())))
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_moves_resume(
    search: Mut<Moves>,
    position: In<Position>,
    steps: u32,
    each: Option<MoveFunction>,
    context: *mut c_void,
) -> Status {
    status(|| {
        let each = each.ok_or(Own::NullPointer)?;
        let mut lend = |action: Move| {
            // C may copy the whole of its struct, which is larger than the move.
            #[repr(C, align(8))]
            struct Padded(Tagged<Move>, [u8; Move::ROOM]);
            let padded = Padded(Tagged::new(action), [0; Move::ROOM]);
            // SAFETY: the caller gave this context for this function.
            unsafe { each((&raw const padded).cast(), context) }
        };
        ready(search.get()?.resume(position.get()?, steps, &mut lend))
    })
}
