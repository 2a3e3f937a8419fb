//! What kind of file a list is: no text at all, a program, JSON, or lines.

use std::borrow::Cow;

use super::{
    entries::Entries,
    json, layout,
    report::{LoadError, quoted},
    source,
};
use crate::{
    Error,
    host::files::text::{TextError, decode},
};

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

pub(super) fn text_of<'a>(
    bytes: &'a [u8],
    encoding: Option<&str>,
) -> Result<Cow<'a, str>, LoadError> {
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
            quoted(encoding.unwrap_or_default())
        )),
    })?;
    // DOS ends a text file with 0x1A.
    let is_binary = |byte| byte < b' ' && !matches!(byte, b'\t'..=b'\r' | 0x1A);
    if text.bytes().any(is_binary) { Err(no_text("binary data")) } else { Ok(text) }
}

pub(super) fn read(mut text: &str, entries: &mut Entries<'_>) -> Result<(), LoadError> {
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
