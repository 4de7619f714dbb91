//! The thread that verifies the entries on show in the score browser.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::verify::{Verification, Verify};
use crate::host::Waker;
use crate::scores::EntryRecording;

type Answer = (EntryRecording, Verification);

pub struct Verifier {
    /// Each list replaces the one before.
    requests: Sender<VecDeque<EntryRecording>>,
    answers: Receiver<Answer>,
    wanted: Vec<EntryRecording>,
    known: Vec<Answer>,
}

impl Verifier {
    /// `waker` is used whenever [`poll`](Self::poll) has news. With no thread, there is none.
    pub fn new(verify: Verify, waker: Waker) -> Self {
        let (requests, inbox) = mpsc::channel::<VecDeque<_>>();
        let (outbox, answers) = mpsc::channel();
        let work = move || {
            while let Ok(mut queue) = inbox.recv() {
                while let Some(entry) = queue.pop_front() {
                    let verification = verify(&entry);
                    if outbox.send((entry, verification)).is_err() {
                        return;
                    }
                    waker.wake();
                    queue = inbox.try_iter().last().unwrap_or(queue);
                }
            }
        };
        drop(thread::Builder::new().name("verify".into()).spawn(work));
        Self {
            requests,
            answers,
            wanted: Vec::new(),
            known: Vec::new(),
        }
    }

    /// Asks for these entries, and forgets all others.
    pub fn want(&mut self, entries: Vec<EntryRecording>) {
        if entries != self.wanted {
            self.known.retain(|(entry, _)| entries.contains(entry));
            let unknown = entries.iter().filter(|entry| self.get(entry).is_none());
            let _ = self.requests.send(unknown.cloned().collect());
            self.wanted = entries;
        }
    }

    /// True if there are new answers.
    pub fn poll(&mut self) -> bool {
        let before = self.known.len();
        let answers = self.answers.try_iter();
        (self.known).extend(answers.filter(|(entry, _)| self.wanted.contains(entry)));
        self.known.len() > before
    }

    pub fn get(&self, entry: &EntryRecording) -> Option<&Verification> {
        let found = self.known.iter().find(|(it, _)| it == entry);
        found.map(|(_, verification)| verification)
    }
}
