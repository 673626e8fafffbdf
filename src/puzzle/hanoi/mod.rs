//! The Tower of Hanoi.

mod calls;
mod costs;
mod distances;
mod map;
mod moves;
mod plan;
mod position;
mod routes;
mod rules;
mod slips;
#[cfg(test)]
mod tests;
mod tower;

pub use calls::{Activity, Call, Recursion};
pub use map::{MapPoint, Region};
pub use moves::{Moves, Shortest};
pub use plan::Plan;
pub use position::{Breach, Disc, MAX_DISCS, Move, Peg, PegSet, Pegs};
pub use rules::{Rule, Rules};
pub use slips::{FaultyProgram, Role, Slip, Statement};
pub use tower::{Part, Tower};
