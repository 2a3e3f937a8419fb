//! One saved game, kept so that a reset during a write leaves the previous one.
//!
//! Saves alternate between two pages. A page is a header, the header's complement, and the core's
//! bytes. The first two are written last. Writing only clears bits and erasing only sets them, so
//! they match only once the whole save is there.

use lexitile::Error;

use crate::chip::Flash;

const HEADER_WORDS: usize = 2;

#[derive(Clone, Copy)]
pub enum Game {
    Dice = 0,
    Tiles = 1,
    Crossword = 2,
}

pub struct Saved<'a> {
    pub game: Game,
    pub bytes: &'a [u8],
    page: usize,
    /// One more than that of the save before, wrapping.
    serial: u8,
}

/// A game's `save`.
pub type Writer<'a, E> = &'a dyn Fn(&mut [u8]) -> Result<&[u8], E>;

pub struct Saves(pub Flash);

impl Saves {
    pub fn latest(&self) -> Result<Saved<'_>, Error> {
        match (self.read(0), self.read(1)) {
            (Some(first), Some(second)) if second.serial == first.serial.wrapping_add(1) => {
                Ok(second)
            }
            (first, second) => first.or(second).ok_or(Error::NotFound("nothing is saved")),
        }
    }

    /// Keeps what `save` writes into a buffer of `CAPACITY` bytes.
    pub fn store<const CAPACITY: usize, E>(
        &mut self,
        game: Game,
        save: Writer<'_, E>,
    ) -> Result<(), E> {
        const { assert!(CAPACITY <= Flash::PAGE_LEN - 4 * HEADER_WORDS) };
        self.write(game, save(&mut [0; CAPACITY])?);
        Ok(())
    }

    fn write(&mut self, game: Game, bytes: &[u8]) {
        let (page, serial) =
            self.latest().map_or((0, 0), |last| (1 - last.page, last.serial.wrapping_add(1)));
        let [low, high] = (bytes.len() as u16).to_le_bytes();
        let header = [serial, game as u8, low, high];
        self.0.erase(page);
        self.0.write(page, HEADER_WORDS, bytes);
        self.0.write(page, 0, [header, header.map(|byte| !byte)].as_flattened());
    }

    fn read(&self, page: usize) -> Option<Saved<'_>> {
        let (&header, rest) = self.0.read(page).split_first_chunk()?;
        let (&complement, rest) = rest.split_first_chunk()?;
        let [serial, game, low, high] = header;
        let game = *[Game::Dice, Game::Tiles, Game::Crossword].get(usize::from(game))?;
        let bytes = rest.get(..u16::from_le_bytes([low, high]).into())?;
        (header.map(|byte| !byte) == complement).then_some(Saved { game, bytes, page, serial })
    }
}
