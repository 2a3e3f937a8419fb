//! Dice as people list them in a file.

use crate::{Boggle, BoggleDie, Error, Grid, Language, host::files::text::lines};

impl<const N: usize> Boggle<N> {
    /// Reads 9, 16, 25 or 36 dice, whose letters are spelled as `language` spells them.
    ///
    /// A die is six faces run together as in a grid's row, such as `AAEEGN` or `[th][q]EIO#`, and
    /// dice are set apart by spaces, commas or line ends. A line may also be one die with its faces
    /// apart, such as `AN ER HE IN QU TH`. A line that starts with `#` and a space is a comment.
    ///
    /// # Errors
    /// [`Error::BadLine`], or those of [`from_dice`](Self::from_dice).
    pub fn from_text(text: &str, language: &Language) -> Result<Self, Error> {
        let mut dice = Vec::new();
        for (number, line) in (1..).zip(lines(text.trim_start_matches('\u{FEFF}'))) {
            if !line.trim_start().starts_with("# ") && line.trim() != "#" {
                let why = "is not dice of six faces, such as AAEEGN or AN ER HE IN QU TH";
                dice.extend(dice_on(line, language).ok_or(Error::BadLine { line: number, why })?);
            }
        }
        Self::from_dice(&dice)
    }
}

fn dice_on(line: &str, language: &Language) -> Option<Vec<BoggleDie>> {
    let is_gap = |c: char| c.is_whitespace() || ",;/\"".contains(c);
    let runs = Vec::from_iter(line.split(is_gap).filter(|run| !run.is_empty()));
    let die = |row: Result<Grid, Error>| Some(BoggleDie::new(row.ok()?.faces().try_into().ok()?));
    match die(Grid::from_faces_in(&[&runs], language)) {
        Some(die) => Some(vec![die]),
        None => runs.iter().map(|run| die(Grid::parse_in(&format!("{run}/"), language))).collect(),
    }
}
