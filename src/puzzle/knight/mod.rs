//! The Knight's Tour.

mod audit;
mod board;
mod branches;
mod choices;
mod effort;
mod existence;
mod feasibility;
mod names;
mod order;
mod problem;
mod solvers;
#[cfg(test)]
mod tests;
mod tour;

pub use audit::{Audit, Ending, Habit, Logged, Trace};
pub use board::{Board, Jump, MAX_SIDE, MAX_SQUARES, Square};
pub use branches::{Branch, BranchCosts, BranchState, SearchTree};
pub use choices::{Choice, Choices, Fate};
pub use effort::Effort;
pub use existence::Obstacle;
pub use feasibility::{Feasibility, FeasibilityCheck, Refutation};
pub use names::SquareNames;
pub use order::JumpOrder;
pub use problem::Problem;
pub use solvers::{
    Chosen, Doom, Method, Ranking, Search, SearchOptions, Squares, Strategy, Technique, Tiles,
    Tiling,
};
pub use tour::{Breach, Counters, Event, Outcome, Tour};
