//! The knight's side tasks: whether a tour is still possible, and the histories of effort and of branches.

use crate::playback::{HistoryReplay, Job, Player, Run};
use crate::puzzle::knight::{Feasibility, FeasibilityCheck, Square, Tour};
use crate::puzzle::{History, Step};
use crate::worker::{Tasks, Worker};

#[derive(Default)]
struct FeasibilityJob(Option<FeasibilityCheck>);

impl Job for FeasibilityJob {
    type Request = Tour;
    type Answer = Feasibility;

    fn begin(&mut self, tour: Tour) {
        self.0 = Some(FeasibilityCheck::new(tour));
    }

    fn work(&mut self) -> Option<Feasibility> {
        self.0.as_mut().map_or(Some(Feasibility::Unknown), FeasibilityCheck::work)
    }
}

/// Keeps the [`Feasibility`] of a person's path up to date.
pub struct FeasibilityTracker {
    worker: Worker<FeasibilityJob>,
    /// The path last asked about.
    path: Vec<Square>,
    /// `None` while it is being worked out.
    pub feasibility: Option<Feasibility>,
}

impl FeasibilityTracker {
    pub(super) fn new(tasks: &Tasks) -> Self {
        Self { worker: tasks.spawn(FeasibilityJob::default()), path: Vec::new(), feasibility: None }
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.worker.is_busy()
    }

    /// Asks about this tour, or stops working if there is none. Returns whether there is a new answer.
    pub(super) fn follow(&mut self, tour: Option<&Tour>) -> bool {
        let path = tour.map_or(&[][..], Tour::path);
        if path != self.path {
            self.path = path.to_vec();
            self.feasibility = None;
            match tour {
                Some(tour) => self.worker.ask(tour.clone()),
                None => self.worker.cancel(),
            }
        }
        let answer = self.worker.poll();
        self.feasibility = answer.or(self.feasibility);
        answer.is_some()
    }
}

/// Keeps a [`History`] of a run up to date while it is on screen.
pub struct HistoryTracker<H: History<Tour>> {
    worker: Worker<HistoryReplay<Tour, H>>,
    /// The run and the step last asked about.
    asked: Option<(Run<Tour>, Step)>,
    /// It may be for another step than the one on screen, until the replay has caught up.
    pub history: Option<H>,
}

impl<H: History<Tour>> HistoryTracker<H> {
    pub(super) fn new(run: Run<Tour>, tasks: &Tasks) -> Self {
        Self { worker: tasks.spawn(HistoryReplay::new(run)), asked: None, history: None }
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.worker.is_busy()
    }

    /// Follows the player, or stops working if there is none. Returns whether there is a new answer.
    pub(super) fn follow(&mut self, player: Option<&Player<Tour>>) -> bool {
        let Some(player) = player else {
            self.worker.cancel();
            self.asked = None;
            self.history = None;
            return false;
        };
        let answer = std::iter::from_fn(|| self.worker.poll()).last();
        let has_news = answer.is_some();
        self.history = answer.or(self.history.take());
        // A new request cancels the old one, so a request for a later step waits until the old one has been
        // answered.
        let is_served = self.asked.as_ref().is_some_and(|(run, step)| {
            let is_catching_up = *step < player.step() && self.worker.is_busy() && !has_news;
            run.is(player.run()) && (*step == player.step() || is_catching_up)
        });
        if !is_served {
            let request = (player.run().clone(), player.step());
            self.worker.ask(request.clone());
            self.asked = Some(request);
        }
        has_news
    }
}
