//! Stored bytes: damage is refused.

use lexitile::{
    Deal, Error, Lexicon, PackedLexicon, Round, STANDARD_MULTIPLIERS, ShortcutGame, WordGraph,
};

use crate::support::{SMALL, grid, lexicon, rng};

fn game() -> ShortcutGame<&'static Lexicon> {
    let mut game =
        ShortcutGame::new(&*SMALL, &STANDARD_MULTIPLIERS, Deal::Bag, &mut rng(7)).unwrap();
    game.apply(&game.best_plays::<1>()[0]).unwrap();
    game
}

fn round() -> Round<&'static Lexicon> {
    let mut round = Round::new(grid("qest/snoi/eyae/xhae"), &*SMALL);
    round.submit("questions").unwrap();
    round.set_elapsed_ms(61_500);
    round
}

fn assert_refuses_damage(bytes: &[u8], opens: impl Fn(&[u8]) -> bool) {
    assert!(opens(bytes) && !opens(&[bytes, &[0]].concat()));
    for at in 0..bytes.len() {
        assert!(!opens(&bytes[..at]));
        for change in 1..=255 {
            let mut damaged = bytes.to_vec();
            damaged[at] ^= change;
            assert!(!opens(&damaged));
        }
    }
}

#[test]
fn every_truncation_and_one_byte_change_is_refused() {
    assert_refuses_damage(&game().to_bytes(), |bytes| {
        ShortcutGame::from_bytes(bytes, &*SMALL).is_ok()
    });
    assert_refuses_damage(&round().to_bytes(), |bytes| {
        Round::<_>::from_bytes(bytes, &*SMALL).is_ok()
    });
    assert_refuses_damage(lexicon("cat act").as_bytes(), |bytes| {
        PackedLexicon::from_bytes(bytes).is_ok()
    });
}

#[test]
fn a_save_opens_only_as_its_own_kind_and_with_its_own_words() {
    let other = lexicon("cat");
    let wrong = Error::WrongDictionary { saved: SMALL.fingerprint(), given: other.fingerprint() };
    assert_eq!(ShortcutGame::from_bytes(&game().to_bytes(), &other), Err(wrong));
    assert_eq!(Round::<_>::from_bytes(&round().to_bytes(), &other), Err(wrong));
    assert!(matches!(
        ShortcutGame::from_bytes(&round().to_bytes(), &*SMALL),
        Err(Error::BadBytes { .. })
    ));
    let in_flash = Round::<_>::from_bytes(&round().to_bytes(), PackedLexicon::english_small());
    assert_eq!(in_flash.unwrap().remaining_ms(), Some(118_500));
}

#[test]
fn a_save_goes_into_the_callers_buffer_or_leaves_it_alone() {
    let mut buffer = [7; 100];
    assert_eq!(
        game().save(&mut buffer[..49]),
        Err(Error::BufferTooSmall { needed: 50, given: 49 })
    );
    assert_eq!(buffer, [7; 100]);
    assert_eq!(game().save(&mut buffer).unwrap(), game().to_bytes());
    assert_eq!(round().save(&mut buffer).unwrap(), round().to_bytes());
}

#[test]
fn a_save_opens_with_other_words_when_asked_to() {
    let mut saved = round();
    saved.submit("quest").unwrap();
    let other = lexicon("quest");
    let mut left_out = Vec::new();
    let opened = Round::<_>::from_bytes_with_any_words(&saved.to_bytes(), &other, |word| {
        left_out.push(word)
    });
    let opened = opened.unwrap();
    assert_eq!(left_out, ["questions"]);
    assert!(opened.found().eq(["quest"]) && opened.remaining_ms() == Some(118_500));
    let opened = ShortcutGame::from_bytes_with_any_words(&game().to_bytes(), &other).unwrap();
    assert_eq!((opened.board().entries(), opened.score()), (game().board().entries(), 0));
}
