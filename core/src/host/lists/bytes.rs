//! From a file to its bytes, within the limit.

use std::{
    borrow::Cow,
    format,
    fs::File,
    io::{ErrorKind, Read},
    path::Path,
    vec::Vec,
};

use flate2::read::MultiGzDecoder;

use super::error::LoadError;
use crate::{
    Error,
    lexicon::{memory, pace::AnyPace},
};

const MAX_BYTES: usize = 256_000_000;
const CHUNK: usize = 1 << 16;

pub(super) fn check_size(bytes: usize) -> Result<(), Error> {
    let too_large = Error::Capacity { what: "bytes in a word list", limit: MAX_BYTES };
    if bytes > MAX_BYTES { Err(too_large) } else { Ok(()) }
}

pub(super) fn read(path: &Path, pace: &mut AnyPace<'_>) -> Result<Vec<u8>, LoadError> {
    let file = File::open(path)?;
    let size = file.metadata()?.len().try_into().unwrap_or(usize::MAX);
    check_size(size)?;
    read_to_limit(file, memory::with_capacity(size)?, pace)
}

/// A pipe or a gzip stream does not say how long it is.
fn read_to_limit(
    mut source: impl Read,
    mut bytes: Vec<u8>,
    pace: &mut AnyPace<'_>,
) -> Result<Vec<u8>, LoadError> {
    let mut chunk = memory::filled(0, CHUNK)?;
    loop {
        let len = match source.read(&mut chunk) {
            Ok(0) => return Ok(bytes),
            Err(error) if error.kind() == ErrorKind::Interrupted => 0,
            len => len?,
        };
        // However little came, it may have taken long.
        pace.steps(CHUNK)?;
        check_size(bytes.len() + len)?;
        memory::reserve(&mut bytes, len)?;
        bytes.extend(&chunk[..len]);
    }
}

pub(super) fn decompress<'a>(
    bytes: &'a [u8],
    pace: &mut AnyPace<'_>,
) -> Result<Cow<'a, [u8]>, LoadError> {
    check_size(bytes.len())?;
    if !bytes.starts_with(b"\x1F\x8B") {
        return Ok(bytes.into());
    }
    match read_to_limit(MultiGzDecoder::new(bytes), Vec::new(), pace) {
        Err(LoadError::Io(error)) => {
            Err(LoadError::Format(format!("it is a damaged gzip file ({error})")))
        }
        bytes => Ok(bytes?.into()),
    }
}
