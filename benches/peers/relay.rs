//! Stands between an X client and its server, noting what passes and delaying it if asked.
//! Assumes a little-endian client.

use std::collections::HashSet;
use std::io::{self, BufReader, Read, Write};
use std::net::Shutdown;
use std::ops::RangeInclusive;
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use x11rb::protocol::xproto::{
    BUTTON_RELEASE_EVENT, CLEAR_AREA_REQUEST, EXPOSE_EVENT, GE_GENERIC_EVENT, IMAGE_TEXT16_REQUEST,
    KEY_PRESS_EVENT, QUERY_EXTENSION_REQUEST,
};

const CORE_DRAWING: RangeInclusive<u8> = CLEAR_AREA_REQUEST..=IMAGE_TEXT16_REQUEST;
const DRAWING_EXTENSIONS: [&[u8]; 3] = [b"RENDER", b"MIT-SHM", b"Present"];
const ERROR: u8 = 0;
const REPLY: u8 = 1;
/// These have the same numbers in XInput 2.
const INPUT_EVENTS: RangeInclusive<u8> = KEY_PRESS_EVENT..=BUTTON_RELEASE_EVENT;

/// What was seen on all the connections of one client.
#[derive(Default)]
pub struct Traffic {
    pub bytes_sent: usize,
    /// Drawing requests after the first exposure.
    pub draws: Vec<Instant>,
    pub inputs: Vec<Instant>,
    pub errors: usize,
    exposed: bool,
    drawing_extensions: HashSet<u8>,
    /// The sequence numbers of unanswered queries for a drawing extension.
    asked: HashSet<u16>,
}

pub struct Relay {
    pub display: String,
    path: PathBuf,
    traffic: Arc<Mutex<Traffic>>,
}

impl Relay {
    pub fn new(server_number: u32, round_trip: Duration) -> io::Result<Self> {
        let socket = |number: u32| PathBuf::from(format!("/tmp/.X11-unix/X{number}"));
        let number = 1000 + std::process::id() % 30_000;
        let listener = UnixListener::bind(socket(number))?;
        let traffic = Arc::<Mutex<Traffic>>::default();
        let shared = traffic.clone();
        thread::spawn(move || -> io::Result<()> {
            for client in listener.incoming() {
                let (client, server) = (client?, UnixStream::connect(socket(server_number))?);
                forward(
                    client.try_clone()?,
                    server.try_clone()?,
                    round_trip / 2,
                    &shared,
                    requests,
                    |_, _| {},
                );
                forward(
                    server,
                    client,
                    round_trip / 2,
                    &shared,
                    responses,
                    Traffic::delivered,
                );
            }
            Ok(())
        });
        Ok(Self {
            display: format!(":{number}"),
            path: socket(number),
            traffic,
        })
    }

    pub fn traffic(&self) -> MutexGuard<'_, Traffic> {
        self.traffic.lock().unwrap()
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        let _ = std::fs::remove_file(&self.path);
    }
}

impl Traffic {
    fn delivered(&mut self, packet: &[u8]) {
        match packet[0] & 0x7f {
            GE_GENERIC_EVENT if INPUT_EVENTS.contains(&packet[8]) => {
                self.inputs.push(Instant::now())
            }
            kind if INPUT_EVENTS.contains(&kind) => self.inputs.push(Instant::now()),
            EXPOSE_EVENT => self.exposed = true,
            _ => {}
        }
    }
}

type Reader = fn(&mut dyn Read, &Mutex<Traffic>, &mut dyn FnMut(Vec<u8>)) -> io::Result<()>;

/// Carries one direction: one thread reads packets, and another hands each on when it is due.
fn forward(
    from: UnixStream,
    mut to: UnixStream,
    delay: Duration,
    traffic: &Arc<Mutex<Traffic>>,
    read: Reader,
    delivered: fn(&mut Traffic, &[u8]),
) {
    let (queue, due) = mpsc::channel();
    let (reading, writing) = (traffic.clone(), traffic.clone());
    thread::spawn(move || {
        read(&mut BufReader::new(from), &reading, &mut |packet| {
            drop(queue.send((Instant::now() + delay, packet)))
        })
    });
    thread::spawn(move || {
        for (time, packet) in due {
            thread::sleep(time - Instant::now());
            delivered(&mut writing.lock().unwrap(), &packet);
            to.write_all(&packet)?;
        }
        to.shutdown(Shutdown::Both)
    });
}

fn requests(
    from: &mut dyn Read,
    traffic: &Mutex<Traffic>,
    send: &mut dyn FnMut(Vec<u8>),
) -> io::Result<()> {
    let setup = read_to_length(Vec::new(), 12, from)?;
    let length =
        12 + number(&setup[6..8]).next_multiple_of(4) + number(&setup[8..10]).next_multiple_of(4);
    send(read_to_length(setup, length, from)?);
    let mut sequence = 0_u16;
    loop {
        let mut packet = read_to_length(Vec::new(), 4, from)?;
        let mut words = number(&packet[2..4]);
        if words == 0 {
            // BIG-REQUESTS
            packet = read_to_length(packet, 8, from)?;
            words = number(&packet[4..8]);
        }
        let packet = read_to_length(packet, words * 4, from)?;
        sequence = sequence.wrapping_add(1);
        let mut traffic = traffic.lock().unwrap();
        traffic.bytes_sent += packet.len();
        if packet[0] == QUERY_EXTENSION_REQUEST
            && DRAWING_EXTENSIONS
                .iter()
                .any(|name| packet[8..].starts_with(name))
        {
            traffic.asked.insert(sequence);
        }
        if traffic.exposed
            && (CORE_DRAWING.contains(&packet[0])
                || traffic.drawing_extensions.contains(&packet[0]))
        {
            traffic.draws.push(Instant::now());
        }
        drop(traffic);
        send(packet);
    }
}

fn responses(
    from: &mut dyn Read,
    traffic: &Mutex<Traffic>,
    send: &mut dyn FnMut(Vec<u8>),
) -> io::Result<()> {
    let setup = read_to_length(Vec::new(), 8, from)?;
    let length = 8 + number(&setup[6..8]) * 4;
    send(read_to_length(setup, length, from)?);
    loop {
        let packet = read_to_length(Vec::new(), 32, from)?;
        let kind = packet[0] & 0x7f;
        let extra = if matches!(kind, REPLY | GE_GENERIC_EVENT) {
            number(&packet[4..8]) * 4
        } else {
            0
        };
        let packet = read_to_length(packet, 32 + extra, from)?;
        let mut traffic = traffic.lock().unwrap();
        if kind == REPLY && traffic.asked.remove(&(number(&packet[2..4]) as u16)) {
            traffic.drawing_extensions.insert(packet[9]);
        }
        traffic.errors += usize::from(kind == ERROR);
        drop(traffic);
        send(packet);
    }
}

/// `packet`, read on until it is `length` long.
fn read_to_length(mut packet: Vec<u8>, length: usize, from: &mut dyn Read) -> io::Result<Vec<u8>> {
    let known = packet.len();
    packet.resize(length, 0);
    from.read_exact(&mut packet[known..])?;
    Ok(packet)
}

fn number(bytes: &[u8]) -> usize {
    bytes
        .iter()
        .rev()
        .fold(0, |value, byte| value << 8 | usize::from(*byte))
}
