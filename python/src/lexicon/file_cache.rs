//! The word lists that were compiled last, so that `words=path` is cheap in a loop.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::{Duration, SystemTime},
};

use pyo3::prelude::*;

use super::{class::Lexicon, file::Reading};
use crate::value::{hash, lock};

const CAPACITY: usize = 8;
/// File times are coarse, so a file this new could change again and keep its stamp.
const SETTLING_TIME: Duration = Duration::from_secs(3);
/// A larger file takes longer to write than the times are coarse.
const MAX_HASHED_BYTES: u64 = 1 << 26;

type Compiled = Reading<Py<Lexicon>>;

#[derive(Clone, PartialEq)]
struct Stamp {
    path: PathBuf,
    len: u64,
    modified: SystemTime,
    changed: SystemTime,
}

#[derive(Clone)]
struct Entry {
    stamp: Stamp,
    /// A hash of the content, for as long as the stamp cannot be trusted.
    content: Option<u64>,
    compiled: Arc<Compiled>,
}

/// The most recently used last.
static CACHE: Mutex<Vec<Entry>> = Mutex::new(Vec::new());

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        let modified = metadata.modified().ok()?;
        // Unlike the modification time, no program can set this back.
        #[cfg(unix)]
        let changed = {
            use std::os::unix::fs::MetadataExt;
            let (seconds, nanos) =
                (metadata.ctime().try_into().ok()?, metadata.ctime_nsec() as u32);
            SystemTime::UNIX_EPOCH.checked_add(Duration::new(seconds, nanos))?
        };
        #[cfg(not(unix))]
        let changed = modified;
        Some(Self { path: fs::canonicalize(path).ok()?, len: metadata.len(), modified, changed })
    }

    /// Whether the stamp alone will show a change. Only Unix has a time that cannot be set back.
    fn is_settled(&self) -> bool {
        let is_old = || self.changed.elapsed().is_ok_and(|age| age > SETTLING_TIME);
        self.len > MAX_HASHED_BYTES || cfg!(unix) && is_old()
    }

    fn content(&self) -> Option<u64> {
        fs::read(&self.path).ok().map(hash)
    }
}

/// What `compile` gave for this file, unless the file has changed since.
pub fn get(path: &Path, compile: impl FnOnce() -> PyResult<Compiled>) -> PyResult<Arc<Compiled>> {
    let Some(stamp) = Stamp::of(path) else { return compile().map(Arc::new) };
    let known = lock(&CACHE).iter().find(|entry| entry.stamp == stamp).cloned();
    let is_settled = stamp.is_settled();
    let is_in_doubt = !is_settled || known.as_ref().is_some_and(|entry| entry.content.is_some());
    let content = if is_in_doubt { stamp.content() } else { None };
    let compiled = match known {
        Some(entry) if entry.content == content => entry.compiled,
        _ => Arc::new(compile()?),
    };

    let mut cache = lock(&CACHE);
    cache.retain(|entry| entry.stamp.path != stamp.path);
    if cache.len() == CAPACITY {
        cache.remove(0);
    }
    cache.push(Entry {
        stamp,
        content: content.filter(|_| !is_settled),
        compiled: compiled.clone(),
    });
    Ok(compiled)
}
