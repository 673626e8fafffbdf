//! Whether a path can still become a tour. Yes and no are only ever said with proof.

use super::{Doom, Obstacle, Outcome, Search, Square, Tiles, Tour};
use crate::puzzle::{Solver, Step};

/// The proof that a path leads to no tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refutation {
    /// There was none from the start.
    Theorem(Obstacle),
    Doom(Doom),
    /// Every way to go on was tried.
    Exhausted,
}

/// What is known of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// A tour was found, and it goes on to this square unless it is complete.
    Possible {
        next: Option<Square>,
    },
    Impossible(Refutation),
    /// The search ran out of patience.
    Unknown,
}

/// A search that starts again, in another order and with more patience, whenever it gets lost. A
/// bad early choice can cost for ever, and a fresh start usually avoids it.
#[derive(Clone, Debug)]
pub(super) struct Restarts {
    opening: Tour,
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

/// The work of finding a path's [`Prospect`], a slice at a time.
pub struct Inquiry {
    restarts: Restarts,
    known: Option<Prospect>,
    slices_left: u32,
}

impl Inquiry {
    /// Some seconds of work, after which an idle screen should stop using the processor.
    const SLICES: u32 = 1 << 12;

    pub fn new(tour: Tour) -> Self {
        let mut restarts = Restarts::new(tour);
        let tour = &restarts.opening;
        let search = &mut restarts.search;
        let known = if let Some(obstacle) = tour.problem().obstacle() {
            Some(Prospect::Impossible(Refutation::Theorem(obstacle)))
        } else if let Some(doom) = search.present_doom() {
            Some(Prospect::Impossible(Refutation::Doom(doom)))
        } else {
            on_built_tour(tour)
        };
        Self { restarts, known, slices_left: Self::SLICES }
    }

    /// Works for one slice, and gives the answer once there is one.
    pub fn work(&mut self) -> Option<Prospect> {
        self.slices_left = self.slices_left.saturating_sub(1);
        self.known.or_else(|| match self.restarts.work() {
            Outcome::Solved => {
                let next = self.restarts.search.path().nth(self.restarts.opening.path().len());
                Some(Prospect::Possible { next })
            }
            Outcome::Exhausted => Some(Prospect::Impossible(Refutation::Exhausted)),
            Outcome::Running => (self.slices_left == 0).then_some(Prospect::Unknown),
        })
    }
}

/// A path that follows the tour of `tiles` needs no search, on a board of any size.
fn on_built_tour(tour: &Tour) -> Option<Prospect> {
    let mut built = Tiles::new(tour.problem())?;
    let follows = tour.path().iter().all(|&square| built.next() == Some(square));
    follows.then(|| Prospect::Possible { next: built.next() })
}
