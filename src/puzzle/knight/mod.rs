//! The Knight's Tour.

mod board;
mod choices;
mod effort;
mod existence;
mod grid;
mod method;
mod prospect;
mod pruning;
mod search;
#[cfg(test)]
mod tests;
mod tiles;
mod tour;

pub use board::{Board, Jump, MAX_SIDE, MAX_SQUARES, Square};
pub use choices::{Choice, Choices, Fate};
pub use effort::Effort;
pub use existence::Obstacle;
pub use method::{Method, Problem};
pub use prospect::{Inquiry, Prospect, Refutation};
pub use pruning::Doom;
pub use search::{Search, Strategy};
pub use tiles::{Tiles, Tiling};
pub use tour::{Breach, Counters, Event, Outcome, Tour};
