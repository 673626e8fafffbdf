//! Pictures of a position, and the colours that they share with the screen. They hold letters and
//! numbers only, in no language.

pub mod board;
mod palette;
pub mod pegs;
mod svg;

pub use palette::{Palette, Rgb, Shade, blend};
