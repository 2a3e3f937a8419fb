//! The stored form of a dictionary, read in place. `docs/formats.md` describes the bytes.

use core::fmt;

use super::{Alphabet, alphabet::u24, edge::Cursor};
use crate::{
    Error,
    language::StoredLanguage,
    wire::{DICTIONARY_MAGIC, Format},
};

/// Version 2 adds a language, and a dictionary with none is written as version 1.
pub(crate) const FORMAT: Format =
    Format { what: "compiled dictionary", magic: DICTIONARY_MAGIC, version: 2 };

/// The bytes before the alphabet, the frame's included.
pub(crate) const HEADER_LEN: usize = 26;

/// Four numbers of three bytes for one letter: where its three code tables and its shared nodes start.
pub(super) type Directory = [[u8; 3]; 4];
pub(super) const SIBLING_TABLE: usize = 0;
pub(super) const FIRST_LINK_TABLE: usize = 1;
pub(super) const LATER_LINK_TABLE: usize = 2;
pub(super) const SHARED_NODES: usize = 3;

/// The longest code, so that an edge's two codes fit in any four bytes that they start in.
#[cfg(feature = "alloc")]
pub(super) const MAX_CODE_LEN: u32 = 12;

/// A link symbol is these two flags and a class: none, a distance's width or a rank's width.
pub(crate) const ENDS_WORD: u8 = 0x80;
pub(super) const LAST_EDGE: u8 = 0x40;
pub(super) const NO_TARGET: u8 = 0;
pub(super) const DISTANCE: u8 = 1;
pub(super) const RANK: u8 = 33;

/// A cursor's state before a node's first edge. After an edge it is the letter's code plus two.
const FIRST_EDGE: u32 = 1;

/// A compiled dictionary, read in place from flash or any other bytes, with no alignment and no RAM.
///
/// Its methods are those of [`WordGraph`](super::WordGraph). It is a few dozen bytes of pointers; to keep games
/// smaller still, give them a reference to it.
///
/// ```
/// use lexitile::{PackedLexicon, WordGraph};
///
/// // Firmware would write `include_bytes!("words.lxd")`.
/// let bytes = lexitile::compile(["cat", "Dog"])?;
/// let words = PackedLexicon::from_bytes(&bytes)?;
/// assert!(words.contains("dog"));
/// # Ok::<(), lexitile::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct PackedLexicon<'a> {
    tables: &'a [u8],
    directory: &'a [Directory],
    /// The edges, then the checksum, which lets four bytes be read from any edge.
    stream: &'a [u8],
    shared_nodes: &'a [[u8; 3]],
    pub(crate) alphabet: Alphabet<'a>,
    pub(crate) bytes: &'a [u8],
    pub(crate) word_count: u32,
    pub(crate) fingerprint: u64,
}

/// An edge as it is stored, with its target not yet looked up.
#[derive(Clone, Copy)]
pub(crate) struct StoredEdge {
    pub code: u8,
    pub link: u8,
    /// The bit after the edge.
    pub end: u32,
}

impl<'a> PackedLexicon<'a> {
    /// Opens the bytes that `lexitile build` or `compile` wrote, after checking their checksum.
    ///
    /// Bytes that were crafted to pass the checksum can give wrong words or endless searches, but
    /// no panic. `Lexicon::from_bytes` checks the whole graph.
    ///
    /// # Errors
    /// [`Error::BadBytes`] or [`Error::UnknownVersion`].
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, Error> {
        FORMAT.open(bytes)?;
        Self::locate(bytes).ok_or(FORMAT.inconsistent())
    }

    /// Opens bytes that are known to be whole.
    #[inline]
    pub(crate) const fn trusted(bytes: &'a [u8]) -> Self {
        match Self::locate(bytes) {
            Some(words) => words,
            None => Self {
                tables: &[],
                directory: &[],
                stream: &[],
                shared_nodes: &[],
                alphabet: Alphabet(&[]),
                bytes,
                word_count: 0,
                fingerprint: 0,
            },
        }
    }

    #[inline]
    const fn locate(bytes: &'a [u8]) -> Option<Self> {
        // `?` is not allowed in a `const fn`.
        macro_rules! some {
            ($option:expr) => {
                match $option {
                    Some(value) => value,
                    None => return None,
                }
            };
        }
        let (header, rest) = some!(bytes.split_first_chunk::<HEADER_LEN>());
        let letters = header[5] as usize;
        let word_count = u32::from_le_bytes(field(header, 6));
        let fingerprint = u64::from_le_bytes(field(header, 10));
        let tables_len = u32::from_le_bytes(field(header, 18)) as usize;
        let shared_len = u32::from_le_bytes(field(header, 22)) as usize;
        let (alphabet, rest) = some!(rest.split_at_checked(6 * letters));
        let (directory, rest) = some!(rest.split_at_checked(12 * letters));
        let (tables, rest) = some!(rest.split_at_checked(tables_len));
        let (shared_nodes, stream) = some!(rest.split_at_checked(shared_len));
        Some(Self {
            tables,
            directory: directory.as_chunks().0.as_chunks().0,
            stream,
            shared_nodes: shared_nodes.as_chunks().0,
            alphabet: Alphabet(alphabet.as_chunks().0),
            bytes,
            word_count,
            fingerprint,
        })
    }

    /// A language lies after the code tables, where no search looks, so that it costs others no RAM.
    pub(crate) fn language(&self) -> StoredLanguage<'a> {
        StoredLanguage(if self.bytes.get(4) == Some(&1) { &[] } else { self.tables })
    }

    /// The stream from bit `at` on, in the top 25 or more bits.
    #[inline(always)]
    fn peek(&self, at: u32) -> Option<u32> {
        let bytes = self.stream.get(at as usize / 8..)?.first_chunk()?;
        Some(u32::from_be_bytes(*bytes) << (at % 8))
    }

    /// Takes one canonical Huffman code off the top of `bits`, and moves `at` past it.
    #[inline(always)]
    fn symbol(&self, table: u32, bits: &mut u32, at: &mut u32) -> Option<u8> {
        // A table is, for each length of code, a count and that many symbols.
        let mut run = table as usize;
        let mut rank = 0_usize;
        loop {
            rank = rank << 1 | (*bits >> 31) as usize;
            *bits <<= 1;
            *at = at.wrapping_add(1);
            let count = usize::from(*self.tables.get(run)?);
            run += 1;
            if rank < count {
                return self.tables.get(run + rank).copied();
            }
            rank -= count;
            run += count;
        }
    }

    /// Reads the edge at `cursor`, and moves the cursor to the edge's sibling.
    #[inline(always)]
    pub(crate) fn read_edge(&self, cursor: &mut Cursor) -> Option<StoredEdge> {
        let (letter_table, link_table) = match cursor.state {
            FIRST_EDGE => (0, FIRST_LINK_TABLE),
            state => {
                let previous = self.directory.get(state.wrapping_sub(2) as usize)?;
                (u24(previous[SIBLING_TABLE]), LATER_LINK_TABLE)
            }
        };
        let mut at = cursor.at;
        let mut bits = self.peek(at)?;
        let code = self.symbol(letter_table, &mut bits, &mut at)?;
        let link_table = u24(self.directory.get(usize::from(code))?[link_table]);
        let link = self.symbol(link_table, &mut bits, &mut at)?;
        let end = at.checked_add(raw_bits(link))?;
        let state = if link & LAST_EDGE == 0 { u32::from(code) + 2 } else { 0 };
        *cursor = Cursor { at: end, state };
        Some(StoredEdge { code, link, end })
    }

    /// The node that `edge` leads to.
    #[inline(always)]
    pub(crate) fn target(&self, edge: StoredEdge) -> Option<Cursor> {
        let class = class(edge.link);
        let mut value = u32::from(class != DISTANCE && class != RANK);
        let mut left = raw_bits(edge.link);
        while left > 0 {
            let taken = left.min(16);
            value = value << taken | self.peek(edge.end.wrapping_sub(left))? >> (32 - taken);
            left -= taken;
        }
        match class {
            NO_TARGET => Some(Cursor::END),
            DISTANCE..RANK => Some(node(edge.end.checked_add(value)?)),
            _ => {
                let first = u24(self.directory.get(usize::from(edge.code))?[SHARED_NODES]);
                let from_end = u24(*self.shared_nodes.get((first + value) as usize)?);
                Some(node(self.stream_bits().checked_sub(from_end)?))
            }
        }
    }

    pub(crate) fn stream_bits(&self) -> u32 {
        (self.stream.len().saturating_sub(crate::wire::CHECKSUM_LEN) as u32).wrapping_mul(8)
    }
}

const fn field<const N: usize>(header: &[u8; HEADER_LEN], start: usize) -> [u8; N] {
    let mut bytes = [0; N];
    let mut at = 0;
    while at < N {
        bytes[at] = header[(start + at) % HEADER_LEN];
        at += 1;
    }
    bytes
}

pub(crate) const fn node(at: u32) -> Cursor {
    Cursor { at, state: FIRST_EDGE }
}

fn class(link: u8) -> u8 {
    link & !(ENDS_WORD | LAST_EDGE)
}

/// How many bits follow a link symbol: its value's width, less the leading 1.
#[inline(always)]
pub(super) fn raw_bits(link: u8) -> u32 {
    let class = u32::from(class(link));
    if class == 0 { 0 } else { ((class - 1) % 32).saturating_sub(1) }
}

/// Equal when they hold the same words.
impl PartialEq for PackedLexicon<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.word_count, self.fingerprint) == (other.word_count, other.fingerprint)
    }
}

impl Eq for PackedLexicon<'_> {}

impl fmt::Debug for PackedLexicon<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PackedLexicon({} words)", self.word_count)
    }
}
