//! What a person asked for, and the notation for typing it.

mod error;
mod hanoi;
mod knight;
pub mod notation;

pub use error::NotationError;
pub use hanoi::HanoiSetup;
pub use knight::KnightSetup;
