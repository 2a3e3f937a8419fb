//! Where a round keeps its words: as paths, a byte for each cell.

/// Marks the last cell of each path.
const LAST_CELL: u8 = 0x80;

/// Room for the words of a [`Round`](super::Round), at one byte for each cell of each word.
///
/// It is a `heapless::Vec<u8, N>`, or with the feature `alloc` a `Vec<u8>`, which is never full.
#[expect(private_bounds, reason = "it seals the trait")]
pub trait Sheet: Storage {}

/// The private half of [`Sheet`].
pub(crate) trait Storage: Default + AsRef<[u8]> + AsMut<[u8]> {
    const CAPACITY: usize;

    /// Appends all of `bytes` or none, and says which.
    fn append(&mut self, bytes: &[u8]) -> bool;

    fn add_path(&mut self, cells: &[u8]) -> bool {
        let fits = self.append(cells);
        if let (true, Some(last)) = (fits, self.as_mut().last_mut()) {
            *last |= LAST_CELL;
        }
        fits
    }
}

/// The paths in the bytes of a sheet, each as its cells' numbers.
pub(super) fn paths(
    mut sheet: &[u8],
) -> impl Iterator<Item = impl Iterator<Item = u8> + Clone> + Clone {
    // `split_inclusive` keeps a panic path.
    core::iter::from_fn(move || {
        let last = sheet.iter().position(|cell| cell & LAST_CELL != 0);
        let (path, rest) = sheet.split_at_checked(last.map_or(sheet.len(), |last| last + 1))?;
        sheet = rest;
        (!path.is_empty()).then(|| path.iter().map(|cell| cell & !LAST_CELL))
    })
}

/// Whether the last path in the bytes of a sheet has its end.
pub(super) fn is_whole(sheet: &[u8]) -> bool {
    sheet.last().is_none_or(|cell| cell & LAST_CELL != 0)
}

impl<const N: usize> Sheet for heapless::Vec<u8, N> {}

impl<const N: usize> Storage for heapless::Vec<u8, N> {
    const CAPACITY: usize = N;

    fn append(&mut self, bytes: &[u8]) -> bool {
        self.extend_from_slice(bytes).is_ok()
    }
}

#[cfg(feature = "alloc")]
impl Sheet for alloc::vec::Vec<u8> {}

#[cfg(feature = "alloc")]
impl Storage for alloc::vec::Vec<u8> {
    const CAPACITY: usize = usize::MAX;

    fn append(&mut self, bytes: &[u8]) -> bool {
        self.extend_from_slice(bytes);
        true
    }
}
