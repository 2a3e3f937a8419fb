//! From bytes to text.

use std::{borrow::Cow, format, string::String};

use encoding_rs::{DecoderResult, Encoding, REPLACEMENT, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{
    entries::{Entries, quoted},
    error::LoadError,
};
use crate::lexicon::{memory, pace::AnyPace};

const CHUNK: usize = 1 << 16;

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

/// Python's names, without `-` and `_`, for encodings that the Encoding Standard calls otherwise.
const PYTHON_NAMES: [(&str, &str); 12] = [
    ("cp874", "windows-874"),
    ("cp932", "shift_jis"),
    ("cp936", "gbk"),
    ("cp949", "euc-kr"),
    ("cp950", "big5"),
    ("cp65001", "utf-8"),
    ("iso2022jp", "iso-2022-jp"),
    ("iso885916", "iso-8859-16"),
    ("maccyrillic", "x-mac-cyrillic"),
    ("macroman", "macintosh"),
    ("utf16le", "utf-16le"),
    ("utf16be", "utf-16be"),
];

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
    let text = if let Some(text) = utf32(bytes, entries.pace)? {
        text.into()
    } else {
        let named = label.map(named).transpose()?;
        match (Encoding::for_bom(bytes), named) {
            (Some((encoding, bom_len)), _) => decode(encoding, &bytes[bom_len..], entries.pace)?,
            (None, Some(encoding)) => decode(encoding, bytes, entries.pace)?,
            _ if bytes.contains(&0) => utf16(bytes, entries.pace)?.ok_or(no_text("binary data"))?,
            _ => match utf8(bytes) {
                Some(text) => text,
                None => {
                    entries.warn(
                        "it is not UTF-8, so it was read as Windows-1252: if that is wrong, name \
                         the right one with encoding=",
                    );
                    decode(WINDOWS_1252, bytes, entries.pace)?
                }
            },
        }
    };
    // DOS ends a text file with 0x1A.
    let is_binary = |byte: &u8| *byte < b' ' && !matches!(byte, b'\t'..=b'\r' | 0x1A);
    for chunk in text.as_bytes().chunks(CHUNK) {
        entries.pace.steps(chunk.len() / 64)?;
        if chunk.iter().any(is_binary) {
            return Err(no_text("binary data"));
        }
    }
    Ok(text)
}

/// Takes the labels of the Encoding Standard, and Python's spellings of them.
fn named(label: &str) -> Result<&'static Encoding, LoadError> {
    let hyphenated = label.to_ascii_lowercase().replace('_', "-");
    let hyphenated = hyphenated.trim_end_matches("-sig");
    let joined = hyphenated.replace('-', "");
    let python = PYTHON_NAMES.iter().find(|(name, _)| *name == joined).map(|(_, label)| *label);
    let mut spellings = [label, hyphenated, &joined].into_iter().chain(python);
    let found = spellings.find_map(|name| Encoding::for_label(name.as_bytes()));
    found.filter(|&encoding| encoding != REPLACEMENT).ok_or_else(|| {
        let why = if found.is_some() { "cannot be read" } else { "is unknown" };
        let examples = "utf-8, utf-16, cp1252, iso-8859-2 or koi8-r";
        LoadError::Format(format!("the encoding {} {why}: try {examples}", quoted(label)))
    })
}

fn utf8(bytes: &[u8]) -> Option<Cow<'_, str>> {
    UTF_8.decode_without_bom_handling_and_without_replacement(bytes)
}

fn decode<'a>(
    encoding: &'static Encoding,
    bytes: &'a [u8],
    pace: &mut AnyPace<'_>,
) -> Result<Cow<'a, str>, LoadError> {
    if encoding == UTF_8
        && let Some(text) = utf8(bytes)
    {
        return Ok(text);
    }
    let (mut decoder, mut text) = (encoding.new_decoder_without_bom_handling(), String::new());
    // The decoder touches all the spare room of its output, so it gets a small one.
    let mut part = String::with_capacity(4 * CHUNK);
    for chunk in bytes.chunks(CHUNK).chain([&[][..]]) {
        pace.steps(chunk.len() / 16)?;
        part.clear();
        let (result, _) =
            decoder.decode_to_string_without_replacement(chunk, &mut part, chunk.is_empty());
        memory::reserve_text(&mut text, part.len())?;
        text += &part;
        if result != DecoderResult::InputEmpty {
            let line = 1 + text.matches('\n').count();
            return Err(LoadError::Format(format!("line {line} is not valid {}", encoding.name())));
        }
    }
    Ok(text.into())
}

/// With no byte-order mark, the zero bytes of line ends and Latin letters show the order.
fn utf16<'a>(bytes: &'a [u8], pace: &mut AnyPace<'_>) -> Result<Option<Cow<'a, str>>, LoadError> {
    let top = &bytes[..bytes.len().min(CHUNK)];
    let zeros = |side: usize| top.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let text = match decode(if odd > even { UTF_16LE } else { UTF_16BE }, bytes, pace) {
        Err(LoadError::Format(_)) => return Ok(None),
        text => text?,
    };
    let is_lopsided = 8 * even.min(odd) < even.max(odd);
    let is_text = is_lopsided && (text.contains(['\n', '\r']) || 4 * even.max(odd) > top.len());
    Ok(is_text.then_some(text))
}

/// `encoding_rs` leaves out UTF-32, and would take its byte-order mark for UTF-16's.
fn utf32(bytes: &[u8], pace: &mut AnyPace<'_>) -> Result<Option<String>, LoadError> {
    let ([mark, units @ ..], []) = bytes.as_chunks::<4>() else { return Ok(None) };
    let orders = [u32::from_le_bytes, u32::from_be_bytes];
    let Some(number) = orders.into_iter().find(|n| n(*mark) == 0xFEFF) else { return Ok(None) };
    let mut text = String::new();
    for &unit in units {
        let Some(character) = char::from_u32(number(unit)) else { return Ok(None) };
        pace.step()?;
        memory::reserve_text(&mut text, 4)?;
        text.push(character);
    }
    Ok(Some(text))
}
