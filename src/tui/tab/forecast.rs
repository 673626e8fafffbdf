//! Keeps what is known of a run's length up to date.

use crate::playback::{Length, LengthFinder, Player, Run};
use crate::puzzle::Position;
use crate::worker::{Tasks, Worker};

pub(super) struct Forecast<P: Position> {
    worker: Worker<LengthFinder<P>>,
    /// The run last asked about.
    run: Option<Run<P>>,
    found_length: Length,
}

impl<P: Position> Forecast<P> {
    pub fn new(tasks: &Tasks) -> Self {
        Self {
            worker: tasks.spawn(LengthFinder::default()),
            run: None,
            found_length: Length::AtLeast(0),
        }
    }

    pub fn length(&self, player: &Player<P>) -> Length {
        match player.total() {
            Some(total) => Length::Exactly(total),
            None if self.is_about(player) => self.found_length,
            None => Length::AtLeast(0),
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.worker.is_busy()
    }

    /// Starts finding the length of a run once somebody has begun it. Returns whether there is a new answer.
    pub fn follow(&mut self, player: &Player<P>, has_begun: bool) -> bool {
        if player.total().is_some() {
            self.worker.cancel();
            self.run = None;
        } else if has_begun && !self.is_about(player) {
            self.worker.ask(player.run().clone());
            self.run = Some(player.run().clone());
            self.found_length = Length::AtLeast(0);
        }
        let answer = std::iter::from_fn(|| self.worker.poll()).last();
        self.found_length = answer.unwrap_or(self.found_length);
        answer.is_some()
    }

    fn is_about(&self, player: &Player<P>) -> bool {
        self.run.as_ref().is_some_and(|run| run.is(player.run()))
    }
}
