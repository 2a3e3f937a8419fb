//! Word lists as people save them. `docs/word-lists.md` gives the rules.

mod entries;
mod json;
mod json_parts;
mod labels;
mod layout;
mod lines;
mod notes;
mod options;
mod report;
mod source;
mod table;

use std::{
    borrow::Cow, boxed::Box, collections::HashSet, format, fs::File, io::Read, path::Path,
    string::String, vec::Vec,
};

use super::{
    files::{
        gzip::{self, MAX_FILE_BYTES},
        text::{TextError, decode},
    },
    lexicon::owned::Traits,
};
use crate::{
    Error, Language, Lexicon,
    lexicon::{Word, compile::Spelled, memory, pace::Pace, packed::FORMAT},
};
use entries::Entries;
use options::Column;
pub use options::ListOptions;
pub use report::{ListWarning, LoadError, Remedy};

/// How files start that are no plain text, though some of them look like it.
const OTHER_KINDS: [(&[u8], &str); 12] = [
    (b"PK\x03\x04", "a spreadsheet, document or ZIP archive"),
    (b"\xD0\xCF\x11\xE0", "a spreadsheet or document"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "an RTF document"),
    (b"<?xml", "XML"),
    (b"<!DOCTYPE", "a web page"),
    (b"<!doctype", "a web page"),
    (b"<html", "a web page"),
    (b"\x89PNG", "an image"),
    (b"\xFF\xD8\xFF", "an image"),
    (b"\xFD7zXZ", "an xz archive"),
    (b"\x89LX", "a saved game"),
];

/// The words of a list or of a compiled dictionary, and what its reader should be told.
///
/// The methods that end in `_until` ask `stop` every few milliseconds, and end with
/// [`Error::Interrupted`] once it returns `true`.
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
    /// Whether accents were dropped with no language to remember it.
    folds_accents: bool,
    written: String,
    skipped: usize,
    warnings: Vec<ListWarning>,
}

#[derive(Clone, Debug)]
enum Content {
    Spelled(Box<Spelled>),
    Compiled(Lexicon),
}

impl WordList {
    /// Reads a file, whose kind is told from its content.
    ///
    /// # Errors
    /// Any [`LoadError`].
    pub fn load(path: impl AsRef<Path>, options: &ListOptions) -> Result<Self, LoadError> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(LoadError::Io)?;
        Self::parse(&bytes, options)
    }

    /// Reads the bytes of a file.
    ///
    /// # Errors
    /// Any [`LoadError`] but `Io`.
    pub fn parse(bytes: &[u8], options: &ListOptions) -> Result<Self, LoadError> {
        Self::parse_until(bytes, options, || false)
    }

    /// [`parse`](Self::parse), which can be stopped.
    ///
    /// # Errors
    /// Any [`LoadError`] but `Io`.
    pub fn parse_until(
        bytes: &[u8],
        options: &ListOptions,
        stop: impl FnMut() -> bool,
    ) -> Result<Self, LoadError> {
        let (column, mut pace) = (options.column.as_deref(), Pace::new(stop));
        let mut entries = Entries::new(options, column.map(Column::parse).transpose()?, &mut pace);
        let bytes = gzip::unzipped(bytes, entries.pace)?;
        if bytes.starts_with(&FORMAT.magic) {
            let lexicon = Lexicon::from_bytes(bytes)?;
            let language = options.language.clone().or(lexicon.language()).unwrap_or_default();
            if !options.fold_accents {
                let content = Content::Compiled(lexicon.in_language(&language, entries.pace)?);
                return Ok(Self {
                    content,
                    folds_accents: false,
                    written: String::new(),
                    skipped: 0,
                    warnings: Vec::new(),
                });
            }
            entries.spell_in(language)?;
            lexicon.into_iter().try_for_each(|word| entries.add(&word))?;
        } else {
            entries.spell_in(options.language.clone().unwrap_or_default())?;
            read_text(&text_of(&bytes, options.encoding.as_deref())?, &mut entries)?;
        }
        let mut list = Self::of(entries)?;
        list.folds_accents = options.fold_accents
            && matches!(&list.content, Content::Spelled(w) if *w.language() == Language::default());
        let is_empty = matches!(&list.content, Content::Spelled(words) if words.len() == 0);
        if is_empty && list.warnings.is_empty() {
            list.warnings.push(ListWarning { problem: "it holds no words".into(), remedies: &[] });
        }
        Ok(list)
    }

    /// Takes one word from each entry, as `language` spells it, and skips those that are no word.
    ///
    /// # Errors
    /// [`Error::Capacity`] for more than 255 distinct letters or 256 MB, or [`Error::OutOfMemory`].
    pub fn from_entries(
        entries: impl IntoIterator<Item = impl AsRef<str>>,
        language: &Language,
    ) -> Result<Self, Error> {
        let (options, mut pace) = (ListOptions::default(), Pace::new(|| false));
        let (mut list, mut size) = (Entries::new(&options, None, &mut pace), 0);
        list.spell_in(language.clone())?;
        for entry in entries {
            size += entry.as_ref().len() + 1;
            gzip::check_size(size)?;
            list.add(entry.as_ref())?;
        }
        Self::of(list)
    }

    fn of(mut entries: Entries<'_>) -> Result<Self, Error> {
        let written = core::mem::take(&mut entries.written);
        let (words, skipped, warnings) = entries.finish()?;
        Ok(Self {
            content: Content::Spelled(words.into()),
            folds_accents: false,
            written,
            skipped,
            warnings,
        })
    }

    /// The words in lower case, in the list's order, without repeats.
    pub fn words(&self) -> Vec<String> {
        self.distinct(HashSet::new()).map(|word| word.as_str().into()).collect()
    }

    /// The same words one at a time, for a caller who may stop early or run out of memory.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn iter(&self) -> Result<impl Iterator<Item = Word>, Error> {
        let mut seen = HashSet::new();
        if let Content::Spelled(words) = &self.content {
            seen.try_reserve(words.len()).map_err(|_| memory::refused::<&str>(words.len()))?;
        }
        Ok(self.distinct(seen))
    }

    fn distinct<'a>(
        &'a self,
        mut seen: HashSet<&'a str>,
    ) -> Box<dyn Iterator<Item = Word> + Send + 'a> {
        match &self.content {
            Content::Compiled(lexicon) => Box::new(lexicon.into_iter()),
            Content::Spelled(words) => {
                let distinct = words.iter().filter(move |word| seen.insert(*word));
                let final_form = |letter| words.language().final_form(letter);
                Box::new(distinct.map(move |word| Word::with_final_form(word.chars(), final_form)))
            }
        }
    }

    /// The words as a dictionary.
    ///
    /// # Errors
    /// [`Error::Capacity`] for more than a dictionary can hold, or [`Error::OutOfMemory`].
    pub fn to_lexicon(&self) -> Result<Lexicon, Error> {
        self.to_lexicon_until(|| false)
    }

    /// [`to_lexicon`](Self::to_lexicon), which can be stopped.
    ///
    /// # Errors
    /// Those of `to_lexicon`.
    pub fn to_lexicon_until(&self, stop: impl FnMut() -> bool) -> Result<Lexicon, Error> {
        match &self.content {
            Content::Compiled(lexicon) => Ok(lexicon.clone()),
            Content::Spelled(words) => {
                let traits = Traits { folds_accents: self.folds_accents, ..Traits::default() };
                let lexicon = Lexicon::trusted(words.compile(&mut Pace::new(stop))?);
                Ok(lexicon.with_traits(traits).with_written(&self.written))
            }
        }
    }

    /// How many entries were left out, as no words or as capitalised.
    pub fn skipped(&self) -> usize {
        self.skipped
    }

    /// What was guessed or left out. Show them to whoever chose the file.
    pub fn warnings(&self) -> &[ListWarning] {
        &self.warnings
    }
}

fn text_of<'a>(bytes: &'a [u8], encoding: Option<&str>) -> Result<Cow<'a, str>, LoadError> {
    let no_text = |kind| {
        LoadError::Format(format!("it is no text but {kind}: save the words as plain text or CSV"))
    };
    if let Some((_, kind)) = OTHER_KINDS.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(no_text(*kind));
    }
    let text = decode(bytes, encoding).map_err(|error| match error {
        TextError::Invalid { .. } => LoadError::Text(error),
        TextError::OutOfMemory { bytes } => Error::OutOfMemory { bytes }.into(),
        TextError::UnknownEncoding => LoadError::Format(format!(
            "the encoding {} is unknown: try utf-8, utf-16, cp1252, iso-8859-2 or koi8-r",
            report::quoted(encoding.unwrap_or_default())
        )),
    })?;
    // DOS ends a text file with 0x1A.
    let is_binary = |byte| byte < b' ' && !matches!(byte, b'\t'..=b'\r' | 0x1A);
    if text.bytes().any(is_binary) { Err(no_text("binary data")) } else { Ok(text) }
}

/// Tells a program's list, JSON and lines apart.
fn read_text(mut text: &str, entries: &mut Entries<'_>) -> Result<(), LoadError> {
    if let Some((inside, has_more)) = source::fenced(text) {
        text = inside;
        if has_more {
            entries.warn("skipped the text outside its first Markdown fence", &[]);
        }
    }
    let list = source::list_in(text);
    if let Some(list) = list
        && source::strings(list, |_| entries.pace.step())?
    {
        source::strings(list, |entry| entries.add(entry))?;
        return Ok(());
    }
    match list {
        _ if json::looks_like(text) => json::read(text, entries),
        Some(list) if json::looks_like(list) => {
            json::read(&list[..list.rfind([']', '}']).map_or(list.len(), |end| end + 1)], entries)
        }
        Some(_) => {
            let why = "it is source code whose list holds more than words in quotes: save it as \
                       JSON or as text";
            Err(LoadError::Format(why.into()))
        }
        None => layout::read(text, entries),
    }
}

/// A file's words in lower case, in its order, without repeats. [`WordList`] also gives warnings.
///
/// # Errors
/// Any [`LoadError`].
pub fn read_words(path: impl AsRef<Path>) -> Result<Vec<String>, LoadError> {
    Ok(WordList::load(path, &ListOptions::default())?.words())
}
