//! [`Format`] for the values that cannot derive it. None of it links `core::fmt`.

use defmt::{Format, Formatter, write};

use crate::{
    Bag, Board, BoardWord, Boggle, BoggleDie, EnhancedHand, Face, Grid, PackedLexicon, Path,
    PathBuilder, Play, Round, Scoring, Sheet, ShortcutGame, TileSet, Word, WordGraph, text,
};

/// The items that a function yields, as `[a, b]`.
struct List<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Format>> Format for List<F> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "[");
        for (index, item) in self.0().enumerate() {
            if index > 0 {
                write!(f, ", ");
            }
            write!(f, "{}", item);
        }
        write!(f, "]");
    }
}

impl Format for Word {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "{=str}", self.as_str());
    }
}

impl Format for PackedLexicon<'_> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "PackedLexicon({=usize} words)", self.len());
    }
}

impl Format for TileSet {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "TileSet {{ blanks: {=u8}, kinds: {=[?]} }}", self.blanks(), self.kinds());
    }
}

impl Format for EnhancedHand {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "EnhancedHand({=[?]})", self.slots());
    }
}

impl<const N: usize> Format for Bag<N> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Bag({=[?]})", self.tiles());
    }
}

impl<W> Format for Board<W> {
    fn format(&self, f: Formatter<'_>) {
        write!(
            f,
            "Board {{ multipliers: {=[?]}, entries: {=[?]} }}",
            self.multipliers(),
            self.entries()
        );
    }
}

impl Format for BoardWord<'_> {
    fn format(&self, f: Formatter<'_>) {
        self.chars().for_each(|letter| write!(f, "{=char}", letter));
    }
}

impl Format for Play {
    fn format(&self, f: Formatter<'_>) {
        write!(
            f,
            "Play {{ word: {=str}, start: {=usize}, score: {=i64}, placements: {} }}",
            self.word(),
            self.start(),
            self.score(),
            List(|| self.placements()),
        );
    }
}

impl<W: WordGraph> Format for ShortcutGame<W> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "ShortcutGame {{ board: {}, hand: {} }}", self.board(), self.hand());
    }
}

impl Format for Face {
    fn format(&self, f: Formatter<'_>) {
        if self.is_blocked() {
            write!(f, "#");
        }
        self.letters().for_each(|letter| write!(f, "{=char}", text::capital(letter)));
    }
}

impl Format for BoggleDie {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "BoggleDie({} of {=[?]})", self.value(), self.faces().as_slice());
    }
}

impl<const N: usize> Format for Boggle<N> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Boggle({=[?]})", self.dice());
    }
}

impl Format for Grid {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Grid({})", List(|| self.faces().chunks(self.cols().max(1))));
    }
}

impl Format for Path {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "{}", List(|| self.cells()));
    }
}

impl Format for PathBuilder {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "PathBuilder {{ word: {}, path: {} }}", self.word(), self.path());
    }
}

impl Format for Scoring {
    fn format(&self, f: Formatter<'_>) {
        write!(
            f,
            "Scoring {{ lengths: {}, letters: {}, letter_bonuses: {}, word_bonuses: {} }}",
            List(|| self.lengths()),
            List(|| self.letters()),
            List(|| self.letter_bonuses()),
            List(|| self.word_bonuses()),
        );
    }
}

impl<W: WordGraph, S: Sheet> Format for Round<W, S> {
    fn format(&self, f: Formatter<'_>) {
        write!(
            f,
            "Round {{ grid: {}, found: {}, remaining_ms: {} }}",
            self.grid(),
            List(|| self.found()),
            self.remaining_ms(),
        );
    }
}
