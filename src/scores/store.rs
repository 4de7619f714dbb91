//! The handle that a running game holds. A thread of its own does everything that could wait.

use std::collections::{BTreeSet, VecDeque};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use super::ledger::{Ledger, PATIENCE, Purpose};
use super::site::Site;
use super::{Entry, Options, Placing, Score, Spec, Tables, pending};
use crate::base::report;

/// How long a mere reload waits for the locks before it reads without them.
const GLANCE: Duration = Duration::from_millis(300);
/// The longest that the worker may delay the exit.
const FAREWELL: Duration = Duration::from_millis(4500);

/// Dropping it waits a few seconds at most for submitted scores to be saved.
pub struct Store {
    board: Tables,
    site: Arc<LazySite>,
    requests: Sender<Request>,
    replies: Receiver<Reply>,
    /// The requests that the worker has yet to answer, oldest first.
    unanswered: VecDeque<Request>,
}

/// The user database may be slow, so the worker asks it, unless a score is submitted first.
struct LazySite {
    site: OnceLock<Site>,
    find: Box<dyn Fn() -> Site + Send + Sync>,
}

impl LazySite {
    fn get(&self) -> &Site {
        self.site.get_or_init(&self.find)
    }
}

#[derive(Clone, PartialEq, Eq)]
enum Request {
    Reload,
    Submit(Entry),
}

struct Reply {
    board: Tables,
    answered: usize,
}

impl Store {
    /// Returns at once, with empty tables. `wake` is called on another thread whenever
    /// [`poll`](Self::poll) has news, first when the tables have been read.
    pub fn open(spec: &'static Spec, options: &Options, wake: impl Fn() + Send + 'static) -> Self {
        let options = options.clone();
        Self::at(spec, move || Site::find(spec, &options), wake)
    }

    pub(super) fn at(
        spec: &'static Spec,
        find: impl Fn() -> Site + Send + Sync + 'static,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let site = Arc::new(LazySite {
            site: OnceLock::new(),
            find: Box::new(find),
        });
        let (requests, inbox) = mpsc::channel();
        let (outbox, replies) = mpsc::channel();
        let workers_site = Arc::clone(&site);
        let work = move || serve(workers_site.get(), &inbox, &outbox, wake);
        if let Err(error) = thread::Builder::new().name("scores".into()).spawn(work) {
            report::warn(format!("the score tables cannot be read: {error}"));
        }
        let mut store = Self {
            board: Tables::new(spec),
            site,
            requests,
            replies,
            unanswered: VecDeque::new(),
        };
        store.reload();
        store
    }

    pub fn tables(&self) -> &Tables {
        &self.board
    }

    /// Enters a finished game in the board at once, and in the files soon after.
    pub fn submit(&mut self, score: Score) -> Placing {
        self.poll();
        let site = self.site.get();
        (self.board.player, self.board.clock) = (site.player.clone(), (site.clock)());
        self.board = self.board.with(score);
        if let Some(entry) = self.board.latest.clone() {
            self.ask(Request::Submit(entry));
        }
        self.board.placing()
    }

    /// Asks for the tables to be read again, as when they are about to be shown.
    pub fn reload(&mut self) {
        if self.is_idle() {
            self.ask(Request::Reload);
        }
    }

    /// Takes in what the worker has read. True if the board may have changed.
    pub fn poll(&mut self) -> bool {
        let mut news = false;
        while let Ok(reply) = self.replies.try_recv() {
            self.accept(reply);
            news = true;
        }
        news
    }

    /// Blocks, for a few seconds at most, until all that was asked has been done. It is for a
    /// screenshot or a test, never for a frame.
    pub fn wait(&mut self) {
        let deadline = Instant::now() + FAREWELL;
        while !self.is_idle() {
            let left = deadline.saturating_duration_since(Instant::now());
            match self.replies.recv_timeout(left) {
                Ok(reply) => self.accept(reply),
                Err(_) => break,
            }
        }
    }

    /// Whether all that was asked has been done, so that the board shows the files.
    pub fn is_idle(&self) -> bool {
        self.unanswered.is_empty()
    }

    fn ask(&mut self, request: Request) {
        if self.requests.send(request.clone()).is_ok() {
            self.unanswered.push_back(request);
        } else if let Request::Submit(entry) = request {
            // There is no worker, so the next run will merge it.
            if let Err(error) = pending::park(self.site.get(), &entry) {
                report::warn(format!("the score cannot be saved: {error}"));
            }
        }
    }

    fn accept(&mut self, Reply { board, answered }: Reply) {
        let latest = self.board.latest.take();
        self.board = Tables { latest, ..board };
        self.unanswered.drain(..answered);
        for request in &self.unanswered {
            if let Request::Submit(entry) = request {
                self.board.enter(entry);
            }
        }
    }
}

impl Drop for Store {
    /// Waits for a reload too, which may be holding the original's lock file.
    fn drop(&mut self) {
        self.wait();
    }
}

fn serve(site: &Site, inbox: &Receiver<Request>, outbox: &Sender<Reply>, wake: impl Fn()) {
    let mut told = BTreeSet::new();
    let mut unparked = Vec::new();
    while let Ok(first) = inbox.recv() {
        let requests: Vec<_> = [first].into_iter().chain(inbox.try_iter()).collect();
        let (mut purpose, mut wait) = (Purpose::Read, GLANCE);
        for request in &requests {
            if let Request::Submit(entry) = request {
                (purpose, wait) = (Purpose::Write, PATIENCE);
                unparked.extend(pending::park(site, entry).err().map(|_| entry.clone()));
            }
        }
        let mut outcome = Ledger::open(site, purpose, wait, unparked).close();
        unparked = outcome.unsaved;
        if !unparked.is_empty() {
            let folder = site.data.display();
            let note = format!("{folder}: cannot be written, so what is unsaved cannot wait there");
            outcome.notes.push(note);
        }
        for note in outcome.notes {
            // One word for each file, though the cause be worded differently the next time.
            let subject = note.split(": ").next().unwrap_or_default().to_owned();
            if told.insert((subject, note.contains("kept a copy"))) {
                report::warn(note);
            }
        }
        let (board, answered) = (outcome.board, requests.len());
        if outbox.send(Reply { board, answered }).is_ok() {
            wake();
        }
    }
}

/// The tables as they stand, for the launcher. It takes no lock, writes nothing and says nothing.
pub fn peek(spec: &'static Spec, options: &Options) -> Tables {
    let site = Site::find(spec, options);
    Ledger::open(&site, Purpose::Peek, Duration::ZERO, Vec::new()).board
}
