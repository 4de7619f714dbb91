//! Searches on a thread of their own, which exists only while one runs.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::engine::{
    Advice, Bounds, Candidate, Control, Engine, Level, Options, Position, Progress,
};
use crate::host::Waker;

/// For a proof that nobody has to wait for. Some solvable boards would take hours.
const PROOF_TIME: Duration = Duration::from_secs(30);
/// A review may take hundreds of these.
const LOOKAHEAD_TIME: Duration = Duration::from_millis(120);

/// Why a search is made. Only `Move` and `Help` are limited to the chosen depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Move,
    Help,
    /// Every column, each given as it is proved.
    Analysis,
    /// For a review: the value of a position.
    Value,
    /// For a review: every column of a position where a mistake was made.
    Alternatives,
    /// For a review: every column of a position that the solver cannot reach.
    Lookahead,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub purpose: Purpose,
    pub position: Position,
    pub level: Level,
    pub seed: u64,
}

impl Question {
    fn time_limit(&self) -> Duration {
        match self.purpose {
            Purpose::Move | Purpose::Help => Control::MOVE_TIME,
            Purpose::Lookahead => LOOKAHEAD_TIME,
            _ if self.position.is_solvable() => PROOF_TIME,
            _ => Control::MOVE_TIME,
        }
    }
}

/// What a search for every column has found so far.
#[derive(Clone, Default)]
pub struct Columns {
    /// From the left.
    pub candidates: Vec<Candidate>,
    /// The search has ended, so a column with no proof will get none.
    pub is_final: bool,
}

impl Columns {
    pub fn complete(candidates: Vec<Candidate>) -> Self {
        Self {
            candidates,
            is_final: true,
        }
    }

    pub fn update(&mut self, candidate: Candidate) {
        match (self.candidates).binary_search_by_key(&candidate.column, |it| it.column) {
            Ok(index) => self.candidates[index] = candidate,
            Err(index) => self.candidates.insert(index, candidate),
        }
    }
}

#[derive(Debug)]
pub enum Answer {
    Move(Advice),
    Help(Advice),
    /// More is known of one column, and the analysis goes on.
    Column(Candidate),
    Analysis(Vec<Candidate>),
    Value(Bounds),
    /// More is known of one alternative, and the search goes on.
    Alternative(Candidate),
    Alternatives(Vec<Candidate>),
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

pub struct Searcher {
    /// A new search waits here for the few milliseconds that a cancelled one takes to stop.
    engine: Arc<Mutex<Engine>>,
    waker: Waker,
    search: Option<Search>,
}

impl Searcher {
    pub fn new(options: Options, waker: Waker) -> Self {
        Self {
            engine: Arc::new(Mutex::new(Engine::new(options))),
            waker,
            search: None,
        }
    }

    /// Makes this the one question under way, and cancels any other.
    pub fn set_question(&mut self, question: Option<Question>) {
        if question.as_ref() != self.search.as_ref().map(|search| &search.question) {
            self.search = None;
            self.search = question.map(|question| self.start(question));
        }
    }

    /// Ends the search, if this is its last answer.
    pub fn take_answer(&mut self) -> Option<Answer> {
        let answer = self.search.as_ref()?.answer.try_recv().ok()?;
        self.search
            .take_if(|_| !matches!(answer, Answer::Column(_) | Answer::Alternative(_)));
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
            control: Arc::new(Control::new(Some(question.time_limit()))),
            answer,
        };
        let (engine, waker) = (self.engine.clone(), self.waker.clone());
        let control = search.control.clone();
        let work = move || {
            let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
            let send = |answer| {
                if sender.send(answer).is_ok() {
                    waker.wake();
                }
            };
            send(ask(&mut engine, &question, &control, send));
        };
        // Where the system refuses a thread, a window that stalls is better than no move.
        if std::thread::Builder::new().spawn(work.clone()).is_err() {
            work();
        }
        search
    }
}

fn ask(
    engine: &mut Engine,
    question: &Question,
    control: &Control,
    send: impl Fn(Answer),
) -> Answer {
    let Question {
        purpose,
        ref position,
        level,
        seed,
    } = *question;
    match purpose {
        Purpose::Move => Answer::Move(engine.advise(position, level, seed, control)),
        Purpose::Help => Answer::Help(engine.advise(position, level, seed, control)),
        Purpose::Analysis => {
            Answer::Analysis(engine.score_columns(position, control, |it| send(Answer::Column(it))))
        }
        Purpose::Value => Answer::Value(engine.bounds(position, control, |_| ())),
        Purpose::Alternatives => {
            let report = |it| send(Answer::Alternative(it));
            Answer::Alternatives(engine.score_columns(position, control, report))
        }
        Purpose::Lookahead => Answer::Alternatives(engine.score_columns(position, control, |_| ())),
    }
}
