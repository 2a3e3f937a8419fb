//! The plays of a position.

use core::ffi::c_void;

use crate::{
    arguments::{In, Mut, New, Object, Tagged},
    objects::{Move, Moves, Position},
    status::{Own, Status, ready, status},
};

type MoveFunction = unsafe extern "C" fn(*const Tagged<Move>, *mut c_void);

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
