//! From bytes to text. No encoding is guessed, since a wrong guess gives wrong words in silence.

use core::fmt;
use std::borrow::Cow;

use encoding_rs::{DecoderResult, Encoding, UTF_8};

use crate::Error;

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

/// Why bytes did not become text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum TextError {
    /// No encoding has the name that was given.
    UnknownEncoding,
    /// This `line` (from 1) is no text in the `encoding`.
    Invalid { line: usize, encoding: &'static str },
    /// The system refused this many `bytes` of memory.
    OutOfMemory { bytes: usize },
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UnknownEncoding => f.write_str("the encoding is unknown"),
            Self::Invalid { line, encoding } => write!(f, "line {line} is not {encoding} text"),
            Self::OutOfMemory { bytes } => Error::OutOfMemory { bytes }.fmt(f),
        }
    }
}

impl core::error::Error for TextError {}

/// A file's text, in the encoding of its byte-order mark, or else in `encoding`, or else in UTF-8.
///
/// `encoding` is a label of the WHATWG Encoding Standard, or Python's name for one.
///
/// # Errors
/// Any [`TextError`].
pub fn decode<'a>(bytes: &'a [u8], encoding: Option<&str>) -> Result<Cow<'a, str>, TextError> {
    let named = encoding.map_or(Some(UTF_8), named).ok_or(TextError::UnknownEncoding)?;
    let (text, encoding) = match bytes {
        // `encoding_rs` has no UTF-32, and would take this mark for UTF-16's.
        [0xFF, 0xFE, 0, 0, rest @ ..] => (utf32(rest, u32::from_le_bytes)?, "UTF-32"),
        [0, 0, 0xFE, 0xFF, rest @ ..] => (utf32(rest, u32::from_be_bytes)?, "UTF-32"),
        _ => {
            let (encoding, mark_len) = Encoding::for_bom(bytes).unwrap_or((named, 0));
            (converted(&bytes[mark_len..], encoding)?, encoding.name())
        }
    };
    // A NUL stands for bytes that could not be read. UTF-16 with no mark is full of them too.
    match text.find('\0') {
        Some(at) => Err(TextError::Invalid { line: line_at(&text, at), encoding }),
        None => Ok(text),
    }
}

/// The lines of a text, with any system's line ends. Converting for Windows twice leaves `\r\r\n`.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// The number, from 1, of the line that holds the byte `at`.
pub(super) fn line_at(text: &str, at: usize) -> usize {
    let before = &text[..at];
    1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count()
}

fn named(label: &str) -> Option<&'static Encoding> {
    let hyphenated = label.to_ascii_lowercase().replace('_', "-");
    let hyphenated = hyphenated.trim_end_matches("-sig");
    let joined = hyphenated.replace('-', "");
    let python = PYTHON_NAMES.iter().find(|(name, _)| *name == joined).map(|(_, label)| *label);
    let mut spellings = [label, hyphenated, &joined].into_iter().chain(python);
    spellings.find_map(|name| Encoding::for_label_no_replacement(name.as_bytes()))
}

/// The text, which ends in a NUL at the first bytes that are not in the encoding.
fn converted<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Result<Cow<'a, str>, TextError> {
    if encoding == UTF_8
        && let Ok(text) = str::from_utf8(bytes)
    {
        return Ok(text.into());
    }
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let most = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = with_room(most.unwrap_or(usize::MAX).saturating_add(1))?;
    let (result, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, true);
    if result != DecoderResult::InputEmpty {
        text.push('\0');
    }
    Ok(text.into())
}

/// The text, with a NUL for each unit that is no character.
fn utf32(bytes: &[u8], number: fn([u8; 4]) -> u32) -> Result<Cow<'static, str>, TextError> {
    let character = |unit: &[u8]| char::from_u32(number(unit.try_into().ok()?));
    let mut text = with_room(bytes.len())?;
    text.extend(bytes.chunks(4).map(|unit| character(unit).unwrap_or('\0')));
    Ok(text.into())
}

fn with_room(bytes: usize) -> Result<String, TextError> {
    let mut text = String::new();
    text.try_reserve(bytes).map(|()| text).or(Err(TextError::OutOfMemory { bytes }))
}
