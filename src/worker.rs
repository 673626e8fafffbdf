//! A [`Job`] on a tokio task: the newest request goes in, and answers come out through a bounded
//! channel.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::runtime::Handle;
use tokio::sync::{Notify, mpsc, watch};

use crate::playback::Job;

/// How often long work shows how far it has got.
const INTERIM: Duration = Duration::from_millis(33);

/// Answers that may wait unread before the task has to.
const BACKLOG: usize = 4;

/// Counts requests, so that an answer to an old one can be told and dropped.
type Generation = u64;

struct Reply<A> {
    generation: Generation,
    answer: A,
    is_last: bool,
}

/// Where tasks are started, and the bell that any of them rings when it has answered.
#[derive(Clone)]
pub struct Tasks {
    runtime: Handle,
    bell: Arc<Notify>,
}

impl Tasks {
    pub fn new(runtime: Handle) -> Self {
        Self { runtime, bell: Arc::default() }
    }

    /// Waits until some worker has an answer.
    pub async fn answered(&self) {
        self.bell.notified().await;
    }

    /// The task ends when the worker is dropped.
    pub fn spawn<J: Job>(&self, job: J) -> Worker<J> {
        let (requests, inbox) = watch::channel(None);
        let (outbox, replies) = mpsc::channel(BACKLOG);
        self.runtime.spawn(serve(job, inbox, outbox, Arc::clone(&self.bell)));
        Worker { requests, replies, generation: 0, is_busy: false }
    }
}

/// The app's end of a task.
pub struct Worker<J: Job> {
    requests: watch::Sender<Option<(Generation, J::Request)>>,
    replies: mpsc::Receiver<Reply<J::Answer>>,
    generation: Generation,
    is_busy: bool,
}

impl<J: Job> Worker<J> {
    /// Replaces whatever was asked before.
    pub fn ask(&mut self, request: J::Request) {
        self.send(Some(request));
    }

    pub fn cancel(&mut self) {
        if self.is_busy {
            self.send(None);
        }
    }

    /// Whether the last answer to the latest request is still to come.
    pub fn is_busy(&self) -> bool {
        self.is_busy
    }

    /// The next answer to the latest request, if one has come.
    pub fn poll(&mut self) -> Option<J::Answer> {
        let mut replies = std::iter::from_fn(|| self.replies.try_recv().ok());
        let reply = replies.find(|reply| reply.generation == self.generation)?;
        self.is_busy = !reply.is_last;
        Some(reply.answer)
    }

    fn send(&mut self, request: Option<J::Request>) {
        self.generation += 1;
        self.is_busy = request.is_some();
        self.requests.send_replace(request.map(|request| (self.generation, request)));
    }
}

async fn serve<J: Job>(
    mut job: J,
    mut inbox: watch::Receiver<Option<(Generation, J::Request)>>,
    outbox: mpsc::Sender<Reply<J::Answer>>,
    bell: Arc<Notify>,
) {
    while inbox.changed().await.is_ok() {
        let Some((generation, request)) = inbox.borrow_and_update().clone() else { continue };
        job.begin(request);
        let mut shown = Instant::now();
        while matches!(inbox.has_changed(), Ok(false)) {
            let last = job.work();
            let is_last = last.is_some();
            let interim = || (shown.elapsed() >= INTERIM).then(|| job.interim()).flatten();
            if let Some(answer) = last.or_else(interim) {
                if outbox.send(Reply { generation, answer, is_last }).await.is_err() {
                    return;
                }
                bell.notify_one();
                shown = Instant::now();
            }
            if is_last {
                break;
            }
            tokio::task::yield_now().await;
        }
    }
}
