//! Writing a file whole or not at all.

use std::{
    fs::{self, File, OpenOptions},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

const DRAFT_PREFIX: &str = ".lexitile-";
const DRAFT_SUFFIX: &str = ".draft";
const PAUSE: Duration = Duration::from_millis(10);
const RETRIES: usize = 100;
/// More symbolic links in a row than any system follows.
const MAX_LINKS: usize = 64;

/// Replaces the file at `path` with `bytes`, so that a crash or a full disk leaves the old file whole.
///
/// A symbolic link is followed, and an existing file keeps its permissions. A device, a pipe or an
/// open stream such as `/dev/stdout` is written to, and not replaced.
///
/// # Errors
/// Those of the file system, also for a file that may not be written. The old file is then unchanged.
pub fn write_atomically(path: impl AsRef<Path>, bytes: &[u8]) -> io::Result<()> {
    let path = path.as_ref();
    if let Some(mut stream) = stream(path)? {
        return stream.write_all(bytes).and_then(|()| stream.flush());
    }
    // On Windows a virus scanner or another writer holds a file for a moment: denied, shared, locked.
    let is_held =
        |error: &io::Error| cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33));
    for _ in 0..RETRIES {
        match replace(path, bytes) {
            Err(error) if is_held(&error) => thread::sleep(PAUSE),
            outcome => return outcome,
        }
    }
    replace(path, bytes)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename would ask only for the folder's permission, and not for the file's.
    let permissions = match OpenOptions::new().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        old => Some(old?.metadata()?.permissions()),
    };
    let target = links(path).last().unwrap_or_default();
    remove_abandoned_drafts(folder_of(&target));
    // Creating the file here gives it the usual permissions, and errors their system code.
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .suffix(DRAFT_SUFFIX)
        .make_in(folder_of(&target), |draft| File::create_new(draft))?;
    let file = draft.as_file_mut();
    // Where locks fail, they fail for `remove_abandoned_drafts` too.
    let _ = file.lock();
    permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
    file.write_all(bytes)?;
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })?;
    fs::rename(draft.path(), &target)?;
    // This makes the rename outlast a power cut. It is too late to fail, and Windows cannot do it.
    let _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Opens `path` if it is no regular file, or is one of this process's open files.
fn stream(path: &Path) -> io::Result<Option<Box<dyn Write>>> {
    let descriptor = links(path).find_map(|link| {
        let number = link.strip_prefix("/dev/fd").or(link.strip_prefix("/proc/self/fd"));
        number.ok()?.to_str()?.parse::<u32>().ok()
    });
    // Opened afresh, an output would have a position of its own, and later text would overwrite ours.
    Ok(Some(match descriptor {
        Some(1) => Box::new(io::stdout()),
        Some(2) => Box::new(io::stderr()),
        None if path.is_file() || matches!(path.try_exists(), Ok(false)) => return Ok(None),
        _ => Box::new(OpenOptions::new().append(true).open(path)?),
    }))
}

/// A writer locks its draft before the first byte, so one with bytes and no lock was left by a kill.
fn remove_abandoned_drafts(folder: &Path) {
    let is_draft = |name: &str| name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_draft)
            && entry.metadata().is_ok_and(|draft| draft.is_file() && draft.len() > 0)
            && File::open(entry.path()).is_ok_and(|draft| draft.try_lock_shared().is_ok())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// `path`, and then what each symbolic link leads to. The last need not exist.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    core::iter::successors(Some(path.into()), follow).take(MAX_LINKS)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Some file systems cannot sync. On macOS a network share says so with ENOTSUP, which is 45.
fn is_unsupported(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || cfg!(target_vendor = "apple") && error.raw_os_error() == Some(45)
}
