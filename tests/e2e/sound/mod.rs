//! What is heard through real sound servers, and what happens when a player program misbehaves.

mod failures;
mod servers;

use std::os::unix::fs::symlink;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use x11rb::protocol::xproto::{KEY_PRESS_EVENT, KEY_RELEASE_EVENT};

use crate::harness::{App, Desktop, GAMES, Home, wait_for, wait_until};
use servers::{Kind, SAMPLE_RATE, Server};

/// X-Wins with a full first column. Each press of 1 is refused with the same note.
const REFUSING: [&str; 6] = [
    "xwins",
    "-sound",
    "-player2",
    "human",
    "-position",
    "111111",
];
const KEY_1: u8 = 10;
const HERTZ: f64 = 131.0;
const MILLISECONDS: f64 = 110.0;
/// Any smaller sample counts as silence.
const NOISE_FLOOR: u16 = 16;

const ROUTES: [(Kind, &str); 4] = [
    (Kind::PipeWire, "pw-play"),
    (Kind::PipeWire, "paplay"),
    (Kind::PulseAudio, "paplay"),
    (Kind::PulseAudio, "aplay"),
];

/// Lets the game find one of the machine's own players.
fn install_player(home: &Home, name: &str) {
    let folders = env::var_os("PATH").unwrap();
    let mut paths = env::split_paths(&folders).map(|folder| folder.join(name));
    let program = paths.find(|path| path.is_file());
    fs::create_dir_all(home.path("bin")).unwrap();
    let link = home.path("bin").join(name);
    symlink(
        program.expect("a player is missing: run scripts/test"),
        link,
    )
    .unwrap();
    home.write("asound.conf", "pcm.default { type pulse }\n");
}

fn press_1(desktop: &Desktop) {
    for event in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
        desktop.fake_input(event, KEY_1, [0, 0]);
    }
}

#[derive(Debug)]
struct Tone {
    hertz: f64,
    /// Without the gaps.
    milliseconds: f64,
    /// Of silence within the tone, where a busy machine fell behind.
    gaps: usize,
    peak: u16,
}

impl Tone {
    /// Of all that lies between the first and the last sample that can be heard.
    fn measure(samples: &[i16]) -> Option<Self> {
        let start = samples.iter().position(is_audible)?;
        let runs = samples[start..=samples.iter().rposition(is_audible)?]
            .chunk_by(|a, b| is_audible(a) == is_audible(b));
        let (gaps, parts): (Vec<_>, _) = runs.partition(|it| it.len() > 24 && !is_audible(&it[0]));
        let samples = parts.concat();
        let rises: Vec<_> = (1..samples.len())
            .filter(|&it| samples[it - 1] < 0 && samples[it] >= 0)
            .collect();
        let mut periods: Vec<_> = rises.windows(2).map(|it| it[1] - it[0]).collect();
        periods.sort();
        Some(Self {
            hertz: SAMPLE_RATE as f64 / *periods.get(periods.len() / 2)? as f64,
            milliseconds: (samples.len() * 1000) as f64 / SAMPLE_RATE as f64,
            gaps: gaps.len(),
            peak: samples.iter().map(|it| it.unsigned_abs()).max()?,
        })
    }

    fn is_the_refusal(&self, tolerance_milliseconds: f64) -> bool {
        (self.hertz - HERTZ).abs() < 1.0
            && (self.milliseconds - MILLISECONDS).abs() < tolerance_milliseconds
    }

    fn is_unbroken_refusal(&self) -> bool {
        self.is_the_refusal(2.0) && self.gaps == 0
    }
}

fn is_audible(sample: &i16) -> bool {
    sample.unsigned_abs() > NOISE_FLOOR
}

/// Presses the key, and gives the delay and the tone that the sink then got, if any.
fn listen(desktop: &Desktop, server: &Server) -> Option<(Duration, Tone)> {
    server.heard.try_iter().for_each(drop);
    let pressed = Instant::now();
    press_1(desktop);
    let next = || server.heard.recv_timeout(Duration::from_secs(10)).ok();
    let mut blocks = std::iter::from_fn(next);
    let (onset, mut samples) =
        (blocks.by_ref().take(1500)).find(|it| it.1.iter().any(is_audible))?;
    samples.extend(blocks.take(400).flat_map(|it| it.1));
    Some((onset - pressed, Tone::measure(&samples)?))
}

/// A busy machine delays a tone, or loses a block of it, so one that is nearly whole is enough. A
/// wrong format or a long queue spoils them all.
fn assert_heard((kind, player): (Kind, &str)) {
    let desktop = Desktop::new();
    let server = Server::start(kind, &desktop.home);
    install_player(&desktop.home, player);
    let app = desktop.start(&REFUSING);
    wait_for("a prompt tone of the right pitch and length", || {
        let heard = listen(&desktop, &server);
        println!("{heard:?}");
        heard.filter(|(delay, tone)| tone.is_the_refusal(12.0) && delay.as_millis() < 150)
    });
    app.close().clean();
}

#[test]
fn pw_play_is_heard_through_pipewire() {
    assert_heard(ROUTES[0]);
}

#[test]
fn paplay_is_heard_through_pipewire() {
    assert_heard(ROUTES[1]);
}

#[test]
fn paplay_is_heard_through_pulseaudio() {
    assert_heard(ROUTES[2]);
}

#[test]
fn aplay_is_heard_through_pulseaudio() {
    assert_heard(ROUTES[3]);
}

#[test]
#[ignore = "a measurement, for an idle machine"]
fn delays() {
    println!("| Server | Player | Stream open, ms | Stream closed, ms |");
    for (kind, player) in ROUTES {
        let desktop = Desktop::new();
        let server = Server::start(kind, &desktop.home);
        install_player(&desktop.home, player);
        let (mut open, mut closed) = (Vec::new(), Vec::new());
        for round in 0..9 {
            let app = desktop.start(&REFUSING);
            app.wait_until_idle();
            closed.push(listen(&desktop, &server).unwrap());
            for press in 0..3 {
                // Or each press would fall at the same point of the server's cycle.
                thread::sleep(Duration::from_millis(3 * round + press));
                open.push(listen(&desktop, &server).unwrap());
            }
        }
        let [open, closed] = [open, closed].map(|mut tones| {
            tones.sort_by_key(|it| it.0);
            let count = tones.len();
            let [median, most] = [count / 2, count - 1].map(|it| tones[it].0.as_millis());
            let whole = tones.iter().filter(|it| it.1.is_unbroken_refusal()).count();
            format!("{median}, at most {most}; {whole} of {count} unbroken")
        });
        println!("| {kind:?} | `{player}` | {open} | {closed} |");
    }
}

/// Waits for the tone that a stand-in player was sent last.
fn wait_for_tone(desktop: &Desktop) -> Tone {
    wait_for("the whole tone", || {
        Tone::measure(&desktop.home.samples_played()).filter(Tone::is_unbroken_refusal)
    })
}

fn wait_until_closed(app: &App) {
    wait_until("the player to be ended", || app.children().is_empty());
}

#[test]
fn the_stream_opens_when_needed_and_closes_when_idle() {
    let desktop = Desktop::new();
    desktop.home.record_sound();
    let app = desktop.start(&REFUSING);
    app.wait_until_still();
    assert!(app.children().is_empty() && desktop.home.samples_played().is_empty());
    for _ in 0..2 {
        press_1(&desktop);
        wait_for_tone(&desktop);
        wait_until_closed(&app);
        // The tone, and five seconds of silence.
        assert!(desktop.home.samples_played().len() < 6 * SAMPLE_RATE);
        app.wait_until_still();
        fs::remove_file(desktop.home.path("heard")).unwrap();
    }
    app.close().clean();
}

#[test]
fn tunes_overlap_in_one_stream_and_do_not_clip() {
    let desktop = Desktop::new();
    desktop.home.record_sound();
    let app = desktop.start(&[&REFUSING[..], &["-volume", "100"]].concat());
    press_1(&desktop);
    let single = wait_for_tone(&desktop).peak;
    let peak = wait_for("tones that add up", || {
        (0..12).for_each(|_| press_1(&desktop));
        let peak = Tone::measure(&desktop.home.samples_played())?.peak;
        (peak > 2 * single).then_some(peak)
    });
    assert!(peak < 30_000 && app.children().len() <= 1, "{peak}");
    app.close().clean();
}

#[test]
fn every_game_remembers_the_mute_key_and_the_volume() {
    let desktop = Desktop::new();
    desktop.home.record_sound();
    let peak_of_note = |game, options: &[&str], keys| {
        desktop.home.write("heard", "");
        let app = desktop.start(&[&[game, "-xrm", "XWins.welcome: no"], options].concat());
        app.keys(keys);
        let note = wait_for("the volume key's note", || {
            Tone::measure(&desktop.home.samples_played()).filter(|it| it.milliseconds > 98.0)
        });
        app.close().clean();
        f64::from(note.peak)
    };
    for (game, _) in GAMES {
        let at_70 = peak_of_note(game, &["-nosound"], "F6 F7");
        let at_60 = peak_of_note(game, &[], "F7");
        assert!(
            (at_60 / at_70 - 36.0 / 49.0).abs() < 0.01,
            "{game}: {at_60} {at_70}"
        );
    }
}

#[test]
fn the_robots_stay_muted_in_the_next_run() {
    let desktop = Desktop::new();
    // Their sound is on at first, so the second press switches it on only if the first is remembered.
    for is_muted in [true, false] {
        let app = desktop.start(&["gnobots2"]);
        app.keys("F6");
        let saved = || desktop.home.read(".config/xarcade/gnobots2.toml");
        wait_until("the switch to be saved", || {
            saved().contains("sound = false") == is_muted
        });
        app.close().clean();
    }
}
