//! Whether a path can still become a tour. Yes and no are only ever said with proof.

use super::solvers::{PruningTests, Restarts};
use super::{Obstacle, Outcome, PruneReason, Square, TiledTour, Tour};

/// The proof that a path leads to no tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhyImpossible {
    /// There was none from the start.
    Theorem(Obstacle),
    Pruning(PruneReason),
    /// Every way to go on was tried.
    Exhausted,
}

/// What is known of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feasibility {
    /// A tour was found, and it goes on to this square unless it is complete.
    Possible {
        next: Option<Square>,
    },
    Impossible(WhyImpossible),
    /// The search was stopped before it had an answer.
    Unknown,
}

/// The work of finding a path's [`Feasibility`], a slice at a time.
pub struct FeasibilityCheck {
    restarts: Restarts,
    known: Option<Feasibility>,
    slices_left: u32,
}

impl FeasibilityCheck {
    /// The limit is a few seconds of work, after which an idle screen should stop using the processor.
    const SLICES: u32 = 1 << 12;

    pub fn new(tour: Tour) -> Self {
        let restarts = Restarts::new(tour);
        let tour = &restarts.opening;

        let known = if let Some(obstacle) = tour.problem().obstacle() {
            Some(Feasibility::Impossible(WhyImpossible::Theorem(obstacle)))
        } else if let Some(why) = PruningTests::new(tour.problem(), tour.path()).of_the_position() {
            Some(Feasibility::Impossible(WhyImpossible::Pruning(why)))
        } else {
            on_built_tour(tour)
        };
        Self { restarts, known, slices_left: Self::SLICES }
    }

    /// Works for one slice, and gives the answer once there is one.
    pub fn work(&mut self) -> Option<Feasibility> {
        self.slices_left = self.slices_left.saturating_sub(1);
        self.known.or_else(|| match self.restarts.work() {
            Outcome::Solved => {
                let next = self.restarts.search.path().nth(self.restarts.opening.path().len());
                Some(Feasibility::Possible { next })
            }
            Outcome::Exhausted => Some(Feasibility::Impossible(WhyImpossible::Exhausted)),
            Outcome::Running => (self.slices_left == 0).then_some(Feasibility::Unknown),
        })
    }
}

/// A path that follows the tour of `tiles` needs no search, on a board of any size.
fn on_built_tour(tour: &Tour) -> Option<Feasibility> {
    let mut built = TiledTour::new(tour.problem())?;
    let follows = tour.path().iter().all(|&square| built.next() == Some(square));
    follows.then(|| Feasibility::Possible { next: built.next() })
}
