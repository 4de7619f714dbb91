//! The handle that a running game holds. It leaves all disk access to a [`Worker`] thread.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::entry::Submission;
use super::locations::Locations;
use super::transaction::{Purpose, Transaction};
use super::worker::{Reply, Request, Worker};
use super::{Clock, Options, Placing, Score, Spec, Tables};
use crate::base::report;

/// The longest that the worker may delay the exit.
const EXIT_TIMEOUT: Duration = Duration::from_millis(4500);

/// Dropping it waits a few seconds at most for submitted scores to be saved.
pub struct Store {
    tables: Tables,
    clock: fn() -> Clock,
    /// It asks the user database, which may be slow.
    locate: Arc<dyn Fn() -> Locations + Send + Sync>,
    requests: Sender<Request>,
    replies: Receiver<Reply>,
    /// Oldest first.
    unanswered: VecDeque<Request>,
    latest: Option<Submission>,
    notices: Vec<String>,
}

impl Store {
    /// Returns at once, with empty tables. `wake` is called on another thread whenever
    /// [`poll`](Self::poll) has news, first when the tables have been read.
    pub fn open(spec: &'static Spec, options: &Options, wake: impl Fn() + Send + 'static) -> Self {
        let options = options.clone();
        let locate = move || Locations::find(spec, &options);
        Self::start(spec, Clock::system, locate, wake)
    }

    pub(super) fn start(
        spec: &'static Spec,
        clock: fn() -> Clock,
        locate: impl Fn() -> Locations + Send + Sync + 'static,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let locate = Arc::new(locate);
        let (requests, inbox) = mpsc::channel();
        let (outbox, replies) = mpsc::channel();
        let locate_there = Arc::clone(&locate);
        let work = move || Worker::new(locate_there()).run(&inbox, &outbox, wake);
        if let Err(error) = thread::Builder::new().name("scores".into()).spawn(work) {
            report::warn(format!("the score tables cannot be read: {error}"));
        }
        let mut store = Self {
            tables: Tables::new(spec),
            clock,
            locate,
            requests,
            replies,
            unanswered: VecDeque::new(),
            latest: None,
            notices: Vec::new(),
        };
        store.reload();
        store
    }

    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    /// Enters a score in [`tables`](Self::tables) at once, and in the files soon after.
    ///
    /// Until the tables have first been read, the score is placed among empty ones.
    /// [`Tables::placing`] is corrected when they arrive.
    pub fn submit(&mut self, score: Score) -> Placing {
        self.poll();
        self.tables.clock = (self.clock)();
        let stamp = self.tables.clock.now;
        let submission = Submission { score, stamp };
        self.tables.submit(&submission);
        self.latest = Some(submission.without_recording());
        if self.tables.latest.is_some() {
            self.send(Request::Submit(submission));
        }
        self.tables.placing()
    }

    /// Asks for the tables to be read again, as when they are about to be shown.
    pub fn reload(&mut self) {
        if self.is_idle() {
            self.send(Request::Reload);
        }
    }

    /// Takes in the worker's replies. True if the tables may have changed, or there are notices.
    pub fn poll(&mut self) -> bool {
        let mut news = false;
        while let Ok(reply) = self.replies.try_recv() {
            self.accept(reply);
            news = true;
        }
        news
    }

    /// Sentences to show in the window, gathered by [`poll`](Self::poll) and [`wait`](Self::wait).
    /// The details are already on stderr.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Blocks, for a few seconds at most, until every request is answered. It is for a screenshot
    /// or a test, never for a frame.
    pub fn wait(&mut self) {
        let deadline = Instant::now() + EXIT_TIMEOUT;
        while !self.is_idle() {
            let left = deadline.saturating_duration_since(Instant::now());
            match self.replies.recv_timeout(left) {
                Ok(reply) => self.accept(reply),
                Err(_) => break,
            }
        }
    }

    /// Whether every request is answered, so that the tables show what the files hold.
    pub fn is_idle(&self) -> bool {
        self.unanswered.is_empty()
    }

    fn send(&mut self, request: Request) {
        self.unanswered.push_back(match &request {
            Request::Reload => Request::Reload,
            Request::Submit(submission) => Request::Submit(submission.without_recording()),
        });
        match self.requests.send(request).map_err(|unsent| unsent.0) {
            Ok(()) => {}
            Err(Request::Reload) => drop(self.unanswered.pop_back()),
            // No thread could be started. Stalling a frame is better than losing the score.
            Err(request) => self.accept(Worker::new((self.locate)()).answer(vec![request])),
        }
    }

    fn accept(&mut self, reply: Reply) {
        self.tables = reply.tables;
        self.unanswered.drain(..reply.answered);
        for request in &self.unanswered {
            if let Request::Submit(submission) = request {
                self.tables.submit(submission);
            }
        }
        if let Some(latest) = &self.latest {
            self.tables.mark_latest(latest);
        }
        for sentence in reply.sentences.into_iter().map(|it| it.text()) {
            if !self.notices.iter().any(|it| it == sentence) {
                self.notices.push(sentence.to_owned());
            }
        }
    }
}

impl Drop for Store {
    /// Waits for a reload too, which may be holding a lock file.
    fn drop(&mut self) {
        self.wait();
    }
}

/// The tables as they stand, for the launcher. It takes no lock, writes nothing and says nothing.
pub fn peek(spec: &'static Spec, options: &Options) -> Tables {
    let mut tables = Transaction::begin(&Locations::find(spec, options), Purpose::Peek).tables;
    tables.copy_shared_bests();
    tables
}
