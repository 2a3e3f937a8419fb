//! The frame around all stored bytes: a magic, a version, a body and a CRC-32.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;

use crate::Error;

/// One kind of stored thing.
pub(crate) struct Format {
    pub what: &'static str,
    pub magic: [u8; 4],
    /// The version that is written. Earlier ones open too.
    pub version: u8,
}

pub(crate) const CROSSWORD_MAGIC: [u8; 4] = *b"\x89LXC";
pub(crate) const DICTIONARY_MAGIC: [u8; 4] = *b"\x89LXD";
pub(crate) const DICE_MAGIC: [u8; 4] = *b"\x89LXR";
pub(crate) const TILES_MAGIC: [u8; 4] = *b"\x89LXT";

pub(crate) const CHECKSUM_LEN: usize = 4;

impl Format {
    pub(crate) const fn refuse(&self, why: &'static str) -> Error {
        Error::BadBytes { what: self.what, why }
    }

    /// For a body that passes the checksum, but that lexitile would never write.
    pub(crate) const fn inconsistent(&self) -> Error {
        self.refuse("its contents are inconsistent")
    }

    /// Checks the frame, and returns a reader of the body.
    pub(crate) fn open<'a>(&self, bytes: &'a [u8]) -> Result<Reader<'a>, Error> {
        if let Some(magic) = bytes.first_chunk().filter(|magic| **magic != self.magic) {
            return Err(self.refuse(match *magic {
                CROSSWORD_MAGIC => "it is a saved crossword game",
                DICTIONARY_MAGIC => "it is a compiled dictionary",
                DICE_MAGIC => "it is a saved round of dice",
                TILES_MAGIC => "it is a saved game of tiles",
                _ => "it starts like another kind of data",
            }));
        }
        let Some((framed @ [_, _, _, _, version, body @ ..], checksum)) = bytes.split_last_chunk()
        else {
            return Err(self.refuse("it is cut short"));
        };
        if crc32(framed) != u32::from_le_bytes(*checksum) {
            return Err(self.refuse("it is damaged or cut short (wrong checksum)"));
        }
        if version.wrapping_sub(1) >= self.version {
            return Err(Error::UnknownVersion { what: self.what, version: *version });
        }
        Ok(Reader(body))
    }

    /// Writes a frame around `body` into `buffer`, which a refusal leaves untouched.
    pub(crate) fn write<'a>(
        &self,
        buffer: &'a mut [u8],
        body: &dyn Fn(&mut Writer<'_>),
    ) -> Result<&'a [u8], Error> {
        let (needed, given) = (self.measure(body), buffer.len());
        let too_small = Error::BufferTooSmall { needed, given };
        let frame = buffer.get_mut(..needed).ok_or(too_small)?;
        let (framed, checksum) = frame.split_last_chunk_mut().ok_or(too_small)?;
        self.fill(framed, body);
        *checksum = crc32(framed).to_le_bytes();
        Ok(frame)
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn to_vec(&self, body: &dyn Fn(&mut Writer<'_>)) -> Vec<u8> {
        let mut bytes = alloc::vec![0; self.measure(body)];
        let _always_fits = self.write(&mut bytes, body);
        bytes
    }

    /// How many bytes the frame takes.
    pub(crate) fn measure(&self, body: &dyn Fn(&mut Writer<'_>)) -> usize {
        self.fill(&mut [], body) + CHECKSUM_LEN
    }

    fn fill(&self, buffer: &mut [u8], body: &dyn Fn(&mut Writer<'_>)) -> usize {
        let mut writer = Writer { buffer, len: 0 };
        writer.bytes(&self.magic);
        writer.bytes(&[self.version]);
        body(&mut writer);
        writer.len
    }
}

/// What `body` writes, with no frame.
#[cfg(feature = "alloc")]
pub(crate) fn unframed(body: &dyn Fn(&mut Writer<'_>)) -> Vec<u8> {
    let mut measure = Writer { buffer: &mut [], len: 0 };
    body(&mut measure);
    let mut bytes = alloc::vec![0; measure.len];
    body(&mut Writer { buffer: &mut bytes, len: 0 });
    bytes
}

/// Writes what fits, and counts everything.
pub(crate) struct Writer<'a> {
    buffer: &'a mut [u8],
    len: usize,
}

impl Writer<'_> {
    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        let room = self.buffer.get_mut(self.len..).unwrap_or_default();
        room.iter_mut().zip(bytes).for_each(|(to, from)| *to = *from);
        self.len += bytes.len();
    }

    /// LEB128: seven bits a byte, lowest first.
    pub(crate) fn number(&mut self, mut value: u32) {
        while value >= 0x80 {
            self.bytes(&[value as u8 | 0x80]);
            value >>= 7;
        }
        self.bytes(&[value as u8]);
    }

    /// Up to 255 bytes, after their count.
    #[cfg(feature = "alloc")]
    pub(crate) fn counted(&mut self, bytes: &[u8]) {
        self.bytes(&[bytes.len() as u8]);
        self.bytes(bytes);
    }

    /// Zigzag, so that small negative numbers take one byte too.
    pub(crate) fn signed(&mut self, value: i16) {
        self.number(u32::from(((value << 1) ^ (value >> 15)) as u16));
    }
}

/// Reads what a [`Writer`] wrote.
#[derive(Clone)]
pub(crate) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    /// As many bytes as the next one counts.
    pub(crate) fn counted(&mut self) -> Option<&'a [u8]> {
        let (&len, rest) = self.0.split_first()?;
        let (bytes, rest) = rest.split_at_checked(len.into())?;
        self.0 = rest;
        Some(bytes)
    }

    pub(crate) fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (array, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*array)
    }

    pub(crate) fn number(&mut self) -> Option<u32> {
        let mut value = 0;
        for shift in [0, 7, 14, 21, 28] {
            let [byte] = self.array()?;
            value |= u32::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return (shift < 28 || byte < 0x10).then_some(value);
            }
        }
        None
    }

    pub(crate) fn signed(&mut self) -> Option<i16> {
        let zigzag = u16::try_from(self.number()?).ok()?;
        Some((zigzag >> 1) as i16 ^ -((zigzag & 1) as i16))
    }

    pub(crate) fn character(&mut self) -> Option<char> {
        char::from_u32(self.number()?)
    }

    pub(crate) fn rest(self) -> &'a [u8] {
        self.0
    }
}

/// The CRC-32 of zlib, four bits at a time so that its table takes 64 bytes.
fn crc32(bytes: &[u8]) -> u32 {
    const TABLE: [u32; 16] = {
        let mut table = [0; 16];
        let mut step = 0;
        while step < 64 {
            let crc = if step % 4 == 0 { step as u32 / 4 } else { table[step / 4] };
            table[step / 4] = (crc >> 1) ^ ((crc & 1) * 0xEDB8_8320);
            step += 1;
        }
        table
    };
    let nibble = |crc: u32| (crc >> 4) ^ TABLE[crc as usize & 15];
    !bytes.iter().fold(!0, |crc, &byte| nibble(nibble(crc ^ u32::from(byte))))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: Format = Format { what: "sample", magic: *b"\x89LX?", version: 1 };

    #[test]
    fn the_checksum_is_zlibs() {
        assert_eq!(crc32(b"123456789"), 0xCBF4_3926);
    }

    #[test]
    fn extreme_numbers_read_back() {
        let bytes = SAMPLE.to_vec(&|out| {
            [0, 127, 128, u32::MAX].into_iter().for_each(|value| out.number(value));
            [0, -1, i16::MIN, i16::MAX].into_iter().for_each(|value| out.signed(value));
        });
        let mut reader = SAMPLE.open(&bytes).unwrap();
        assert_eq!([(); 4].map(|()| reader.number().unwrap()), [0, 127, 128, u32::MAX]);
        assert_eq!([(); 4].map(|()| reader.signed().unwrap()), [0, -1, i16::MIN, i16::MAX]);
        assert!(reader.rest().is_empty());
    }

    #[test]
    fn a_later_version_is_named() {
        let bytes = Format { version: 2, ..SAMPLE }.to_vec(&|_| ());
        let error = SAMPLE.open(&bytes).err();
        assert_eq!(error, Some(Error::UnknownVersion { what: "sample", version: 2 }));
    }
}
