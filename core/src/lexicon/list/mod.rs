//! Word lists as people save them. `docs/word-lists.md` says what is understood.

mod decode;
mod entries;
mod json;
mod layout;
mod table;

use core::fmt;
use std::{
    collections::HashSet,
    format, io,
    path::Path,
    string::{String, ToString},
    vec::Vec,
};

use super::{Lexicon, Word, compile, packed::FORMAT};
use crate::Error;
use entries::Entries;

/// How to read a word list. Start from `ListOptions::default()`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListOptions {
    /// The file's encoding, such as `iso-8859-2`, where it cannot be detected.
    pub encoding: Option<String>,
    /// Read `café` as `cafe`.
    pub fold_accents: bool,
    /// Drop entries such as `Paris` from a list that is otherwise in lower case.
    pub skip_capitalized: bool,
}

/// Why a word list could not be read.
#[derive(Debug)]
#[non_exhaustive]
pub enum LoadError {
    /// The file could not be opened or read.
    Io(io::Error),
    /// The file is no word list, for this reason.
    Format(String),
    /// The list is over a limit, or is a damaged compiled dictionary.
    Words(Error),
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::Format(why) => f.write_str(why),
            Self::Words(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for LoadError {}

impl From<Error> for LoadError {
    fn from(error: Error) -> Self {
        Self::Words(error)
    }
}

impl From<io::Error> for LoadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// The words of a list or of a compiled dictionary, and what its reader should be told.
///
/// ```
/// use lexitile::{ListOptions, WordList};
///
/// let list = WordList::parse(b"word,count\r\nCat,12\r\nice cream,3\r\n", &ListOptions::default())?;
/// assert_eq!(list.words(), ["cat"]);
/// assert_eq!((list.skipped(), list.warnings().len()), (1, 1));
/// # Ok::<(), lexitile::LoadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct WordList {
    content: Content,
    skipped: usize,
    warnings: Vec<String>,
}

#[derive(Clone, Debug)]
enum Content {
    /// Words in their stored spelling, each followed by a line feed.
    Lines(String),
    Compiled(Lexicon),
}

impl WordList {
    /// Reads a file, whose kind is told from its content.
    ///
    /// # Errors
    /// Any [`LoadError`].
    pub fn load(path: impl AsRef<Path>, options: &ListOptions) -> Result<Self, LoadError> {
        Self::parse(&decode::read(path.as_ref())?, options)
    }

    /// Reads the bytes of a file.
    ///
    /// # Errors
    /// [`LoadError::Format`] or [`LoadError::Words`].
    pub fn parse(bytes: &[u8], options: &ListOptions) -> Result<Self, LoadError> {
        let bytes = decode::decompress(bytes)?;
        let mut entries = Entries::new(options);
        if bytes.starts_with(&FORMAT.magic) {
            let lexicon = Lexicon::from_bytes(bytes)?;
            if !options.fold_accents {
                return Ok(Self {
                    content: Content::Compiled(lexicon),
                    skipped: 0,
                    warnings: Vec::new(),
                });
            }
            lexicon.into_iter().for_each(|word| entries.add(&word));
        } else {
            let text = decode::text(&bytes, options.encoding.as_deref(), &mut entries)?;
            if json::looks_like(&text) {
                json::read(&text, &mut entries)?;
            } else {
                layout::read(&text, &mut entries)?;
            }
        }
        let mut list = entries.finish()?;
        if list.warnings.is_empty() && matches!(&list.content, Content::Lines(l) if l.is_empty()) {
            list.warnings.push("it holds no words".to_string());
        }
        Ok(list)
    }

    /// Takes one word from each entry, and skips the entries that are no word.
    ///
    /// # Errors
    /// [`Error::Capacity`] for more than 255 distinct letters or 256 MB.
    pub fn from_entries(entries: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, Error> {
        let options = ListOptions::default();
        let mut list = Entries::new(&options);
        for entry in entries {
            list.add(entry.as_ref());
            decode::check_size(list.bytes_seen())?;
        }
        list.finish()
    }

    /// The words in lower case, in the list's order, without repeats.
    pub fn words(&self) -> Vec<String> {
        match &self.content {
            Content::Compiled(lexicon) => {
                lexicon.into_iter().map(|word| word.to_string()).collect()
            }
            Content::Lines(lines) => {
                let mut seen = HashSet::new();
                let distinct = lines.split_terminator('\n').filter(|word| seen.insert(*word));
                distinct.map(|word| Word::from_letters(word.chars()).as_str().into()).collect()
            }
        }
    }

    /// The words as a dictionary.
    ///
    /// # Errors
    /// [`Error::Capacity`] for more than a dictionary can hold.
    pub fn to_lexicon(&self) -> Result<Lexicon, Error> {
        match &self.content {
            Content::Compiled(lexicon) => Ok(lexicon.clone()),
            Content::Lines(lines) => compile::compile_lines(lines).map(Lexicon::trusted),
        }
    }

    /// How many entries were left out, as no words or as capitalised.
    pub fn skipped(&self) -> usize {
        self.skipped
    }

    /// What was guessed or left out, a sentence each. Show them to whoever chose the file.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

/// A file's words in lower case, in its order, without repeats. [`WordList`] also gives warnings.
///
/// # Errors
/// Any [`LoadError`].
pub fn read_words(path: impl AsRef<Path>) -> Result<Vec<String>, LoadError> {
    Ok(WordList::load(path, &ListOptions::default())?.words())
}

/// The start of `text` in quotes, for a message.
fn quoted(text: &str) -> String {
    let start: String = text.chars().take(30).collect();
    format!("{start:?}{}", if start.len() < text.len() { "..." } else { "" })
}
