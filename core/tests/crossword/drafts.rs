//! Laying tiles one at a time.

use lexitile::crossword::{Draft, Error, Illegal, Move, Square, Tile};

use crate::support::*;

fn square(name: &str) -> Square {
    Square { row: name[1..].parse::<u8>().unwrap() - 1, col: name.as_bytes()[0] - b'A' }
}

/// Lays tiles such as `J8=S K8=a`, and judges them.
fn lay(position: &Pos, tiles: &str) -> Result<Move, Error> {
    let mut draft = Draft::new();
    for (name, tile) in tiles.split(' ').map(|it| it.split_once('=').unwrap()) {
        draft.lay(position, square(name), position.rules().tile(tile)?)?;
    }
    draft.judge(position)
}

#[test]
fn every_play_can_be_laid_in_any_order() {
    let position = position(CAT, "AEINRS?");
    let plays = plain_moves(&position);
    assert!(plays.len() > 1000);
    for (play, turns) in plays.iter().zip(0..) {
        let (mut tiles, mut draft) = (Vec::from_iter(position.placements(play)), Draft::new());
        tiles.reverse();
        tiles.rotate_left(turns % play.tiles().count());
        tiles.iter().for_each(|&(square, tile)| draft.lay(&position, square, tile).unwrap());
        assert_eq!(draft.judge(&position), Ok(*play));
        assert_eq!(draft.leave(&position), position.leave(play));
    }
}

#[test]
fn a_draft_says_why_it_is_no_move() {
    let (empty, cat) = (position(EMPTY, "AEINRS?"), position(CAT, "AEINRS?"));
    let kind = |text| cat.rules().tile(text).unwrap().kind_in(cat.rules().tiles());
    for (position, tiles, why) in [
        (&cat, "J8=S K9=A", Illegal::NotInLine),
        (&cat, "F8=S K8=A", Illegal::Gap(square("J8"))),
        (&cat, "H8=S", Illegal::Occupied(square("H8"))),
        (&cat, "J8=S J8=A", Illegal::Occupied(square("J8"))),
        (&cat, "P8=S", Illegal::OffBoard),
        (&cat, "A1=A B1=S", Illegal::Detached),
        (&cat, "J8=S K8=S", Illegal::NotOnRack(kind("S"))),
        (&cat, "J8=s K8=s", Illegal::NotOnRack(None)),
        (&cat, "J8=?", Illegal::UnknownTile('?')),
        (&cat, "J8=SA", Illegal::Notation("a square takes one tile")),
        (&empty, "H8=A", Illegal::TooShort),
        (&empty, "A1=A B1=S", Illegal::MissesCentre(square("H8"))),
    ] {
        assert_eq!(lay(position, tiles), Err(why.into()), "{tiles}");
    }
    let phony = cat.read_move("8G CATN").unwrap();
    assert_eq!(lay(&cat, "J8=N"), Err(Illegal::InvalidWords(phony).into()));
    let refused = Draft::new().lay(&cat, square("J8"), Tile::BLANK);
    assert_eq!(refused, Err(Illegal::UnknownTile('?').into()));
}

#[test]
fn tiles_are_taken_back_and_marked_for_an_exchange() {
    let (position, mut draft) = (position(CAT, "AEINRS?"), Draft::new());
    let [a, s] = ["A", "S"].map(|text| position.rules().tile(text).unwrap());
    assert_eq!(draft.judge(&position), Ok(Move::PASS));
    draft.lay(&position, square("K8"), a.as_blank()).unwrap();
    draft.lay(&position, square("J8"), s).unwrap();
    assert_eq!(draft.take_back(square("K8")), Some(a.as_blank()));
    assert_eq!(draft.take_back(square("K8")), None);
    assert_eq!(draft.judge(&position), position.judge("8G CATS"));

    [s, a, Tile::BLANK].into_iter().for_each(|tile| draft.mark(&position, tile).unwrap());
    assert!(draft.laid().is_empty() && draft.mark(&position, s).is_err());
    assert!(draft.unmark(a) && !draft.unmark(a));
    assert_eq!(draft.judge(&position), position.judge("-?S"));
    assert_eq!(position.rules().show(position.rules().letters().take(3)).to_string(), "ABC");
}
