//! Faces to draw at random. Seeded results depend on their order.

use rand_core::Rng;

use crate::{Error, Face, Grid, Lexicon, lexicon::Edges, random, text};

/// Faces, the likelier ones more often.
pub(super) struct Pool(pub Vec<Face>);

impl Pool {
    /// Each letter of a dictionary, about as often as its words use it. An empty dictionary leaves
    /// only the faces of the words `to_hide`.
    pub(super) fn of(lexicon: &Lexicon, to_hide: &[Vec<Face>]) -> Result<Self, Error> {
        let letters = (0..=u8::MAX).map(|code| lexicon.alphabet().letter(code));
        let is_used = |&(letter, count): &(char, u64)| count > 0 && text::starts_word(letter);
        let counts: Vec<_> = letters.zip(lexicon.prefix_counts()).filter(is_used).collect();
        let total: u64 = counts.iter().map(|(_, count)| count).sum();
        let copies = |&(letter, count): &(char, u64)| {
            core::iter::repeat_n(Face::printed(letter), 1 + (256 * count / total) as usize)
        };
        let mut faces = Vec::from_iter(counts.iter().flat_map(copies));
        if faces.is_empty() {
            faces.extend(to_hide.iter().flatten().take(u16::MAX.into()));
        }
        faces.first().ok_or(Error::NotFound("the dictionary has no words to put on a grid"))?;
        Ok(Self(faces))
    }

    pub(super) fn draw<R: Rng + ?Sized>(&self, rng: &mut R) -> Face {
        self.0[random::below(rng, self.0.len())]
    }

    pub(super) fn grid<R: Rng + ?Sized>(&self, rows: usize, cols: usize, rng: &mut R) -> Grid {
        Grid::filled(rows, cols, (0..rows * cols).map(|_| self.draw(rng)))
    }
}
