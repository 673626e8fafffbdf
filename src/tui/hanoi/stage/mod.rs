//! The pegs and their discs, in character cells.

mod colours;
mod contents;
pub mod lanes;
pub mod upright;

pub use colours::DiscColours;
pub use contents::{Lift, PegsContents};
