//! Statuses and errors as text. A program that asks for none links none.

use core::ffi::{CStr, c_char};

use lexitile::crossword::{self, Error::Common};

use crate::{
    arguments::{In, Text, TextOut},
    objects::{Error, Position},
    status::{Outcome, Status, status},
};

fn summary(status: Status) -> &'static CStr {
    match status {
        0 => c"no error",
        1 => c"a number is out of range",
        2 => c"the slot or square already holds a tile",
        3 => c"there is no room for so many",
        4 => c"the buffer is too small",
        5 => c"there are too few or too many",
        6 => c"the text has a character that is not allowed there",
        7 => c"the rows differ in length",
        8 => c"a row is badly written",
        9 => c"the stored bytes are damaged, or of another kind",
        10 => c"the stored bytes need a newer lexitile",
        11 => c"the game was saved with another dictionary",
        12 => c"the hand holds neither the letter nor a blank",
        13 => c"the play or path does not fit the position",
        50 => c"time is up",
        51 => c"too short",
        52 => c"already found",
        53 => c"not on the grid",
        54 => c"not in the dictionary",
        100 => c"the position is badly written",
        101 | 111 => c"the text names a tile that the set lacks",
        102 => c"a row of the board has the wrong length",
        103 => c"there is more of a tile than the set has",
        104 => c"the name is unknown",
        110 => c"the text is no move",
        112 => c"the word does not fit on the board",
        113 => c"a square holds another tile",
        114 => c"there is no tile to play through",
        115 => c"the text leaves out a tile that is part of the word",
        116 => c"the play adds no tile",
        117 => c"the first play needs two tiles or more",
        118 => c"the first play must cover the centre",
        119 => c"the play touches no tile on the board",
        120 => c"the move takes more tiles than a rack holds",
        121 => c"the rack lacks a tile",
        122 => c"the bag has too few tiles for this exchange",
        123 => c"the play forms a word that is not in the dictionary",
        124 => c"the move was found for another position",
        125 => c"the game is over",
        126 => c"there is no play that can be challenged",
        127 => c"there is no turn to undo",
        128 => c"the tiles must be in one row or one column",
        200 => c"a pointer is null",
        201 => c"the text is not UTF-8",
        202 => c"an object is not initialized, or is of another type",
        203 => c"an argument is no character, or none of its constants",
        250 => c"the search needs more steps",
        251 => c"the search has no more results",
        _ => c"the status is unknown",
    }
}

/// Has `write` take the core's error, and writes any other as its summary.
unsafe fn message(
    error: In<Error>,
    text: TextOut,
    size: usize,
    write: impl FnOnce(&crossword::Error, TextOut) -> Outcome,
) -> Outcome {
    match error.get()? {
        Error::Core(error) => write(error, text),
        own => unsafe { text.write(size, &summary(own.status()).to_str().unwrap_or_default()) },
    }
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_status_text(status: Status) -> *const c_char {
    summary(status).as_ptr()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn lexitile_error_message(
    error: In<Error>,
    text: TextOut,
    size: usize,
) -> Status {
    status(|| unsafe { message(error, text, size, |error, text| text.write(size, error)) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn lexitile_error_message_with_value(
    error: In<Error>,
    value: Text,
    text: TextOut,
    size: usize,
) -> Status {
    status(|| unsafe {
        let value = value.get()?;
        message(error, text, size, |error, text| match error {
            Common(error) => text.write(size, &error.with_value(value)),
            _ => text.write(size, error),
        })
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn lexitile_position_explain(
    position: In<Position>,
    error: In<Error>,
    text: TextOut,
    size: usize,
) -> Status {
    status(|| unsafe {
        let position = position.get()?;
        message(error, text, size, |error, text| text.write(size, &position.explain(error)))
    })
}
