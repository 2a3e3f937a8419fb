//! A player's tiles.

use super::letter::Letter;
use crate::{
    arguments::{In, Mut, New, Out, Report, Text, TextOut},
    objects::Hand,
    status::{Status, status},
};

#[unsafe(no_mangle)]
extern "C" fn lexitile_hand_new(hand: New<Hand>, size: usize) -> Status {
    status(|| hand.set(|| Ok(Hand::with_size(size))))
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_hand_from_letters(hand: New<Hand>, letters: Text, error: Report) -> Status {
    error.of(|| hand.set(|| Ok(Hand::from_letters(letters.get()?)?)))
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_hand_size(hand: In<Hand>, size: Out<usize>) -> Status {
    status(|| size.set(|| Ok(hand.get()?.size())))
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_hand_letter(
    hand: In<Hand>,
    slot: usize,
    letter: Out<Letter>,
    error: Report,
) -> Status {
    error.of(|| letter.set(|| Ok(hand.get()?.letter(slot)?.into())))
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_hand_insert(
    hand: Mut<Hand>,
    letter: Letter,
    slot: usize,
    error: Report,
) -> Status {
    error.of(|| Ok(hand.get()?.insert(letter.tile()?, slot)?))
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_hand_remove(
    hand: Mut<Hand>,
    slot: usize,
    letter: Out<Letter>,
    error: Report,
) -> Status {
    error.of(|| letter.set(|| Ok(hand.get()?.remove(slot)?.into())))
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_hand_index_of(hand: In<Hand>, character: u32, slot: Out<i32>) -> Status {
    status(|| {
        let hand = hand.get()?;
        let found = char::from_u32(character).and_then(|letter| hand.index_of(letter));
        slot.set(|| Ok(found.map_or(-1, |slot| slot as i32)))
    })
}

#[unsafe(no_mangle)]
extern "C" fn lexitile_hand_can_form(hand: In<Hand>, word: Text, can: Out<bool>) -> Status {
    status(|| can.set(|| Ok(hand.get()?.can_form(word.get()?))))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn lexitile_hand_text(hand: In<Hand>, text: TextOut, size: usize) -> Status {
    status(|| unsafe { text.write(size, hand.get()?) })
}
