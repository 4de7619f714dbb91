//! The other side is played by the test, and misbehaves.

use std::io::{Read, Write};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use super::invitations::Namespace;
use super::protocol::{self, Decoder, Fault, Hello, Line, Message, Request, Standing, Step};
use super::*;
use crate::base::{Rng, Rules, os};
use crate::games::connect::engine::Geometry;
use crate::games::connect::rules::{Beginner, Hue, Match};
use crate::host::Waker;

/// One side's match, with the messages that it has yet to read.
struct Side {
    peer: Peer,
    game: Match,
    steps: Vec<Step>,
    inbox: Vec<Message>,
}

impl Side {
    fn new(role: Role) -> Self {
        let peer = Peer::new(Account::own(), Account::own(), role);
        Self {
            game: Match::new(&peer.setup(Geometry::STANDARD, Beginner::Player1), 0),
            peer,
            steps: Vec::new(),
            inbox: Vec::new(),
        }
    }

    fn take(&mut self, step: Step) {
        assert!(!self.game.apply(&step.action()).is_empty());
        self.steps.push(step);
    }

    fn connect(&mut self, is_caller: bool) -> Message {
        self.inbox.clear();
        self.peer.connect(is_caller, &self.game, &self.steps)
    }

    /// Gives its reply.
    fn receive(&mut self, message: Message) -> Result<Option<Message>, Fault> {
        match self.peer.receive(message, &self.game, &self.steps)? {
            Effect::None | Effect::Refused => {}
            Effect::Reply(reply) => return Ok(Some(reply)),
            Effect::Take(step) => self.take(step),
            Effect::Joined(setup, steps) => {
                if let Some(setup) = setup {
                    (self.game, self.steps) = (Match::new(&setup, 0), Vec::new());
                }
                steps.into_iter().for_each(|step| self.take(step));
            }
        }
        Ok(None)
    }

    /// Does what a player could do now, and gives what is sent.
    fn act_at_random(&mut self, rng: &mut Rng) -> Option<Message> {
        let (stones, column) = (self.game.stones(), rng.below(7));
        if let Some(request) = self.peer.take_request() {
            if column < 3 {
                return Some(Message::Refuse);
            }
            self.take(request.into());
            return Some(Message::Agree);
        }
        match rng.below(12) {
            _ if !self.peer.is_ready() => self.peer.consent().map(|_| Message::Withdraw),
            0 if stones > 0 => Some(self.peer.ask(Request::GoTo(stones - 1), self.steps.len())),
            1 if stones > 9 => Some(self.peer.ask(Request::NewGame, self.steps.len())),
            _ if self.game.is_over() || !self.game.is_played_here(stones) => None,
            _ => self.game.board().landing(column).map(|_| {
                self.take(Step::Drop(column));
                Message::Drop(column)
            }),
        }
    }
}

/// The guest's, after these columns.
fn hello(standing: Standing, columns: &[usize]) -> Message {
    Message::Hello(Hello {
        standing,
        hue: Hue::Yellow,
        board: Geometry::STANDARD,
        beginner: Beginner::Player1,
        steps: columns.iter().copied().map(Step::Drop).collect(),
    })
}

/// A host whose guest has come, and who has played these columns with them.
fn host_after(columns: &[usize]) -> Side {
    let mut host = Side::new(Role::Host);
    host.connect(false);
    host.receive(hello(Standing::Joining, &[])).unwrap();
    columns.iter().for_each(|&it| host.take(Step::Drop(it)));
    host
}

#[test]
fn honest_sides_stay_in_step_however_their_messages_cross_or_are_lost() {
    let (mut sides, mut rng) = ([Role::Host, Role::Guest].map(Side::new), Rng::new(2));
    let deliver = |sides: &mut [Side; 2], to: usize| {
        if !sides[to].inbox.is_empty() {
            let message = sides[to].inbox.remove(0);
            let reply = sides[to].receive(message).unwrap();
            sides[1 - to].inbox.extend(reply);
        }
    };
    for _ in 0..300 {
        let caller = rng.below(2);
        let hellos = [0, 1].map(|it| sides[it].connect(it == caller));
        for (to, hello) in [1, 0].into_iter().zip(hellos) {
            sides[to].receive(hello).unwrap();
        }
        assert_eq!(sides[0].steps, sides[1].steps);
        for _ in 0..rng.below(40) {
            let side = rng.below(2);
            if rng.below(2) == 0 {
                let sent = sides[side].act_at_random(&mut rng);
                sides[1 - side].inbox.extend(sent);
            } else {
                deliver(&mut sides, side);
            }
        }
    }
    let steps = &sides[0].steps;
    assert!(steps.contains(&Step::NewGame) && steps.iter().any(|it| matches!(it, Step::GoTo(_))));
}

#[test]
fn a_message_that_breaks_the_rules_is_a_fault() {
    let go_to = |after, stones| Message::Ask {
        after,
        request: Request::GoTo(stones),
    };
    for (columns, message, fault) in [
        (&[][..], Message::Drop(3), Fault::OutOfTurn),
        (&[0, 1, 0, 1, 0, 1, 0], Message::Drop(3), Fault::OutOfTurn),
        (&[3], Message::Drop(7), Fault::IllegalMove),
        (&[0, 0, 0, 0, 0, 0, 1], Message::Drop(0), Fault::IllegalMove),
        (&[3], go_to(1, usize::MAX), Fault::IllegalMove),
        (&[3], Message::Agree, Fault::OutOfTurn),
        (&[3], hello(Standing::Playing, &[2, 2]), Fault::OutOfTurn),
    ] {
        assert_eq!(
            host_after(columns).receive(message),
            Err(fault),
            "{columns:?}"
        );
    }
}

#[test]
fn a_side_that_comes_back_cannot_rewrite_the_match() {
    for (claimed, expected) in [
        (&[3, 2, 3, 0][..], Ok(4)),
        (&[3, 2], Ok(3)),
        (&[3, 6, 3, 0], Err(Fault::OtherMatch)),
        (&[3, 2, 3, 0, 6], Err(Fault::OtherMatch)),
        (&[3, 2, 3, 9], Err(Fault::IllegalMove)),
    ] {
        let mut host = host_after(&[3, 2, 3]);
        host.connect(false);
        let outcome = host.receive(hello(Standing::Playing, claimed));
        assert_eq!(outcome.map(|_| host.game.stones()), expected, "{claimed:?}");
    }
}

#[test]
fn version_1_is_read_and_written_as_it_was() {
    let stored = include_str!(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/fixtures/peer/version-1"
    ));
    let mut decoder = Decoder::default();
    let lines = stored
        .bytes()
        .filter_map(|byte| decoder.push(byte).unwrap());
    let written = lines.flat_map(|line| match line {
        Line::Greeting => protocol::greeting(),
        Line::Empty => b"\n".to_vec(),
        Line::Message(message) => message.to_line(),
    });
    assert_eq!(String::from_utf8(written.collect()).unwrap(), stored);
}

#[test]
fn the_longest_match_that_is_promised_fits_a_line() {
    let line = hello(Standing::Playing, &[19; 10_000]).to_line();
    assert!(line.len() < protocol::MAX_LINE_BYTES);
}

fn wait_for<T>(mut found: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = found() {
            return value;
        }
        assert!(start.elapsed().as_secs() < 60, "gave up waiting");
        std::thread::sleep(Duration::from_millis(2));
    }
}

fn call() -> UnixStream {
    let stream = wait_for(|| Namespace::new().call(Account::own().uid, None).unwrap());
    stream.set_nonblocking(false).unwrap();
    stream
}

fn next_fault(connector: &Connector) -> Fault {
    wait_for(|| {
        connector
            .take_events()
            .into_iter()
            .find_map(|event| match event {
                Event::Lost(fault) => Some(fault),
                _ => None,
            })
    })
}

#[test]
fn nonsense_and_floods_end_the_connection_and_the_invitation_stands() {
    let connector = Connector::open(Account::own().uid, Role::Host, Waker::new().unwrap()).unwrap();
    let greeted = |rest: &[u8]| [&protocol::greeting(), rest].concat();
    for (bytes, fault) in [
        (b"xwins-peer 2\n".to_vec(), Fault::OtherVersion(2)),
        (greeted(b"\xff{\"drop\":-1}\n"), Fault::Unreadable),
        (
            greeted(&[b'['; protocol::MAX_LINE_BYTES + 1]),
            Fault::TooLong,
        ),
        (greeted(&b"\"withdraw\"\n".repeat(5000)), Fault::Flooded),
    ] {
        let mut stream = call();
        stream.write_all(&bytes).unwrap();
        assert_eq!(next_fault(&connector), fault);
    }
    drop(connector);
    wait_for(|| Namespace::new().hosts().unwrap().is_empty().then_some(()));
}

#[test]
fn a_side_that_stalls_in_a_line_is_given_up() {
    let (waker, timeout) = (Waker::new().unwrap(), Duration::from_millis(200));
    let connector =
        Connector::with_timeout(Account::own().uid, Role::Host, waker, timeout).unwrap();
    let mut stream = call();
    // On a busy machine it may have been given up already.
    let _ = stream.write_all(b"xwins-peer 1\n{\"dr");
    assert_eq!(next_fault(&connector), Fault::Stalled);
}

#[test]
fn sending_to_a_side_that_never_reads_does_not_wait() {
    let connector = Connector::open(Account::own().uid, Role::Host, Waker::new().unwrap()).unwrap();
    let mut stream = call();
    stream.write_all(&protocol::greeting()).unwrap();
    let Event::Connected { writer, .. } = wait_for(|| connector.take_events().pop()) else {
        panic!("no connection");
    };
    (0..100_000).for_each(|_| writer.send(&Message::Refuse));
    assert_eq!(next_fault(&connector), Fault::Left);
}

#[test]
fn only_the_kernels_uid_counts_on_either_side() {
    let (namespace, own) = (Namespace::new(), Account::own().uid);
    let other = own + 1;
    let _forged = os::listen(&namespace.name(own, other, 1)).unwrap();
    assert!(namespace.hosts().unwrap().is_empty());
    assert!(namespace.call(other, None).unwrap().is_none());

    let invitation = namespace.invite(other).unwrap();
    let mut intruder = os::connect(&namespace.name(other, own, invitation.token)).unwrap();
    assert!(invitation.admit().unwrap().is_none());
    intruder.set_nonblocking(false).unwrap();
    assert_eq!(intruder.read(&mut [0]).unwrap(), 0);
}
