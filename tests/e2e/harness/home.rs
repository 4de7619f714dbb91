//! A player's home folder, and running the binary in it with no display.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_xarcade");
/// The player's own files, from the home.
pub const DATA: &str = ".local/share/xarcade";

pub struct Home(TempDir);

#[derive(Debug)]
pub struct Output {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self {
            status: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    /// The standard output of a run that must have succeeded without a word on stderr.
    #[track_caller]
    pub fn clean(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (Some(0), ""));
        self.stdout
    }

    /// The run must have ended with status 1, and have given this cause on stderr.
    #[track_caller]
    pub fn assert_fails(self, cause: &str) {
        assert!(
            self.status == Some(1) && self.stderr.contains(cause),
            "{self:?}"
        );
    }
}

/// Variables that keep a sound player from every server and device but those set up in `home`.
pub fn private_sound(home: &Path) -> [(&'static str, String); 3] {
    let home = home.display();
    [
        ("PIPEWIRE_REMOTE", format!("{home}/pipewire-0")),
        ("PULSE_SERVER", format!("unix:{home}/pulse-socket")),
        ("ALSA_CONFIG_PATH", format!("{home}/asound.conf")),
    ]
}

impl Home {
    /// An app-defaults file makes its folder `scores` every game's score directory, so that no
    /// test touches the machine's own. It also fixes the scale at 1, where pixels can be counted.
    /// Any other resource can override both.
    pub fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        fs::create_dir(home.path("scores")).unwrap();
        home.write(
            ".test-defaults",
            format!("*dir: {}\n*scale: 1\n", home.path("scores").display()),
        );
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    /// Puts a shell script in the sound player's place. The stream comes to it on standard input.
    pub fn fake_sound_player(&self, script: &str) {
        let player = self.write("bin/aplay", format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(player, Permissions::from_mode(0o755)).unwrap();
    }

    /// Puts in a sound player that keeps its stream for [`Self::samples_played`].
    pub fn record_sound(&self) {
        self.fake_sound_player("exec /bin/cat >heard");
    }

    pub fn samples_played(&self) -> Vec<i16> {
        const HEADER_SAMPLES: usize = 22;
        let stream = fs::read(self.path("heard")).unwrap_or_default();
        let samples = stream.as_chunks().0.iter().skip(HEADER_SAMPLES);
        samples.copied().map(i16::from_le_bytes).collect()
    }

    /// Empty if there is no such file.
    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap_or_default()).into_owned()
    }

    /// A game's saved games, by slot.
    pub fn saves(&self, game: &str) -> Vec<String> {
        let suffix = if game == "xmred" { ".json" } else { ".rec" };
        self.files_in(&format!("{DATA}/saves/{game}"), suffix)
    }

    pub fn recent_games(&self, game: &str) -> Vec<String> {
        self.files_in(&format!("{DATA}/recordings/{game}/recent"), ".rec")
    }

    fn files_in(&self, folder: &str, suffix: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let names = entries.map(|it| format!("{folder}/{}", it.unwrap().file_name().display()));
        let mut files: Vec<_> = names.filter(|name| name.ends_with(suffix)).collect();
        files.sort();
        files
    }

    /// Every action of a recording, in order.
    pub fn recorded_actions(&self, file: &str) -> Vec<Value> {
        let recording = self.read(file);
        let runs = recording.lines().flat_map(serde_json::from_str);
        runs.flat_map(|(count, action)| std::iter::repeat_n(action, count))
            .collect()
    }

    /// How many actions of a recording have this name, such as `drop`.
    pub fn count_recorded(&self, file: &str, action: &str) -> usize {
        let is_named = |it: &&Value| *it == action || it.get(action).is_some();
        self.recorded_actions(file).iter().filter(is_named).count()
    }

    /// Any program, started in this home with nothing else of the tester's environment.
    pub fn program(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .env_clear()
            .current_dir(self.0.path())
            .stdin(Stdio::null());
        command
            .env("PATH", std::env::var_os("PATH").unwrap())
            .env("HOME", self.0.path())
            .env("TZ", "UTC")
            .envs(private_sound(self.0.path()));
        command
            .env("XDG_DATA_DIRS", self.path("share"))
            .env("XFILESEARCHPATH", self.path(".test-defaults"));
        command
    }

    /// `xarcade` with these arguments. It finds sound players only in this home's `bin`.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.program(BINARY);
        command.args(arguments).env("PATH", self.path("bin"));
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        Output::of(&mut self.command(arguments))
    }

    /// What `xarcade replay` prints for a recording, which must play to its recorded outcome.
    #[track_caller]
    pub fn replay(&self, file: &str) -> String {
        self.run(&["replay", file]).clean()
    }
}
