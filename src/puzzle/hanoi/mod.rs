//! The Tower of Hanoi.

mod calls;
mod plan;
mod rules;
#[cfg(test)]
mod tests;
mod tower;

pub use calls::{Call, Moment, Stop, Trace};
pub use plan::{Plan, Shortest};
pub use rules::{Breach, Disc, MAX_DISCS, Move, Peg, Pegs};
pub use tower::Tower;
