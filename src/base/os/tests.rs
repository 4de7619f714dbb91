use std::fs::{self, OpenOptions};
use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::{MetadataExt, symlink};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::Duration;

use nix::fcntl::{FcntlArg, fcntl};
use nix::poll::{PollFd, PollFlags, PollTimeout};
use nix::unistd::getuid;
use tempfile::NamedTempFile;

use super::*;
use crate::base::Rng;

fn open(path: &Path) -> File {
    let mut options = OpenOptions::new();
    options.read(true).write(true).open(path).unwrap()
}

fn fresh_name() -> String {
    format!("xarcade-test-{:x}", Rng::fresh_seed())
}

/// What both sets of calls must do.
macro_rules! contract {
    ($tests:ident, $os:ident) => {
        mod $tests {
            use super::*;

            #[test]
            fn a_writer_excludes_all_and_a_reader_only_writers() {
                let file = NamedTempFile::new().unwrap();
                let (first, second) = (open(file.path()), open(file.path()));
                assert!($os::try_lock(&first, Access::Write).unwrap());
                assert!(!$os::try_lock(&second, Access::Read).unwrap());
                $os::unlock(&first);
                assert!($os::try_lock(&second, Access::Read).unwrap());
                assert!(!$os::try_lock(&first, Access::Write).unwrap());
                assert!($os::try_lock(&first, Access::Read).unwrap());
            }

            #[test]
            fn a_lock_outlasts_the_closing_of_other_descriptors() {
                let file = NamedTempFile::new().unwrap();
                let locked = open(file.path());
                assert!($os::try_lock(&locked, Access::Write).unwrap());
                drop((locked.try_clone().unwrap(), open(file.path())));
                assert!(!$os::try_lock(file.as_file(), Access::Write).unwrap());
            }

            #[test]
            fn a_free_file_has_no_lock_holder() {
                let file = NamedTempFile::new().unwrap();
                assert_eq!($os::lock_holder(file.path()), None);
            }

            #[test]
            fn a_poll_ends_at_its_timeout_or_when_there_is_input() {
                let (mut near, far) = UnixStream::pair().unwrap();
                let mut watched = [PollFd::new(far.as_fd(), PollFlags::POLLIN)];
                let short = Some(Duration::from_micros(10));
                assert_eq!($os::poll(&mut watched, short), Ok(0));
                near.write_all(b"x").unwrap();
                assert_eq!($os::poll(&mut watched, None), Ok(1));
            }

            #[test]
            fn the_own_binary_is_the_one_that_runs() {
                let inode = |path: std::path::PathBuf| path.metadata().unwrap().ino();
                let started = std::env::args_os().next().unwrap();
                assert_eq!(inode($os::own_binary().unwrap()), inode(started.into()));
            }

            #[test]
            fn a_mount_point_is_the_top_of_its_file_system() {
                let folder = tempfile::tempdir().unwrap();
                let path = folder.path().canonicalize().unwrap();
                let point = $os::mount_point(&path).unwrap();
                assert!(path.starts_with(&point) && path != point, "{point:?}");
                assert_eq!($os::mount_point("/dev".as_ref()), Some("/dev".into()));
            }

            #[test]
            fn a_listener_is_found_and_called_until_it_is_dropped() {
                let prefix = format!("{}/", fresh_name());
                let name = format!("{prefix}1/2");
                let listener = $os::listen(&name).unwrap();
                assert!($os::listen(&name).is_err());
                assert_eq!($os::listening_under(&prefix).unwrap(), ["1/2"]);
                let mut caller = $os::connect(&name).unwrap();
                let (mut called, _) = listener.accept().unwrap();
                assert_eq!($os::peer_uid(&called).unwrap(), getuid().as_raw());
                // The longest line that X-Wins sends must fit unread.
                let (line, mut received) = (vec![7; 128 << 10], vec![0; 128 << 10]);
                caller.write_all(&line).unwrap();
                called.read_exact(&mut received).unwrap();
                assert!(received == line);
                drop(listener);
                // Another test's child may hold a copy of the socket until it starts its program.
                let is_gone = || $os::listening_under(&prefix).unwrap().is_empty();
                assert!((0..10_000).any(|_| is_gone()));
                assert!($os::connect(&name).is_err());
            }
        }
    };
}

#[cfg(target_os = "linux")]
contract!(on_linux, linux);
contract!(elsewhere, portable);

#[test]
fn our_own_locks_exclude_an_fcntl_lock_and_yield_to_one() {
    let file = NamedTempFile::new().unwrap();
    let theirs = open(file.path());
    let set = |kind| fcntl(&theirs, FcntlArg::F_SETLK(&whole_file(kind)));
    assert!(try_lock(file.as_file(), Access::Write).unwrap());
    assert!(set(libc::F_RDLCK).is_err());
    unlock(file.as_file());
    set(libc::F_WRLCK).unwrap();
    assert!(!try_lock(file.as_file(), Access::Read).unwrap());
    // No half of the lock is kept while we wait.
    set(libc::F_UNLCK).unwrap();
    assert!(try_lock(&theirs, Access::Write).unwrap());
}

#[test]
fn the_fall_back_refuses_set_id_and_says_what_to_do() {
    for refusal in [portable::check_set_id(), portable::give_up_ids()] {
        let message = refusal.unwrap_err().to_string();
        assert!(
            message.contains("must not be setuid or setgid"),
            "{message}"
        );
    }
}

#[test]
fn the_fall_back_never_times_out_early() {
    for (nanoseconds, milliseconds) in [(0, 0u8), (1, 1), (1_000_000, 1), (1_000_001, 2)] {
        let timeout = portable::rounded_up(Duration::from_nanos(nanoseconds));
        assert_eq!(timeout, milliseconds.into());
    }
    assert_eq!(portable::rounded_up(Duration::MAX), PollTimeout::MAX);
}

#[test]
fn the_fall_back_lets_anyone_call_but_follows_no_link_to_a_socket() {
    let (real, other) = (fresh_name(), fresh_name());
    let (target, link) = (portable::socket_path(&real), portable::socket_path(&other));
    let _listener = portable::listen(&real).unwrap();
    assert_eq!(target.metadata().unwrap().mode() & 0o777, 0o666);
    let call = |made: io::Result<()>| {
        made.unwrap();
        let outcome = portable::connect(&other).map_err(|error| error.kind());
        fs::remove_file(&link).unwrap();
        outcome.err()
    };
    let refused = Some(io::ErrorKind::PermissionDenied);
    assert_eq!(call(symlink(&target, &link)), refused);
    assert_eq!(call(fs::hard_link(&target, &link)), refused);
    assert!(portable::connect(&real).is_ok());
}
