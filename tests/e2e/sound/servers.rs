//! Private PipeWire and PulseAudio servers whose only sink is a null one, and what that sink hears.

use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use crate::harness::{Daemon, Home, Output, wait_for, wait_until};

pub const SAMPLE_RATE: usize = 48_000;

/// With no module that looks for a sound card.
const PIPEWIRE: &str = "
context.properties = { core.daemon = true core.name = pipewire-0 support.dbus = false }
context.spa-libs = {
    audio.convert.* = audioconvert/libspa-audioconvert
    support.* = support/libspa-support
}
context.modules = [
    { name = libpipewire-module-protocol-native }
    { name = libpipewire-module-metadata }
    { name = libpipewire-module-spa-node-factory }
    { name = libpipewire-module-client-node }
    { name = libpipewire-module-access }
    { name = libpipewire-module-adapter }
    { name = libpipewire-module-link-factory }
]
context.objects = [
    { factory = metadata args = { metadata.name = default } }
    { factory = adapter args = {
        factory.name = support.null-audio-sink
        node.name = speaker
        media.class = Audio/Sink
        audio.position = [ FL FR ]
    } }
]";

const PIPEWIRE_PULSE: &str = "
context.properties = { support.dbus = false }
context.spa-libs = {
    audio.convert.* = audioconvert/libspa-audioconvert
    support.* = support/libspa-support
}
context.modules = [
    { name = libpipewire-module-protocol-native }
    { name = libpipewire-module-client-node }
    { name = libpipewire-module-adapter }
    { name = libpipewire-module-metadata }
    { name = libpipewire-module-protocol-pulse args = { server.address = [ \"unix:SOCKET\" ] } }
]";

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    PipeWire,
    PulseAudio,
}

/// A millisecond of mono samples from the sink's monitor, and the time at which it came.
type Block = (Instant, Vec<i16>);

pub struct Server {
    pub heard: Receiver<Block>,
    _processes: Vec<Daemon>,
}

/// It finds no bus and no sockets but those in the home.
fn program(home: &Home, words: &str) -> Command {
    let mut words = words.split_whitespace();
    let mut command = home.program(words.next().unwrap());
    let no_bus = format!("unix:path={}", home.path("no-bus").display());
    command
        .args(words)
        .env_remove("XDG_DATA_DIRS")
        .env("XDG_RUNTIME_DIR", home.path(""))
        .env("DBUS_SESSION_BUS_ADDRESS", &no_bus)
        .env("DBUS_SYSTEM_BUS_ADDRESS", &no_bus);
    command
}

fn start(command: &mut Command) -> Daemon {
    let spawned = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    Daemon(spawned.unwrap_or_else(|_| panic!("{command:?} is missing: run scripts/test")))
}

fn wait_for_success(home: &Home, words: &str) {
    wait_until(words, || {
        Output::of(&mut program(home, words)).status == Some(0)
    });
}

/// With no session manager nothing is linked to the sink, so `pw-play` waits for ever.
pub fn bare_pipewire(home: &Home) -> Daemon {
    let config = home.write("pipewire.conf", PIPEWIRE);
    let server = start(program(home, "pipewire -c").arg(config));
    wait_for_success(
        home,
        r#"pw-metadata 0 default.audio.sink {"name":"speaker"} Spa:String:JSON"#,
    );
    server
}

impl Server {
    pub fn start(kind: Kind, home: &Home) -> Self {
        let socket = home.path("pulse-socket").display().to_string();
        let (mut processes, mut recorder);
        match kind {
            Kind::PipeWire => {
                let pulse = home.write("pulse.conf", PIPEWIRE_PULSE.replace("SOCKET", &socket));
                processes = vec![
                    bare_pipewire(home),
                    // This part of the session manager links streams, and opens no device.
                    start(&mut program(home, "wireplumber -c policy.conf")),
                    start(program(home, "pipewire -c").arg(pulse)),
                ];
                recorder = program(
                    home,
                    "stdbuf -o0 pw-record --target=speaker -P {stream.capture.sink=true} \
                     --latency=512 --rate=48000 --channels=1 --format=s16 -",
                );
            }
            Kind::PulseAudio => {
                let mut server = program(
                    home,
                    "pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no \
                     --realtime=no --high-priority=no",
                );
                server.arg("--load=module-null-sink sink_name=speaker rate=48000 norewinds=1");
                server.arg(format!(
                    "--load=module-native-protocol-unix socket={socket}"
                ));
                processes = vec![start(&mut server)];
                recorder = program(
                    home,
                    "parec --device=speaker.monitor --latency-msec=5 --raw --rate=48000 \
                     --channels=1 --format=s16le",
                );
            }
        }
        wait_for_success(home, "pactl info");
        // A recorder that comes before the sink is ready ends at once.
        let (recorder, heard) = wait_for("the monitor", || record(&mut recorder));
        processes.push(recorder);
        processes.reverse();
        Self {
            heard,
            _processes: processes,
        }
    }
}

fn record(command: &mut Command) -> Option<(Daemon, Receiver<Block>)> {
    let mut recorder = start(command);
    let mut pipe = recorder.0.stdout.take().unwrap();
    let (sender, heard) = mpsc::channel();
    thread::spawn(move || {
        let mut block = [[0; 2]; SAMPLE_RATE / 1000];
        while pipe.read_exact(block.as_flattened_mut()).is_ok() {
            let _ = sender.send((Instant::now(), block.map(i16::from_le_bytes).to_vec()));
        }
    });
    let runs = (0..50).all(|_| heard.recv_timeout(Duration::from_secs(10)).is_ok());
    runs.then_some((recorder, heard))
}
