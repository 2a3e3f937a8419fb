//! Writing a file whole or not at all.

use core::time::Duration;
use std::{
    fs::{self, File, OpenOptions},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    thread,
};

use tempfile::NamedTempFile;

use super::batch::Stop;

const PAUSE: Duration = Duration::from_millis(2);
/// About a second of pauses.
const RENAME_TRIES: usize = 500;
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
    write_atomically_until(path, bytes, || false)
}

/// [`write_atomically`], which asks `stop` while it waits for a pipe's reader.
///
/// # Errors
/// Those of `write_atomically`, and [`ErrorKind::Interrupted`] once `stop` returns `true`.
pub fn write_atomically_until(
    path: impl AsRef<Path>,
    bytes: &[u8],
    mut stop: impl FnMut() -> bool,
) -> io::Result<()> {
    let path = path.as_ref();
    let existing = match fs::metadata(path) {
        Ok(metadata) => Some(metadata),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    #[cfg(unix)]
    if let Some(metadata) = &existing
        && let Some(stream) = stream::open(path, metadata, &mut stop)?
    {
        return pour(stream, bytes, &mut stop);
    }
    if let Some(metadata) = &existing {
        // A rename would ask only for the folder's permission. A folder gets the system's own error.
        let file = OpenOptions::new().write(true).open(path)?;
        if !metadata.is_file() {
            return pour(file, bytes, &mut stop);
        }
    }
    let target = links(path).last().unwrap_or_else(|| path.into());
    // Creating the file here gives it the usual permissions, and errors their system code.
    let mut draft = tempfile::Builder::new()
        .prefix(".lexitile-")
        .make_in(folder_of(&target), |draft| File::create_new(draft))?;
    let file = draft.as_file_mut();
    if let Some(metadata) = existing {
        file.set_permissions(metadata.permissions())?;
    }
    file.write_all(bytes)?;
    sync(file)?;
    // On Windows a virus scanner or an indexer holds a file for a moment, which bars a rename.
    let is_held = |error: &io::Error| {
        cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33)) // Denied, shared, locked.
    };
    rename(draft, &target, is_held)
}

/// `path`, and then what each symbolic link leads to.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    core::iter::successors(Some(path.into()), follow).take(MAX_LINKS)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Network shares refuse macOS's full sync, and some file systems have no sync at all.
fn sync(file: &File) -> io::Result<()> {
    let outcome = file.sync_all();
    #[cfg(target_vendor = "apple")]
    let outcome = outcome.or_else(|_| Ok(rustix::fs::fsync(file)?));
    outcome.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    if rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::NOTSUP) {
        return true;
    }
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

fn rename(
    mut draft: NamedTempFile,
    target: &Path,
    mut is_held: impl FnMut(&io::Error) -> bool,
) -> io::Result<()> {
    for _ in 1..RENAME_TRIES {
        match draft.persist(target) {
            Ok(_) => return Ok(()),
            Err(failure) if is_held(&failure.error) => draft = failure.file,
            Err(failure) => return Err(failure.error),
        }
        thread::sleep(PAUSE);
    }
    Ok(draft.persist(target).map(drop)?)
}

/// Writes all of `bytes` to a stream, which may be full for a while.
fn pour(mut stream: File, mut bytes: &[u8], stop: Stop<'_>) -> io::Result<()> {
    while !bytes.is_empty() {
        match stream.write(bytes) {
            Ok(0) => return Err(ErrorKind::WriteZero.into()),
            Ok(written) => bytes = &bytes[written..],
            Err(error)
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
            {
                pause(stop)?;
            }
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

fn pause(stop: Stop<'_>) -> io::Result<()> {
    thread::sleep(PAUSE);
    if stop() { Err(ErrorKind::Interrupted.into()) } else { Ok(()) }
}

#[cfg(unix)]
mod stream {
    use std::{
        fs::{self, File, Metadata, OpenOptions},
        io,
        os::{
            fd::AsFd,
            unix::fs::{FileTypeExt, OpenOptionsExt},
        },
        path::Path,
    };

    use rustix::{fs::OFlags, io::Errno};

    use super::{Stop, folder_of, links, pause};

    /// Opens `path` if it names a pipe, or one of a process's open files.
    pub(super) fn open(
        path: &Path,
        metadata: &Metadata,
        stop: Stop<'_>,
    ) -> io::Result<Option<File>> {
        if metadata.file_type().is_fifo() {
            return open_pipe(path, stop).map(Some);
        }
        let Some(descriptor) = links(path).find(|link| is_descriptor(link)) else {
            return Ok(None);
        };
        let is_ours =
            fs::canonicalize(folder_of(&descriptor)).ok() == fs::canonicalize("/dev/fd").ok();
        // Opened afresh, a file would have a position of its own, and later output would overwrite ours.
        let file = match descriptor.file_name().and_then(|name| name.to_str()) {
            Some("1") if is_ours => io::stdout().as_fd().try_clone_to_owned()?.into(),
            Some("2") if is_ours => io::stderr().as_fd().try_clone_to_owned()?.into(),
            _ => OpenOptions::new().append(true).open(path)?,
        };
        Ok(Some(file))
    }

    fn is_descriptor(path: &Path) -> bool {
        fs::canonicalize(folder_of(path)).is_ok_and(|folder| {
            folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd")
        })
    }

    /// A blocking call could not be stopped while the pipe has no reader, or is full.
    fn open_pipe(path: &Path, stop: Stop<'_>) -> io::Result<File> {
        let mut options = OpenOptions::new();
        options.write(true).custom_flags(OFlags::NONBLOCK.bits() as i32);
        loop {
            match options.open(path) {
                Err(error) if Errno::from_io_error(&error) == Some(Errno::NXIO) => pause(stop)?,
                opened => return opened,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rename_is_tried_again_while_the_target_is_held() {
        let folder = tempfile::tempdir().unwrap();
        let target = folder.path().join("save");
        let draft = || NamedTempFile::new_in(&folder).unwrap();
        fs::create_dir(&target).unwrap();
        assert!(rename(draft(), &target, |_| false).is_err());
        rename(draft(), &target, |_| fs::remove_dir(&target).is_ok()).unwrap();
        assert!(target.is_file() && folder.path().read_dir().unwrap().count() == 1);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn what_cannot_be_synced_is_no_error() {
        let null = File::create("/dev/null").unwrap();
        assert!(null.sync_all().is_err() && sync(&null).is_ok());
        assert!(!is_unsupported(&ErrorKind::StorageFull.into()));
    }
}
