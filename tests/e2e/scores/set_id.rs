//! Set-id copies of the binary in a scratch tree, run by users who exist only as numbers.

use std::fs::{self, Permissions};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;
use std::process::Command;

use nix::sys::statvfs::{FsFlags, statvfs};
use tempfile::TempDir;

use super::*;
use crate::harness::{App, BINARY, Desktop, SCORE_DIRECTORY, is_root};

/// The uid and gid that the binary lends.
const GAMES: u32 = 61_000;
const ANN: u32 = 61_001;
const BOB: u32 = 61_002;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Install {
    Plain,
    Setgid,
    Setuid,
}

pub struct Host {
    tree: TempDir,
    directory: TempDir,
}

pub struct Player<'a> {
    host: &'a Host,
    uid: u32,
    pub home: Home,
}

fn own(path: &Path, uid: u32, gid: u32, mode: u32) {
    chown(path, Some(uid), Some(gid)).unwrap();
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

/// The binary as a build for another score directory would be. Replacing the path by one of the
/// same length saves that second build.
fn binary_for(directory: &Path) -> Vec<u8> {
    let mut binary = fs::read(BINARY).unwrap();
    let (old, new) = (SCORE_DIRECTORY.as_bytes(), directory.as_os_str().as_bytes());
    let mut found = false;
    for at in 0..binary.len() - old.len() {
        if binary[at] == b'/' && binary[at..].starts_with(old) {
            binary[at..][..old.len()].copy_from_slice(new);
            found = true;
        }
    }
    assert!(found, "the binary does not hold {SCORE_DIRECTORY}");
    binary
}

impl Host {
    /// Set up as `docs/shared-host.md` says.
    pub fn new(install: Install) -> Self {
        let mut builder = tempfile::Builder::new();
        builder
            .prefix("")
            .rand_bytes(SCORE_DIRECTORY.len() - "/tmp/".len());
        let host = Self {
            tree: tempfile::tempdir().unwrap(),
            directory: builder.tempdir_in("/tmp").unwrap(),
        };
        // Copied by another process: a descriptor of ours could leak into a fork and keep it busy.
        let draft = host.tree.path().join("draft");
        fs::write(&draft, binary_for(host.directory.path())).unwrap();
        Output::of(Command::new("cp").arg(&draft).arg(host.binary())).clean();
        if install == Install::Setgid {
            own(host.tree.path(), 0, 0, 0o755);
            own(&host.binary(), 0, GAMES, 0o2755);
            own(host.directory.path(), 0, GAMES, 0o775);
            for name in ["xmris.score", "xmris.owners", "xmris.recordings"] {
                fs::write(host.file(name), "").unwrap();
                own(&host.file(name), 0, GAMES, 0o664);
            }
        } else if install == Install::Setuid {
            own(host.tree.path(), 0, 0, 0o755);
            own(&host.binary(), GAMES, GAMES, 0o4755);
            own(host.directory.path(), GAMES, GAMES, 0o755);
        } else {
            fs::set_permissions(host.binary(), Permissions::from_mode(0o755)).unwrap();
        }
        host
    }

    fn binary(&self) -> PathBuf {
        self.tree.path().join("xarcade")
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    pub fn player(&self, uid: u32) -> Player<'_> {
        let home = Home::new();
        home.write(".test-defaults", "");
        let pending = home.path(&format!("{DATA}/pending/xmris"));
        fs::create_dir_all(&pending).unwrap();
        for folder in pending
            .ancestors()
            .take_while(|it| it.starts_with(home.path("")))
        {
            own(folder, uid, uid, 0o700);
        }
        Player {
            host: self,
            uid,
            home,
        }
    }
}

impl Player<'_> {
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.home.program(self.host.binary());
        command.args(arguments).uid(self.uid).gid(self.uid);
        command.env("LOGNAME", format!("u{}", self.uid));
        command
    }

    fn xmris(&self, arguments: &[&str]) -> Output {
        Output::of(self.command(&["xmris", "+display"]).args(arguments))
    }

    pub fn hand_in(&self, points: u64) -> PathBuf {
        let table = self.host.file("xmris.score");
        let waiting = hand_in_recorded(&self.home, &table, "xmris", points, points);
        own(&waiting.with_extension("rec"), self.uid, self.uid, 0o600);
        own(&waiting, self.uid, self.uid, 0o600);
        waiting
    }

    fn play(&self, points: u64) -> Output {
        self.hand_in(points);
        self.xmris(&["-json"])
    }
}

pub fn set_id_works() -> bool {
    let flags = statvfs(&std::env::temp_dir()).unwrap().flags();
    if flags.contains(FsFlags::ST_NOSUID) {
        crate::harness::skip("the temporary folder is mounted nosuid");
        return false;
    }
    is_root("installing a set-id binary")
}

fn hosts() -> impl Iterator<Item = Host> {
    let installs = [Install::Setgid, Install::Setuid].into_iter();
    installs.filter(|_| set_id_works()).map(Host::new)
}

#[test]
fn a_lone_player_needs_no_set_up() {
    let (host, home) = (Host::new(Install::Plain), Home::new());
    fs::remove_dir(host.directory.path()).unwrap();
    home.write(".test-defaults", "");
    let table = format!("{DATA}/xmris.score");
    hand_in(&home, &home.path(&table), "", 30_000);
    let mut command = home.program(host.binary());
    command.args(["xmris", "-json", "+display"]);
    Output::of(&mut command).clean();
    assert_eq!(sound_scores(&home.read(&table)), [30_000; 2]);

    // The personal table follows when the host gets a shared directory.
    fs::create_dir(host.directory.path()).unwrap();
    assert_eq!(
        column(&Output::of(&mut command).clean(), "personal", "score"),
        [30_000]
    );
}

#[test]
fn both_scores_land_and_only_the_owner_can_take_one_away() {
    for host in hosts() {
        let (ann, bob) = (host.player(ANN), host.player(BOB));
        ann.play(30_000).clean();
        assert_eq!(
            column(&bob.play(20_000).clean(), "all-time", "uid"),
            [ANN, BOB]
        );
        let owner = |path: PathBuf| fs::metadata(path).map(|it| (it.uid(), it.gid())).unwrap();
        assert_eq!(owner(bob.home.path(".xmris.score")), (BOB, BOB));
        for name in ["xmris.score", "xmris.owners", "xmris.recordings"] {
            let mut shell = Command::new("test");
            let writes = shell.arg("-w").arg(host.file(name)).uid(ANN).gid(ANN);
            assert!(!writes.status().unwrap().success() && owner(host.file(name)).0 != ANN);
        }

        let refused: [&[&str]; 4] = [
            &["-remove", "u61001"],
            &["-format", "DMY"],
            &["-expire", "-1d", "-all"],
            &["-expire", "-1d", "-user", "u61001"],
        ];
        for arguments in refused {
            let output = bob.xmris(arguments);
            assert!(
                output.status == Some(1) && output.stderr.contains("Not owner"),
                "{output:?}"
            );
        }
        let mut as_ann = bob.command(&["xmris", "+display", "-json", "-expire", "-1d"]);
        let listing = Output::of(as_ann.env("LOGNAME", "u61001")).stdout;
        assert_eq!(column(&listing, "all-time", "uid"), [ANN]);

        let keeper = host.player(fs::metadata(host.directory.path()).unwrap().uid());
        let listing = keeper.xmris(&["-remove", "u61001", "-json"]).stdout;
        assert!(column(&listing, "all-time", "uid").is_empty());
    }
}

#[test]
fn a_name_from_the_environment_claims_no_older_entry() {
    for host in hosts() {
        let bob = host.player(BOB);
        bob.xmris(&["-scores"]).clean();
        fs::write(host.file("xmris.score"), sealed("5 20000 1 1 u61002\n", "")).unwrap();
        assert_eq!(
            bob.xmris(&["-expire", "0"]).stderr,
            "xmris: expired 0 entries\n"
        );
    }
}

#[test]
fn what_a_player_names_is_opened_with_the_players_rights() {
    for host in hosts() {
        let ann = host.player(ANN);
        let vault = host.tree.path().join("vault");
        let (secret, content) = (
            vault.join("xmris.score"),
            sealed("5 20000 1 1 secret\n", ""),
        );
        fs::create_dir(&vault).unwrap();
        fs::write(&secret, &content).unwrap();
        own(&vault, GAMES, GAMES, 0o775);
        own(&secret, GAMES, GAMES, 0o660);
        let check = |output: Output, why: &str| {
            assert!(
                output.stderr.contains(why) && !output.stdout.contains("secret"),
                "{output:?}"
            );
            assert_eq!(fs::read_to_string(&secret).unwrap(), content);
            assert_eq!(fs::read_dir(&vault).unwrap().count(), 1);
        };

        hand_in(&ann.home, &secret, "", 500);
        check(
            ann.xmris(&["-scores", "-dir", vault.to_str().unwrap()]),
            "denied",
        );

        fs::remove_file(ann.home.path(".xmris.score")).unwrap();
        symlink(&secret, ann.home.path(".xmris.score")).unwrap();
        check(ann.play(600), "denied");

        let garden = ann
            .home
            .write("my.gdn", format!("#include \"{}\"\n", secret.display()));
        check(Output::of(ann.command(&["check"]).arg(garden)), "denied");

        fs::remove_file(host.file("xmris.score")).unwrap();
        symlink(&secret, host.file("xmris.score")).unwrap();
        check(ann.play(700), "link");

        fs::remove_file(host.file("xmris.score")).unwrap();
        fs::hard_link(&secret, host.file("xmris.score")).unwrap();
        check(ann.play(800), "denied");
    }
}

#[test]
fn setgid_never_gives_a_player_the_table() {
    if !set_id_works() {
        return;
    }
    let host = Host::new(Install::Setgid);
    let ann = host.player(ANN);
    fs::rename(host.file("xmris.score"), host.file("aside")).unwrap();
    assert!(ann.play(30_000).stderr.contains("cannot be created"));
    assert!(!host.file("xmris.score").exists());
    fs::rename(host.file("aside"), host.file("xmris.score")).unwrap();
    ann.xmris(&["-scores"]).clean();
    assert!(
        fs::read_to_string(host.file("xmris.score"))
            .unwrap()
            .contains("30000")
    );
}

#[test]
fn a_known_login_has_its_personal_file_in_the_directory() {
    let Some(nobody) = User::from_name("nobody").unwrap() else {
        return crate::harness::skip("there is no user nobody");
    };
    for host in hosts() {
        let player = host.player(nobody.uid.as_raw());
        player.play(500).clean();
        let file = fs::read_to_string(host.file("xmris-nobody")).unwrap();
        assert_eq!(sound_scores(&file), [500]);
        assert!(!player.home.path(".xmris.score").exists());
    }
}

#[test]
fn a_running_game_has_no_ids_left_and_passes_on_no_file() {
    let desktop = Desktop::new();
    for host in hosts() {
        let ann = host.player(ANN);
        let mut command = ann.command(&["xmris"]);
        command.env("DISPLAY", &desktop.name);
        let game = App::start(&desktop, command);
        let process = PathBuf::from(format!("/proc/{}", game.pid()));
        let status = fs::read_to_string(process.join("status")).unwrap();
        for ids in ["Uid", "Gid"] {
            assert!(
                status.contains(&format!("{ids}:\t{ANN}\t{ANN}\t{ANN}\t{ANN}\n")),
                "{status}"
            );
        }
        // The kernel gives these to root when the process cannot be traced.
        assert_eq!(fs::metadata(process.join("fd")).unwrap().uid(), 0);
        let descriptors = fs::read_dir(process.join("fd"))
            .into_iter()
            .flatten()
            .flatten();
        for descriptor in descriptors {
            let is_table = |target: PathBuf| target.starts_with(host.directory.path());
            let info = fs::read_to_string(process.join("fdinfo").join(descriptor.file_name()));
            if let (Ok(true), Ok(info)) = (fs::read_link(descriptor.path()).map(is_table), info) {
                let flags = info
                    .lines()
                    .find_map(|it| it.strip_prefix("flags:\t"))
                    .unwrap();
                assert_ne!(
                    i32::from_str_radix(flags, 8).unwrap() & nix::libc::O_CLOEXEC,
                    0
                );
            }
        }
        game.close().clean();
    }
}
