//! The knight's board and its tour.

mod colours;
mod contents;
mod drawing;
mod layout;
pub mod piece;

pub use colours::BoardColours;
pub use contents::{
    BoardContents, Leap, Mark, MarkKind, Stroke, Tint, Window, abbreviated, label_step,
};
pub use drawing::draw;
pub use layout::{BoardLayout, wanted_extent};
