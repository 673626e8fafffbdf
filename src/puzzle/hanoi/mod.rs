//! The Tower of Hanoi.

mod calls;
mod map;
mod plan;
mod position;
mod rules;
mod slips;
#[cfg(test)]
mod tests;
mod tower;

pub use calls::{Activity, Call, Moment, Recursion};
pub use map::{MapPoint, Region};
pub use plan::{Plan, Shortest};
pub use position::{Breach, Disc, MAX_DISCS, Move, Peg, Pegs};
pub use rules::Rules;
pub use slips::{FaultyProgram, Role, Slip, Statement};
pub use tower::{Part, Tower};
