//! What words are worth in games other than the standard one.

use super::{Cell, Grid, MAX_CELLS, rules};
use crate::{Error, MAX_WORD_LEN, TileSet, sort, text};

/// The most letters with a value, and the most cells with each kind of bonus.
const MAX_ENTRIES: usize = 64;

/// The error for points that a `u32` cannot hold, which sums and products show by saturating.
pub(crate) const TOO_MANY_POINTS: Error =
    Error::Capacity { what: "points on one grid", limit: u32::MAX as usize - 1 };

/// What a word is worth: points for its length and for its letters, with bonus cells.
///
/// Each cell of a path gives the values of its letters, times the cell's letter bonus. Their sum is
/// multiplied by the word bonus of every cell, and then the points for the length are added. A word
/// counts on the path where it is worth most.
///
/// ```
/// use lexitile::{Grid, MinLength, PackedLexicon, Scoring, TileSet};
///
/// let mut scoring = Scoring::of_tiles(&TileSet::ENGLISH);
/// scoring.set_word_bonus((1, 1), 3)?;
/// let grid: Grid = "cat/#t#".parse()?;
/// let words = PackedLexicon::english_small();
/// let mut found = grid.solve_scored(words, MinLength::THREE, &scoring)?;
/// let cat = found.find(|found| found.word() == "cat").unwrap();
/// assert_eq!(cat.points(), 15);
/// assert!(cat.path().cells().eq([(0, 0), (0, 1), (1, 1)]));
/// # Ok::<(), lexitile::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scoring {
    by_length: [u32; MAX_WORD_LEN + 1],
    letters: Table<char, 0>,
    letter_bonuses: Table<(u8, u8), 1>,
    word_bonuses: Table<(u8, u8), 1>,
}

/// The keys whose value is not the `USUAL` one, sorted, so that equal scorings compare equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Table<K, const USUAL: u16>(heapless::Vec<(K, u16), MAX_ENTRIES>);

impl<K: Copy + Ord, const USUAL: u16> Table<K, USUAL> {
    const EMPTY: Self = Self(heapless::Vec::new());

    fn get(&self, key: K) -> u32 {
        self.0.iter().find(|entry| entry.0 == key).map_or(USUAL, |entry| entry.1).into()
    }

    fn set(&mut self, key: K, value: u16, what: &'static str) -> Result<(), Error> {
        let mut changed = Self::EMPTY;
        let others = self.0.iter().copied().filter(|entry| entry.0 != key);
        for entry in others.chain((value != USUAL).then_some((key, value))) {
            changed.0.push(entry).map_err(|_| Error::Capacity { what, limit: MAX_ENTRIES })?;
        }
        sort::sort_by(&mut changed.0, |a, b| a.0 < b.0);
        *self = changed;
        Ok(())
    }
}

impl Table<(u8, u8), 1> {
    fn set_cell(&mut self, (row, col): Cell, factor: u16) -> Result<(), Error> {
        match (row < MAX_CELLS, col < MAX_CELLS) {
            (false, _) => Err(Error::index("bonus row", row, MAX_CELLS)),
            (_, false) => Err(Error::index("bonus column", col, MAX_CELLS)),
            _ => self.set((row as u8, col as u8), factor, "bonus cells"),
        }
    }

    fn cells(&self) -> impl Iterator<Item = (Cell, u16)> + Clone {
        self.0.iter().map(|&((row, col), factor)| ((row.into(), col.into()), factor))
    }
}

/// A scoring by length alone, with `$points` for a word of `$letters` letters.
macro_rules! by_length {
    (|$letters:ident| $points:expr) => {{
        let mut scoring = Self::NONE;
        let mut $letters = 0;
        while $letters <= MAX_WORD_LEN {
            scoring.by_length[$letters] = $points;
            $letters += 1;
        }
        scoring
    }};
}

impl Scoring {
    /// Nothing scores. Start from this to make a scoring of your own.
    pub const NONE: Self = Self {
        by_length: [0; MAX_WORD_LEN + 1],
        letters: Table::EMPTY,
        letter_bonuses: Table::EMPTY,
        word_bonuses: Table::EMPTY,
    };
    /// The standard table: 1, 1, 2, 3 and 5 points for three to seven letters, and then 11.
    pub const BOGGLE: Self = by_length!(|letters| rules::points(letters));
    /// Super Big Boggle's: the standard table, but two points a letter from nine letters up.
    pub const SUPER_BIG: Self =
        by_length!(|letters| if letters < 9 { rules::points(letters) } else { 2 * letters as u32 });
    /// Word Hunt's: 100, 400, 800 and 1,400 points for three to six letters, and 400 for each further one.
    pub const WORD_HUNT: Self = by_length!(|letters| match letters as u32 {
        0..=2 => 0,
        3 => 100,
        short @ (4 | 5) => 400 * (short - 3),
        long => 1400 + 400 * (long - 6),
    });
    /// A point for each word.
    pub const WORDS: Self = by_length!(|letters| (letters > 0) as u32);
    /// A point for each letter.
    pub const LETTERS: Self = by_length!(|letters| letters as u32);

    /// The names that [`named`](Self::named) knows.
    pub const NAMES: &[&str] = &["boggle", "super_big", "word_hunt", "words", "letters", "tiles"];

    /// The constant of this name in lower case, or for `tiles` the English tiles' points.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "boggle" => Self::BOGGLE,
            "super_big" => Self::SUPER_BIG,
            "word_hunt" => Self::WORD_HUNT,
            "words" => Self::WORDS,
            "letters" => Self::LETTERS,
            "tiles" => Self::of_tiles(&TileSet::ENGLISH),
            _ => return None,
        })
    }

    /// Each letter is worth the points of the tile that shows it alone, and length adds nothing.
    pub fn of_tiles(tiles: &TileSet) -> Self {
        let mut scoring = Self::NONE;
        for kind in tiles.kinds() {
            let mut letters = kind.letters();
            if let (Some(only), None) = (letters.next(), letters.next()) {
                // A set has fewer kinds than there is room for.
                let _ = scoring.set_letter(only, kind.points().into());
            }
        }
        scoring
    }

    /// Gives `points` to words of this many `letters` or more. So set short words first.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] unless `letters` is 1 to 64.
    pub fn set_length(&mut self, letters: usize, points: u32) -> Result<(), Error> {
        let (start, end) = (1, MAX_WORD_LEN + 1);
        if !(start..end).contains(&letters) {
            return Err(Error::OutOfRange { what: "word length", value: letters, start, end });
        }
        self.by_length.iter_mut().skip(letters).for_each(|entry| *entry = points);
        Ok(())
    }

    /// Gives a letter, in either case, its value.
    ///
    /// # Errors
    /// [`Error::BadCharacter`], or [`Error::Capacity`] for more than 64 letters.
    pub fn set_letter(&mut self, letter: char, value: u16) -> Result<(), Error> {
        // Beyond ASCII, telling a letter would take Unicode's tables.
        if !letter.is_ascii_alphabetic() && letter <= '\u{A9}' {
            return Err(Error::character(letter, "a letter to give a value to"));
        }
        self.letters.set(text::lower(letter), value, "letters with a value")
    }

    /// Multiplies the values of the letters in `cell` by `factor`.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] or [`Error::Capacity`] for cells that no grid has.
    pub fn set_letter_bonus(&mut self, cell: Cell, factor: u16) -> Result<(), Error> {
        self.letter_bonuses.set_cell(cell, factor)
    }

    /// Multiplies the values of all the letters of a word that crosses `cell` by `factor`.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] or [`Error::Capacity`] for cells that no grid has.
    pub fn set_word_bonus(&mut self, cell: Cell, factor: u16) -> Result<(), Error> {
        self.word_bonuses.set_cell(cell, factor)
    }

    /// Each length at which the points for length change, with those points.
    pub fn lengths(&self) -> impl Iterator<Item = (usize, u32)> + Clone {
        let entries = (1..=MAX_WORD_LEN).map(|letters| (letters, self.for_length(letters)));
        entries.filter(|&(letters, points)| points != self.for_length(letters - 1))
    }

    /// The letters that have a value, sorted.
    pub fn letters(&self) -> impl Iterator<Item = (char, u16)> + Clone {
        self.letters.0.iter().copied()
    }

    /// The cells with a letter bonus, row by row.
    pub fn letter_bonuses(&self) -> impl Iterator<Item = (Cell, u16)> + Clone {
        self.letter_bonuses.cells()
    }

    /// The cells with a word bonus, row by row.
    pub fn word_bonuses(&self) -> impl Iterator<Item = (Cell, u16)> + Clone {
        self.word_bonuses.cells()
    }

    #[inline]
    pub(crate) fn for_length(&self, letters: usize) -> u32 {
        self.by_length[letters.min(MAX_WORD_LEN)]
    }

    /// Bonuses multiply letter values, so without those they change nothing.
    #[inline]
    pub(crate) fn is_by_length(&self) -> bool {
        self.letters.0.is_empty()
    }

    /// The scoring as it applies to `grid`, which must have every bonus cell.
    #[inline]
    pub(crate) fn on<'a>(&'a self, grid: &'a Grid) -> Result<Pricing<'a>, Error> {
        for ((row, col), _) in self.letter_bonuses().chain(self.word_bonuses()) {
            if row >= grid.rows() {
                return Err(Error::index("bonus row", row, grid.rows()));
            }
            if col >= grid.cols() {
                return Err(Error::index("bonus column", col, grid.cols()));
            }
        }
        Ok(Pricing { scoring: self, grid })
    }
}

impl Default for Scoring {
    fn default() -> Self {
        Self::BOGGLE
    }
}

/// A scoring on one grid.
#[derive(Clone, Copy)]
pub(crate) struct Pricing<'a> {
    pub scoring: &'a Scoring,
    pub grid: &'a Grid,
}

impl Pricing<'_> {
    /// Whether two paths of one word can differ in their points.
    pub(super) fn depends_on_path(&self) -> bool {
        let Scoring { letter_bonuses, word_bonuses, .. } = self.scoring;
        let has_bonuses = !letter_bonuses.0.is_empty() || !word_bonuses.0.is_empty();
        has_bonuses && !self.scoring.is_by_length()
    }

    /// The points of the path through the cells with these numbers, or `u32::MAX` if they are more.
    pub(crate) fn points(&self, numbers: impl Iterator<Item = u8>) -> u32 {
        let (scoring, cols) = (self.scoring, (self.grid.cols() as u8).max(1));
        let (mut sum, mut factor, mut length) = (0_u32, 1_u32, 0);
        for number in numbers {
            let (cell, letters) =
                ((number / cols, number % cols), self.grid.face_at(number).letters());
            let value: u32 = letters.clone().map(|letter| scoring.letters.get(letter)).sum();
            sum = sum.saturating_add(value.saturating_mul(scoring.letter_bonuses.get(cell)));
            factor = factor.saturating_mul(scoring.word_bonuses.get(cell));
            length += letters.count();
        }
        sum.saturating_mul(factor).saturating_add(scoring.for_length(length))
    }

    pub(super) fn prefers(&self, path: &[u8], other: &[u8]) -> bool {
        self.points(path.iter().copied()) > self.points(other.iter().copied())
    }
}
