//! Files are replaced whole, and streams are written to.

use std::fs;

use lexitile::{WordGraph, write_atomically};

use crate::support::SMALL;

#[test]
fn a_file_is_replaced_with_nothing_left_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("words");
    write_atomically(&path, b"old").unwrap();
    SMALL.save(&path).unwrap();
    assert!(write_atomically(folder.path().join("missing/words"), b"new").is_err());
    assert!(write_atomically(folder.path(), b"new").is_err());
    assert_eq!(fs::read(&path).unwrap(), SMALL.as_bytes());
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[cfg(unix)]
mod unix {
    use std::{
        env,
        fs::{self, File, Permissions},
        io::{ErrorKind, Write},
        os::{
            fd::AsRawFd,
            unix::fs::{PermissionsExt, symlink},
        },
        process::{Command, Stdio},
        thread,
    };

    use lexitile::write_atomically;

    use crate::support::announce;

    #[test]
    fn a_read_only_file_is_not_replaced() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::set_permissions(&file, Permissions::from_mode(0o444)).unwrap();
        if File::options().write(true).open(&file).is_ok() {
            return announce("SKIPPED, because this user may write any file");
        }
        assert_eq!(
            write_atomically(&file, b"new").unwrap_err().kind(),
            ErrorKind::PermissionDenied
        );
        assert_eq!(fs::read(&file).unwrap(), b"");
    }

    #[test]
    fn an_open_file_is_added_to_even_through_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let [log, link] = ["log", "link"].map(|name| folder.path().join(name));
        let mut open = File::create(&log).unwrap();
        open.write_all(b"old ").unwrap();
        symlink(format!("/dev/fd/{}", open.as_raw_fd()), &link).unwrap();
        write_atomically(&link, b"new").unwrap();
        assert_eq!(fs::read(&log).unwrap(), b"old new");
    }

    #[test]
    fn a_redirected_standard_stream_keeps_its_order() {
        if env::var_os("LEXITILE_TEST_CHILD").is_some() {
            std::io::stderr().write_all(b"before ").unwrap();
            write_atomically("/dev/stderr", b"picture ").unwrap();
            return std::io::stderr().write_all(b"after").unwrap();
        }
        let log = tempfile::NamedTempFile::new().unwrap();
        let mut child = Command::new(env::current_exe().unwrap());
        child.arg("a_redirected_standard_stream_keeps_its_order").env("LEXITILE_TEST_CHILD", "1");
        child.stdout(Stdio::null()).stderr(log.reopen().unwrap());
        assert!(child.status().unwrap().success());
        assert_eq!(fs::read_to_string(&log).unwrap(), "before picture after");
    }

    #[test]
    fn a_pipe_is_written_to() {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let bytes = vec![7; 300_000];
        thread::scope(|scope| {
            let reader = scope.spawn(|| fs::read(&pipe).unwrap());
            write_atomically(&pipe, &bytes).unwrap();
            assert_eq!(reader.join().unwrap(), bytes);
        });
    }
}
