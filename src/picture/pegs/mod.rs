//! The pegs and their discs.

mod contents;
mod drawing;

pub use contents::{Arrow, Lift, PegsContents, Way};
pub use drawing::{PegsLayout, draw, wanted_extent};

use super::palette::WHITE;
use super::{Palette, Rgb, blend};
use crate::puzzle::hanoi::Disc;

/// A disc's colour, the same in a tower of any height. Neighbours differ clearly.
pub fn disc_colour(disc: Disc, palette: &Palette) -> Rgb {
    palette.vivid(22.0 + 41.0 * f32::from(disc.0 - 1))
}

/// A colour where the light catches it.
pub fn highlight(colour: Rgb) -> Rgb {
    blend(colour, WHITE, 0.5)
}
