//! From a file's bytes to its text.

use std::{borrow::Cow, format, fs::File, io::Read, path::Path, string::String, vec::Vec};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use flate2::read::MultiGzDecoder;

use super::{Entries, LoadError, quoted};
use crate::Error;

const MAX_BYTES: usize = 256_000_000;

/// Files that are no plain text, some of which look like it.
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

pub(super) fn check_size(bytes: usize) -> Result<(), Error> {
    let too_large = Error::Capacity { what: "bytes in a word list", limit: MAX_BYTES };
    if bytes > MAX_BYTES { Err(too_large) } else { Ok(()) }
}

pub(super) fn read(path: &Path) -> Result<Vec<u8>, LoadError> {
    let file = File::open(path)?;
    check_size(file.metadata()?.len().try_into().unwrap_or(usize::MAX))?;
    Ok(read_to_limit(file)?)
}

/// Stops one byte over the limit: a pipe or a gzip stream does not say how long it is.
fn read_to_limit(source: impl Read) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn decompress(bytes: &[u8]) -> Result<Cow<'_, [u8]>, LoadError> {
    check_size(bytes.len())?;
    if !bytes.starts_with(b"\x1F\x8B") {
        return Ok(bytes.into());
    }
    let bytes = read_to_limit(MultiGzDecoder::new(bytes))
        .map_err(|error| LoadError::Format(format!("it is a damaged gzip file ({error})")))?;
    check_size(bytes.len())?;
    Ok(bytes.into())
}

pub(super) fn text<'a>(
    bytes: &'a [u8],
    label: Option<&str>,
    entries: &mut Entries<'_>,
) -> Result<Cow<'a, str>, LoadError> {
    let no_text = |kind| {
        LoadError::Format(format!("it is no text but {kind}: save the words as plain text or CSV"))
    };
    if let Some((_, kind)) = OTHER_KINDS.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(no_text(*kind));
    }
    let named = label.map(encoding_named).transpose()?;
    let text = if let Some(text) = utf32(bytes) {
        text.into()
    } else if let Some((encoding, bom_len)) = Encoding::for_bom(bytes) {
        strictly(encoding, &bytes[bom_len..])?
    } else if let Some(encoding) = named {
        strictly(encoding, bytes)?
    } else if bytes.contains(&0) {
        utf16(bytes).ok_or(no_text("binary data"))?
    } else if let Ok(text) = strictly(UTF_8, bytes) {
        text
    } else {
        entries.warn(
            "it is not UTF-8, so it was read as Windows-1252: if that is wrong, name the right one \
             with encoding=",
        );
        WINDOWS_1252.decode_without_bom_handling(bytes).0
    };
    // DOS ends a text file with 0x1A.
    let is_binary = |byte: u8| byte < b' ' && !b"\t\n\x0B\x0C\r\x1A".contains(&byte);
    if text.bytes().any(is_binary) { Err(no_text("binary data")) } else { Ok(text) }
}

/// Takes the WHATWG's labels, and Python's spellings of them.
fn encoding_named(label: &str) -> Result<&'static Encoding, LoadError> {
    let name = label.to_ascii_lowercase().replace('_', "-");
    let name = name.trim_end_matches("-sig").replace("-le", "le").replace("-be", "be");
    let spellings = [name.replace('-', ""), name.replace("mac-roman", "mac"), name];
    let found =
        spellings.iter().find_map(|name| Encoding::for_label_no_replacement(name.as_bytes()));
    found.ok_or_else(|| {
        let examples = "utf-8, utf-16, cp1252, iso-8859-2 or koi8-r";
        LoadError::Format(format!("the encoding {} is unknown: try {examples}", quoted(label)))
    })
}

fn strictly<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Result<Cow<'a, str>, LoadError> {
    let (text, is_malformed) = encoding.decode_without_bom_handling(bytes);
    if !is_malformed {
        return Ok(text);
    }
    let line = 1 + text.chars().take_while(|&c| c != '\u{FFFD}').filter(|&c| c == '\n').count();
    Err(LoadError::Format(format!("line {line} is not valid {}", encoding.name())))
}

/// With no byte-order mark, the zero bytes of line ends and Latin letters show the order.
fn utf16(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let zeros = |side: usize| bytes.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let text = strictly(if odd > even { UTF_16LE } else { UTF_16BE }, bytes).ok()?;
    let is_lopsided = 8 * even.min(odd) < even.max(odd);
    (is_lopsided && (text.contains(['\n', '\r']) || 4 * even.max(odd) > bytes.len()))
        .then_some(text)
}

/// `encoding_rs` leaves out UTF-32, and would take its byte-order mark for UTF-16's.
fn utf32(bytes: &[u8]) -> Option<String> {
    let ([mark, units @ ..], []) = bytes.as_chunks::<4>() else { return None };
    let number =
        [u32::from_le_bytes, u32::from_be_bytes].into_iter().find(|n| n(*mark) == 0xFEFF)?;
    units.iter().map(|&unit| char::from_u32(number(unit))).collect()
}
