//! A search that does not stay lost.

use super::Search;
use crate::puzzle::knight::{Outcome, Tour};
use crate::puzzle::{Solver, Step};

/// A search that starts again, in another order and with more patience, whenever it gets lost. A
/// bad early choice can cost for ever, and a fresh start usually avoids it.
#[derive(Clone, Debug)]
pub(in crate::puzzle::knight) struct Restarts {
    pub opening: Tour,
    pub search: Search,
    attempt: u32,
    /// The steps left to this attempt.
    patience: Step,
}

impl Restarts {
    pub fn new(opening: Tour) -> Self {
        let patience = Self::patience(&opening, 0);
        Self { search: Search::extending(&opening, 0), opening, attempt: 0, patience }
    }

    /// Works for one slice.
    pub fn work(&mut self) -> Outcome {
        if self.patience == 0 {
            self.attempt += 1;
            self.search = Search::extending(&self.opening, self.attempt);
            self.patience = Self::patience(&self.opening, self.attempt);
        }
        self.patience -= self.search.skip(self.search.slice().min(self.patience));
        self.search.outcome()
    }

    /// Mostly short attempts, and ever longer ones in between, so that a proof is reached too.
    fn patience(opening: &Tour, attempt: u32) -> Step {
        (2 * opening.board().area() as Step) << (attempt + 1).trailing_zeros()
    }
}
