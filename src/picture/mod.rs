//! Pictures: what a stage shows, the shapes that draw it, and those as SVG, pixels or a film.
//!
//! ```text
//! contents ─▶ board, pegs ─▶ shapes ─┬▶ svg
//!                                    └▶ raster ─▶ tiles ─▶ PNG, GIF, the terminal
//! ```

pub mod board;
mod face;
pub mod figure;
mod film;
mod image;
mod palette;
pub mod pegs;
mod raster;
mod shapes;
mod sheet;
pub mod svg;
mod tiles;
mod view;

pub use film::Film;
pub use image::{Image, PixelArea};
pub use palette::{Caption, Palette, Ramp, Rgb, Shade, Tone, blend};
pub use shapes::{Area, Drawing, Extent, Point, Shape, Weight};
pub use sheet::{Medium, Sheet};
pub use tiles::PictureTiles;
pub use view::{Letter, ViewPicture};

pub const EMPTY_BRAILLE: u32 = 0x2800;

/// The Braille dot for each of a cell's four rows, on its left and its right.
pub const BRAILLE_DOTS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

/// Eases a motion, so that it is slow at both ends.
pub fn eased(fraction: f32) -> f32 {
    let fraction = fraction.clamp(0.0, 1.0);
    fraction * fraction * (3.0 - 2.0 * fraction)
}

/// Interpolates between two values.
fn between(from: f32, to: f32, fraction: f32) -> f32 {
    from + (to - from) * fraction
}
