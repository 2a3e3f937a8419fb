//! Puzzles to print, as one HTML file: a page for each, and then their answer keys.

use std::collections::HashMap;

use super::{Wording, conditions::Required, unwanted::played};
use crate::{Cell, Error, Grid, Language, Lexicon, Scorer, WordGraph};

/// The side of a cell in a picture.
const PITCH: usize = 40;
/// Under the grid, the hidden words and the lines to write on share this table.
const COLUMNS: usize = 4;
const ROWS: usize = 10;

/// What [`Scorer::sheets`] prints beside the grids. Start from `Sheets::default()`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheets {
    /// The words to find, which every grid must have. They are shown as they are written here.
    pub hidden: Vec<String>,
    /// The title and the other phrases. By default they are those of the dictionary's language.
    pub wording: Option<Wording>,
}

impl Scorer {
    /// An HTML page to print for each grid, followed by the answer keys.
    ///
    /// A key leaves out the words that the dictionary [holds back](WordGraph::held_back).
    ///
    /// ```
    /// use lexitile::{Lexicon, Scorer, Sheets};
    ///
    /// let mut sheets = Sheets::default();
    /// sheets.hidden = vec!["Toga".into()];
    /// let mut scorer = Scorer::new(&Lexicon::from_words(["cat", "dog", "toga"])?);
    /// assert!(scorer.sheets(&["cat/dog".parse()?], &sheets)?.contains("2 other words: cat dog"));
    /// # Ok::<(), lexitile::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::CannotContain`] for a hidden word that a grid lacks, or [`Error::Interrupted`].
    pub fn sheets(&mut self, grids: &[Grid], sheets: &Sheets) -> Result<String, Error> {
        let words = self.engine.lexicon.clone();
        let printer = Printer::new(&words, sheets, self.engine.min_length.get())?;
        let title = printer.wording.get("title");
        let (mut pages, mut keys) = (String::new(), String::new());
        for (number, grid) in (1..).zip(grids) {
            if (self.stop)() {
                return Err(Error::Interrupted);
            }
            let name = if grids.len() == 1 { title.into() } else { format!("{title} {number}") };
            let mut paths = Vec::new();
            for word in &printer.hidden {
                let path = grid.best_path(word.letters.iter().copied(), None, &mut self.stop)?;
                let path = path.ok_or(word.refuse("a hidden word must be on every grid"))?;
                paths.push(Vec::from_iter(path.cells()));
            }
            pages += &printer.page(&name, grid);
            keys += &printer.key(&name, grid, &paths, self.solve(grid)?.words());
        }
        Ok(format!(
            "<!DOCTYPE html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n{}\n\
             <style>\n{}</style>\n{pages}{keys}</html>\n",
            printer.wording.language_tag,
            element("title", title),
            include_str!("sheets.css"),
        ))
    }
}

struct Printer<'a> {
    words: &'a Lexicon,
    language: Language,
    wording: Wording,
    min_length: usize,
    typed: &'a [String],
    hidden: Vec<Required>,
    /// From a word as it is played to the word as its list wrote it, where they differ.
    written: HashMap<Vec<char>, &'a str>,
}

impl<'a> Printer<'a> {
    fn new(words: &'a Lexicon, sheets: &'a Sheets, min_length: usize) -> Result<Self, Error> {
        let hidden = Required::all(&sheets.hidden, words)?;
        // Backwards, so that the list's first way to write a word is the one that stays.
        let written = words.written().lines().rev().map(|it| (played(words, it), it)).collect();
        let wording = sheets.wording.clone().unwrap_or_else(|| Wording::of(words.language_name()));
        let language = words.language().unwrap_or_default();
        Ok(Self { words, language, wording, min_length, typed: &sheets.hidden, hidden, written })
    }

    fn hidden_as_typed(&self) -> impl Iterator<Item = &'a str> {
        self.hidden.iter().map(|word| self.typed[word.index].trim())
    }

    fn page(&self, name: &str, grid: &Grid) -> String {
        let (heading, pupil) = (element("h1", name), element("span", self.wording.get("name")));
        let mut page = format!("<header>{heading}{pupil}</header>");
        page += &element("p", self.wording.get("rule"));
        page += &self.picture(grid, &[]);
        if !self.hidden.is_empty() {
            let items = String::from_iter(self.hidden_as_typed().map(|word| element("li", word)));
            page += &element("h2", self.wording.get("find"));
            page += &format!("<ul class=\"hidden\">{items}</ul>");
        }
        let task = if self.hidden.is_empty() { "task" } else { "other_task" };
        page += &element("h2", &self.wording.filled(task, self.min_length));
        let rows = ROWS.saturating_sub(self.hidden.len().div_ceil(COLUMNS)).max(1);
        let lines = "<li></li>".repeat(COLUMNS * rows);
        format!("<section class=\"sheet\">{page}<ul class=\"lines\">{lines}</ul></section>\n")
    }

    /// `paths` are those of the hidden words, and `found` is every word on the grid.
    fn key<'w>(
        &self,
        name: &str,
        grid: &Grid,
        paths: &[Vec<Cell>],
        found: impl Iterator<Item = &'w str>,
    ) -> String {
        let figure = |path: &[Cell], caption| {
            let (picture, caption) = (self.picture(grid, path), element("figcaption", caption));
            format!("<figure>{picture}{caption}</figure>")
        };
        let figures = match paths {
            [] => figure(&[], ""),
            _ => paths.iter().zip(self.hidden_as_typed()).map(|(at, it)| figure(at, it)).collect(),
        };
        let mut others = Vec::new();
        for word in found.filter(|word| !self.words.holds_back(word)) {
            let played = played(self.words, word);
            if self.hidden.iter().all(|hidden| hidden.letters != played) {
                others.push(self.written.get(&played).copied().unwrap_or(word));
            }
        }
        let count = match (self.hidden.len(), others.len()) {
            (0, 1) => "word",
            (0, _) => "words",
            (_, 1) => "other_word",
            _ => "other_words",
        };
        let list = format!("{} {}", self.wording.filled(count, others.len()), others.join(" "));
        let (heading, list) =
            (element("h2", &self.wording.filled("key", name)), element("p", &list));
        format!("<section class=\"key\">{heading}<div>{figures}</div>{list}</section>\n")
    }

    /// The grid as SVG, with a line along `path` that starts at a ring.
    fn picture(&self, grid: &Grid, path: &[Cell]) -> String {
        let mut shapes = String::new();
        if let Some((x, y)) = path.first().map(centre) {
            let points = Vec::from_iter(path.iter().map(centre).map(|(x, y)| format!("{x},{y}")));
            shapes += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"16\"/>");
            shapes += &format!("<polyline points=\"{}\"/>", points.join(" "));
        }
        for (cell, face) in grid.cells().zip(grid.faces()) {
            let mut letters = face.letters();
            let first = letters.next().map_or('×', |letter| self.language.capital(letter));
            let label = first.to_string() + &String::from_iter(letters);
            let ((x, y), size) = (centre(&cell), 26 - 4 * label.chars().count());
            // A capital is about 0.72 of its font's size tall.
            let (left, top, baseline) = (x - PITCH / 2, y - PITCH / 2, y + size * 36 / 100);
            shapes += &format!(
                "<rect x=\"{left}\" y=\"{top}\" width=\"{PITCH}\" height=\"{PITCH}\"/>\
                 <text x=\"{x}\" y=\"{baseline}\" font-size=\"{size}\">{}</text>",
                escaped(&label)
            );
        }
        let (width, height) = (grid.cols() * PITCH, grid.rows() * PITCH);
        format!("<svg viewBox=\"0 0 {width} {height}\">{shapes}</svg>")
    }
}

fn centre(&(row, col): &Cell) -> (usize, usize) {
    (col * PITCH + PITCH / 2, row * PITCH + PITCH / 2)
}

fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>", escaped(text))
}

/// HTML has no way to write most control characters, not even as entities.
fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace(char::is_control, "\u{FFFD}")
}
