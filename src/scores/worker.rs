//! The store's thread, which saves scores and reads the tables.

use std::collections::BTreeSet;
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;

use super::Tables;
use super::entry::Submission;
use super::locations::Locations;
use super::notice::{Notice, Topic};
use super::pending::Pending;
use super::transaction::{Backlog, LOCK_TIMEOUT, Purpose, Transaction};
use crate::base::Message;
use crate::base::report;

/// How long a reload waits for the locks before it reads without them.
const RELOAD_TIMEOUT: Duration = Duration::from_millis(300);

pub enum Request {
    Reload,
    Submit(Submission),
}

pub struct Reply {
    pub tables: Tables,
    /// How many requests it answers.
    pub answered: usize,
    /// For the window.
    pub sentences: Vec<Message>,
}

pub struct Worker {
    locations: Locations,
    backlog: Backlog,
    reported: BTreeSet<Topic>,
}

impl Worker {
    pub fn new(locations: Locations) -> Self {
        Self {
            locations,
            backlog: Backlog::default(),
            reported: BTreeSet::new(),
        }
    }

    pub fn run(mut self, inbox: &Receiver<Request>, outbox: &Sender<Reply>, wake: impl Fn()) {
        while let Ok(first) = inbox.recv() {
            let requests = [first].into_iter().chain(inbox.try_iter()).collect();
            if outbox.send(self.answer(requests)).is_ok() {
                wake();
            }
        }
    }

    /// Answers them all with one transaction.
    pub fn answer(&mut self, requests: Vec<Request>) -> Reply {
        let answered = requests.len();
        let (mut purpose, mut timeout) = (Purpose::Read, RELOAD_TIMEOUT);
        let mut recorded_games = Vec::new();
        for request in requests {
            if let Request::Submit(submission) = request {
                (purpose, timeout) = (Purpose::Write, LOCK_TIMEOUT);
                let score = &submission.score;
                recorded_games.extend(score.game.filter(|_| !score.recording.is_empty()));
                self.save(&submission);
            }
        }
        let backlog = std::mem::take(&mut self.backlog);
        let outcome = Transaction::begin_with(&self.locations, purpose, timeout, backlog).commit();
        let (tables, mut notices) = (outcome.tables, outcome.notices);
        self.backlog = outcome.backlog;
        let lacks_recording = |&game: &u64| tables.lacks_recording(game);
        if self.backlog.scores.is_empty() && recorded_games.iter().any(lacks_recording) {
            let folder = self.locations.recordings();
            notices.push(Notice::NoRecording { folder });
        }
        Reply {
            sentences: self.report(&notices, purpose == Purpose::Write),
            tables,
            answered,
        }
    }

    /// Puts a score in a pending file, or else in the backlog.
    fn save(&mut self, submission: &Submission) {
        let score = Pending {
            entry: submission.entry(self.locations.spec, &self.locations.player),
            game: submission.score.game,
            path: None,
        };
        (self.backlog.scores).retain(|it| it.game.is_none() || it.game != score.game);
        if (score.save(&self.locations, &submission.score.recording)).is_err() {
            self.backlog.scores.push(score);
        }
    }

    /// Prints one warning for each topic, and returns the sentences for the window. These say what
    /// became of every new score.
    fn report(&mut self, notices: &[Notice], has_new_score: bool) -> Vec<Message> {
        let mut sentences = Vec::new();
        for notice in notices {
            let is_first = self.reported.insert(notice.topic());
            if is_first {
                report::warn(notice);
            }
            if is_first || (has_new_score && notice.concerns_a_score()) {
                sentences.extend(notice.sentence());
            }
        }
        sentences
    }
}
