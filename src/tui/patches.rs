//! Real pixels among the cells. A picture is cut into tiles of whole cells, so that a back end
//! draws only those that have changed.

use ratatui::layout::{Position, Rect, Size};
use rustc_hash::FxHashMap;

use super::widgets::Canvas;
use crate::picture::{Drawing, Extent, Image, PictureTiles, PixelArea};

/// The size of a tile, in cells. Smaller tiles cost more in overhead than they save in pixels.
const TILE: Size = Size::new(6, 3);

/// What some cells show: this many pixels of a drawing, which are known by their signature.
#[derive(Clone, Copy, PartialEq, Eq)]
struct PatchContents {
    pixels: PixelArea,
    signature: u64,
}

/// A tile, or as much of one as nothing covers.
#[derive(Clone, Copy)]
pub struct Patch {
    pub cells: Rect,
    showing: PatchContents,
    /// Which of the frame's pictures it is part of.
    picture: usize,
}

/// The pictures of one frame, cut up.
pub struct WantedPatches<'a> {
    pictures: Vec<PictureTiles<'a>>,
    patches: Vec<Patch>,
}

impl<'a> WantedPatches<'a> {
    pub fn new(drawings: &'a [(Canvas, Drawing)], covered: &[Rect]) -> Self {
        let mut wanted = Self { pictures: Vec::new(), patches: Vec::new() };
        for (picture, (canvas, drawing)) in drawings.iter().enumerate() {
            let tiles = PictureTiles::new(drawing, pixels_of(TILE, canvas.cell));
            // A blank tile is the page, which the cells under it already show.
            for tile in tiles.areas().filter(|&tile| !tiles.is_blank(tile)) {
                let whole = vec![cells_of(tile, *canvas)];
                for cells in covered.iter().fold(whole, |parts, &cover| uncovered(parts, cover)) {
                    let corner = pixels_of(
                        Size::new(cells.x - canvas.cells.x, cells.y - canvas.cells.y),
                        canvas.cell,
                    );
                    let pixels = PixelArea {
                        x: corner.width,
                        y: corner.height,
                        extent: pixels_of(cells.as_size(), canvas.cell),
                    };
                    let showing = PatchContents { pixels, signature: tiles.signature(tile) };
                    wanted.patches.push(Patch { cells, showing, picture });
                }
            }
            wanted.pictures.push(tiles);
        }
        wanted
    }
}

/// The patches that are on the screen.
#[derive(Default)]
pub struct ShownPatches {
    /// `None` where one has been damaged.
    patches: FxHashMap<Rect, Option<PatchContents>>,
    /// Where the last frame ran out of time, so that every patch gets its turn.
    next_patch: usize,
}

impl ShownPatches {
    /// Forgets the patches that are no longer wanted, and returns their cells.
    pub fn take_unwanted(&mut self, wanted: &WantedPatches) -> impl Iterator<Item = Rect> + use<> {
        let mut unwanted = std::mem::take(&mut self.patches);
        self.patches
            .extend(wanted.patches.iter().filter_map(|patch| unwanted.remove_entry(&patch.cells)));
        unwanted.into_keys()
    }

    /// Has the patch over a cell drawn again.
    pub fn damage(&mut self, at: Position) {
        let holed = self.patches.iter_mut().filter(|(cells, _)| cells.contains(at));
        holed.for_each(|(_, showing)| *showing = None);
    }

    /// The next patch that the screen does not show as it is wanted.
    pub fn next_stale(&mut self, wanted: &WantedPatches) -> Option<Patch> {
        let count = wanted.patches.len();
        let is_stale = |patch: Patch| self.patches.get(&patch.cells) != Some(&Some(patch.showing));
        let mut in_turn = (self.next_patch..self.next_patch + count).map(|index| index % count);
        let found = in_turn.find(|&index| is_stale(wanted.patches[index]));
        self.next_patch = found.unwrap_or(0);
        found.map(|index| wanted.patches[index])
    }

    /// The pixels of a patch, which from now on counts as shown.
    pub fn render(&mut self, patch: Patch, wanted: &WantedPatches) -> Image {
        self.patches.insert(patch.cells, Some(patch.showing));
        wanted.pictures[patch.picture].render(patch.showing.pixels)
    }
}

fn pixels_of(cells: Size, cell: Extent) -> Extent {
    Extent {
        width: u32::from(cells.width) * cell.width,
        height: u32::from(cells.height) * cell.height,
    }
}

fn cells_of(pixels: PixelArea, canvas: Canvas) -> Rect {
    let [x, width] =
        [pixels.x, pixels.extent.width].map(|across| (across / canvas.cell.width) as u16);
    let [y, height] =
        [pixels.y, pixels.extent.height].map(|down| (down / canvas.cell.height) as u16);
    Rect::new(canvas.cells.x + x, canvas.cells.y + y, width, height)
}

/// What is left of some rectangles above, below and beside another.
fn uncovered(parts: Vec<Rect>, cover: Rect) -> Vec<Rect> {
    let around = |part: Rect| {
        let hole = part.intersection(cover);
        if hole.is_empty() {
            return vec![part];
        }
        vec![
            Rect { height: hole.y - part.y, ..part },
            Rect { y: hole.bottom(), height: part.bottom() - hole.bottom(), ..part },
            Rect { x: part.x, width: hole.x - part.x, ..hole },
            Rect { x: hole.right(), width: part.right() - hole.right(), ..hole },
        ]
    };
    parts.into_iter().flat_map(around).filter(|part| !part.is_empty()).collect()
}
