//! A second replay of a run, for what cannot be derived from one position.

use super::tape::Tape;
use super::{Job, Run};
use crate::puzzle::{History, Position, Step};

/// Brings a [`History`] to any step of a run.
pub struct HistoryReplay<P: Position, H> {
    tape: Tape<P, H>,
    target: Step,
}

impl<P: Position, H: History<P>> HistoryReplay<P, H> {
    pub fn new(run: Run<P>) -> Self {
        Self { tape: Tape::new(run), target: 0 }
    }
}

impl<P: Position, H: History<P>> Job for HistoryReplay<P, H> {
    type Request = (Run<P>, Step);
    type Answer = H;

    fn begin(&mut self, (run, target): Self::Request) {
        self.tape.load(run);
        self.target = target;
    }

    fn work(&mut self) -> Option<H> {
        self.tape.wind_towards(self.target).then(|| self.tape.history().clone())
    }

    fn interim(&mut self) -> Option<H> {
        Some(self.tape.history().clone())
    }
}
