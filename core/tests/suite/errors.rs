//! What an error tells a caller in another language.

use lexitile::{EnhancedHand, Error, Reason};

#[test]
fn the_codes_never_change() {
    let (what, why, allowed) = ("", "", "");
    let in_order = [
        Error::OutOfRange { what, value: 0, start: 0, end: 0 },
        Error::Occupied { what, index: 0 },
        Error::Capacity { what, limit: 0 },
        Error::BufferTooSmall { needed: 0, given: 0 },
        Error::WrongCount { what, given: 0, allowed },
        Error::BadCharacter { found: '!', row: None, allowed },
        Error::RaggedRow { row: 0, cells: 0, expected: 0 },
        Error::BadRow { row: 0, why },
        Error::BadBytes { what, why },
        Error::UnknownVersion { what, version: 0 },
        Error::WrongDictionary { saved: 0, given: 0 },
        Error::NotInHand('a'),
        Error::IllegalMove(why),
        Error::NotFound(why),
        Error::Interrupted,
        Error::OutOfMemory { bytes: 0 },
        Error::CannotContain { index: 0, why },
        Error::BadLine { line: 0, why },
    ];
    assert!(in_order.iter().map(Error::code).eq(1..=18));
    let reasons =
        [Reason::TimeUp, Reason::TooShort, Reason::Repeated, Reason::NotOnGrid, Reason::NotAWord];
    assert_eq!(reasons.map(|reason| Error::Rejected(reason).code()), [50, 51, 52, 53, 54]);
}

#[test]
fn a_number_out_of_range_is_named_as_the_caller_wrote_it() {
    let message = |size| {
        let error = EnhancedHand::with_size(size).letter(usize::MAX).unwrap_err();
        error.with_value(-1).to_string()
    };
    assert_eq!(message(8), "slot -1 is out of range: it must be 0 to 7");
    assert_eq!(message(0), "slot -1 is out of range: there are none");
    assert_eq!(Error::Interrupted.with_value(-1).to_string(), "interrupted");
}
