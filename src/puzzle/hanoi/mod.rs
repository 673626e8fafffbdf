//! The Tower of Hanoi.

mod bugs;
mod calls;
mod costs;
mod distances;
mod map;
mod moves;
mod plan;
mod position;
mod routes;
mod rules;
#[cfg(test)]
mod tests;
mod tower;

pub use bugs::{FaultyProgram, RecursionBug, Role, Statement};
pub use calls::{Activity, Call, Recursion};
pub use map::{MapPoint, Region};
pub use moves::{Moves, Shortest};
pub use plan::Plan;
pub use position::{BrokenRule, Disc, MAX_DISCS, Move, Peg, PegSet, Pegs};
pub use rules::{Rule, Rules};
pub use tower::{Part, Tower};
