//! A thread that writes files in the order asked, so that no frame waits for the disk.

use std::sync::mpsc::{self, Receiver, SendError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::base::Failure;
use crate::host::Waker;

/// The longest that a stalled disk may delay the exit.
const EXIT_TIMEOUT: Duration = Duration::from_secs(10);

type Job<E> = Box<dyn FnOnce() -> Result<(), E> + Send>;

/// `E` is what a job fails with.
pub struct Disk<E = Failure> {
    /// The thread starts with the first job.
    jobs: Option<Sender<Job<E>>>,
    /// Each finished job's failure, if any.
    results: (Sender<Option<E>>, Receiver<Option<E>>),
    unfinished: usize,
    failures: Vec<E>,
    waker: Waker,
}

impl<E: From<Failure> + Send + 'static> Disk<E> {
    /// `waker` is used when a job fails.
    pub fn new(waker: Waker) -> Self {
        Self {
            jobs: None,
            results: mpsc::channel(),
            unfinished: 0,
            failures: Vec::new(),
            waker,
        }
    }

    pub fn run(&mut self, job: impl FnOnce() -> Result<(), E> + Send + 'static) {
        let jobs = self.jobs.take().unwrap_or_else(|| self.start());
        match jobs.send(Box::new(job)) {
            Ok(()) => self.unfinished += 1,
            // The system refused the thread. A late frame is better than a lost game.
            Err(SendError(job)) => self.failures.extend(job().err()),
        }
        self.jobs = Some(jobs);
    }

    fn start(&self) -> Sender<Job<E>> {
        let (jobs, inbox) = mpsc::channel::<Job<E>>();
        let (results, waker) = (self.results.0.clone(), self.waker.clone());
        let work = move || {
            for result in inbox.into_iter().map(|job| job().err()) {
                let has_failed = result.is_some();
                if results.send(result).is_ok() && has_failed {
                    waker.wake();
                }
            }
        };
        drop(thread::Builder::new().name("disk".into()).spawn(work));
        jobs
    }

    pub fn is_idle(&mut self) -> bool {
        self.collect(Duration::ZERO);
        self.unfinished == 0
    }

    /// Blocks until every job is done, or the disk seems to have stalled.
    pub fn wait(&mut self) {
        self.collect(EXIT_TIMEOUT);
        if self.unfinished > 0 {
            let cause = "the disk does not answer, so the last changes may not be saved";
            self.failures.push(Failure::new(cause).into());
        }
    }

    pub fn take_failures(&mut self) -> Vec<E> {
        self.collect(Duration::ZERO);
        std::mem::take(&mut self.failures)
    }

    fn collect(&mut self, timeout: Duration) {
        let deadline = Instant::now() + timeout;
        while self.unfinished > 0
            && let Ok(result) = self.results.1.recv_timeout(deadline - Instant::now())
        {
            self.unfinished -= 1;
            self.failures.extend(result);
        }
    }
}
