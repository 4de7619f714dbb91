//! A mount namespace in which `/etc`, `/usr` and `/var` are overlays, so that root may add users and
//! packages there and leave the real machine as it was.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::json;
use tempfile::TempDir;

use crate::harness::{
    App, BINARY, DATA, Daemon, Desktop, Output, SCORE_DIRECTORY, private_sound, skip,
};
use crate::scores::now;

/// `$0` is an empty folder, and `$1` the score directory. It lasts until its input is closed.
const SET_UP: &str = r#"
    mount -t tmpfs -o mode=755 none "$0"
    for top in etc usr var; do
        mkdir -m 755 "$0/$top" "$0/$top.work"
        mount -t overlay -o "lowerdir=/$top,upperdir=$0/$top,workdir=$0/$top.work" none "/$top"
    done
    case $1 in /var/?*) rm -rf "$1" ;; *) exit 1 ;; esac
    mkdir -m 755 "$0/home"
    echo ready
    exec cat"#;
const PATH: &str = "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin:/usr/games";

pub struct Machine {
    /// Keeps the namespace alive.
    keeper: Daemon,
    scratch: TempDir,
}

pub struct User<'a> {
    machine: &'a Machine,
    pub login: &'static str,
}

impl Machine {
    /// `None`, and the test counts as skipped, where we may not mount.
    pub fn new() -> Option<Self> {
        let scratch = tempfile::tempdir().unwrap();
        let mut command = Command::new("unshare");
        command.args(["--mount", "--propagation", "private", "sh", "-ec", SET_UP]);
        command.arg(scratch.path()).arg(SCORE_DIRECTORY);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut keeper = Daemon(command.spawn().unwrap());
        let mut lines = BufReader::new(keeper.0.stdout.take().unwrap()).lines();
        if lines.next().is_none() {
            skip("it needs root, a mount namespace and overlays");
            return None;
        }
        let machine = Self { keeper, scratch };
        fs::create_dir(machine.root().path("")).unwrap();
        Some(machine)
    }

    /// After the one command of `docs/shared-host.md`.
    pub fn installed() -> Option<Self> {
        let machine = Self::new()?;
        let mut install = machine
            .root()
            .command(r#""$0" install --force --shared-scores games"#);
        Output::of(install.arg(BINARY)).clean();
        Some(machine)
    }

    pub fn root(&self) -> User<'_> {
        let (machine, login) = (self, "root");
        User { machine, login }
    }

    /// `options` are for `useradd`. An earlier account of that login is replaced.
    pub fn add_user(&self, login: &'static str, options: &str) -> User<'_> {
        let machine = self;
        let user = User { machine, login };
        let home = user.home().display().to_string();
        self.root().succeed(&format!(
            "userdel {login} 2>/dev/null || true
             useradd -l -M -d {home} {options} {login}
             install -d -m 700 -o {login} {home}"
        ));
        user
    }

    /// Where we reach a path of the namespace.
    pub fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        let (id, path) = (self.keeper.0.id(), path.as_ref().display());
        format!("/proc/{id}/root{path}").into()
    }

    pub fn score_file(&self, name: &str) -> PathBuf {
        self.path(SCORE_DIRECTORY).join(name)
    }

    /// The name and content of everything in the score directory.
    pub fn score_files(&self) -> String {
        (self.root()).succeed(&format!("cksum {SCORE_DIRECTORY}/*"))
    }
}

impl User<'_> {
    fn home(&self) -> PathBuf {
        self.machine.scratch.path().join("home").join(self.login)
    }

    /// Where we reach a file in the home.
    pub fn path(&self, name: &str) -> PathBuf {
        self.machine.path(self.home().join(name))
    }

    /// A shell script, started in the home. Further arguments are `$0` and on.
    pub fn command(&self, script: &str) -> Command {
        let mut command = Command::new("nsenter");
        command.env_clear().stdin(Stdio::null());
        command.env("PATH", PATH).env("TZ", "UTC");
        command.env("HOME", self.home());
        command.envs(private_sound(&self.home()));
        command.args([
            "--mount",
            "--target",
            &self.machine.keeper.0.id().to_string(),
        ]);
        command.args([
            "setpriv",
            "--init-groups",
            "--reuid",
            self.login,
            "--regid",
            self.login,
        ]);
        command.args(["sh", "-ec", &format!("cd; {script}")]);
        command
    }

    pub fn run(&self, script: &str) -> Output {
        Output::of(&mut self.command(script))
    }

    /// The output of a script that must end with status 0.
    #[track_caller]
    pub fn succeed(&self, script: &str) -> String {
        let output = self.run(script);
        assert_eq!(output.status, Some(0), "{script}: {output:?}");
        output.stdout
    }

    pub fn start<'a>(&self, desktop: &'a Desktop, words: &str) -> App<'a> {
        let mut command = self.command(&format!("exec {words} -scale 1"));
        command.env("DISPLAY", &desktop.name);
        App::start(desktop, command)
    }

    /// Leaves a score waiting for a table, as a game does or a cheat might.
    pub fn hand_in(&self, table: &str, points: u64, recording: Option<&str>) {
        let (game, _) = table.split_once('.').unwrap();
        let stem = format!("{DATA}/pending/{game}/{points}");
        let waiting = json!({
            "version": 2, "table": Path::new(SCORE_DIRECTORY).join(table), "category": "",
            "game": recording.map(|_| points), "stamp": now(), "values": [points, 2, 30],
            "name": self.login,
        });
        self.succeed(&format!("mkdir -p {DATA}/pending/{game}"));
        recording.inspect(|it| fs::write(self.path(&format!("{stem}.rec")), it).unwrap());
        fs::write(self.path(&format!("{stem}.json")), waiting.to_string()).unwrap();
    }

    /// Enters scores in a table, with no game behind them.
    pub fn enter(&self, table: &str, scores: impl IntoIterator<Item = u64>) {
        (scores.into_iter()).for_each(|points| self.hand_in(table, points, None));
        let (game, _) = table.split_once('.').unwrap();
        self.run(&format!("{game} +display -scores")).clean();
    }
}
