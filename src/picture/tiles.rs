//! A drawing cut into tiles, so that from one frame to the next only those that change are drawn.
//!
//! A tile's signature is a hash of the shapes that touch it. Nothing has to say what has moved.

use std::hash::{BuildHasher, Hasher};

use rustc_hash::{FxBuildHasher, FxHasher};

use super::{Drawing, Extent, Image, PixelArea, raster};

/// Soft edges reach a little past a shape.
const SOFT_EDGE: f32 = 1.0;

#[derive(Clone)]
struct Tile {
    /// Places in the drawing, in order.
    shapes: Vec<u32>,
    signature: FxHasher,
}

pub struct Tiles<'a> {
    drawing: &'a Drawing,
    size: Extent,
    columns: u32,
    /// Row by row.
    tiles: Vec<Tile>,
}

impl<'a> Tiles<'a> {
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
                    let tile = &mut tiles[(row * columns + column) as usize];
                    tile.shapes.push(place);
                    tile.signature.write_u64(hash);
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

    /// That of the tile which an area lies in.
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
