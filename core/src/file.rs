//! Writing a file whole or not at all.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

/// Replaces the file at `path` with `bytes`, so that a crash or a full disk leaves the old file whole.
///
/// A symbolic link is followed, and an existing file keeps its permissions.
///
/// # Errors
/// Those of the file system. The old file is then unchanged.
pub fn write_atomically(path: impl AsRef<Path>, bytes: &[u8]) -> io::Result<()> {
    let mut path = path.as_ref().to_path_buf();
    let existing = match fs::metadata(&path) {
        // A device or a pipe cannot be replaced, and a folder gets the system's own error.
        Ok(metadata) if !metadata.is_file() => return fs::write(path, bytes),
        Ok(metadata) => Some(metadata.permissions()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    while let Ok(target) = fs::read_link(&path) {
        path.pop();
        path.push(target);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Creating the file here gives it the usual permissions, and errors their system code.
    let mut draft = tempfile::Builder::new()
        .prefix(".lexitile-")
        .make_in(folder.unwrap_or(Path::new(".")), |draft| fs::File::create_new(draft))?;
    let file = draft.as_file_mut();
    if let Some(permissions) = existing {
        file.set_permissions(permissions)?;
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    draft.persist(path)?;
    Ok(())
}
