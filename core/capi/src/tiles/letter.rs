//! A tile, or the lack of one.

use crate::{convert::character, status::Outcome};

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Letter {
    character: u32,
    points: i16,
}

impl Letter {
    pub fn tile(self) -> Outcome<lexitile::Letter> {
        Ok(lexitile::Letter::new(character(self.character)?, self.points))
    }

    pub fn entry(self) -> Outcome<Option<lexitile::Letter>> {
        if self.character == 0 { Ok(None) } else { self.tile().map(Some) }
    }
}

impl From<Option<lexitile::Letter>> for Letter {
    fn from(entry: Option<lexitile::Letter>) -> Self {
        let (character, points) =
            entry.map_or((0, 0), |tile| (tile.letter().into(), tile.points()));
        Self { character, points }
    }
}
