//! Grids read in a language.

use alloc::{string::String, vec::Vec};

use crate::{Error, Face, Grid, Language};

impl Grid {
    /// Parses a grid, and spells its faces as `language` does for play.
    ///
    /// ```
    /// use lexitile::{Grid, Language};
    ///
    /// let french = Language::named("french").unwrap();
    /// assert_eq!(Grid::parse_in("ÉTÉ/CŒR", &french)?.to_string(), "ete/c[oe]r");
    /// # Ok::<(), lexitile::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of parsing, and those of [`in_language`](Self::in_language).
    pub fn parse_in(text: &str, language: &Language) -> Result<Self, Error> {
        language.cell_by_cell(text).parse::<Self>()?.in_language(language)
    }

    /// [`from_rows`](Self::from_rows) in a language.
    ///
    /// # Errors
    /// Those of [`parse_in`](Self::parse_in).
    pub fn from_rows_in(rows: &[impl AsRef<str>], language: &Language) -> Result<Self, Error> {
        Self::from_rows(&cell_by_cell(rows, language))?.in_language(language)
    }

    /// [`from_faces`](Self::from_faces) in a language.
    ///
    /// # Errors
    /// Those of [`parse_in`](Self::parse_in).
    pub fn from_faces_in<S: AsRef<str>>(
        rows: &[impl AsRef<[S]>],
        language: &Language,
    ) -> Result<Self, Error> {
        let rows = Vec::from_iter(rows.iter().map(|row| cell_by_cell(row.as_ref(), language)));
        Self::from_faces(&rows)?.in_language(language)
    }

    /// The same grid, with each face spelled as `language` does for play.
    ///
    /// # Errors
    /// [`Error::BadRow`] if a face is then not one to three letters.
    pub fn in_language(&self, language: &Language) -> Result<Self, Error> {
        let (mut grid, mut typed) = (self.clone(), String::new());
        for (at, face) in grid.faces_mut().iter_mut().enumerate() {
            typed.clear();
            typed.extend(face.letters());
            if language.spelling().apply(&typed).ne(face.letters()) {
                let why = "has a face that this language does not spell with one to three letters";
                let refusal = Error::BadRow { row: at / self.cols() + 1, why };
                *face = Face::spelled(&language.spell(&typed)).map_err(|_| refusal)?;
            }
        }
        Ok(grid)
    }
}

fn cell_by_cell(texts: &[impl AsRef<str>], language: &Language) -> Vec<String> {
    texts.iter().map(|text| language.cell_by_cell(text.as_ref()).into_owned()).collect()
}
