//! Keeps what is known of a run's length up to date.

use crate::playback::{Length, Player, Run, Scout};
use crate::puzzle::Position;
use crate::worker::{Tasks, Worker};

pub(super) struct Forecast<P: Position> {
    worker: Worker<Scout<P>>,
    /// The run last asked about.
    run: Option<Run<P>>,
    scouted: Length,
}

impl<P: Position> Forecast<P> {
    pub fn new(tasks: &Tasks) -> Self {
        Self { worker: tasks.spawn(Scout::default()), run: None, scouted: Length::AtLeast(0) }
    }

    pub fn length(&self, player: &Player<P>) -> Length {
        match player.total() {
            Some(total) => Length::Exactly(total),
            None if self.is_about(player) => self.scouted,
            None => Length::AtLeast(0),
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.worker.is_busy()
    }

    /// A run that nobody has begun costs nothing. Returns whether there is news.
    pub fn follow(&mut self, player: &Player<P>, has_begun: bool) -> bool {
        if player.total().is_some() {
            self.worker.cancel();
            self.run = None;
        } else if has_begun && !self.is_about(player) {
            self.worker.ask(player.run().clone());
            self.run = Some(player.run().clone());
            self.scouted = Length::AtLeast(0);
        }
        let answer = std::iter::from_fn(|| self.worker.poll()).last();
        self.scouted = answer.unwrap_or(self.scouted);
        answer.is_some()
    }

    fn is_about(&self, player: &Player<P>) -> bool {
        self.run.as_ref().is_some_and(|run| run.is(player.run()))
    }
}
