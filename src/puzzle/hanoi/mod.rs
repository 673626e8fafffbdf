//! The Tower of Hanoi.

mod calls;
mod plan;
mod position;
mod rules;
mod slips;
#[cfg(test)]
mod tests;
mod tower;

pub use calls::{Activity, Call, Moment, Recursion};
pub use plan::{Plan, Shortest};
pub use position::{Breach, Disc, MAX_DISCS, Move, Peg, Pegs};
pub use rules::Rules;
pub use slips::{FaultyProgram, Role, Slip, Statement};
pub use tower::Tower;
