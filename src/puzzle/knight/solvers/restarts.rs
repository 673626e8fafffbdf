//! A search that starts again when it takes too long.

use super::Search;
use crate::puzzle::knight::{Outcome, Tour};
use crate::puzzle::{Solver, Step};

/// A search that starts again, in another order and with a higher limit on its steps, whenever it reaches that
/// limit. A bad early choice can take almost for ever to undo, and a fresh start usually avoids it.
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

    /// The limit on an attempt's steps. Most attempts are short, with ever longer ones in between, so that a
    /// full search is eventually made too.
    fn patience(opening: &Tour, attempt: u32) -> Step {
        (2 * opening.board().area() as Step) << (attempt + 1).trailing_zeros()
    }
}
