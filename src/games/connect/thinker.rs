//! Searches on a thread of their own, which exists only while one runs.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};

use super::engine::{Advice, Control, Engine, Level, Options, Position, Progress, Verdict};
use crate::host::Waker;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Move,
    Help,
    Analysis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub purpose: Purpose,
    pub position: Position,
    pub level: Level,
    pub seed: u64,
}

#[derive(Debug)]
pub enum Answer {
    Move(Advice),
    Help(Advice),
    Analysis(Vec<Option<Verdict>>),
}

/// Each search has its own channel, so an answer cannot outlive its question.
struct Search {
    question: Question,
    control: Arc<Control>,
    answer: Receiver<Answer>,
}

impl Drop for Search {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

pub struct Thinker {
    /// A new search waits here for the few milliseconds that a cancelled one takes to stop.
    engine: Arc<Mutex<Engine>>,
    waker: Waker,
    search: Option<Search>,
}

impl Thinker {
    pub fn new(options: Options, waker: Waker) -> Self {
        Self {
            engine: Arc::new(Mutex::new(Engine::new(options))),
            waker,
            search: None,
        }
    }

    /// Makes this the one question under way, and cancels any other.
    pub fn pursue(&mut self, question: Option<Question>) {
        if question.as_ref() != self.search.as_ref().map(|search| &search.question) {
            self.search = None;
            self.search = question.map(|question| self.start(question));
        }
    }

    /// Ends the search, if it has its answer.
    pub fn take_answer(&mut self) -> Option<Answer> {
        let answer = self.search.as_ref()?.answer.try_recv().ok()?;
        self.search = None;
        Some(answer)
    }

    pub fn progress(&self) -> Option<(Purpose, Progress)> {
        let search = self.search.as_ref()?;
        Some((search.question.purpose, search.control.progress()))
    }

    fn start(&self, question: Question) -> Search {
        let (sender, answer) = mpsc::channel();
        let search = Search {
            question: question.clone(),
            control: Arc::new(Control::new(Some(Control::MOVE_TIME))),
            answer,
        };
        let (engine, waker) = (self.engine.clone(), self.waker.clone());
        let control = search.control.clone();
        let work = move || {
            let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
            if sender.send(ask(&mut engine, &question, &control)).is_ok() {
                waker.wake();
            }
        };
        // Where the system refuses a thread, a window that stalls is better than no move.
        if std::thread::Builder::new().spawn(work.clone()).is_err() {
            work();
        }
        search
    }
}

fn ask(engine: &mut Engine, question: &Question, control: &Control) -> Answer {
    let Question {
        purpose,
        ref position,
        level,
        seed,
    } = *question;
    match purpose {
        Purpose::Move => Answer::Move(engine.advise(position, level, seed, control)),
        Purpose::Help => Answer::Help(engine.advise(position, level, seed, control)),
        Purpose::Analysis => Answer::Analysis(engine.analyse(position, level, control)),
    }
}
