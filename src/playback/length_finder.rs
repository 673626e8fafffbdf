//! Runs a search ahead for a moment, to learn its length or a lower bound on it.

use super::{Job, Run};
use crate::puzzle::{Position, Solver, Step};

/// This is about a third of a second, which is enough to finish the classic search of the chessboard.
const SLICES: u32 = 320;

/// What is known of the number of steps in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Exactly(Step),
    AtLeast(Step),
}

impl Length {
    pub fn steps(self) -> Step {
        match self {
            Self::Exactly(steps) | Self::AtLeast(steps) => steps,
        }
    }

    /// The length of two runs played side by side.
    pub fn longer(self, other: Self) -> Self {
        let steps = self.steps().max(other.steps());
        match (self, other) {
            (Self::Exactly(_), Self::Exactly(_)) => Self::Exactly(steps),
            _ => Self::AtLeast(steps),
        }
    }
}

pub struct LengthFinder<P: Position> {
    solver: Option<Box<dyn Solver<P>>>,
    step: Step,
    slices_left: u32,
}

impl<P: Position> Default for LengthFinder<P> {
    fn default() -> Self {
        Self { solver: None, step: 0, slices_left: 0 }
    }
}

impl<P: Position> Job for LengthFinder<P> {
    type Request = Run<P>;
    type Answer = Length;

    fn begin(&mut self, run: Run<P>) {
        let last = run.segment_from(Step::MAX);
        *self = Self { solver: Some(last.solver.clone()), step: last.first, slices_left: SLICES };
    }

    fn work(&mut self) -> Option<Length> {
        let Some(mut solver) = self.solver.take() else { return Some(Length::AtLeast(self.step)) };
        self.step += solver.skip(solver.slice());
        self.slices_left -= 1;
        if solver.is_finished() {
            return Some(Length::Exactly(self.step));
        }
        if self.slices_left > 0 {
            self.solver = Some(solver);
        }
        None
    }

    fn interim(&mut self) -> Option<Length> {
        Some(Length::AtLeast(self.step))
    }
}
