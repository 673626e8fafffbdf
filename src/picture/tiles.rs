//! A drawing cut into tiles, so that from one frame to the next only those that change are drawn.
//!
//! A tile's signature is a hash of the shapes that touch it. Nothing has to say what has moved.

use std::hash::{BuildHasher, Hasher};

use rustc_hash::{FxBuildHasher, FxHasher};

use super::{Area, Drawing, Extent, Image, PixelArea, Point, raster};

/// Soft edges reach a little past a shape.
const SOFT_EDGE: f32 = 1.0;

#[derive(Clone)]
struct Tile {
    /// The indices of the shapes that touch it, in drawing order.
    shapes: Vec<u32>,
    signature: FxHasher,
}

pub struct PictureTiles<'a> {
    drawing: &'a Drawing,
    size: Extent,
    columns: u32,
    /// Row by row.
    tiles: Vec<Tile>,
}

impl<'a> PictureTiles<'a> {
    pub fn new(drawing: &'a Drawing, size: Extent) -> Self {
        let columns = drawing.extent.width.div_ceil(size.width);
        let rows = drawing.extent.height.div_ceil(size.height);
        let mut blank = Tile { shapes: Vec::new(), signature: FxHasher::default() };
        blank.signature.write_u32(drawing.page.into());
        let mut tiles = vec![blank; (columns * rows) as usize];
        let span = |start: f32, end: f32, length: u32, count: u32| {
            start as u32 / length..count.min(end as u32 / length + 1)
        };
        for (place, shape) in (0..).zip(&drawing.shapes) {
            let bounds = shape.bounds().grown(SOFT_EDGE);
            let hash = FxBuildHasher.hash_one(shape);
            for row in span(bounds.y, bounds.bottom(), size.height, rows) {
                for column in span(bounds.x, bounds.right(), size.width, columns) {
                    let corner =
                        Point::new((column * size.width) as f32, (row * size.height) as f32);
                    if shape.may_touch(
                        Area { x: corner.x, y: corner.y, ..size.into() }.grown(SOFT_EDGE),
                    ) {
                        let tile = &mut tiles[(row * columns + column) as usize];
                        tile.shapes.push(place);
                        tile.signature.write_u64(hash);
                    }
                }
            }
        }
        Self { drawing, size, columns, tiles }
    }

    /// Each tile, row by row. Those at the right and the bottom may be smaller.
    pub fn areas(&self) -> impl Iterator<Item = PixelArea> {
        (0..self.tiles.len() as u32).map(|index| {
            let x = index % self.columns * self.size.width;
            let y = index / self.columns * self.size.height;
            let width = self.size.width.min(self.drawing.extent.width - x);
            let height = self.size.height.min(self.drawing.extent.height - y);
            PixelArea { x, y, extent: Extent { width, height } }
        })
    }

    /// The signature of the tile that an area lies in.
    pub fn signature(&self, area: PixelArea) -> u64 {
        self.tile_of(area).signature.finish()
    }

    /// Whether no shape touches that tile.
    pub fn is_blank(&self, area: PixelArea) -> bool {
        self.tile_of(area).shapes.is_empty()
    }

    /// The pixels of an area that lies in one tile.
    pub fn render(&self, area: PixelArea) -> Image {
        let shapes =
            self.tile_of(area).shapes.iter().map(|&place| &self.drawing.shapes[place as usize]);
        raster::render(shapes, self.drawing.page, area)
    }

    fn tile_of(&self, area: PixelArea) -> &Tile {
        &self.tiles[(area.y / self.size.height * self.columns + area.x / self.size.width) as usize]
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::picture::Rgb;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_tile_that_a_shape_colours_is_not_blank([x, y, right, down] in [0.0..90.0f32, 0.0..90.0, -60.0..60.0, -60.0..60.0], size in 1.0..30.0f32, kind in 0..3) {
            let ink = Rgb::new(255, 255, 255);
            let at = Point::new(x, y);
            let mut drawing = Drawing::new(Extent { width: 100, height: 100 }, Rgb::default());
            match kind {
                0 => drawing.line(at, at.moved(right, down), size / 3.0, ink),
                1 => drawing.circle(at, size, ink),
                _ => drawing.bold(at, size, "¿Égj?", ink),
            }
            let tiles = PictureTiles::new(&drawing, Extent { width: 12, height: 9 });
            for area in tiles.areas().filter(|&area| tiles.is_blank(area)) {
                prop_assert_eq!(raster::render(&drawing.shapes, drawing.page, area), Image::filled(area.extent, drawing.page));
            }
        }
    }
}
