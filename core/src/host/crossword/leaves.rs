//! Leave values on a PC: a model or a whole table, and their files.

use core::fmt;
use std::{borrow::Cow, format, io::Read, string::String, sync::Arc, vec::Vec};

use flate2::read::MultiGzDecoder;
use rustc_hash::FxHashMap;

use crate::{
    TileSet,
    crossword::{
        Equity, Error, FileError, LeaveModel, LeaveValues, MAX_RACK, Rack,
        leaves::MODEL_LEN,
        save::{read_tiles, write_tiles},
        text::tiles::{Loose, read_rack},
    },
    wire::Format,
};

const FORMAT: Format = Format { what: "file of leave values", magic: *b"\x89LXV", version: 1 };
const MAX_POINTS: f64 = 10_000.0;

/// What kept tiles are worth, for one set of tiles: a [`LeaveModel`], or a table from another program.
///
/// Its clones share one copy.
#[derive(Clone, PartialEq, Eq)]
pub struct Leaves(Arc<(TileSet, Values)>);

#[derive(PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "it lives in an Arc")]
enum Values {
    Model(LeaveModel),
    Table(FxHashMap<Rack, i32>),
}

impl Leaves {
    /// The most bytes in a file of leave values, after decompression.
    #[doc(hidden)]
    pub const MAX_BYTES: usize = 256_000_000;

    /// A model for these tiles.
    pub fn from_model(tiles: &TileSet, model: LeaveModel) -> Self {
        Self(Arc::new((*tiles, Values::Model(model))))
    }

    /// The values that bots use unless told otherwise: [`LeaveModel::for_tiles`].
    pub fn for_tiles(tiles: &TileSet) -> Self {
        Self::from_model(tiles, LeaveModel::for_tiles(tiles))
    }

    /// The values that were `given`, which must be for these tiles, or else the tiles' own.
    pub(super) fn chosen(given: Option<&Self>, tiles: &TileSet) -> Result<Self, Error> {
        let leaves = given.cloned().unwrap_or_else(|| Self::for_tiles(tiles));
        leaves.check(tiles).map(|()| leaves)
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote, or the `leave,value` CSV of wolges and Macondo,
    /// gzipped or not. A CSV is for `tiles`, and a leave that it lacks is worth nothing.
    ///
    /// # Errors
    /// Damaged bytes, a file that is too large, or a line that is no leave and value.
    #[doc(alias = "load")]
    pub fn from_bytes(bytes: &[u8], tiles: &TileSet) -> Result<Self, FileError> {
        let whole_file = |cause: crate::Error| FileError { line: None, cause: cause.into() };
        let bytes = decompress(bytes).map_err(whole_file)?;
        if bytes.starts_with(b"\x89") {
            let mut reader = FORMAT.open(&bytes).map_err(whole_file)?;
            let parts = read_tiles(&mut reader).zip(reader.rest().try_into().ok());
            let (tiles, model) = parts.ok_or(whole_file(FORMAT.inconsistent()))?;
            return Ok(Self::from_model(&tiles, LeaveModel::from_array(model)));
        }
        let text = match encoding_rs::UTF_8.decode(&bytes) {
            (text, _, false) => text,
            _ => return Err(whole_file(FORMAT.refuse("it is no UTF-8 text"))),
        };
        let mut table = FxHashMap::default();
        let lines = text.lines().flat_map(|line| line.split('\r')).zip(1..);
        let rows =
            lines.filter(|(line, _)| line.contains(|c: char| c == '?' || c.is_alphanumeric()));
        for ((line, number), index) in rows.zip(0..) {
            match read_row(line, tiles) {
                Ok((leave, value)) => _ = table.insert(leave, value),
                Err(_) if index == 0 && !line.contains(char::is_numeric) => {} // A header.
                Err(cause) => return Err(FileError { line: Some(number), cause }),
            }
        }
        if table.keys().all(|leave| leave.is_empty()) {
            return Err(whole_file(FORMAT.refuse("it holds no leaves")));
        }
        Ok(Self(Arc::new((*tiles, Values::Table(table)))))
    }

    /// A model with its tiles in a checksummed frame, or a table as CSV.
    pub fn to_bytes(&self) -> Vec<u8> {
        match &self.0.1 {
            Values::Model(model) => FORMAT.to_vec(&|out| {
                write_tiles(out, self.tiles());
                out.bytes(&model.to_array());
            }),
            Values::Table(table) => {
                let row = |(leave, &value): (&Rack, _)| {
                    format!("{},{}\n", Loose(self.tiles(), leave.tiles()), Equity(value))
                };
                let mut rows: Vec<String> = table.iter().map(row).collect();
                rows.sort_unstable();
                rows.concat().into_bytes()
            }
        }
    }

    /// The tiles that they are for.
    pub fn tiles(&self) -> &TileSet {
        &self.0.0
    }

    /// The model, unless this is a table.
    pub fn model(&self) -> Option<&LeaveModel> {
        match &self.0.1 {
            Values::Model(model) => Some(model),
            Values::Table(_) => None,
        }
    }

    /// The value of tiles as text, such as `ERS?`, in any order and case.
    ///
    /// # Errors
    /// [`Error::UnknownTile`], or a capacity error for more than nine.
    pub fn get(&self, leave: &str) -> Result<Equity, Error> {
        Ok(self.value(read_rack(leave, self.tiles(), MAX_RACK)?))
    }

    /// Refuses tiles whose letters are not those that the values are for.
    ///
    /// # Errors
    /// [`Error::Malformed`].
    pub fn check(&self, tiles: &TileSet) -> Result<(), Error> {
        let wrong = Error::Malformed { part: "leaves", why: "they are for another set of tiles" };
        if self.tiles().has_letters_of(tiles) { Ok(()) } else { Err(wrong) }
    }
}

impl LeaveValues for Leaves {
    fn value(&self, leave: Rack) -> Equity {
        match &self.0.1 {
            Values::Model(model) => model.value(leave),
            Values::Table(table) => Equity(table.get(&leave).copied().unwrap_or(0)),
        }
    }
}

fn decompress(bytes: &[u8]) -> Result<Cow<'_, [u8]>, crate::Error> {
    let mut bytes = Cow::from(bytes);
    if bytes.starts_with(b"\x1F\x8B") {
        let (mut plain, mut source) =
            (Vec::new(), MultiGzDecoder::new(&*bytes).take(Leaves::MAX_BYTES as u64 + 1));
        source.read_to_end(&mut plain).map_err(|_| FORMAT.refuse("it is a damaged gzip file"))?;
        bytes = plain.into();
    }
    let too_large =
        crate::Error::Capacity { what: "bytes of leave values", limit: Leaves::MAX_BYTES };
    if bytes.len() > Leaves::MAX_BYTES { Err(too_large) } else { Ok(bytes) }
}

/// After a semicolon or a tab, the value may have a decimal comma.
fn read_row(line: &str, tiles: &TileSet) -> Result<(Rack, i32), Error> {
    let wrong = Error::Malformed {
        part: "leave values",
        why: "a line must be a leave and up to 10,000 points, as in ERS?,40.1",
    };
    // A spreadsheet may add empty columns.
    let line = line.trim_end_matches([',', ';', '\t', ' ']);
    let (leave, value) = line.split_once([',', ';', '\t']).ok_or(wrong)?;
    let has_decimal_comma = !line[leave.len()..].starts_with(',') || value.trim().starts_with('"');
    let [leave, value] = [leave, value].map(|field| field.trim().trim_matches('"'));
    let value =
        if has_decimal_comma { value.replace(',', ".").parse() } else { value.parse::<f64>() };
    let value = value.ok().filter(|value| value.abs() <= MAX_POINTS).ok_or(wrong)?;
    Ok((read_rack(leave, tiles, MAX_RACK)?, (value * f64::from(Equity::POINT)).round() as i32))
}

impl LeaveModel {
    /// The bytes that `from_array` reads.
    fn to_array(&self) -> [u8; MODEL_LEN] {
        let pairs = |numbers: &[i16]| {
            Vec::from_iter(numbers.iter().flat_map(|number| number.to_le_bytes()))
        };
        let rows = self.copies.iter().zip(&self.weights);
        let rows = rows.flat_map(|(copies, weights)| {
            pairs(copies).into_iter().chain(weights.map(|weight| weight as u8))
        });
        let mut bytes = rows.chain(pairs(&self.biases)).chain(pairs(&self.factors));
        [(); MODEL_LEN].map(|()| bytes.next().unwrap_or(0))
    }
}

impl fmt::Debug for Leaves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0.1 {
            Values::Model(_) => f.write_str("Leaves(a model)"),
            Values::Table(table) => write!(f, "Leaves({} values)", table.len()),
        }
    }
}

impl TileSet {
    /// Whether both sets have the same kinds of tile in the same order, whatever their counts and points.
    pub(crate) fn has_letters_of(&self, other: &Self) -> bool {
        self.kinds().len() == other.kinds().len()
            && self.kinds().iter().zip(other.kinds()).all(|(a, b)| a.label == b.label)
    }
}
