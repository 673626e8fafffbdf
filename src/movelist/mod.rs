//! Reading and judging what people's programs print.
//!
//! Bytes become characters (`decode`), characters become tokens (`tokens`), and each puzzle finds
//! its moves among the tokens. Where a file can be read in more than one way, each way is a named
//! reading; all are judged, and the verdict says which was used.

mod decode;
pub mod hanoi;
pub mod knight;
#[cfg(test)]
mod tests;
mod tokens;
mod verdict;

pub use verdict::{Fault, Grade, Replay, Slip, Unreadable, Verdict};

/// The most moves of a list that has to be held in memory.
pub const MOST_MOVES: usize = 10_000_000;
