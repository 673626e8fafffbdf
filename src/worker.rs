//! A [`Job`] on a tokio task: the newest request goes in, and answers come out through a bounded
//! channel.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::{Builder, Handle, Runtime};
use tokio::sync::{Notify, mpsc, watch};
use web_time::Instant;

use crate::playback::Job;

/// How often long work shows how far it has got.
const INTERIM: Duration = Duration::from_millis(33);

/// The number of answers that may wait unread before the task is blocked.
const BACKLOG: usize = 4;

/// One for each task that can be busy at once (two solvers, or a solver and a replay), and one to
/// keep the timers on time.
#[cfg(not(target_family = "wasm"))]
const THREADS: usize = 3;

/// Counts requests, so that an answer to an old one can be told and dropped.
type Generation = u64;

struct Reply<A> {
    generation: Generation,
    answer: A,
    is_last: bool,
}

/// Starts tasks, and is notified whenever one of them has answered.
#[derive(Clone)]
pub struct Tasks {
    runtime: Handle,
    bell: Arc<Notify>,
}

impl Tasks {
    /// A runtime with threads enough for the app's tasks.
    #[cfg(not(target_family = "wasm"))]
    pub fn runtime() -> io::Result<Runtime> {
        Builder::new_multi_thread().worker_threads(THREADS).enable_time().build()
    }

    /// A page has one thread, so its tasks run only while it waits for them.
    #[cfg(target_family = "wasm")]
    pub fn runtime() -> io::Result<Runtime> {
        Builder::new_current_thread().build()
    }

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

#[cfg(test)]
mod tests {
    use super::*;

    /// Answers each request with itself.
    struct Echo(&'static str);

    impl Job for Echo {
        type Request = &'static str;
        type Answer = &'static str;

        fn begin(&mut self, request: &'static str) {
            self.0 = request;
        }

        fn work(&mut self) -> Option<&'static str> {
            Some(self.0)
        }
    }

    #[test]
    fn an_answer_to_an_old_request_is_dropped() {
        // On one thread the task runs only while this test waits for it.
        let runtime = Builder::new_current_thread().build().unwrap();
        let tasks = Tasks::new(runtime.handle().clone());
        let mut worker = tasks.spawn(Echo(""));
        let answered = || runtime.block_on(tasks.answered());

        worker.ask("old");
        answered();
        worker.ask("new");
        assert_eq!(worker.poll(), None);
        assert!(worker.is_busy());
        answered();
        assert_eq!(worker.poll(), Some("new"));
        assert!(!worker.is_busy());

        worker.ask("unwanted");
        answered();
        worker.cancel();
        assert_eq!(worker.poll(), None);
    }
}
