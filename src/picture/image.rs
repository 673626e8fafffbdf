//! Pixels, and PNG.

use std::cmp::Reverse;
use std::io;

use rustc_hash::FxHashMap;

use super::{Extent, Rgb};

/// A colour that covers this many pixels is a flat colour, and not part of a soft edge.
const LEAST_FLAT_AREA: usize = 64;

/// Red, green, blue, and an alpha that is always opaque.
pub type Pixel = [u8; 4];

/// Whole pixels of a picture, from its top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelArea {
    pub x: u32,
    pub y: u32,
    pub extent: Extent,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub extent: Extent,
    /// Row by row.
    pub pixels: Vec<Pixel>,
}

impl Image {
    pub fn filled(extent: Extent, colour: Rgb) -> Self {
        Self {
            extent,
            pixels: vec![opaque(colour); extent.width as usize * extent.height as usize],
        }
    }

    /// `compression` trades time for size.
    pub fn to_png(&self, compression: png::Compression) -> io::Result<Vec<u8>> {
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, self.extent.width, self.extent.height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(compression);
        let colours: Vec<_> =
            self.pixels.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
        let mut writer = encoder.write_header()?;
        writer.write_image_data(colours.as_flattened())?;
        writer.finish()?;
        Ok(png)
    }

    /// See [`commonest`].
    pub fn commonest_colours(&self, most: usize) -> Vec<Rgb> {
        commonest(&self.pixels, most)
    }
}

pub(super) fn opaque(colour: Rgb) -> Pixel {
    [colour.red, colour.green, colour.blue, u8::MAX]
}

/// A palette for these pixels. Our pictures are flat colours with soft edges. A quantizer would
/// shift the flat ones a little, and differently in each tile and frame, which shows as seams.
pub(super) fn commonest(pixels: &[Pixel], most: usize) -> Vec<Rgb> {
    let mut counts: FxHashMap<Pixel, usize> = FxHashMap::default();
    for run in pixels.chunk_by(|one, next| one == next) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut ranked = Vec::from_iter(counts);
    ranked.sort_unstable_by_key(|&(pixel, count)| (Reverse(count), pixel));
    // A colour that is close to a commoner one is put last, so that a rare but distinct colour gets a place.
    let mut has_colour_near = [false; 1 << 12];
    let (distinct, twins): (Vec<_>, Vec<_>) =
        ranked.into_iter().partition(|&([red, green, blue, _], count)| {
            let neighbourhood = [red, green, blue]
                .iter()
                .fold(0, |index, &part| index << 4 | usize::from(part >> 4));
            !std::mem::replace(&mut has_colour_near[neighbourhood], true)
                || count >= LEAST_FLAT_AREA
        });
    let chosen = distinct.into_iter().chain(twins).take(most);
    chosen.map(|([red, green, blue, _], _)| Rgb::new(red, green, blue)).collect()
}
